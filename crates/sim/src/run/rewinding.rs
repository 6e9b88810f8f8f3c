//! What a timeline needs of a run: copies of its state, and the right to change its past.

use std::any::Any;
use std::sync::Arc;

use super::Run;
use crate::edits::Edit;
use crate::settings::common::START;
use crate::settings::{Problem, Settings};
use crate::simulation::Simulation;

/// It is taken before its step's edits, so that it holds whatever becomes of them.
pub(crate) struct Snapshot {
    pub step: u64,
    pub bytes: usize,
    state: Box<dyn Simulation>,
    painters_memory: Option<Box<dyn Any + Send>>,
    settings: Arc<Settings>,
    edited_from: Option<u64>,
}

impl Run {
    /// The rules that the run began with, and the present looks.
    pub(crate) fn first(&self) -> &Settings {
        &self.first
    }

    pub(crate) fn erased_state(&self) -> &dyn Any {
        &*self.state
    }

    pub(crate) fn snapshot_bytes(&self) -> usize {
        self.state.bytes() + self.with_scenery(|painter| painter.bytes()).unwrap_or(0)
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            step: self.time.step,
            bytes: self.snapshot_bytes(),
            state: (self.model.erased.copy_state)(&*self.state),
            painters_memory: self.with_scenery(|painter| painter.save()),
            settings: self.settings.clone(),
            edited_from: self.edited_from,
        }
    }

    /// Goes back to a snapshot, or without one to step 0. The looks stay as they are.
    pub(crate) fn restore(&mut self, snapshot: Option<&Snapshot>) {
        let erased = &self.model.erased;
        if let Some(snapshot) = snapshot {
            (self.time.step, self.edited_from) = (snapshot.step, snapshot.edited_from);
            self.settings = snapshot.settings.clone();
            self.state = (erased.copy_state)(&*snapshot.state);
            if let Some(memory) = &snapshot.painters_memory {
                self.with_scenery(|painter| painter.restore(&**memory));
            }
        } else {
            (self.time.step, self.edited_from) = (0, None);
            self.settings = self.first.clone().into();
            self.state = (erased.new_state)(&self.first, self.time);
            self.painter = (erased.new_painter)(&self.first, &*self.state).into();
        }
        self.stepped_with = self.settings.clone();
        let is_past = |edit: &Edit| self.time.first_step + edit.after < self.time.step;
        self.played = self.edits.partition_point(is_past);
        self.take_looks(&self.first.clone());
    }

    /// The run warms up until it is at `step`.
    pub(crate) fn head_for(&mut self, step: u64) {
        self.goal = step;
    }

    /// Whether the state has had more edits than the first `count`.
    pub(crate) fn has_played_beyond(&self, count: usize) -> bool {
        self.played > count
    }

    /// Puts `others` in place of the edits after the first `kept`, and gives those.
    pub(crate) fn swap_edits(&mut self, kept: usize, others: Vec<Edit>) -> Vec<Edit> {
        self.edits.splice(kept.., others).collect()
    }

    /// Makes the present step the first picture, as if `start` had always said so.
    pub(crate) fn start_here(&mut self) -> Result<(), Problem> {
        for settings in [&mut self.first, Arc::make_mut(&mut self.settings)] {
            settings.try_set(START, Some(self.time.step))?;
        }
        self.stop = self.stop.map(|stop| stop - self.time.first_step + self.time.step);
        self.time.first_step = self.time.step;
        self.stepped_with = self.settings.clone();
        self.configure_state(START.name());
        Ok(())
    }
}
