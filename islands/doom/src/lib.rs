//! The Doom fire's islands.

#![recursion_limit = "512"]

mod drawing;
mod dropped;
mod listening;
mod logo;
mod logo_file;
mod logo_frame;
mod overlay;
mod palette_import;
mod playground;
mod roll_figure;
mod rule_figure;
mod style_switch;

pub use playground::DoomPlayground;
pub use roll_figure::RollFigure;
pub use rule_figure::{RuleFigure, SwirlFigure};
