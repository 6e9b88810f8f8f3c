//! A copy of a run that is computed elsewhere, as a room's viewer has. It takes no steps of its own.

use crate::capability::Event;
use crate::history::History;
use crate::model::Model;
use crate::run::{Configured, Run};
use crate::settings::Settings;
use crate::simulation::Simulation;

/// How far the original has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moved {
    /// Its cells have changed without a step.
    Nowhere,
    OneStep,
    /// It is at this step, with nothing known of those before.
    To(u64),
}

pub struct Replica {
    run: Run,
    history: History,
    has_cells: bool,
}

impl Replica {
    pub fn new(model: &'static Model, settings: Settings) -> Self {
        let run = Run::new(model, settings);
        Self { history: History::of(&run), run, has_cells: false }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// There is nothing to show until it has first followed the original.
    pub fn has_cells(&self) -> bool {
        self.has_cells
    }

    /// Takes the original's settings.
    pub fn configure(&mut self, settings: &Settings) {
        if self.run.configure(&self.run.settings().clone(), settings) == Configured::Restarted {
            self.history = History::of(&self.run);
        }
    }

    /// `change` brings the state, an `S`, up to date.
    pub fn follow<S: Simulation>(&mut self, moved: Moved, change: impl FnOnce(&mut S)) {
        let (step, event) = match moved {
            Moved::Nowhere => (self.run.time().step, Event::Change),
            Moved::OneStep => (self.run.time().step + 1, Event::Change),
            Moved::To(step) => (step, Event::Jump),
        };
        self.run.take_over(step, event, change);
        if event == Event::Jump {
            self.history.clear();
        }
        self.history.note(&self.run);
        self.has_cells = true;
    }
}
