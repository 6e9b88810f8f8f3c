//! The Doom fire's component and islands.

mod fire;
mod playground;
#[cfg(feature = "all-islands")]
mod roll_figure;

pub use fire::{DoomFire, DoomPreview};
pub use playground::DoomPlayground;
#[cfg(feature = "all-islands")]
pub use roll_figure::RollFigure;
