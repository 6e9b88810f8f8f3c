//! What a stage needs of any automaton: commands in, pixels and counts out.

use std::any::Any;

use crate::colour::Pixel;
use crate::geometry::{Size, Stroke, Window};
use crate::settings::{Schema, Settings};

/// A kind of simulation: its settings, and how to begin a run from them.
pub struct Automaton {
    pub schema: &'static Schema,
    pub begin: fn(&Settings) -> Box<dyn Simulation>,
}

impl Automaton {
    /// The automaton whose page is at this path.
    pub fn at(path: &str) -> Option<&'static Self> {
        [&crate::doom::DOOM, &crate::forest::FOREST]
            .into_iter()
            .find(|automaton| automaton.schema.path == path)
    }

    /// A run at its first picture.
    pub fn warmed_up(&self, settings: &Settings) -> Box<dyn Simulation> {
        let mut simulation = (self.begin)(settings);
        (0..simulation.warm_up_steps()).for_each(|_| simulation.step());
        simulation
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Brush {
    Ignite,
    Plant,
    Firebreak,
    Water,
}

/// One run of an automaton. Stepping and painting never allocate.
pub trait Simulation: Any {
    fn size(&self) -> Size;

    /// Steps taken since the run began, the warm-up included.
    fn steps(&self) -> u64;

    /// Steps to take before the first picture.
    fn warm_up_steps(&self) -> u64;

    fn step(&mut self);

    /// Whether further steps would change nothing, so that the loop may sleep.
    fn is_still(&self) -> bool;

    /// Runs on until the pictures repeat exactly every `period` steps, if this run can.
    fn settle_into_loop(&mut self, _period: u64) {}

    /// Takes up the settings that act on a run in progress.
    fn configure(&mut self, settings: &Settings);

    fn stroke(&mut self, brush: Brush, stroke: Stroke);

    /// Fills `pixels`, row by row, with the cells in `window`.
    fn paint(&mut self, window: Window, pixels: &mut [Pixel]);

    /// The whole grid, in a new buffer.
    fn picture(&mut self) -> Vec<Pixel> {
        let mut pixels = vec![Pixel::default(); self.size().area()];
        self.paint(Window::whole(self.size()), &mut pixels);
        pixels
    }

    /// Whether there is decoration to show above the cells.
    fn has_overlay(&self) -> bool {
        false
    }

    /// Fills `pixels` with the decoration above `window`. This cannot change the run.
    fn paint_overlay(&mut self, _window: Window, _pixels: &mut [Pixel]) {}

    /// Reports the counts that a page publishes beside the step number.
    fn tallies(&self, _report: &mut dyn FnMut(&'static str, u32)) {}
}
