//! Animated GIF.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use sim::colour::Pixel;

use super::error::{Error, MAX_ANIMATED_PIXELS};
use super::film::{FASTEST_GIF, Film, Request};
use super::indexed::Indexed;

/// How coarsely a frame of more than 256 colours is sampled to choose that many, from 1 to 30.
const QUANTISER_SPEED: i32 = 12;

const CLEAR: Pixel = [0; 4];

pub fn animation(request: &Request, out: &mut dyn Write) -> Result<(), Error> {
    let film = Film::new(request, FASTEST_GIF, MAX_ANIMATED_PIXELS);
    let size = film.checked_frame()?;
    let (width, height) = (size.width as u16, size.height as u16);
    let mut encoder = Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;

    let delay = film.delays(100);
    let mut picture = Indexed::new(size);
    film.play(|nth, mut shot| {
        let delay = delay(nth);
        // A GIF's pixel is either clear or opaque.
        let harden = |&[red, green, blue, alpha]: &Pixel| {
            if alpha < 128 { CLEAR } else { [red, green, blue, u8::MAX] }
        };
        shot.pixels.iter_mut().for_each(|pixel| *pixel = harden(pixel));
        if shot.is_scenery || picture.draw(&shot, 0, 0).is_none() {
            let mut pixels = shot.enlarged().into_flattened();
            let frame = Frame::from_rgba_speed(width, height, &mut pixels, QUANTISER_SPEED);
            // The colours of earlier frames have filled the table.
            picture.colours.clear();
            return Ok(encoder.write_frame(&Frame { delay, ..frame }).map_err(io::Error::other)?);
        }
        let frame = Frame {
            width,
            height,
            delay,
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
