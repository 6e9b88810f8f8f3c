//! A picture file that is to burn. A browser decodes its own, within the same limits.

use sim::doom::shape::{Tones, Untraceable};

use crate::pixels::{Unreadable, read_png};

pub const MAX_BYTES: usize = 20_000_000;
/// A little more than a phone's usual photograph.
pub const MAX_PIXELS: u64 = 26_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("The file is empty.")]
    NoBytes,
    #[error("The file is larger than {} MB, which is the limit for a picture.", MAX_BYTES / 1_000_000)]
    TooManyBytes,
    #[error("The picture is {0} × {1} pixels. The limit is {millions} million in all.", millions = MAX_PIXELS / 1_000_000)]
    TooManyPixels(u32, u32),
    /// With the formats that could have been read.
    #[error("The picture is damaged, or is not a {0}.")]
    Damaged(&'static str),
    #[error(transparent)]
    Blank(#[from] Untraceable),
}

pub fn check_length(bytes: usize) -> Result<(), Error> {
    match bytes {
        0 => Err(Error::NoBytes),
        1..=MAX_BYTES => Ok(()),
        _ => Err(Error::TooManyBytes),
    }
}

pub fn read(png: &[u8]) -> Result<Tones, Error> {
    check_length(png.len())?;
    let (size, pixels) = read_png(png, MAX_PIXELS).map_err(|cause| match cause {
        Unreadable::Damaged => Error::Damaged("PNG"),
        Unreadable::TooLarge(width, height) => Error::TooManyPixels(width, height),
    })?;
    Ok(Tones::of(size, &pixels)?)
}
