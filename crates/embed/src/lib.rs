//! A fire that fills an element. `element.js` and `frame.js` are its two users.

mod fit;

use sim::geometry::Point;
use sim::settings::Problem;
use sim::settings::common::{HEIGHT, PAUSED, SCALE, SEED, WIDTH};
use sim::{Model, Run};
use stage::{Options, Stage};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// A fifth of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

type Mount = fn(HtmlElement, Run) -> Result<Stage, JsValue>;

/// Each entry point names one of the two, so that the other's code stays out of its download.
pub fn mount<const CELLS_ONLY: bool>(element: HtmlElement, run: Run) -> Result<Stage, JsValue> {
    let options =
        Options { cover: true, grounded: true, cells_only: CELLS_ONLY, ..Options::default() };
    Stage::mount(element, run, options, |_| {})
}

#[wasm_bindgen]
pub struct Embed {
    element: HtmlElement,
    model: &'static Model,
    mount: Mount,
    /// For settings that name none.
    seed: u32,
    /// The last one shown, whose problems have been reported.
    query: String,
    /// The size of the frame that the grid was made for.
    fitted_frame: Point,
    stage: Option<Stage>,
}

impl Embed {
    pub fn new(element: HtmlElement, model: &'static Model, mount: Mount) -> Self {
        Self {
            element,
            model,
            mount,
            seed: stage::fresh_seed(),
            query: String::new(),
            fitted_frame: Point::default(),
            stage: None,
        }
    }
}

#[wasm_bindgen]
impl Embed {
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
        if !fit::is_near(frame, self.fitted_frame) {
            self.fitted_frame = frame;
        }
        let pixel_ratio = web_sys::window().map_or(1.0, |window| window.device_pixel_ratio());
        let fitted = fit::to_frame(self.model, settings.clone(), self.fitted_frame, pixel_ratio);
        let is_sized = settings.is_given(WIDTH) || settings.is_given(HEIGHT);
        let mut settings = fitted.inspect_err(warn).unwrap_or(settings);
        // A grid that was made for a slightly smaller frame has to stretch.
        if !is_sized && (frame.x > self.fitted_frame.x || frame.y > self.fitted_frame.y) {
            settings.unset(SCALE);
        }
        match &self.stage {
            Some(stage) => stage.configure(settings),
            None => {
                let run = Run::new(self.model, settings);
                self.stage = Some((self.mount)(self.element.clone(), run)?);
            }
        }
        Ok(())
    }
}

fn warn(problem: &Problem) {
    web_sys::console::warn_1(&format!("Kindling: {problem}").into());
}
