//! A copy of a run that is computed elsewhere, as a room's viewer has. It takes no steps of its own.

use crate::capability::Event;
use crate::driver::Driver;
use crate::history::History;
use crate::model::Model;
use crate::run::Run;
use crate::settings::{Role, Settings};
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
}

impl Replica {
    pub fn new(model: &'static Model, settings: Settings) -> Self {
        let mut run = Run::new(model, settings);
        // There is nothing to show until it has first followed the original.
        run.head_for(run.position() + 1);
        Self { history: History::of(&run), run }
    }

    /// Takes the original's settings.
    pub fn configure(&mut self, settings: &Settings) {
        let before = self.run.settings().clone();
        if self.run.is_warming_up() || settings.differs_in(Role::Start, &before) {
            *self = Self::new(self.run.model(), settings.clone());
        } else {
            self.run.configure(&before, settings);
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
            self.history = History::of(&self.run);
        }
        self.history.note(&self.run);
    }
}

impl Driver for Replica {
    fn run(&self) -> &Run {
        &self.run
    }

    fn history(&self) -> Option<&History> {
        Some(&self.history)
    }

    fn is_remote(&self) -> bool {
        true
    }
}
