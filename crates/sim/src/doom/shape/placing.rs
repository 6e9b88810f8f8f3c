//! Where a logo lies on a grid.

use super::bitmap::Bitmap;
use crate::geometry::{Point, Size};

/// Each number is a share, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placing {
    /// Of the largest that fits the grid.
    pub size: f64,
    /// Of the grid's width and height.
    pub centre: Point,
}

impl Placing {
    /// The corner and the size of a logo on a canvas. Wherever it is put, none of it is cut off.
    pub fn frame(self, logo: Size, canvas: Size) -> ([usize; 2], Size) {
        let share = |dots: usize| ((dots as f64 * self.size) as usize).max(1);
        let size = logo.fitted_in(Size::new(share(canvas.width), share(canvas.height)));
        let start = |centre: f64, room: usize, dots: usize| {
            ((centre * room as f64 - dots as f64 / 2.0) as usize).min(room - dots)
        };
        let left = start(self.centre.x, canvas.width, size.width);
        ([left, start(self.centre.y, canvas.height, size.height)], size)
    }

    pub fn place(self, logo: &Bitmap, canvas: Size) -> Bitmap {
        let ([left, top], size) = self.frame(logo.size, canvas);
        let logo = logo.resized(size);
        Bitmap::from_fn(canvas, |x, y| logo.get(x.wrapping_sub(left), y.wrapping_sub(top)))
    }
}
