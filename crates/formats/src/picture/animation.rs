//! Animated GIF.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use sim::Run;
use sim::colour::Pixel;

use super::changes::{Changes, UNCHANGED};
use super::error::{Error, MAX_ANIMATED_PIXELS};
use super::film::{FASTEST_GIF, Film, Request};
use super::indexed::Indexed;
use super::shot::{Shot, has_legend};

const CLEAR: Pixel = [0; 4];

pub(super) fn film<'a>(request: &Request<'_, 'a>) -> Film<'a> {
    Film::new(request, FASTEST_GIF, MAX_ANIMATED_PIXELS)
}

pub(super) fn animation(mut film: Film, out: &mut dyn Write) -> Result<(), Error> {
    let size = film.checked_frame()?;
    let mut encoder =
        Encoder::new(out, size.width as u16, size.height as u16, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let (delay, mut frames) = (film.delays(100), Frames::of(&film.run));
    film.play(|nth, shot| {
        let frame = Frame { delay: delay(nth), ..frames.next(shot) };
        Ok(encoder.write_frame(&frame).map_err(io::Error::other)?)
    })?;
    encoder.into_inner().map_err(io::Error::other)?;
    Ok(())
}

/// Frames of cells are whole and have their exact colours, until one has too many. Scenery and
/// enlarged maps, which would be large, hold only their changes from the first.
pub(super) struct Frames {
    changes: Option<Changes>,
    is_transparent: bool,
}

impl Frames {
    pub fn of(run: &Run) -> Self {
        let is_smooth = run.model().scenery.as_ref().is_some_and(|scenery| scenery.is_smooth);
        let changes = (run.has_scenery() || has_legend(run)).then(|| Changes::new(is_smooth));
        Self { changes, is_transparent: run.model().is_transparent(run.settings()) }
    }

    pub fn next(&mut self, mut shot: Shot) -> Frame<'static> {
        let size = shot.enlarged_size();
        let frame =
            Frame { width: size.width as u16, height: size.height as u16, ..Frame::default() };
        // A GIF's pixel is either clear or opaque.
        let harden = |&[red, green, blue, alpha]: &Pixel| {
            if alpha < 128 { CLEAR } else { [red, green, blue, u8::MAX] }
        };
        shot.pixels.iter_mut().for_each(|pixel| *pixel = harden(pixel));
        if self.changes.is_none() {
            let mut picture = Indexed::new(size);
            if picture.draw(&shot, 0, 0).is_some() {
                let clear = picture.colours.iter().position(|&colour| colour == CLEAR);
                return Frame {
                    // Otherwise earlier flames would show through the clear pixels.
                    dispose: DisposalMethod::Background,
                    transparent: clear.map(|index| index as u8),
                    palette: Some(picture.rgb_table()),
                    buffer: picture.indices.into(),
                    ..frame
                };
            }
        }
        let changes = self.changes.get_or_insert_default();
        let (table, indices) = changes.next(&shot.enlarged());
        // No frame can make a pixel clear again, so each of a transparent fire's starts from nothing.
        if self.is_transparent {
            changes.clear();
        }
        Frame {
            dispose: if self.is_transparent {
                DisposalMethod::Background
            } else {
                DisposalMethod::Keep
            },
            transparent: Some(UNCHANGED),
            palette: Some(table),
            buffer: indices.into(),
            ..frame
        }
    }
}
