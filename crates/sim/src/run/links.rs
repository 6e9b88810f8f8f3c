//! A run with a timeline, as settings that make it again.

use super::Run;
use crate::edits::{Action, Edit, Edits};
use crate::settings::common::{EDITS, PAUSED, SPEED};
use crate::settings::{Problem, Settings, Value};

/// A replay opens about this long before its first edit.
const LEAD_SECONDS: f64 = 2.0;
/// Steps a second that `speed=max` is taken to be.
const FASTEST: f64 = 1000.0;

impl Run {
    /// The settings as they are now, with the drawing and the set-up: what Reset keeps. Later
    /// changes are found against these. In a warm-up they are still the last that were given.
    pub fn link(&mut self) -> Settings {
        if self.timeline.is_some() && !self.is_warming_up() {
            let mut link = Settings::clone(&self.settings);
            if let Some((drawing, text)) = self.model.drawing.zip(self.instance.drawing()) {
                link.replace(drawing.setting, Value::Text(text));
            }
            let list = self.edits.iter().filter(|edit| self.is_set_up(edit)).cloned().collect();
            // A set-up beyond the limits stays out, and `replay` says why.
            link.unset(EDITS);
            _ = set_edits(&mut link, &Edits { opening: 0, list });
            self.given = link;
        }
        self.given.clone()
    }

    /// Begins again from the [link](Self::link), unless that would change nothing and leave an
    /// undo that does nothing.
    pub fn reset(&mut self) {
        self.link();
        let is_fresh = *self.steps_so_far().end() == self.time.first_step && !self.has_replay();
        if !is_fresh || self.timeline.is_none() {
            self.restart();
        }
    }

    /// The first settings and every edit, opening shortly before the first of those.
    pub fn replay(&self) -> Result<Settings, Problem> {
        let lead = (LEAD_SECONDS * self.first.get(SPEED).unwrap_or(FASTEST)) as u64;
        let opening = self.edits.first().map_or(0, |edit| edit.after.saturating_sub(lead));
        let mut replay = self.first.clone();
        replay.unset(PAUSED);
        replay.unset(EDITS);
        set_edits(&mut replay, &Edits { opening, list: self.edits.clone() }).map(|()| replay)
    }

    /// The settings of the replay that this run was opened on, until it is changed.
    pub fn opened_replay(&self) -> Option<&Settings> {
        let opened = Edits::of(&self.first);
        (!opened.is_set_up() && opened.list == self.edits).then_some(&self.first)
    }

    /// Whether the replay has anything that the link lacks.
    pub fn has_replay(&self) -> bool {
        !self.edits.iter().all(|edit| self.is_set_up(edit))
    }

    /// Every edit, those of later steps too.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    fn is_set_up(&self, edit: &Edit) -> bool {
        let Edit { after: 0, action: Action::Stroke(segment) } = edit else { return false };
        !self.model.drawing.is_some_and(|drawing| drawing.brushes.contains(&segment.brush))
    }
}

fn set_edits(settings: &mut Settings, edits: &Edits) -> Result<(), Problem> {
    match edits.pack().map_err(|cause| Problem::Conflict(cause.into()))? {
        text if text.is_empty() => Ok(()),
        text => settings.try_set(EDITS, text),
    }
}
