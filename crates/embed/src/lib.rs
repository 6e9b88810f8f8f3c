//! A fire that fills an element. `element.js` and `frame.js` are its two users.

use sim::Automaton;
use sim::doom::DOOM;
use sim::doom::settings::FLAME;
use sim::geometry::Point;
use sim::settings::Settings;
use sim::settings::common::{HEIGHT, PAUSED, SCALE, SEED, WIDTH};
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
    automaton: &'static Automaton,
    /// For settings that name none.
    seed: u32,
    /// The last one shown, whose problems have been reported.
    query: String,
    stage: Option<Stage>,
}

#[wasm_bindgen]
impl Embed {
    #[wasm_bindgen(constructor)]
    pub fn new(element: HtmlElement, forest: bool) -> Self {
        let automaton =
            if cfg!(feature = "forest") && forest { &sim::forest::FOREST } else { &DOOM };
        Self { element, automaton, seed: stage::fresh_seed(), query: String::new(), stage: None }
    }

    pub fn has_setting(&self, name: &str) -> bool {
        self.automaton.schema.find(name).is_some()
    }

    /// Follows these settings, at the element's present size.
    pub fn show(&mut self, query: String) -> Result<(), JsValue> {
        let (mut settings, problems) = Settings::from_query(self.automaton.schema, &query);
        if query != self.query {
            problems.iter().for_each(|problem| {
                web_sys::console::warn_1(&format!("Kindling: {problem}").into())
            });
            self.query = query;
        }
        if !settings.is_given(&SEED) {
            settings.set_seed(self.seed);
        }
        if !settings.is_given(&PAUSED) && stage::prefers_reduced_motion() {
            _ = settings.set(&PAUSED, "1");
        }
        let frame =
            Point::new(self.element.client_width().into(), self.element.client_height().into());
        if frame.x == 0.0 || frame.y == 0.0 {
            return Ok(());
        }
        fit_grid(
            &mut settings,
            frame,
            web_sys::window().map_or(1.0, |window| window.device_pixel_ratio()),
        );
        match &self.stage {
            Some(stage) => stage.show(&settings),
            None => {
                let options = Options { cover: true, grounded: true, ..Options::default() };
                self.stage = Some(Stage::mount(
                    self.element.clone(),
                    self.automaton,
                    settings,
                    options,
                    |_| {},
                )?);
            }
        }
        Ok(())
    }
}

/// Gives each side that nobody chose enough square cells to fill the frame.
fn fit_grid(settings: &mut Settings, frame: Point, pixel_ratio: f64) {
    let (width, height) = (settings.number(&WIDTH), settings.number(&HEIGHT));
    let in_whole_pixels = |cell: f64| (cell * pixel_ratio).round().max(1.0) / pixel_ratio;
    let cell = match settings.value(&SCALE).number() {
        Some(scale) => in_whole_pixels(scale),
        None if settings.is_given(&WIDTH) => frame.x / width,
        None if settings.is_given(&HEIGHT) => frame.y / height,
        // About the usual number of rows, in cells that still look like pixels.
        None => in_whole_pixels((frame.y / height).max(2.0)),
    };
    let rows_follow = !settings.is_given(&HEIGHT);
    for (side, length) in [(&WIDTH, frame.x), (&HEIGHT, frame.y)] {
        if !settings.is_given(side) {
            _ = settings.set_number(side, (length / cell - 1e-6).ceil().clamp(8.0, 4096.0));
        }
    }
    // In a low frame, the usual flames would be cut off.
    if rows_follow && settings.schema().find(FLAME.name).is_some() && !settings.is_given(&FLAME) {
        _ = settings
            .set_number(&FLAME, (settings.number(&HEIGHT) / 14.0).floor().clamp(1.0, 10.0) / 10.0);
    }
}
