//! A timeline as settings that make it again.

use super::Timeline;
use crate::capability::Drawing;
use crate::edits::{Action, Edit, Edits, Segment};
use crate::settings::common::{EDITS, SPEED};
use crate::settings::{Problem, Settings, Value};

/// A replay opens about this long before its first edit.
const LEAD_SECONDS: f64 = 2.0;
/// Steps a second that `speed=max` is taken to be.
const FASTEST: f64 = 1000.0;

impl Timeline {
    /// The settings at the step that is shown or sought, with the drawing and the set-up: what
    /// Reset keeps.
    pub fn link(&self) -> Settings {
        let mut link = self.run.first().clone();
        link.unset(EDITS);
        let drawing = self.run.model().drawing.as_ref();
        let mut drawn = Vec::new();
        for edit in self.run.edits_shown() {
            match &edit.action {
                Action::Set(name, value) => {
                    link.replace(name, value.clone());
                    if drawing.is_some_and(|drawing| drawing.setting == *name) {
                        drawn.clear();
                    }
                }
                Action::Stroke(segment) => drawn.extend(self.draws(segment).then_some(segment)),
            }
        }
        if let Some(drawing) = drawing.filter(|_| !drawn.is_empty()) {
            let drawn = Value::Text(self.draw(drawing, &link, &drawn));
            link.replace(drawing.setting, drawn);
        }
        let list = self.run.edits().iter().filter(|edit| self.is_set_up(edit)).cloned().collect();
        // A set-up beyond the limits stays out, and `replay` says why.
        _ = set_edits(&mut link, &Edits { opening: 0, list });
        link
    }

    /// What `strokes` make of the drawing in `settings`. The run has that already, unless it is
    /// still on its way to them.
    fn draw(&self, drawing: &Drawing, settings: &Settings, strokes: &[&Segment]) -> String {
        if !self.run.is_warming_up() {
            return (drawing.read)(self.run.erased_state());
        }
        let mut sketch = (self.run.model().erased.new_state)(settings, self.run.time());
        strokes.iter().for_each(|segment| sketch.stroke(segment.brush, segment.stroke()));
        (drawing.read)(&*sketch)
    }

    /// The first settings and every edit, opening shortly before the first of those.
    pub fn replay(&self) -> Result<Settings, Problem> {
        let (mut replay, list) = (self.run.first().clone(), self.run.edits().to_vec());
        let lead = (LEAD_SECONDS * replay.get(SPEED).unwrap_or(FASTEST)) as u64;
        let opening = list.first().map_or(0, |edit| edit.after.saturating_sub(lead));
        replay.unset(EDITS);
        set_edits(&mut replay, &Edits { opening, list }).map(|()| replay)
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
