//! The lab's islands. Each opens a `lab`, which runs its experiment on `workers` and has it `kept`.

#![recursion_limit = "512"]

mod chance;
mod curves;
mod fire_sizes;
mod kept;
mod lab;
mod model_settings;
mod percolation;
mod pooling;
mod run_bar;
mod sharing;
mod sweep;
mod trial_picker;
mod workers;

pub use chance::ChanceLab;
pub use fire_sizes::FireSizesLab;
pub use percolation::PercolationLab;
pub use sweep::SweepLab;
