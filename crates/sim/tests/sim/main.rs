//! The tests of `sim`, as one program. They run natively and in WebAssembly.

mod allocation;
mod answers;
mod burn_chance;
mod challenges;
mod controller;
mod controls;
mod daily;
mod doom;
mod edits;
mod flames;
// These take minutes, and test the look of the fires and not the platform.
#[cfg(not(target_family = "wasm"))]
mod flashes;
mod forest;
mod ground;
mod lab;
mod links;
mod live;
mod manual;
mod opening;
mod pictures;
mod pins;
mod promises;
mod random_links;
mod randomness;
mod real_land;
mod remote;
mod run;
mod scenery;
mod schedule;
mod shapes;
mod sources;
mod sweeps;
mod timeline;
mod twins;
mod wildfire;
mod wildfire_edits;
mod wildfire_forecast;
mod wildfire_reference;
mod words;

use sim::doom::grid::HeatGrid;
use sim::doom::{DOOM, Doom};
use sim::forest::planes::{Counts, Planes};
use sim::forest::{FOREST, Forest};
use sim::lab::{Experiment, Readings};
use sim::settings::{Schema, Scope, Setting, Settings, Values};
use sim::{Configured, Controller, Driver, Model, Run};

/// The settings of a query that has nothing wrong with it.
#[track_caller]
fn settings(model: &Model, query: &str) -> Settings {
    let (settings, problems) = model.settings(query);
    assert_eq!(problems, [], "in {query}");
    settings
}

/// The same, with the keys of scope `S`.
#[track_caller]
fn typed<S: Scope>(query: &str) -> Settings<S> {
    let (settings, problems) = Settings::from_query(query);
    assert_eq!(problems, [], "in {query}");
    settings
}

/// An experiment's settings, for a query that has nothing wrong with it.
#[track_caller]
fn settled(experiment: &Experiment, query: &str) -> Values {
    assert_eq!(Values::from_query(experiment.page, query).1, [], "in {query}");
    experiment.settings(query)
}

/// All that an experiment measures, as one job.
#[track_caller]
fn readings(experiment: &Experiment, query: &str) -> Readings {
    let settings = settled(experiment, query);
    let extent = (experiment.extent)(&settings);
    (experiment.trials)(&settings)(0..extent.warm_up + extent.recorded())
}

/// A page's settings, without those that an experiment has from its model.
fn own_settings(schema: &Schema) -> impl Iterator<Item = &Setting> {
    let begins_with = |model: &&&Model| {
        let names = |settings: &[Setting]| settings.iter().map(|it| it.name).collect::<Vec<_>>();
        model.name() != schema.name
            && names(schema.settings).starts_with(&names(model.schema.settings))
    };
    let model = sim::MODELS.iter().find(begins_with);
    schema.settings.iter().skip(model.map_or(0, |model| model.schema.settings.len()))
}

#[track_caller]
fn warmed_up(model: &'static Model, query: &str) -> Run {
    Run::new(model, settings(model, query)).warmed_up()
}

#[track_caller]
fn doom(query: &str) -> Run {
    warmed_up(&DOOM, query)
}

#[track_caller]
fn forest(query: &str) -> Run {
    warmed_up(&FOREST, query)
}

/// Gives a run these settings in place of those in force.
#[track_caller]
fn configure(run: &mut Run, query: &str) -> Configured {
    run.configure(&run.settings().clone(), &settings(run.model(), query))
}

/// Ends any warm-up, a little at a time as a stage does.
fn arrive(controller: &mut Controller) {
    while controller.run().is_warming_up() {
        controller.advance(97);
    }
}

fn heat_grid(run: &Run) -> &HeatGrid {
    run.state::<Doom>().expect("a Doom fire").grid()
}

fn planes(run: &Run) -> &Planes {
    run.state::<Forest>().expect("a forest").planes()
}

fn counts(run: &Run) -> Counts {
    run.state::<Forest>().expect("a forest").counts()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64, what: &str) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{what}: {found}, expected {expected} ± {tolerance}"
    );
}
