//! Whoever is given a recipe and the edits after it has the cells and the scenery of a plain run.

use sim::edits::{Action, Segment};
use sim::forest::FOREST;
use sim::random::{Random, Stream};
use sim::remote::{Journal, Recipe, Replica};
use sim::scenery::Scene;
use sim::wildfire::WILDFIRE;
use sim::{Brush, Command, Controller, Driver, Model, Run};

use crate::{arrive, random_links, warmed_up};

fn leader(model: &'static Model, query: &str) -> Journal {
    let mut journal =
        Journal::new(model, Recipe::of_link(&model.settings(query).0)).expect("it is sound");
    while journal.run().is_warming_up() {
        journal.catch_up(u32::MAX);
    }
    journal
}

fn newcomer(model: &'static Model, recipe: Recipe) -> Replica {
    let mut replica = Replica::new(model, Box::new(|_| {}));
    replica.begin(recipe).expect("it is sound");
    while replica.is_catching_up() {
        replica.advance(7);
    }
    replica
}

fn scenery(run: &Run) -> Vec<sim::colour::Pixel> {
    run.scenery(Scene::whole(run.size(), 3))
}

#[test]
fn early_and_late_followers_match_a_plain_run() {
    for (model, seed) in
        [&FOREST, &WILDFIRE].into_iter().flat_map(|it| (0..8).map(move |seed| (it, seed)))
    {
        let random = &mut Random::new(seed, Stream::Trials);
        let mut values = random_links::values(model.schema, random);
        values.set_text("view", "scenery").unwrap();
        let query = values.to_query();
        let (mut plain, mut leader) = (warmed_up(model, &query), leader(model, &query));
        let mut early = newcomer(model, leader.recipe());
        for _ in 0..80 {
            if random.below(4) > 0 {
                plain.step();
                leader.step();
            }
            let strokes =
                (0..random.below(3)).map(|_| random_links::segment(model, plain.size(), random));
            let strokes: Vec<Segment> = strokes.collect();
            strokes.iter().for_each(|it| plain.stroke(it.brush, it.stroke()));
            let edits = strokes.into_iter().map(|it| leader.edit(Action::Stroke(it))).collect();
            early.follow(leader.run().position(), edits);
            assert_eq!(early.run().fingerprint(), plain.fingerprint(), "{query}");
        }
        let late = newcomer(model, leader.recipe());
        for run in [leader.run(), early.run(), late.run()] {
            assert!(run.picture() == plain.picture() && scenery(run) == scenery(&plain), "{query}");
        }
        let records = |replica: &Replica| {
            replica.history().unwrap().latest(50).map(|it| it.measures).collect::<Vec<_>>()
        };
        assert_eq!(records(&late), records(&early));
        assert_eq!(records(&late).last(), Some(&plain.measure()));
    }
}

#[test]
fn one_cell_changes_the_fingerprint() {
    for (model, query) in
        [(&FOREST, "density=1&fires=0"), (&WILDFIRE, "land=plane&towns=0&fires=0")]
    {
        let prints: std::collections::BTreeSet<u32> = (0..40)
            .map(|x| {
                let (mut run, cell) = (warmed_up(model, query), [x, 9]);
                let dab = Segment {
                    brush: Brush::Firebreak,
                    radius_in_quarters: 2,
                    from: cell,
                    to: cell,
                };
                run.stroke(dab.brush, dab.stroke());
                run.fingerprint()
            })
            .collect();
        assert_eq!(prints.len(), 40);
    }
}

#[test]
fn a_forest_that_has_burned_for_hours_has_a_short_recipe_and_keeps_its_firebreak() {
    let query =
        "seed=1&width=200&height=100&growth=0.05&ignition=0.001&lasting-breaks=1&view=cells";
    let line =
        Segment { brush: Brush::Firebreak, radius_in_quarters: 8, from: [5, 5], to: [190, 90] };
    let (mut leader, mut page) =
        (leader(&FOREST, query), Controller::new(&FOREST, FOREST.settings(query).0));
    arrive(&mut page);
    leader.edit(Action::Stroke(line));
    page.apply(Command::Stroke(line.brush, line.stroke()));
    // At 20,000 cells, a recipe holds 5,000 steps.
    (0..11_000).for_each(|_| leader.step());
    assert_eq!(page.advance(11_000), 11_000);
    let recipe = leader.recipe();
    assert!(
        (2500..=5000)
            .contains(&(recipe.step - u64::from(recipe.checkpoint.as_ref().unwrap().step)))
    );
    for recipe in [recipe, Recipe::of_run(page.run())] {
        let mut late = newcomer(&FOREST, recipe);
        let mut truth = newcomer(&FOREST, whole_recipe(query, line));
        for _ in 0..50 {
            [&mut late, &mut truth]
                .into_iter()
                .for_each(|it| it.follow(it.run().position() + 1, Vec::new()));
        }
        assert!(late.run().picture() == truth.run().picture());
    }
}

fn whole_recipe(query: &str, line: Segment) -> Recipe {
    let mut journal = leader(&FOREST, query);
    journal.edit(Action::Stroke(line));
    Recipe { step: journal.run().position() + 11_000, ..journal.recipe() }
}
