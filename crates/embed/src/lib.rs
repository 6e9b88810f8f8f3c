//! A fire that fills an element. `element.js` and `frame.js` are its two users.

mod fit;
mod legend;

use sim::geometry::Point;
use sim::settings::common::{HEIGHT, SCALE, WIDTH};
use sim::settings::{Problem, Settings};
use sim::{Model, Run, Visitor};
use stage::{LiveFire, Options, Stage};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen]
pub struct Embed {
    element: HtmlElement,
    model: &'static Model,
    /// For settings that name none.
    seed: u32,
    /// The last one shown, whose problems have been reported.
    query: String,
    /// The size of the frame that the grid was made for.
    fitted_frame: Point,
    /// The height of the legend, which is part of that frame.
    legend: f64,
    /// With the settings that it was last given.
    stage: Option<(Stage, Settings)>,
}

impl Embed {
    pub fn new(element: HtmlElement, model: &'static Model) -> Self {
        Self {
            element,
            model,
            seed: stage::fresh_seed(),
            query: String::new(),
            fitted_frame: Point::default(),
            legend: 0.0,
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
        let visitor = Visitor { seed: Some(self.seed), ..stage::visitor(&self.element) };
        visitor.with_daily_seed(self.model, &settings).fill_in(&mut settings);
        let frame = Point { y: visitor.stage.y + self.legend, ..visitor.stage };
        if frame.x == 0.0 || frame.y == 0.0 {
            return Ok(());
        }
        if !fit::is_near(frame, self.fitted_frame) {
            self.fitted_frame = frame;
        }
        let pixel_ratio = web_sys::window().map_or(1.0, |window| window.device_pixel_ratio());
        let fitted = fit::to_frame(self.model, settings.clone(), self.fitted_frame, pixel_ratio);
        let is_sized = settings.is_given(WIDTH.name()) || settings.is_given(HEIGHT.name());
        let mut settings = fitted.inspect_err(warn).unwrap_or(settings);
        // A grid that was made for a slightly smaller frame has to stretch.
        if !is_sized && (frame.x > self.fitted_frame.x || frame.y > self.fitted_frame.y) {
            settings.unset(SCALE);
        }
        if let Some((stage, before)) = &mut self.stage {
            stage.act(|run: &mut Run| _ = run.configure(before, &settings));
            *before = settings;
        } else {
            let options = Options { cover: true, grounded: true, ..Options::default() };
            let run = Run::unprepared(self.model, settings.clone());
            let report = legend::painter(self.element.clone());
            self.stage =
                Some((Stage::mount(self.element.clone(), run, options, report)?, settings));
        }
        self.legend = self.stage.as_ref().map_or(0.0, |it| legend::make_room(&self.element, &it.0));
        Ok(())
    }

    /// There is none until it has been shown in a frame with room for it.
    pub fn live(&self) -> Option<LiveFire> {
        self.stage.as_ref().map(|(stage, _)| stage.live())
    }

    /// Whether it makes sound, or listens.
    pub fn needs_sound(&self) -> bool {
        self.value("sound") == "1" || self.value("listen") == "mic"
    }

    /// A setting in force, as a link spells it, or nothing if this model has no such setting.
    pub fn value(&self, name: &str) -> String {
        let settings = self.stage.as_ref().filter(|_| self.model.schema.find(name).is_some());
        settings.map(|(_, settings)| settings.value(name).to_string()).unwrap_or_default()
    }
}

fn warn(problem: &Problem) {
    web_sys::console::warn_1(&format!("Kindling: {problem}").into());
}
