//! Exports: a PNG still, an animated GIF, clips, and a sprite sheet with its frame data.

mod animation;
mod clip;
mod error;
mod film;
mod image;
mod indexed;
mod product;
mod sheet;
mod shot;

pub use error::Error;
pub use film::{Phase, Request, run_on};
pub use image::still;
pub use product::Product;
pub use sheet::FrameNames;
pub use shot::{Shot, checked_size};
