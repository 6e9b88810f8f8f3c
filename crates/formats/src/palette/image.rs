//! A PNG's distinct colours, in reading order.

use std::collections::HashSet;

use sim::colour::Rgb;

use super::{Colours, Error, MAX_PIXELS};
use crate::pixels::{Png, Unreadable, read_png};

pub(super) fn png(bytes: &[u8], colours: &mut Colours) -> Result<(), Error> {
    let Png { pixels, .. } = read_png(bytes, MAX_PIXELS).map_err(|cause| match cause {
        Unreadable::Damaged => Error::Damaged("PNG"),
        Unreadable::TooLarge(width, height) => Error::TooManyPixels(width, height),
    })?;
    let mut seen = HashSet::new();
    // A fully clear pixel is background, not a colour.
    for [red, green, blue, _] in pixels.into_iter().filter(|pixel| pixel[3] > 0) {
        let colour = Rgb::new(red, green, blue);
        if seen.insert(colour.0) {
            colours.push(colour)?;
        }
    }
    Ok(())
}
