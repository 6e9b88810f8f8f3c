//! A running frame allocates nothing.

use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::geometry::{Point, Window};
use sim::wildfire::WILDFIRE;
use sim::{MODELS, Run};

use crate::settings;

#[test]
fn stepping_and_painting_allocate_nothing() {
    let awkward = [
        (&DOOM, "wind=0&flame=2"),
        (&DOOM, "lit=0"),
        // The history fills up during the count.
        (&FOREST, "spread=0.5&wind=up-left&wrap=1&start=9990"),
    ];
    for (model, query) in MODELS.iter().map(|&model| (model, "")).chain(awkward) {
        let mut run = Run::new(model, settings(model, query)).with_history().warmed_up();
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
    let query = (FOREST.opening)(Point::new(500.0, 300.0));
    let mut run = Run::new(&FOREST, settings(&FOREST, &query)).warmed_up();
    let scene = sim::scenery::Scene::whole(run.size(), 6);
    let mut pixels = run.scenery(scene);
    assert_eq!(
        allocation_counter::measure(|| run.paint_scenery(scene, &mut pixels)).count_total,
        0
    );
}
