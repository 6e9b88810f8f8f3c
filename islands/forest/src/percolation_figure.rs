//! A forest lit along its left edge, which fire may or may not cross.

use leptos::prelude::*;
use sim::Run;
use sim::forest::planes::Cell;
use sim::forest::settings::{DENSITY, ForestScope};
use sim::forest::{FOREST, Forest};
use ui::controls::{Button, Controls};
use ui::player::{Figure, Player};

const QUERY: &str = "seed=3&width=128&height=72&neighbours=4&fires=left&growth=0&ignition=0\
                     &clouds=0&speed=40&view=cells";
const THIN: f64 = 0.53;
const THICK: f64 = 0.66;

#[island]
pub fn PercolationFigure() -> impl IntoView {
    let (player, form) = Player::new::<ForestScope>(&FOREST, &format!("{QUERY}&density={THICK}"));
    let furthest = StoredValue::new(Furthest::default());
    let story = move || player.read_run(|run| furthest.write_value().story(run));
    let density = move |label: &'static str, density: f64| {
        let pressed = Signal::derive(move || form.get(DENSITY) == density);
        view! { <Button label icon="tree" pressed press=move || form.set(DENSITY, density) /> }
    };
    view! {
        <Figure player>
            <p class="story" role="status">{move || story().unwrap_or_default()}</p>
            <div class="toolbar even">
                {[density("Thin: 0.53", THIN), density("Thick: 0.66", THICK)]}
                <Button label="Another forest" icon="dice" press=move || form.reseed() />
            </div>
            <Controls form of=&[&DENSITY] />
        </Figure>
    }
}

/// Finds how far a fire has got, by comparing its forest with the one that it began in.
#[derive(Default)]
struct Furthest(Option<(String, Forest)>);

impl Furthest {
    /// The number of the rightmost column that has lost a tree, from 1. It is 0 if none has.
    fn column(&mut self, run: &Run) -> Option<usize> {
        let query = run.settings().to_query();
        if self.0.as_ref().is_none_or(|(known, _)| *known != query) {
            self.0 =
                Some((query, Run::new(&FOREST, run.settings().clone()).state::<Forest>()?.clone()));
        }
        let (before, now) = (self.0.as_ref()?.1.planes(), run.state::<Forest>()?.planes());
        let has_burned =
            |x: usize, y: usize| before.get(x, y) != Cell::Empty && now.get(x, y) != Cell::Tree;
        let last =
            (0..run.size().width).rfind(|&x| (0..run.size().height).any(|y| has_burned(x, y)));
        Some(last.map_or(0, |x| x + 1))
    }

    fn story(&mut self, run: &Run) -> String {
        let width = run.size().width;
        let is_burning = run.state::<Forest>().is_some_and(|forest| forest.counts().burning > 0);
        match self.column(run).unwrap_or_default() {
            column if column == width => "The fire has crossed the forest.".into(),
            _ if is_burning => "The fire is on its way…".into(),
            column => format!("The fire died at column {column} of {width}."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn story(density: f64, seed: u32) -> String {
        let mut settings = FOREST.settings(&format!("{QUERY}&density={density}")).0;
        settings.set_seed(seed);
        let mut run = Run::new(&FOREST, settings);
        run.advance(u32::MAX);
        Furthest::default().story(&run)
    }

    #[test]
    fn fire_almost_always_crosses_the_thick_forest_and_almost_never_the_thin() {
        let crossings =
            |density| (0..100).filter(|&seed| story(density, seed).contains("crossed")).count();
        assert!(crossings(THICK) >= 97 && crossings(THIN) <= 3);
        assert_eq!(
            story(THICK, FOREST.settings(QUERY).0.seed()),
            "The fire has crossed the forest."
        );
    }

    #[test]
    fn a_fire_that_dies_says_where() {
        // This one gets as far as x = 19, and readers count from 1.
        assert_eq!(story(0.6, 3), "The fire died at column 20 of 128.");
        assert_eq!(story(0.0, 3), "The fire died at column 0 of 128.");
    }
}
