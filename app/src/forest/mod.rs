//! The forest's islands.

mod cell_figure;
mod census;
mod playground;
mod wind_keys;

pub use cell_figure::CellFigure;
pub use playground::ForestPlayground;

/// In the order of [`sim::forest::planes::Cell::ALL`].
const CELL_NAMES: [&str; 4] = ["Empty", "Tree", "Burning", "Ash"];
