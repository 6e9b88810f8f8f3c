//! The text of the page that a fire lies over. It burns, and the picture leaves a hole for it, so
//! that the text itself is what people see.

use std::ops::Range;

use super::fuel::{cells_of, runs};
use super::grid::HeatGrid;
use crate::geometry::Size;

/// Cool enough to leave the palette's white to the letters.
const HEAT: u8 = 23;
/// Thin strokes cover less of a cell than thick ones, and must burn too.
const BURNING_COVER: u8 = 24;

#[derive(Clone, Default)]
pub(super) struct PageText {
    /// Each column's runs of cells under the letters.
    runs: Vec<(usize, Range<usize>)>,
}

impl PageText {
    pub fn new(covers: &[u8], grid: Size) -> Self {
        let is_covered = |x, y| covers.get(y * grid.width + x) >= Some(&BURNING_COVER);
        Self { runs: runs(grid, &is_covered) }
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Its flames reach `rise` rows up at once.
    pub fn burn(&self, grid: &mut HeatGrid, rise: usize) {
        for (x, rows) in &self.runs {
            grid.warm(*x, rows.start.saturating_sub(rise + 1)..rows.end, HEAT);
        }
    }

    pub fn hole(&self) -> impl Iterator<Item = (usize, usize)> {
        cells_of(&self.runs)
    }
}
