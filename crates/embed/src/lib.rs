//! A fire that fills an element. `element.js` and `frame.js` are its two users.

mod fit;

use sim::geometry::Point;
use sim::settings::Problem;
use sim::settings::common::{PAUSED, SEED};
use sim::{Model, Run};
use stage::{Options, Stage};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// A fifth of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen]
pub struct Embed {
    element: HtmlElement,
    model: &'static Model,
    /// For settings that name none.
    seed: u32,
    /// The last one shown, whose problems have been reported.
    query: String,
    stage: Option<Stage>,
}

impl Embed {
    pub fn new(element: HtmlElement, model: &'static Model) -> Self {
        Self { element, model, seed: stage::fresh_seed(), query: String::new(), stage: None }
    }
}

#[wasm_bindgen]
impl Embed {
    pub fn has_setting(&self, name: &str) -> bool {
        self.model.schema.find(name).is_some()
    }

    /// Follows these settings, at the element's present size.
    pub fn show(&mut self, query: String) -> Result<(), JsValue> {
        let (mut settings, problems) = self.model.settings(&query);
        if query != self.query {
            problems.iter().for_each(warn);
            self.query = query;
        }
        if !settings.is_given(SEED) {
            settings.set_seed(self.seed);
        }
        if !settings.is_given(PAUSED) && stage::prefers_reduced_motion() {
            settings.set(PAUSED, true);
        }
        let frame =
            Point::new(self.element.client_width().into(), self.element.client_height().into());
        if frame.x == 0.0 || frame.y == 0.0 {
            return Ok(());
        }
        let pixel_ratio = web_sys::window().map_or(1.0, |window| window.device_pixel_ratio());
        let fitted = fit::to_frame(self.model, settings.clone(), frame, pixel_ratio);
        let settings = fitted.inspect_err(warn).unwrap_or(settings);
        match &self.stage {
            Some(stage) => stage.configure(settings),
            None => {
                let options = Options { cover: true, grounded: true, ..Options::default() };
                let run = Run::new(self.model, settings);
                self.stage = Some(Stage::mount(self.element.clone(), run, options, |_| {})?);
            }
        }
        Ok(())
    }
}

fn warn(problem: &Problem) {
    web_sys::console::warn_1(&format!("Kindling: {problem}").into());
}
