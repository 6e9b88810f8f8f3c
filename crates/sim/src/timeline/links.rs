//! A timeline as settings that make it again.

use super::Timeline;
use crate::capability::Drawing;
use crate::edits::{Action, Edit, Edits, Segment};
use crate::settings::common::EDITS;
use crate::settings::{Problem, Settings, Value};

/// A replay opens about this long before its first edit.
const LEAD_SECONDS: f64 = 2.0;

impl Timeline {
    /// The settings at the step that is shown or sought, with the drawing and the set-up: what
    /// Reset keeps.
    pub fn link(&self) -> Settings {
        let mut link = self.run.first().clone();
        link.unset(EDITS);
        let drawing = self.run.model().drawing.as_ref();
        let (edits, mut undrawn) = (self.run.edits_shown(), None);
        for (nth, edit) in edits.iter().enumerate() {
            match &edit.action {
                Action::Set(name, value) => {
                    link.replace(name, value.clone());
                    undrawn.take_if(|_| drawing.is_some_and(|drawing| drawing.setting == *name));
                }
                Action::Stroke(segment) if self.draws(segment) => {
                    undrawn.get_or_insert_with(|| (link.clone(), &edits[nth..]));
                }
                Action::Stroke(_) => {}
            }
        }
        if let Some((drawing, (before, edits))) = drawing.zip(undrawn) {
            link.replace(drawing.setting, Value::Text(self.draw(drawing, before, edits)));
        }
        let list = self.run.edits().iter().filter(|edit| self.is_set_up(edit)).cloned().collect();
        // A set-up beyond the limits stays out, and `replay` says why.
        _ = set_edits(&mut link, &Edits { list, ..Edits::default() });
        link
    }

    /// What `edits` make of the drawing in `settings`. The run has that already, unless it is
    /// still on its way to them.
    fn draw(&self, drawing: &Drawing, mut settings: Settings, edits: &[Edit]) -> String {
        if !self.run.is_warming_up() {
            return (drawing.read)(self.run.erased_state());
        }
        let (erased, time) = (&self.run.model().erased, self.run.time());
        let mut sketch = (erased.new_state)(&settings, time);
        for edit in edits {
            match &edit.action {
                Action::Stroke(segment) => sketch.stroke(segment.brush, segment.stroke()),
                Action::Set(name, value) => {
                    settings.replace(name, value.clone());
                    (erased.configure_state)(&mut *sketch, &settings, name, time);
                }
            }
        }
        (drawing.read)(&*sketch)
    }

    /// The first settings and every edit, opening shortly before the first of those.
    pub fn replay(&self) -> Result<Settings, Problem> {
        self.with_every_edit(self.lead_in(0), None)
    }

    /// The same, from a sender who stopped at `step`.
    pub fn replay_to(&self, step: u64) -> Result<Settings, Problem> {
        let stop = self.stop_after(step);
        self.with_every_edit(self.lead_in(stop).min(stop), Some(stop).filter(|&stop| stop > 0))
    }

    /// The same, opening on the picture at `step`.
    pub fn replay_from(&self, step: u64) -> Result<Settings, Problem> {
        let opens_at = step.saturating_sub(self.run.time().first_step);
        self.with_every_edit(opens_at, Some(self.stop_after(step)).filter(|&stop| stop > 0))
    }

    /// Shortly before the first edit, or with none before `stop`.
    fn lead_in(&self, stop: u64) -> u64 {
        let lead = (LEAD_SECONDS * self.run.first().steps_a_second()) as u64;
        self.run.edits().first().map_or(stop, |edit| edit.after).saturating_sub(lead)
    }

    /// A replay that is passed on unchanged loses none of its length.
    fn stop_after(&self, step: u64) -> u64 {
        step.max(self.senders_stop().unwrap_or(0)).saturating_sub(self.run.time().first_step)
    }

    fn with_every_edit(&self, opens_at: u64, stop: Option<u64>) -> Result<Settings, Problem> {
        let (mut replay, list) = (self.run.first().clone(), self.run.edits().to_vec());
        replay.unset(EDITS);
        set_edits(&mut replay, &Edits { opens_at, stop, list }).map(|()| replay)
    }

    /// The step at which the sender of the replay stopped, until it is changed.
    pub fn senders_stop(&self) -> Option<u64> {
        self.run.stop().filter(|_| self.opened_replay().is_some())
    }

    /// The settings of the replay that the run was opened on, until it is changed.
    pub fn opened_replay(&self) -> Option<&Settings> {
        let opened = Edits::of(self.run.first());
        (!opened.is_set_up() && opened.list == self.run.edits()).then(|| self.run.first())
    }

    /// Whether the replay has anything that the link lacks.
    pub fn has_replay(&self) -> bool {
        !self.run.edits().iter().all(|edit| self.is_set_up(edit))
    }

    /// Whether the picture is one that the link does not open on, other than in a fire that loops.
    pub fn has_moved_on(&self) -> bool {
        self.run.model().looping.is_none() && self.run.steps_shown() > 0
    }

    /// Whether the visitor last did something that only a replay shows. A fire that loops soon
    /// forgets its past, so there that is only a stroke which draws nothing.
    pub fn needs_replay(&self) -> bool {
        let is_fleeting =
            |edit: &Edit| matches!(&edit.action, Action::Stroke(segment) if !self.draws(segment));
        self.run.model().looping.is_none()
            || self.run.edits().last().is_some_and(is_fleeting)
            || self.opened_replay().is_some()
    }

    fn is_set_up(&self, edit: &Edit) -> bool {
        matches!(edit, Edit { after: 0, action: Action::Stroke(segment) } if !self.draws(segment))
    }

    fn draws(&self, segment: &Segment) -> bool {
        let drawing = self.run.model().drawing.as_ref();
        drawing.is_some_and(|drawing| drawing.brushes.contains(&segment.brush))
    }
}

fn set_edits(settings: &mut Settings, edits: &Edits) -> Result<(), Problem> {
    match edits.pack().map_err(|cause| Problem::Conflict(cause.into()))? {
        text if text.is_empty() => Ok(()),
        text => settings.try_set(EDITS, text),
    }
}
