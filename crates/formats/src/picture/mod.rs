//! Exports: a PNG still, an animated GIF, clips, and a sprite sheet with its frame data.

mod animation;
mod changes;
mod chat;
mod clip;
mod error;
mod estimate;
mod film;
mod image;
mod indexed;
mod product;
mod sheet;
mod shot;

pub use error::Error;
pub use estimate::Estimate;
pub use film::{Phase, Request, run_on};
pub use image::still;
pub use product::Product;
pub use sheet::FrameNames;
pub use shot::{Shot, checked_size};
