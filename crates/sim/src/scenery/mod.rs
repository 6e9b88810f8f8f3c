//! The parts of a landscape in flames, for any model that paints one.
//!
//! A picture is built in layers: ground, trees from back to front, the air with its light and
//! smoke, and last the flames and sparks, which nothing may hide. All of it is decoration, made from
//! hashes of places and times, and so the same wherever it is painted.

pub(crate) mod air;
pub(crate) mod bolt;
pub(crate) mod canvas;
pub(crate) mod flames;
pub(crate) mod ground;
pub(crate) mod noise;
pub(crate) mod shade;
pub(crate) mod sprite;
pub(crate) mod trees;

use crate::geometry::{Point, Size};

/// The cells to paint as scenery, and how finely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub left: usize,
    pub top: usize,
    pub cells: Size,
    /// Pixels along the side of a cell.
    pub detail: usize,
    /// How much of the latest step is still to be shown, from 0 to 1. It makes motion smooth.
    pub lag: f32,
}

impl Scene {
    /// Each detail has sprites of its own, so a zoom moves between a few.
    pub const DETAILS: [usize; 18] =
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 20, 26, 32];

    pub fn whole(grid: Size, detail: usize) -> Self {
        Self { left: 0, top: 0, cells: grid, detail, lag: 0.0 }
    }

    /// The scene between two corners, as near to `detail` as it can be within `max_pixels`.
    pub fn covering(grid: Size, from: Point, to: Point, detail: f64, max_pixels: usize) -> Self {
        let span = |from: f64, to: f64, cells: usize| {
            // One cell more than the view is wide, so that a pan never resizes the picture.
            let length = ((to - from).ceil() as usize + 1).min(cells);
            ((from as usize).min(cells - length), length)
        };
        let (left, columns) = span(from.x, to.x, grid.width);
        let (top, rows) = span(from.y, to.y, grid.height);
        let cells = Size::new(columns, rows);
        let fits =
            |&side: &usize| side as f64 <= detail + 0.5 && cells.area() * side * side <= max_pixels;
        Self {
            left,
            top,
            cells,
            detail: Self::DETAILS.into_iter().rfind(fits).unwrap_or(1),
            lag: 0.0,
        }
    }

    pub fn pixels(self) -> Size {
        Size::new(self.cells.width * self.detail, self.cells.height * self.detail)
    }

    /// The run's time on the screen, which wraps round so as to stay exact.
    pub(crate) fn seconds(self, step: u64, steps_a_second: f32) -> f32 {
        let seconds = (step as f64 + 1.0 - f64::from(self.lag)) / f64::from(steps_a_second);
        (seconds - 1024.0 * (seconds / 1024.0).floor()) as f32
    }

    /// Where a point of the grid is in the picture.
    pub(crate) fn to_pixels(self, x: f32, y: f32) -> (f32, f32) {
        let side = self.detail as f32;
        ((x - self.left as f32) * side, (y - self.top as f32) * side)
    }
}
