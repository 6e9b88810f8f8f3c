//! What a page's controls do to its next step, in cases worked out on paper.

use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::{Command, Controller, Driver, Model};

use crate::{arrive, counts, doom, settings};

/// One fire in the middle of a full forest.
const FULL: &str = "seed=1&width=41&height=41&density=1&fires=centre&growth=0&ignition=0&embers=1";

fn page(model: &'static Model, query: &str) -> Controller {
    let mut page = Controller::new(model, settings(model, query));
    arrive(&mut page);
    page
}

fn set(page: &mut Controller, name: &str, value: &str) {
    let mut form = page.settings();
    form.set_text(name, value).expect("the value is valid");
    page.apply(Command::Set(form.into_values()));
    arrive(page);
}

#[test]
fn each_rule_of_the_forest_decides_what_burns_a_step_later() {
    for (changes, burning) in [
        (&[][..], 8),
        (&[("neighbours", "4")], 4),
        (&[("spread", "0")], 0),
        (&[("wind", "left")], 10),
        (&[("wind", "left"), ("embers", "0")], 8),
        (&[("ignition", "1"), ("humidity", "0")], 41 * 41 - 1),
        (&[("ignition", "1"), ("humidity", "100%")], 8),
        (&[("fires", "left"), ("wrap", "1")], 82),
    ] {
        let mut forest = page(&FOREST, FULL);
        changes.iter().for_each(|(name, value)| set(&mut forest, name, value));
        forest.apply(Command::Step);
        let run = forest.run();
        assert_eq!((run.time().step, counts(run).burning), (1, burning), "after {changes:?}");
    }
}

#[test]
fn no_density_clears_the_forest_and_full_growth_fills_it_in_a_step() {
    let mut forest = page(&FOREST, FULL);
    forest.apply(Command::Step);
    set(&mut forest, "fires", "left");
    set(&mut forest, "density", "0");
    assert_eq!(counts(forest.run()).trees, 0);
    set(&mut forest, "growth", "1");
    forest.apply(Command::Step);
    assert_eq!(counts(forest.run()).trees, 41 * 41);
}

#[test]
fn step_takes_one_step_and_reset_returns_to_the_first_picture() {
    let mut fire = page(&DOOM, "seed=1&start=50");
    for (command, step) in [(Command::Step, 51), (Command::Reset, 50)] {
        fire.apply(command);
        arrive(&mut fire);
        assert_eq!(fire.run().time().step, step);
        assert!(fire.run().picture() == doom(&format!("seed=1&start={step}")).picture());
    }
}
