//! The lab's islands.

#![recursion_limit = "512"]

mod curves;
mod experiment;
mod fire_sizes;
mod percolation;
mod trial_picker;

pub use fire_sizes::FireSizesLab;
pub use percolation::PercolationLab;
