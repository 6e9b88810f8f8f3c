//! The forest's islands.

#[cfg(feature = "all-islands")]
mod cell_figure;
mod census;
mod history_download;
mod playground;
mod wind_keys;

#[cfg(feature = "all-islands")]
pub use cell_figure::CellFigure;
pub(crate) use census::Census;
pub(crate) use playground::ForestFolds;
pub use playground::ForestPlayground;
pub(crate) use wind_keys::use_wind_keys;

/// In the order of [`sim::forest::planes::Cell::ALL`].
const CELL_NAMES: [&str; 4] = ["Empty", "Tree", "Burning", "Ash"];
