//! Field of view by symmetric recursive shadowcasting: if A sees open ground B, then B sees A.

use crate::Place;

/// A slope as columns over rows, which is exact where a float would not be.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// Calls `reveal` for each place seen from `origin`, up to `range` rows and columns away.
pub fn look(
    origin: Place,
    range: i32,
    blocks: &dyn Fn(Place) -> bool,
    reveal: &mut dyn FnMut(Place),
) {
    reveal(origin);
    for forward in [(0, -1), (0, 1), (1, 0), (-1, 0)] {
        Quarter { origin, forward, range, blocks, reveal }.scan(1, Slope(-1, 1), Slope(1, 1));
    }
}

/// One of the four cones around the origin. Its rows lie across `forward`.
struct Quarter<'a> {
    origin: Place,
    forward: Place,
    range: i32,
    blocks: &'a dyn Fn(Place) -> bool,
    reveal: &'a mut dyn FnMut(Place),
}

impl Quarter<'_> {
    /// Looks along the row at `depth`, between two slopes, and then beyond each gap in it.
    fn scan(&mut self, depth: i32, mut start: Slope, end: Slope) {
        if depth > self.range {
            return;
        }
        // A cell spans half a column either way. One that a slope only grazes is left out.
        let first = (2 * depth * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * depth * end.0).div_euclid(2 * end.1);
        let mut was_wall = None;
        for column in first..=last {
            let ((x, y), (across, down)) = (self.origin, self.forward);
            let place = (
                x + across * depth + down.abs() * column,
                y + down * depth + across.abs() * column,
            );
            let is_wall = (self.blocks)(place);
            // Open ground is seen only if its centre is, which is what makes sight symmetric.
            if is_wall || (column * start.1 >= depth * start.0 && column * end.1 <= depth * end.0) {
                (self.reveal)(place);
            }
            let near_edge = Slope(2 * column - 1, 2 * depth);
            match (was_wall.replace(is_wall), is_wall) {
                (Some(true), false) => start = near_edge,
                (Some(false), true) => self.scan(depth + 1, start, near_edge),
                _ => {}
            }
        }
        if was_wall == Some(false) {
            self.scan(depth + 1, start, end);
        }
    }
}
