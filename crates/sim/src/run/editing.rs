//! Strokes and changes of settings. Each becomes an edit, and is then played like any other.

use std::sync::Arc;

use super::{Run, Watcher};
use crate::capability::Event;
use crate::edits::{Action, Edit, Segment};
use crate::geometry::Stroke;
use crate::settings::{Role, Settings, Values};
use crate::simulation::Brush;

/// What new settings did to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Configured {
    Restarted,
    Continued,
}

pub(crate) fn changed_rules(before: &Values, after: &Values) -> Vec<Action> {
    let rules = after.changes_from(before).filter(|(setting, _)| setting.role == Role::Rule);
    rules.map(|(rule, value)| Action::Set(rule.name, value.clone())).collect()
}

impl Run {
    /// Follows whatever differs between two sets of settings. A replay may have changed others
    /// meanwhile, and those stay as they are.
    pub fn configure(&mut self, before: &Settings, after: &Settings) -> Configured {
        if self.must_restart(before, after) {
            *self = Self::new(self.model, after.clone());
            return Configured::Restarted;
        }
        changed_rules(before, after).into_iter().for_each(|action| self.edit_for_good(action));
        self.take_looks(after);
        Configured::Continued
    }

    /// The stroke is moved to whole cells. A brush that the model lacks does nothing.
    pub fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        if self.model.brushes.contains(&brush) {
            self.edit_for_good(Action::Stroke(Segment::nearest(brush, stroke)));
        }
    }

    /// Keeps no record, since an embed can be edited for hours.
    fn edit_for_good(&mut self, action: Action) {
        self.edit(action, &mut ());
        self.forget_played();
    }

    pub(crate) fn forget_played(&mut self) {
        self.edits.drain(..std::mem::take(&mut self.played));
    }

    /// They must be no earlier than those that it has.
    pub(crate) fn append(&mut self, edits: Vec<Edit>) {
        self.edits.extend(edits);
    }

    /// Whether a change defines the run, or is of a rule and comes before anything has been shown.
    pub(crate) fn must_restart(&self, before: &Values, after: &Values) -> bool {
        let is_unseen = self.time.is_warming_up() && self.goal == self.time.first_step;
        after.differs_in(Role::Start, before) || is_unseen && after.differs_in(Role::Rule, before)
    }

    pub(crate) fn take_looks(&mut self, settings: &Values) {
        self.first.copy_looks(settings);
        Arc::make_mut(&mut self.settings).copy_looks(settings);
        self.configure_painter();
    }

    /// Makes an edit at the step that is shown, in place of any at later steps.
    pub(crate) fn edit(&mut self, action: Action, watcher: &mut impl Watcher) {
        let is_behind = self.is_warming_up();
        self.edits.truncate(self.edits_shown().len());
        self.edits.push(Edit { after: self.steps_shown(), action });
        if !is_behind {
            self.play_edits(&mut { u64::MAX }, watcher);
        }
    }

    pub(crate) fn steps_shown(&self) -> u64 {
        self.position() - self.time.first_step
    }

    /// Those up to the step that is shown or sought.
    pub fn edits_shown(&self) -> &[Edit] {
        &self.edits[..self.edits.partition_point(|edit| edit.after <= self.steps_shown())]
    }

    pub(super) fn due_edit(&self) -> Option<&Edit> {
        let is_due = |edit: &&Edit| self.time.first_step + edit.after <= self.time.step;
        self.edits.get(self.played).filter(is_due)
    }

    /// Plays this step's edits while there is any allowance of work, and says whether that was all.
    pub(super) fn play_edits(&mut self, allowance: &mut u64, watcher: &mut impl Watcher) -> bool {
        let first = self.played;
        while let Some(edit) = self.due_edit().filter(|_| *allowance > 0).cloned() {
            *allowance = allowance.saturating_sub(edit.work(self.size));
            crate::deadline::check();
            self.play(edit.action);
            self.played += 1;
        }
        if self.played > first {
            self.state.settle();
            watcher.edited(self);
        }
        self.due_edit().is_none()
    }

    fn play(&mut self, action: Action) {
        let first_changed = match action {
            Action::Stroke(Segment { brush, .. }) if !self.model.brushes.contains(&brush) => return,
            Action::Stroke(segment) => {
                self.state.stroke(segment.brush, segment.stroke());
                self.observe(Event::Stroke(segment.brush, segment.stroke()));
                self.time.step
            }
            Action::Set(name, value) => {
                Arc::make_mut(&mut self.settings).replace(name, value);
                self.configure_state(name);
                self.configure_painter();
                self.time.step + 1
            }
        };
        self.edited_from = Some(self.edited_from.unwrap_or(u64::MAX).min(first_changed));
    }

    pub(super) fn configure_state(&mut self, changed: &str) {
        (self.model.erased.configure_state)(&mut *self.state, &self.settings, changed, self.time);
    }

    pub(super) fn configure_painter(&mut self) {
        (self.model.erased.configure_painter)(&mut **self.painter.get_mut(), &self.settings);
    }
}
