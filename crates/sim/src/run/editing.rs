//! Strokes and changes of settings. Each becomes an edit, and is then played like any other.

use std::sync::Arc;

use super::Run;
use super::undo::Cut;
use crate::edits::{Action, Edit, Segment};
use crate::geometry::Stroke;
use crate::settings::common::PAUSED;
use crate::settings::{Role, Settings};
use crate::simulation::{Brush, Event};

/// What new settings did to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Configured {
    Restarted,
    Continued,
}

impl Run {
    /// Follows whatever has changed since settings were last given. The run begins again if that
    /// defines it, or is a rule that comes before anything has been shown.
    #[inline(never)]
    pub fn configure(&mut self, settings: Settings) -> Configured {
        let before = std::mem::replace(&mut self.given, settings.clone());
        let is_unseen = self.time.is_warming_up() && self.goal == self.time.first_step;
        if settings.differs_in(Role::Start, &before)
            || is_unseen && settings.differs_in(Role::Rule, &before)
        {
            self.restart();
            return Configured::Restarted;
        }
        for ((setting, new), (_, old)) in settings.iter().zip(before.iter()) {
            match setting.role {
                _ if new == old => {}
                Role::Rule => self.apply(Action::Set(setting.name, new.clone())),
                _ if setting.name == PAUSED.name() => {}
                _ => self.note_change(Cut::Nothing),
            }
        }
        if settings != before {
            self.first.copy_looks(&settings);
            self.use_looks();
        }
        Configured::Continued
    }

    #[inline(never)]
    pub(super) fn use_looks(&mut self) {
        Arc::make_mut(&mut self.settings).copy_looks(&self.first);
        self.instance.configure_painter(&self.settings);
    }

    /// The stroke is moved to whole cells. A brush that the model lacks does nothing.
    pub fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        let segment = Segment::nearest(brush, stroke);
        let is_repeat = matches!(self.edits.last(), Some(&Edit { after, action: Action::Stroke(last) })
            if after == self.steps_shown() && segment.continues(last) && segment.to == last.to);
        if self.model.brushes.contains(&brush) && !is_repeat {
            self.apply(Action::Stroke(segment));
        }
    }

    /// Makes an edit at the step that is shown, in place of any at later steps.
    #[inline(never)]
    fn apply(&mut self, action: Action) {
        let after = self.steps_shown();
        let kept = self.edits.partition_point(|edit| edit.after <= after);
        let is_behind = self.is_warming_up();
        self.note_change(Cut::From(kept));
        self.edits.truncate(kept);
        self.edits.push(Edit { after, action });
        self.revision = self.revision.wrapping_add(1);
        if !is_behind {
            self.play_edits(&mut { u64::MAX });
            // A room is edited for hours, and never goes back.
            if self.timeline.is_none() {
                self.edits.clear();
                self.played = 0;
            }
        }
    }

    fn steps_shown(&self) -> u64 {
        self.position() - self.time.first_step
    }

    pub(super) fn due_edit(&self) -> Option<&Edit> {
        let is_due = |edit: &&Edit| self.time.first_step + edit.after <= self.time.step;
        self.edits.get(self.played).filter(is_due)
    }

    /// Plays this step's edits while there is any allowance of work, and says whether that was all.
    #[inline(never)]
    pub(super) fn play_edits(&mut self, allowance: &mut u64) -> bool {
        let first = self.played;
        while let Some(edit) = self.due_edit().filter(|_| *allowance > 0).cloned() {
            *allowance = allowance.saturating_sub(edit.work(self.size));
            self.play(edit.action);
            self.played += 1;
        }
        if self.played > first {
            self.instance.settle();
            self.revision = self.revision.wrapping_add(1);
            self.remember();
        }
        self.due_edit().is_none()
    }

    fn play(&mut self, action: Action) {
        let first_changed = match action {
            Action::Stroke(Segment { brush, .. }) if !self.model.brushes.contains(&brush) => return,
            Action::Stroke(segment) => {
                self.instance.stroke(segment.brush, segment.stroke());
                self.instance.observe(self.time, Event::Stroke(segment.brush, segment.stroke()));
                self.time.step
            }
            Action::Set(name, value) => {
                Arc::make_mut(&mut self.settings).replace(name, value);
                if self.model.drawing.is_some_and(|drawing| drawing.setting == name) {
                    self.instance.replace_drawing(&self.settings);
                }
                self.instance.configure(&self.settings, self.time);
                self.instance.configure_painter(&self.settings);
                self.time.step + 1
            }
        };
        self.edited_from = Some(self.edited_from.unwrap_or(u64::MAX).min(first_changed));
    }
}
