//! Heat, stored column by column so that sixteen cells of a column fill one SIMD register.

use crate::geometry::Size;

pub const MAX_HEAT: u8 = 36;
pub const HEATS: usize = MAX_HEAT as usize + 1;

pub const LANES: usize = 16;

/// Each column is padded at the top until the cells that move fill whole registers. Heat only
/// rises, so whatever drifts into the padding never comes back.
#[derive(Clone, Debug)]
pub struct HeatGrid {
    size: Size,
    pub(super) stride: usize,
    pub(super) heat: Vec<u8>,
}

/// The cells of a column that move, which is all but the top one, rounded up to whole registers.
pub(super) const fn moving_cells(height: usize) -> usize {
    (height - 1).next_multiple_of(LANES)
}

impl HeatGrid {
    pub fn new(size: Size) -> Self {
        let stride = 1 + moving_cells(size.height);
        // The spare register lets the painter read a whole one from any row of the last column.
        Self { size, stride, heat: vec![0; stride * size.width + LANES] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(super) fn index(&self, x: usize, y: usize) -> usize {
        (x + 1) * self.stride - self.size.height + y
    }

    #[inline]
    pub fn get(&self, x: usize, y: usize) -> u8 {
        self.heat[self.index(x, y)]
    }

    #[inline]
    pub fn set(&mut self, x: usize, y: usize, heat: u8) {
        let at = self.index(x, y);
        self.heat[at] = heat;
    }

    pub fn is_cold(&self) -> bool {
        (0..self.size.width).all(|x| {
            let column = &self.heat[self.index(x, 0)..][..self.size.height];
            column.iter().fold(0, |any, heat| any | heat) == 0
        })
    }
}
