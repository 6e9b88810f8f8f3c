//! From a pointer's gestures to the run's strokes.

use sim::geometry::{Point, Stroke};
use sim::{Brush, Command};

use super::Runner;
use crate::camera::Camera;
use crate::pointers::{Pointers, Segment};

/// In CSS pixels, so that a brush feels the same at any zoom.
const BRUSH_RADIUS: f64 = 11.0;
/// In cells. Among trees, a narrower stroke would be hidden by those in front of it.
const LEAST_SCENERY_RADIUS: f64 = 1.6;
/// Milliseconds between the points of a stroke, at least, so that a fast screen makes no longer a replay.
const POINT_GAP: f64 = 12.0;
/// A pointer that has not moved for this long is being held, and its brush keeps working.
const HELD_AFTER: f64 = 40.0;

impl Runner {
    pub fn choose_brush(&mut self, brush: Option<Brush>) {
        self.brush = brush;
        self.pointers.brush_chosen = brush.is_some();
        _ = self.element.toggle_attribute_with_force("data-brush", brush.is_some());
    }

    /// The ends are in CSS pixels from the element's corner.
    pub fn stroke(&mut self, from: Point, to: Point) {
        self.touch(|_, camera| Some((camera.to_device(from), camera.to_device(to))));
    }

    /// Passes an event on, and draws whatever stroke comes of it.
    pub fn touch(&mut self, event: impl FnOnce(&mut Pointers, &mut Camera) -> Option<Segment>) {
        let before = self.camera.clone();
        if let Some((from, to)) = event(&mut self.pointers, &mut self.camera) {
            let (from, to) = (self.camera.cell_at(from), self.camera.cell_at(to));
            if let Some(brush) = self.brush.or_else(|| self.usual_brush()) {
                let radius = BRUSH_RADIUS * self.camera.ratio / self.camera.cell();
                let radius = if self.run().has_scenery() {
                    radius.max(LEAST_SCENERY_RADIUS)
                } else {
                    radius
                };
                self.driver.apply(Command::Stroke(brush, Stroke { from, to, radius }));
                self.needs_picture = true;
                if from != to {
                    self.drawn_at = self.performance.now();
                }
            }
        }
        self.needs_picture |= self.camera != before;
    }

    pub fn end_stroke(&mut self) {
        self.driver.apply(Command::End(sim::Gesture::Stroke));
    }

    /// What a pointer draws with until a brush is chosen.
    fn usual_brush(&self) -> Option<Brush> {
        self.run().model().brushes.first().copied().filter(|_| !self.options.needs_brush)
    }

    pub fn has_just_drawn(&self) -> bool {
        self.performance.now() < self.drawn_at + POINT_GAP
    }

    pub(super) fn hold_brush(&mut self) {
        if self.performance.now() > self.drawn_at + HELD_AFTER {
            self.touch(|pointers, _| pointers.pressed_brush());
        }
    }
}
