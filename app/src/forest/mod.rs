//! The forest's islands.

#[cfg(feature = "all-islands")]
mod cell_figure;
mod census;
mod playground;
mod wind_keys;

#[cfg(feature = "all-islands")]
pub use cell_figure::CellFigure;
pub use playground::ForestPlayground;

/// In the order of [`sim::forest::planes::Cell::ALL`].
const CELL_NAMES: [&str; 4] = ["Empty", "Tree", "Burning", "Ash"];
