//! A picture of one bit a dot.

use std::ops::Range;

use crate::geometry::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    pub size: Size,
    /// Row by row.
    pub dots: Vec<bool>,
}

impl Bitmap {
    /// The longest side that a link holds.
    pub const MAX_SIDE: usize = 480;

    pub fn from_fn(size: Size, is_set: impl Fn(usize, usize) -> bool) -> Self {
        Self {
            size,
            dots: (0..size.area()).map(|at| is_set(at % size.width, at / size.width)).collect(),
        }
    }

    /// The size of a bitmap that covers a grid.
    pub fn size_for(grid: Size) -> Size {
        let most = Size::new(grid.width.min(Self::MAX_SIDE), grid.height.min(Self::MAX_SIDE));
        grid.fitted_in(most)
    }

    /// Beyond the edges, nothing is set.
    pub fn get(&self, x: usize, y: usize) -> bool {
        x < self.size.width && y < self.size.height && self.dots[y * self.size.width + x]
    }

    pub fn is_blank(&self) -> bool {
        !self.dots.contains(&true)
    }

    /// The same picture in the middle of `frame`, as large as fits with its own proportions.
    pub fn fitted_in(&self, frame: Size) -> Self {
        if self.is_blank() {
            return Self { size: frame, dots: vec![false; frame.area()] };
        }
        let inner = self.size.fitted_in(frame);
        let columns = spans(self.size.width, inner.width, frame.width);
        let mut dots = Vec::with_capacity(frame.area());
        let mut last_rows = None;
        for rows in spans(self.size.height, inner.height, frame.height) {
            if last_rows.replace(rows.clone()) == Some(rows.clone()) {
                dots.extend_from_within(dots.len() - frame.width..);
                continue;
            }
            dots.extend(columns.iter().map(|columns| {
                let line = |y: usize| &self.dots[y * self.size.width..][columns.clone()];
                let set = rows.clone().flat_map(line).filter(|&&dot| dot).count();
                // A quarter is enough, so that thin lines outlast shrinking.
                set > 0 && 4 * set >= rows.len() * columns.len()
            }));
        }
        Self { size: frame, dots }
    }
}

/// Along one side, the dots that each place in `frame` shows, when `dots` fill its middle `inner`.
fn spans(dots: usize, inner: usize, frame: usize) -> Vec<Range<usize>> {
    let span = |at: usize| match at.checked_sub((frame - inner) / 2).filter(|&at| at < inner) {
        Some(at) => at * dots / inner..((at + 1) * dots / inner).max(at * dots / inner + 1),
        None => 0..0,
    };
    (0..frame).map(span).collect()
}
