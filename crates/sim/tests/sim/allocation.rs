//! A running frame allocates nothing.

use sim::Simulation;
use sim::geometry::{Point, Window};

use crate::{doom, forest};

#[test]
fn stepping_and_painting_allocate_nothing() {
    let runs: [Box<dyn Simulation>; 3] = [
        Box::new(doom("wind=0&flame=2")),
        Box::new(doom("lit=0")),
        Box::new(forest("spread=0.5&wind=up-left&wrap=1&start=9990")),
    ];
    for mut run in runs {
        let size = run.size();
        let zoomed_out =
            Window::covering(size, Point::default(), Point::new(1e4, 1e4), 4, usize::MAX);
        let mut pixels = vec![[0; 4]; size.area()];
        let allocated = allocation_counter::measure(|| {
            for window in [Window::whole(size), zoomed_out].into_iter().cycle().take(40) {
                run.step();
                run.paint(window, &mut pixels[..window.pixels.area()]);
                run.paint_overlay(window, &mut pixels[..window.pixels.area()]);
            }
        });
        assert_eq!(allocated.count_total, 0);
    }
}
