//! What a stage shows: a run, in the hands of whatever owns it.

use std::any::Any;

use sim::geometry::Stroke;
use sim::history::History;
use sim::settings::common::PAUSED;
use sim::{Brush, Command, Controller, Gesture, Replica, Run};

pub trait Driver: Any {
    fn run(&self) -> &Run;

    fn history(&self) -> Option<&History> {
        None
    }

    fn is_paused(&self) -> bool {
        self.run().settings().get(PAUSED)
    }

    /// A run that is computed elsewhere is never advanced, and its stage only reports strokes.
    fn is_remote(&self) -> bool {
        false
    }

    /// Whether there is anything to show, once any warm-up is over.
    fn has_cells(&self) -> bool {
        true
    }

    /// As [`Run::advance`].
    fn advance(&mut self, _most: u32) -> u32 {
        0
    }

    fn stroke(&mut self, _brush: Brush, _stroke: Stroke) {}

    fn end_stroke(&mut self) {}
}

/// An embed's.
impl Driver for Run {
    fn run(&self) -> &Run {
        self
    }

    fn advance(&mut self, most: u32) -> u32 {
        self.advance(most)
    }
}

/// A page's.
impl Driver for Controller {
    fn run(&self) -> &Run {
        self.run()
    }

    fn history(&self) -> Option<&History> {
        Some(self.timeline().history())
    }

    fn is_paused(&self) -> bool {
        self.is_paused()
    }

    fn advance(&mut self, most: u32) -> u32 {
        self.advance(most)
    }

    fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        self.apply(Command::Stroke(brush, stroke));
    }

    fn end_stroke(&mut self) {
        self.apply(Command::End(Gesture::Stroke));
    }
}

/// A room's.
impl Driver for Replica {
    fn run(&self) -> &Run {
        self.run()
    }

    fn history(&self) -> Option<&History> {
        Some(self.history())
    }

    fn is_remote(&self) -> bool {
        true
    }

    fn has_cells(&self) -> bool {
        self.has_cells()
    }
}
