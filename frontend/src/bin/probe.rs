//! A run without a clock, for benchmarks. It links the same compiled kernels as the pages do, and is
//! embedded in the binary only when `scripts/bench` asks.

#![no_main]

use sim::colour::Pixel;
use sim::geometry::Window;
use sim::{Controller, Driver, Run};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Probe {
    driver: Box<dyn Driver>,
    pixels: Vec<Pixel>,
}

#[wasm_bindgen]
impl Probe {
    /// The run of a model with a valid query, after its warm-up.
    pub fn open(name: &str, query: &str, has_timeline: bool) -> Option<Self> {
        let model = sim::MODELS.iter().find(|model| model.name() == name)?;
        let (settings, problems) = model.settings(query);
        let settings = problems.is_empty().then_some(settings)?;
        let mut driver: Box<dyn Driver> = match has_timeline {
            true => Box::new(Controller::new(model, settings)),
            false => Box::new(Run::new(model, settings)),
        };
        while driver.run().is_warming_up() {
            driver.advance(u32::MAX);
        }
        Some(Self { driver, pixels: Vec::new() })
    }

    pub fn step(&mut self) {
        assert_eq!(self.driver.advance(1), 1, "a benchmark's fire must keep burning");
    }

    /// Paints the whole grid, and returns where the pixels are in memory.
    pub fn paint(&mut self) -> *const u8 {
        let size = self.driver.run().size();
        self.pixels.resize(size.area(), Pixel::default());
        self.driver.run().paint(Window::whole(size), &mut self.pixels);
        self.pixels.as_flattened().as_ptr()
    }
}
