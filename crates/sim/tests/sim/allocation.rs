//! A running frame allocates nothing.

use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::geometry::{Point, Window};
use sim::wildfire::WILDFIRE;
use sim::{Controller, Driver, MODELS, Run};

use crate::{arrive, settings};

#[test]
fn stepping_and_painting_allocate_nothing() {
    let awkward = [
        (&DOOM, "wind=0&flame=2"),
        (&DOOM, "swirl=1&source=torch&text=Hi&material=paper"),
        (&DOOM, "lit=0"),
        (&FOREST, "spread=0.5&wind=up-left&wrap=1"),
    ];
    for (model, query) in MODELS.iter().map(|&model| (model, "")).chain(awkward) {
        let mut run = Run::new(model, settings(model, query)).warmed_up();
        let size = run.size();
        let zoomed_out =
            Window::covering(size, Point::default(), Point::new(1e4, 1e4), 4, usize::MAX);
        let mut pixels = vec![[0; 4]; size.area()];
        // The wildfire draws its map of the land for its first picture, since many runs have none.
        if model.name() == WILDFIRE.name() {
            run.picture();
        }
        let allocated = allocation_counter::measure(|| {
            for window in [Window::whole(size), zoomed_out].into_iter().cycle().take(40) {
                run.step();
                run.paint(window, &mut pixels[..window.pixels.area()]);
                run.paint_overlay(window, &mut pixels[..window.pixels.area()]);
            }
        });
        assert_eq!(allocated.count_total, 0, "{:?}", run.settings());
    }
}

#[test]
fn scenery_that_has_been_seen_before_allocates_nothing() {
    let query = (FOREST.showpiece)(Point::new(500.0, 300.0));
    let run = Run::new(&FOREST, settings(&FOREST, &query)).warmed_up();
    let scene = sim::scenery::Scene::whole(run.size(), 6);
    let mut pixels = run.scenery(scene);
    assert_eq!(
        allocation_counter::measure(|| run.paint_scenery(scene, &mut pixels)).count_total,
        0
    );
}

#[test]
fn a_history_that_fills_up_allocates_nothing() {
    let mut controller = Controller::new(&FOREST, settings(&FOREST, "width=8&height=8&start=9990"));
    arrive(&mut controller);
    let allocated = allocation_counter::measure(|| assert_eq!(controller.advance(40), 40));
    assert_eq!(allocated.count_total, 0);
}
