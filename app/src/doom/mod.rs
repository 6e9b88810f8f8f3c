//! The Doom fire's component and islands.

mod fire;
mod playground;
mod roll_figure;

pub use fire::{DoomFire, DoomPreview};
pub use playground::DoomPlayground;
pub use roll_figure::RollFigure;
