//! The lab's pages, around their islands.

use leptos::prelude::*;
use routes::Route;
use ui::site;

use crate::parts::{Heading, Notices, Presets};
use crate::visit::Visit;
use lab_islands::{FireSizesLab, PercolationLab};

#[component]
pub fn PercolationPage() -> impl IntoView {
    let visit = Visit::current();
    use sim::lab::percolation::settings::{PAGE, PRESETS};
    let (query, problems) = visit.checked_query(&PAGE);
    view! {
        <Heading related="Fire sizes →" href=site::path(Route::FireSizes) />
        <p class="intro">
            "Each trial plants a forest at random and lights its left edge. In a thin one the fire dies out; in a thick one it \
             reaches the right. Over many trials, the change turns out to be sudden. Change a setting to run your own."
        </p>
        <Notices problems />
        <PercolationLab query><Presets of=PRESETS /></PercolationLab>
    }
}

#[component]
pub fn FireSizesPage() -> impl IntoView {
    let visit = Visit::current();
    use sim::lab::fire_sizes::settings::{PAGE, PRESETS};
    let (query, problems) = visit.checked_query(&PAGE);
    view! {
        <Heading related="Percolation →" href=site::path(Route::Percolation) />
        <p class="intro">
            "Each round drops θ seeds at random, and then lightning strikes one cell and burns its whole cluster. \
             This Drossel–Schwabl forest settles at a density where fires come in all sizes. Change a setting to run your own."
        </p>
        <Notices problems />
        <FireSizesLab query><Presets of=PRESETS /></FireSizesLab>
    }
}
