//! The strip under an embedded map. `frame.css` places its canvas.

use std::cell::RefCell;

use sim::Driver;
use sim::capability::Strip;
use stage::layer::Layer;
use stage::{Stage, Status};
use web_sys::HtmlElement;

/// Takes the strip's height off the bottom of the stage's `element`, and gives it.
pub fn make_room(element: &HtmlElement, stage: &Stage) -> f64 {
    let size = stage.inspect(|driver| driver.run().legend_size(element.client_width() as usize));
    size.flatten().map_or(0.0, |size| {
        _ = element.style().set_property("bottom", &format!("{}px", size.height));
        size.height as f64
    })
}

/// What a stage in `element` is to report to.
pub fn painter(element: HtmlElement) -> impl Fn(Status, &dyn Driver) {
    let layer = RefCell::new(None);
    move |status, driver| {
        let (run, mut layer) = (driver.run(), layer.borrow_mut());
        let is_map = run.model().legend_of(run.settings()).is_some();
        let Some(size) = is_map.then(|| run.legend_size(element.client_width() as usize)).flatten()
        else {
            return *layer = None;
        };
        *layer = layer.take().or_else(|| Layer::new(&element.parent_element()?).ok());
        let strip = Strip { size, cell: status.grid.width / run.size().width as f64 };
        _ = layer.as_mut().map(|layer| layer.draw(size, |pixels| run.paint_legend(strip, pixels)));
    }
}
