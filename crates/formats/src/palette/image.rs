//! A PNG's distinct colours, in reading order.

use std::collections::HashSet;
use std::io::Cursor;

use png::{Decoder, Transformations};
use sim::colour::Rgb;

use super::{Colours, Error, MAX_PIXELS};

const DAMAGED: Error = Error::Damaged("PNG");

pub(super) fn png(bytes: &[u8], colours: &mut Colours) -> Result<(), Error> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(|_| DAMAGED)?.size();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(Error::TooManyPixels(width, height));
    }
    let mut reader = decoder.read_info().map_err(|_| DAMAGED)?;
    // The png crate panics on a colour table that ends within a colour, or is too long.
    if reader
        .info()
        .palette
        .as_ref()
        .is_some_and(|table| !table.len().is_multiple_of(3) || table.len() > 3 * 256)
    {
        return Err(DAMAGED);
    }
    let mut pixels = vec![0; reader.output_buffer_size().ok_or(DAMAGED)?];
    let frame = reader.next_frame(&mut pixels).map_err(|_| DAMAGED)?;

    let mut seen = HashSet::new();
    for pixel in pixels[..frame.buffer_size()].chunks_exact(frame.color_type.samples()) {
        let colour = match *pixel {
            // A fully clear pixel is background, not a colour.
            [_, 0] | [_, _, _, 0] => continue,
            [grey] | [grey, _] => Rgb::new(grey, grey, grey),
            [red, green, blue, ..] => Rgb::new(red, green, blue),
            [] => return Err(DAMAGED),
        };
        if seen.insert(colour.0) {
            colours.push(colour)?;
        }
    }
    Ok(())
}
