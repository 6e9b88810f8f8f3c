//! The pixels of a PNG file.

use std::io::Cursor;

use png::{Decoder, Transformations};
use sim::colour::Pixel;
use sim::geometry::Size;

pub enum Unreadable {
    Damaged,
    /// With its width and height.
    TooLarge(u32, u32),
}

pub struct Png {
    pub size: Size,
    pub pixels: Vec<Pixel>,
    pub exif: Vec<u8>,
}

pub fn read_png(bytes: &[u8], max_pixels: u64) -> Result<Png, Unreadable> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(|_| Unreadable::Damaged)?.size();
    if u64::from(width) * u64::from(height) > max_pixels {
        return Err(Unreadable::TooLarge(width, height));
    }
    let mut reader = decoder.read_info().map_err(|_| Unreadable::Damaged)?;
    // The png crate panics on a colour table that ends within a colour, or is too long.
    if reader
        .info()
        .palette
        .as_ref()
        .is_some_and(|table| !table.len().is_multiple_of(3) || table.len() > 3 * 256)
    {
        return Err(Unreadable::Damaged);
    }
    let mut pixels = vec![0; reader.output_buffer_size().ok_or(Unreadable::Damaged)?];
    let frame = reader.next_frame(&mut pixels).map_err(|_| Unreadable::Damaged)?;

    let pixel = |samples: &[u8]| match *samples {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        _ => [samples[0], samples[1], samples[2], samples[3]],
    };
    let pixels = pixels[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(pixel);
    Ok(Png {
        size: Size::new(frame.width as usize, frame.height as usize),
        pixels: pixels.collect(),
        exif: reader.info().exif_metadata.as_deref().unwrap_or_default().into(),
    })
}
