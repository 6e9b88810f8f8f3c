//! Exports: a PNG still, an animated GIF, and a sprite sheet with its frame data.

mod animation;
mod error;
mod film;
mod image;
mod indexed;
mod sheet;
mod shot;

pub use animation::animation;
pub use error::Error;
pub use film::Request;
pub use image::still;
pub use sheet::{sheet, sheet_data};
pub use shot::{Shot, checked_size};
