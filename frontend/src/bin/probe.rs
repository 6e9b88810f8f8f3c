//! A run without a clock, for benchmarks. It links the same compiled kernels as the pages do, and is
//! embedded in the binary only when `scripts/bench` asks.

#![no_main]

use sim::Run;
use sim::colour::Pixel;
use sim::geometry::Window;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Probe {
    run: Run,
    pixels: Vec<Pixel>,
}

#[wasm_bindgen]
impl Probe {
    /// The run of a model with a valid query, after its warm-up.
    pub fn open(name: &str, query: &str, has_timeline: bool) -> Option<Self> {
        let model = sim::MODELS.iter().find(|model| model.name() == name)?;
        let (settings, problems) = model.settings(query);
        let run = problems.is_empty().then(|| Run::new(model, settings).warmed_up())?;
        let run = if has_timeline { run.with_timeline() } else { run };
        Some(Self { run, pixels: Vec::new() })
    }

    pub fn step(&mut self) {
        self.run.step();
    }

    /// Paints the whole grid, and returns where the pixels are in memory.
    pub fn paint(&mut self) -> *const u8 {
        let size = self.run.size();
        self.pixels.resize(size.area(), Pixel::default());
        self.run.paint(Window::whole(size), &mut self.pixels);
        self.pixels.as_flattened().as_ptr()
    }
}
