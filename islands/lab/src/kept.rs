//! The runs that the browser keeps, and their list.

use leptos::prelude::*;
use routes::Route;
use serde::Deserialize;
use sim::lab::fire_sizes::FIRE_SIZES;
use sim::lab::percolation::{Outcome, PERCOLATION};
use sim::lab::{EXPERIMENTS, Experiment, Readings};
use sim::settings::Values;
use ui::browser::keys;
use ui::browser::storage::{self, Shelf};
use ui::controls::{Button, Fold};
use ui::site;

use crate::chance;
use crate::lab::Lab;

/// The readings of every experiment, each under its link.
const RUNS: Shelf = Shelf("kindling/lab/3");
const RUNS_2: Shelf = Shelf("kindling/lab/2");

/// Those of versions 1 and 2: outcomes, strikes, a census and a picture.
#[derive(Deserialize)]
struct EarlyReadings(Vec<Outcome>, Vec<(u32, i32)>, Vec<(u32, u32)>, Vec<u8>);

impl From<EarlyReadings> for Readings {
    fn from(EarlyReadings(outcomes, strikes, census, picture): EarlyReadings) -> Self {
        Self { outcomes, strikes, census, picture, ..Self::default() }
    }
}

/// Moves whatever earlier releases kept to the shelf.
pub fn migrate() {
    for name in RUNS_2.names().iter().rev() {
        let readings = RUNS_2.recall::<EarlyReadings>(name).map(Readings::from);
        // The browser may have no room for both.
        RUNS_2.remove(name);
        readings.inspect(|readings| _ = RUNS.keep(name, readings));
    }
    for experiment in [&PERCOLATION, &FIRE_SIZES] {
        let key = format!("kindling/lab/{}/1", experiment.name);
        if let Some((query, readings)) = storage::recall::<(String, EarlyReadings)>(&key)
            && keep(experiment, &experiment.settings(&query), &readings.into())
        {
            storage::keep(&key, &());
        }
    }
}

/// The link of a run, without the ways of looking at it.
fn name(experiment: &Experiment, settings: &Values) -> String {
    let mut run = settings.clone();
    run.copy_looks(&Values::new(experiment.page));
    Route::Experiment(experiment.name).link(&run.to_query())
}

fn query_in<'a>(experiment: &Experiment, name: &'a str) -> Option<&'a str> {
    name.strip_prefix(&Route::Experiment(experiment.name).link(""))
}

/// Latest first.
pub fn queries(experiment: &Experiment) -> Vec<String> {
    RUNS.names().iter().filter_map(|name| query_in(experiment, name)).map(String::from).collect()
}

pub fn recall(experiment: &Experiment, settings: &Values) -> Option<Readings> {
    RUNS.recall(&name(experiment, settings)).filter(|kept: &Readings| kept.count() > 0)
}

/// It is false only if there was something to keep, and the browser would not.
pub fn keep(experiment: &Experiment, settings: &Values, readings: &Readings) -> bool {
    // Another tab may have got further.
    let is_behind =
        recall(experiment, settings).is_some_and(|kept| kept.count() > readings.count());
    readings.count() == 0 || is_behind || RUNS.keep(&name(experiment, settings), readings)
}

/// A link to a kept run, a line on what it came to, and its settings.
fn describe(name: &str) -> Option<[String; 4]> {
    let (experiment, query) =
        EXPERIMENTS.into_iter().find_map(|it| Some((it, query_in(it, name)?)))?;
    let (settings, readings) = (experiment.settings(query), RUNS.recall::<Readings>(name)?);
    let is_stopped = readings.count() < (experiment.extent)(&settings).recorded();
    let (count, stopped) = (readings.count(), if is_stopped { ", unfinished" } else { "" });
    let verdict =
        (readings.burns.fires > 0).then(|| chance::verdict(&settings, &readings.burns)).flatten();
    let result = format!("{count} {}{stopped}. {}", experiment.unit, verdict.unwrap_or_default());
    let unusual = settings
        .iter()
        .filter(|(setting, value)| **value != setting.default() && settings.is_given(setting.name));
    let unusual: Vec<String> = unusual
        .map(|(setting, value)| format!("{}={}", setting.name, setting.brief(value)))
        .collect();
    Some([
        site::link(Route::Experiment(experiment.name), query),
        experiment.title.into(),
        result,
        unusual.join(" "),
    ])
}

#[component]
pub fn KeptRuns(lab: Lab) -> impl IntoView {
    let is_open = RwSignal::new(false);
    storage::follow(move || lab.kept.notify());
    let row = move |kept: String| {
        let [href, title, result, settings] = describe(&kept)?;
        let is_shown = kept == name(lab.experiment, &lab.ran.read());
        let remove = move || {
            RUNS.remove(&kept);
            keys::pass_focus("[data-title='Kept runs'] summary");
            lab.kept.notify();
        };
        Some(view! {
            <li data-once>
                <div>
                    <a href=href aria-current=is_shown.then_some("true")>{title}</a> " " {result}
                    <p class="help" translate="no">{settings}</p>
                </div>
                <div hidden=is_shown><Button label="Remove this run" icon="bin" look="bare" press=remove /></div>
            </li>
        })
    };
    let rows = move || {
        lab.kept.track();
        let mut names = if is_open.get() { RUNS.names() } else { Vec::new() };
        names.sort_by_key(|name| query_in(lab.experiment, name).is_none());
        names.into_iter().filter_map(row).collect_view()
    };
    view! {
        <Fold title="Kept runs" is_open>
            <p class="help">"This browser keeps the 30 latest, within 4.5 MB. The oldest make way for new ones."</p>
            <ul class="kept-runs">{rows}</ul>
        </Fold>
    }
}
