//! What pointers mean: a stroke, a pan or a pinch. Points are device pixels within the element.

use sim::geometry::Point;

use crate::camera::Camera;

/// A press that moves fewer CSS pixels than this is a tap.
const TAP_SLOP: f64 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub at: Point,
    pub is_finger: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mode {
    /// A press that may yet be a tap, a drag, the page scrolling, or half of a pinch.
    #[default]
    Undecided,
    Drawing,
    Moving,
}

/// A piece of a stroke, from one point to another.
pub type Segment = (Point, Point);

#[derive(Debug, Default)]
pub struct Pointers {
    /// At most two.
    pressed: Vec<Pointer>,
    mode: Mode,
    pub brush_chosen: bool,
}

impl Pointers {
    fn draws(&self, camera: &Camera) -> bool {
        self.brush_chosen || !camera.drag_pans()
    }

    /// Whether a drag moves the view where it would usually draw.
    pub fn drag_pans(&self, camera: &Camera) -> bool {
        !self.draws(camera)
    }

    pub fn press(&mut self, pointer: Pointer, camera: &Camera) -> Option<Segment> {
        self.cancel(pointer.id);
        self.mode = match self.pressed.len() {
            0 if !pointer.is_finger && self.draws(camera) => Mode::Drawing,
            0 => Mode::Undecided,
            1 => Mode::Moving,
            _ => return None,
        };
        self.pressed.push(pointer);
        self.pressed_brush()
    }

    pub fn drag(&mut self, pointer: Pointer, camera: &mut Camera) -> Option<Segment> {
        let nth = self.pressed.iter().position(|it| it.id == pointer.id)?;
        let (from, to) = (self.pressed[nth].at, pointer.at);
        if self.mode == Mode::Undecided {
            let upright = (to.y - from.y).abs() > (to.x - from.x).abs();
            let scrolls_page = pointer.is_finger && !self.brush_chosen && upright;
            if from.distance(to) < TAP_SLOP * camera.ratio {
                return None;
            }
            self.mode =
                if self.draws(camera) && !scrolls_page { Mode::Drawing } else { Mode::Moving };
        }
        self.pressed[nth].at = to;
        match self.pressed.get(1 - nth) {
            Some(other) => {
                let (was, now) = (from.towards(other.at, 0.5), to.towards(other.at, 0.5));
                camera.pan(was, now);
                camera.zoom_at(
                    now,
                    to.distance(other.at).max(1.0) / from.distance(other.at).max(1.0),
                );
            }
            None if self.mode == Mode::Drawing => return (from != to).then_some((from, to)),
            None => camera.pan(from, to),
        }
        None
    }

    pub fn release(&mut self, id: i32) -> Option<Segment> {
        let pointer = self.cancel(id)?;
        (self.mode == Mode::Undecided).then_some((pointer.at, pointer.at))
    }

    pub fn cancel(&mut self, id: i32) -> Option<Pointer> {
        let nth = self.pressed.iter().position(|it| it.id == id)?;
        Some(self.pressed.remove(nth))
    }

    /// Where a brush is being held, so that it keeps working like a torch.
    pub fn pressed_brush(&self) -> Option<Segment> {
        let pointer = self.pressed.first().filter(|_| self.mode == Mode::Drawing)?;
        Some((pointer.at, pointer.at))
    }
}

#[cfg(test)]
mod tests;
