//! The forest's islands.

#![recursion_limit = "512"]

mod cell_figure;
mod census;
mod firebreak_note;
mod goal;
mod open_room;
mod patch;
mod percolation_figure;
mod playground;
mod wind_keys;

pub use cell_figure::CellFigure;
pub use census::Census;
pub use firebreak_note::FirebreakNote;
pub use goal::RoomGoal;
pub use percolation_figure::PercolationFigure;
pub use playground::{ForestFolds, ForestLooks, ForestPlayground};
pub use wind_keys::use_wind_keys;

/// In the order of [`sim::forest::planes::Cell::ALL`].
const CELL_NAMES: [&str; 4] = ["Empty", "Tree", "Burning", "Ash"];
