//! The trials at one point of a sweep, each a link to its forest.

use leptos::prelude::*;
use routes::Route;
use sim::forest;
use sim::lab::percolation::Sweep;
use sim::lab::percolation::settings::PercolationScope;
use ui::site;

use crate::experiment::Experiment;
use ui::controls::Button;

const SHOWN: usize = 50;

#[component]
pub fn TrialPicker(
    lab: Experiment<PercolationScope>,
    sweep: Memo<Sweep>,
    point: RwSignal<Option<usize>>,
) -> impl IntoView {
    let points = move || sweep.read().values.len();
    // At first, the point where the outcome is least sure.
    let chosen = Memo::new(move |_| {
        let sweep = sweep.read();
        let threshold = sweep.published_threshold().map(|(value, _)| value);
        let near = threshold
            .and_then(|threshold| sweep.values.iter().position(|&value| value >= threshold));
        point.get().or(near).unwrap_or(points() / 2).min(points() - 1)
    });
    let rounds = Memo::new(move |_| lab.readings.read().outcomes.len() / points());
    let asked_page = RwSignal::new(0_usize);
    let page = Memo::new(move |_| asked_page.get().min(rounds.get().saturating_sub(1) / SHOWN));
    let forest_page = Route::Model(forest::settings::SCHEMA.name);
    let shown = Memo::new(move |_| {
        let (sweep, readings) = (sweep.read(), lab.readings.read());
        let trials = readings.outcomes.iter().enumerate().skip(chosen.get()).step_by(points());
        let trials = trials.skip(page.get() * SHOWN).take(SHOWN);
        trials
            .map(|(nth, outcome)| {
                (nth + 1, site::link(forest_page, &sweep.forest_query(nth)), *outcome)
            })
            .collect::<Vec<_>>()
    });
    let links = move || {
        let link = |(trial, href, outcome): (usize, String, sim::lab::percolation::Outcome)| {
            let verdict = if outcome.crossed { "crossed" } else { "stopped" };
            let label = format!(
                "Trial {trial}: {verdict}, {} trees burned in {} steps",
                outcome.burned, outcome.steps
            );
            let icon = if outcome.crossed { "flame" } else { "tree" };
            view! { <a class="button bare" href=href target="_blank" data-icon=icon title=label.clone() aria-label=label></a> }
        };
        shown.get().into_iter().map(link).collect_view()
    };
    let value = move || {
        format!(
            "{} {}",
            if sweep.read().varies_spread { "Spread" } else { "Density" },
            sweep.read().values[chosen.get()]
        )
    };
    let turn =
        move |by: isize| move || asked_page.set(page.get_untracked().saturating_add_signed(by));
    let range = move || {
        format!(
            "{} to {} of {}",
            (page.get() * SHOWN + 1).min(rounds.get()),
            rounds.get().min((page.get() + 1) * SHOWN),
            rounds.get()
        )
    };
    view! {
        <section class="trials">
            <h2>"Watch a trial"</h2>
            <p class="help">"Each opens in a new tab as that very forest. A flame marks those that the fire crossed."</p>
            <label>
                <span>{value}</span>
                <input
                    type="range"
                    autocomplete="off"
                    max=move || (points() - 1).to_string()
                    prop:value=move || chosen.get().to_string()
                    on:input=move |event| point.set(event_target_value(&event).parse().ok())
                />
            </label>
            <div class="trial-links">{links}</div>
            <div class="toolbar">
                <Button label="Earlier trials" icon="left" look="bare" press=turn(-1) />
                <Button label="Later trials" icon="right" look="bare" press=turn(1) />
                <p class="help">{range}</p>
            </div>
        </section>
    }
}
