//! The lab's pages, around their islands.

use leptos::prelude::*;

use super::Visit;
use super::parts::{heading, notices, presets};
use crate::lab::{FireSizesLab, PercolationLab};

pub fn percolation(visit: &Visit) -> AnyView {
    use sim::lab::percolation::settings::{PAGE, PRESETS};
    let (settings, problems) = visit.settings(&PAGE);
    view! {
        {heading(visit, "Fire sizes →", "/lab/fire-sizes")}
        <p class="intro">
            "Plant a forest at random and light its left edge. In a thin one the fire dies out; in a thick one it \
             reaches the right. Burn many at each density, and the change turns out to be sudden."
        </p>
        {notices(&problems)}
        <PercolationLab query=settings.to_given_query()>{presets(&PAGE, PRESETS)}</PercolationLab>
    }
    .into_any()
}

pub fn fire_sizes(visit: &Visit) -> AnyView {
    use sim::lab::fire_sizes::settings::{PAGE, PRESETS};
    let (settings, problems) = visit.settings(&PAGE);
    view! {
        {heading(visit, "Percolation →", "/lab/percolation")}
        <p class="intro">
            "Try to plant θ trees at random, then let lightning strike one cell and burn its whole cluster at once. \
             Repeat. The Drossel–Schwabl forest settles by itself at a density where fires come in all sizes."
        </p>
        {notices(&problems)}
        <FireSizesLab query=settings.to_given_query()>{presets(&PAGE, PRESETS)}</FireSizesLab>
    }
    .into_any()
}
