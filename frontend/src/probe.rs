//! A run without a clock, so that benchmarks can time the very code that visitors download.

use sim::Simulation;
use sim::colour::Pixel;
use sim::geometry::Window;
use sim::settings::{Settings, split_link};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Probe {
    simulation: Box<dyn Simulation>,
    pixels: Vec<Pixel>,
}

#[wasm_bindgen]
impl Probe {
    /// The run of a valid link, after its warm-up.
    pub fn open(link: &str) -> Option<Self> {
        let (path, query) = split_link(link);
        let automaton = sim::Automaton::at(&path)?;
        let (settings, problems) = Settings::from_query(automaton.schema, query);
        problems
            .is_empty()
            .then(|| Self { simulation: automaton.warmed_up(&settings), pixels: Vec::new() })
    }

    pub fn step(&mut self) {
        self.simulation.step();
    }

    /// Paints the whole grid, and returns where the pixels are in memory.
    pub fn paint(&mut self) -> *const u8 {
        let size = self.simulation.size();
        self.pixels.resize(size.area(), Pixel::default());
        self.simulation.paint(Window::whole(size), &mut self.pixels);
        self.pixels.as_flattened().as_ptr()
    }
}
