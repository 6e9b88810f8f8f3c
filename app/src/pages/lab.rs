//! The lab's pages, around their islands.

use lab_islands::{ChanceLab, FireSizesLab, PercolationLab, SweepLab};
use leptos::prelude::*;
use routes::Route;
use sim::lab::chance::BURN_CHANCE;
use sim::lab::fire_sizes::FIRE_SIZES;
use sim::lab::percolation::PERCOLATION;
use sim::lab::{EXPERIMENTS, Experiment};
use ui::site;

use crate::parts::{Notices, Presets};
use crate::visit::Visit;

/// `island` is given the link's query.
fn page<V: IntoView + 'static>(
    experiment: &'static Experiment,
    intro: &'static str,
    island: impl FnOnce(String) -> V,
) -> impl IntoView {
    let visit = Visit::current();
    let (query, problems) = visit.checked_query(experiment.page);
    let tab = |other: &Experiment| {
        let current = (other.name == experiment.name).then_some("page");
        view! { <a href=site::path(Route::Experiment(other.name)) aria-current=current>{other.title}</a> }
    };
    view! {
        <div class="heading">
            <h1>{visit.page.title}</h1>
            <p>{visit.page.description}</p>
            <nav class="presets experiments" aria-label="Experiments">{EXPERIMENTS.map(tab)}</nav>
        </div>
        <p class="intro">{intro}</p>
        <Notices problems />
        {island(query)}
    }
}

#[component]
pub fn PercolationPage() -> impl IntoView {
    let intro = "Each trial plants a forest at random and lights its left edge. In a thin one the fire dies out; in a thick one it \
                 reaches the right. Over many trials, the change turns out to be sudden. Change a setting to run your own.";
    page(
        &PERCOLATION,
        intro,
        |query| view! { <PercolationLab query><Presets of=PERCOLATION.presets /></PercolationLab> },
    )
}

#[component]
pub fn FireSizesPage() -> impl IntoView {
    let intro = "Each round drops θ seeds at random, and then lightning strikes one cell and burns its whole cluster. \
                 This Drossel–Schwabl forest settles at a density where fires come in all sizes. Change a setting to run your own.";
    page(
        &FIRE_SIZES,
        intro,
        |query| view! { <FireSizesLab query><Presets of=FIRE_SIZES.presets /></FireSizesLab> },
    )
}

#[component]
pub fn SweepPage(of: &'static Experiment) -> impl IntoView {
    let intro = "Choose a setting and a range, and the lab runs the fire many times at each value. \
                 To sweep a fire of your own, set it up on its page and press “Experiment with this”.";
    page(
        of,
        intro,
        move |query| view! { <SweepLab name=of.name.to_owned() query><Presets of=of.presets /></SweepLab> },
    )
}

#[component]
pub fn ChancePage() -> impl IntoView {
    let intro = "The map counts how often each cell burns, over many fires. For a place of your own, paint or open it \
                 on the wildfire’s page and press “Map the chance of burning”.";
    page(
        &BURN_CHANCE,
        intro,
        |query| view! { <ChanceLab query><Presets of=BURN_CHANCE.presets /></ChanceLab> },
    )
}
