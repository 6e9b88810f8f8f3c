//! A picture file that is to burn. A browser decodes its own, within the same limits.

use exif::{In, Tag};
use sim::colour::Pixel;
use sim::doom::shape::{Tones, Untraceable};
use sim::geometry::Size;

use crate::pixels::{Png, Unreadable, read_png};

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
    #[error(
        "This command reads only PNG. Save the picture as one, or give it to Picture on /doom, which also takes JPEG, WebP and SVG."
    )]
    NotPng,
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
    let read = read_png(png, MAX_PIXELS).map_err(|cause| match cause {
        Unreadable::Damaged if png.starts_with(b"\x89PNG") => Error::Damaged("PNG"),
        Unreadable::Damaged => Error::NotPng,
        Unreadable::TooLarge(width, height) => Error::TooManyPixels(width, height),
    })?;
    let (size, pixels) = upright(read);
    Ok(Tones::of(size, &pixels)?)
}

/// Turned and mirrored as its Exif says, which is how a browser shows it.
fn upright(Png { size, pixels, exif }: Png) -> (Size, Vec<Pixel>) {
    let exif = exif::Reader::new().read_raw(exif).ok();
    let orientation =
        exif.and_then(|it| it.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0));
    let Some(orientation @ 2..=8) = orientation else { return (size, pixels) };
    let shown = if orientation > 4 { Size::new(size.height, size.width) } else { size };
    let pixel = |at: usize| {
        let (x, y) = (at % shown.width, at / shown.width);
        let (x, y) = if orientation > 4 { (y, x) } else { (x, y) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { size.width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { size.height - 1 - y } else { y };
        pixels[y * size.width + x]
    };
    (shown, (0..size.area()).map(pixel).collect())
}
