//! The tests of `sim`, as one program. They run natively and in WebAssembly.

mod allocation;
mod doom;
mod flashes;
mod forest;
mod lab;
mod links;
mod manual;
mod pictures;
mod randomness;
mod twins;
mod words;

use sim::Simulation;
use sim::doom::Doom;
use sim::forest::Forest;
use sim::settings::{Schema, Settings};

fn settings(schema: &'static Schema, query: &str) -> Settings {
    let (settings, problems) = Settings::from_query(schema, query);
    assert_eq!(problems, [], "in {query}");
    settings
}

fn doom(query: &str) -> Doom {
    warmed_up(Doom::new(&settings(&sim::doom::settings::SCHEMA, query)))
}

fn forest(query: &str) -> Forest {
    warmed_up(Forest::new(&settings(&sim::forest::settings::SCHEMA, query)))
}

fn warmed_up<S: Simulation>(mut simulation: S) -> S {
    (0..simulation.warm_up_steps()).for_each(|_| simulation.step());
    simulation
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64, what: &str) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{what}: {found}, expected {expected} ± {tolerance}"
    );
}
