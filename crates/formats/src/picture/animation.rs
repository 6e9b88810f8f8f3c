//! Animated GIF.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use sim::colour::Pixel;
use sim::geometry::Size;

use super::{Error, Indexed, MAX_ANIMATED_PIXELS, Request, checked_size};

const CLEAR: Pixel = [0; 4];

pub fn animation(request: &Request, out: &mut dyn Write) -> Result<(), Error> {
    let (size, frames) =
        (checked_size(request.settings, Size::new(1, 1))?, request.frames() as u64);
    if frames * size.area() as u64 > MAX_ANIMATED_PIXELS {
        return Err(Error::TooLong(frames, size.width as u64, size.height as u64));
    }
    let (width, height) = (size.width as u16, size.height as u16);
    let mut encoder = Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;

    // Delays are whole hundredths of a second. Rounding the times, not the delays, keeps the speed.
    let shown_at = |frame: usize| (frame as f64 * request.pace().1 * 100.0).round();
    let mut picture = Indexed::new(size);
    request.film(|nth, pixels| {
        // A GIF's pixel is either clear or opaque.
        let harden = |&[red, green, blue, alpha]: &Pixel| {
            if alpha < 128 { CLEAR } else { [red, green, blue, u8::MAX] }
        };
        picture.draw(&pixels.iter().map(harden).collect::<Vec<_>>(), request.settings, 0, 0)?;
        let frame = Frame {
            width,
            height,
            delay: (shown_at(nth + 1) - shown_at(nth)) as u16,
            // Otherwise earlier flames would show through the clear pixels.
            dispose: DisposalMethod::Background,
            transparent: picture
                .colours
                .iter()
                .position(|&colour| colour == CLEAR)
                .map(|index| index as u8),
            palette: Some(picture.rgb_table()),
            buffer: picture.indices.as_slice().into(),
            ..Frame::default()
        };
        Ok(encoder.write_frame(&frame).map_err(io::Error::other)?)
    })?;
    encoder.into_inner().map_err(io::Error::other)?;
    Ok(())
}
