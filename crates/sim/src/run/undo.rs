//! Undo and redo. A change keeps what it replaced, and taking it back swaps the two.

use super::Run;
use super::timeline::Timeline;
use crate::edits::Edit;
use crate::history::STEPS_CHARTED;
use crate::settings::Settings;
use crate::settings::common::PAUSED;

const MAX_CHANGES: usize = 200;

/// What a change is about to take from a run's edits.
#[derive(Clone, Copy)]
pub(super) enum Cut {
    Nothing,
    /// Those from this index on, which a new one replaces.
    From(usize),
    Restart,
}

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
    /// Whether the next thing to happen starts a change, rather than joining the latest.
    is_between: bool,
}

impl Run {
    /// Whatever happens from here until the next call is undone as one.
    pub fn begin_change(&mut self) {
        if let Some(timeline) = &mut self.timeline {
            timeline.changes.is_between = true;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.timeline.as_ref().is_some_and(|timeline| !timeline.changes.undo.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        self.timeline.as_ref().is_some_and(|timeline| !timeline.changes.redo.is_empty())
    }

    /// Takes back the latest change. The run stays at its step, unless that change began it again.
    pub fn undo(&mut self) {
        self.swap(|changes| [&mut changes.undo, &mut changes.redo]);
    }

    pub fn redo(&mut self) {
        self.swap(|changes| [&mut changes.redo, &mut changes.undo]);
    }

    pub(super) fn note_change(&mut self, cut: Cut) {
        if let Some(Timeline { note_change, .. }) = self.timeline {
            note_change(self, cut);
        }
    }

    pub(super) fn record_change(&mut self, cut: Cut) {
        let (position, present) = (self.position(), self.version(self.edits.len()));
        let Some(Timeline { changes, .. }) = &mut self.timeline else {
            return;
        };
        changes.redo.clear();
        if std::mem::take(&mut changes.is_between) {
            changes.undo.drain(..(changes.undo.len() + 1).saturating_sub(MAX_CHANGES));
            changes.undo.push(present);
        }
        let kept = match cut {
            Cut::Nothing => return,
            Cut::From(kept) => kept,
            Cut::Restart => 0,
        };
        let mut latest = changes.undo.last_mut();
        if let Some(version) = latest.as_mut().filter(|version| kept < version.shared) {
            version.own.splice(..0, self.edits[kept..version.shared].iter().cloned());
            version.shared = kept;
        }
        if let Cut::Restart = cut {
            latest.into_iter().for_each(|version| _ = version.left_at.get_or_insert(position));
        } else {
            self.forget_after(position);
        }
    }

    /// The run as it is, without the edits after the first `shared`.
    fn version(&self, shared: usize) -> Version {
        let furthest = *self.steps_so_far().end();
        Version { first: self.first.clone(), shared, own: Vec::new(), left_at: None, furthest }
    }

    /// Becomes the latest version of one list, and adds the present one to the other.
    fn swap(&mut self, lists: fn(&mut Changes) -> [&mut Vec<Version>; 2]) {
        let take = |timeline: &mut Timeline| lists(&mut timeline.changes)[0].pop();
        let Some(mut other) = self.timeline.as_mut().and_then(take) else { return };
        let position = self.position();
        let mut present = self.version(other.shared);
        present.own = self.edits.split_off(other.shared);
        present.left_at = other.left_at.map(|_| position);
        other.first.copy(PAUSED.name(), &self.first);
        let firsts = [present.own.first(), other.own.first()].into_iter().flatten();
        let first_changed = firsts.map(|edit| self.time.first_step + edit.after).min();
        let is_stale =
            self.played > other.shared || first_changed.is_some_and(|step| step < self.time.step);
        if other.left_at.is_some() {
            let given = self.given.clone();
            self.begin(other.first);
            (self.given, self.edits) = (given, other.own);
            self.goal = other.left_at.unwrap_or(0).max(self.time.first_step);
        } else {
            self.first.copy_looks(&other.first);
            self.edits.append(&mut other.own);
            self.use_looks();
            if let Some(step) = first_changed {
                self.forget_after(step);
                self.set_out(position, STEPS_CHARTED, is_stale);
            }
            other.furthest = other.furthest.max(present.furthest);
        }
        self.revision = self.revision.wrapping_add(1);
        if let Some(timeline) = &mut self.timeline {
            timeline.furthest = other.furthest;
            timeline.changes.is_between = true;
            lists(&mut timeline.changes)[1].push(present);
        }
    }
}
