//! Undo and redo. A change keeps what it replaced, and taking it back swaps the two.

use super::Timeline;
use crate::edits::Edit;
use crate::history::STEPS_CHARTED;
use crate::settings::Settings;

const MAX_CHANGES: usize = 200;

/// Another version of the run.
struct Version {
    first: Settings,
    /// Its edits are the first `shared` of the run's, and then its own.
    shared: usize,
    own: Vec<Edit>,
    /// The step at which it was left, if the run has begun again since.
    left_at: Option<u64>,
    furthest: u64,
}

#[derive(Default)]
pub(super) struct Changes {
    undo: Vec<Version>,
    redo: Vec<Version>,
    /// Whether the next thing to happen joins the latest change, rather than starting one.
    is_open: bool,
}

impl Timeline {
    /// Whatever has happened since the last call is undone as one.
    pub(crate) fn end_change(&mut self) {
        self.changes.is_open = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.changes.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.changes.redo.is_empty()
    }

    /// Takes back the latest change. The run stays at its step, unless that change began it again.
    pub(crate) fn undo(&mut self) {
        let undone = self.changes.undo.pop().map(|version| self.become_version(version));
        self.changes.redo.extend(undone);
    }

    pub(crate) fn redo(&mut self) {
        let redone = self.changes.redo.pop().map(|version| self.become_version(version));
        self.changes.undo.extend(redone);
    }

    /// Comes before a change that will keep only the first `kept` of the edits.
    pub(super) fn note_change(&mut self, kept: usize) {
        self.changes_made += 1;
        self.changes.redo.clear();
        if !std::mem::replace(&mut self.changes.is_open, true) {
            let present = self.version(self.run.edits().len());
            let undo = &mut self.changes.undo;
            undo.drain(..(undo.len() + 1).saturating_sub(MAX_CHANGES));
            undo.push(present);
        }
        if let Some(before) = self.changes.undo.last_mut().filter(|before| kept < before.shared) {
            before.own.splice(..0, self.run.edits()[kept..before.shared].iter().cloned());
            before.shared = kept;
        }
    }

    pub(super) fn note_restart(&mut self) {
        self.note_change(0);
        if let Some(before) = self.changes.undo.last_mut() {
            before.left_at.get_or_insert(self.run.position());
        }
    }

    /// The run as it is, without the edits after the first `shared`.
    fn version(&self, shared: usize) -> Version {
        let (first, furthest) = (self.run.first().clone(), *self.steps_so_far().end());
        Version { first, shared, own: Vec::new(), left_at: None, furthest }
    }

    /// Gives the version that the run was.
    fn become_version(&mut self, other: Version) -> Version {
        let (time, position) = (self.run.time(), self.run.position());
        let mut present = self.version(other.shared);
        if let Some(left_at) = other.left_at {
            (present.own, present.left_at) = (self.run.swap_edits(0, Vec::new()), Some(position));
            self.begin(other.first);
            self.run.swap_edits(0, other.own);
            self.run.head_for(left_at.max(self.run.time().first_step));
            self.past.furthest = other.furthest;
        } else {
            present.own = self.run.swap_edits(other.shared, other.own);
            self.run.take_looks(&other.first);
            let firsts = [present.own.first(), self.run.edits().get(other.shared)];
            if let Some(step) = firsts.iter().flatten().map(|it| time.first_step + it.after).min() {
                let is_stale = self.run.has_played_beyond(other.shared) || step < time.step;
                self.past.forget_after(step);
                self.set_out(position, STEPS_CHARTED, is_stale);
            }
            self.past.furthest = other.furthest.max(present.furthest);
        }
        self.changes_made += 1;
        present
    }
}
