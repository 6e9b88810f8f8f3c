//! About how large a file will be, from a few of its frames.

use std::fmt;

use sim::geometry::Size;

use super::animation::Frames;
use super::error::Error;
use super::film::Film;
use super::shot::{Shot, checked_size};

/// A film is looked at in this many places.
const PLACES: usize = 4;
/// A GIF's frame depends on those before it, and by this one it is of the usual size.
const SETTLED: usize = 5;

pub struct Estimate {
    pub bytes: f64,
    frame: Size,
    seconds: f64,
    speed_up: f64,
}

impl Estimate {
    /// `bytes_of` gives the bytes of a frame that stands alone.
    pub(super) fn of(
        film: Film,
        bytes_of: impl Fn(&Shot) -> Result<usize, Error>,
    ) -> Result<Self, Error> {
        let (frames, mut bytes) = (film.frames, 0);
        let estimate = Self::empty(&film)?;
        film.show(places(frames, 1), |_, shot| bytes_of(&shot).map(|more| bytes += more))?;
        Ok(Self {
            bytes: bytes as f64 / places(frames, 1).count() as f64 * frames as f64,
            ..estimate
        })
    }

    pub(super) fn of_gif(mut film: Film) -> Result<Self, Error> {
        film.checked_frame()?;
        let (frames, estimate) = (film.frames, Self::empty(&film)?);
        let length = SETTLED.min(frames);
        let mut coder = Frames::of(&film.run);
        let mut bytes = Vec::new();
        film.show(places(frames, length), |_, shot| {
            let mut frame = coder.next(shot);
            frame.make_lzw_pre_encoded();
            bytes.push((frame.buffer.len() + frame.palette.map_or(0, |table| table.len())) as f64);
            Ok(())
        })?;
        let settled: Vec<f64> =
            bytes.chunks(length).map(|sample| sample[sample.len() - 1]).collect();
        let usual = settled.iter().sum::<f64>() / settled.len() as f64;
        Ok(Self { bytes: bytes[0] + usual * (frames - 1) as f64, ..estimate })
    }

    fn empty(film: &Film) -> Result<Self, Error> {
        let frame = checked_size(&film.run)?;
        let seconds = film.frames as f64 * film.seconds_a_frame();
        Ok(Self { bytes: 0.0, frame, seconds, speed_up: film.speed_up() })
    }
}

/// The frames of samples of this `length`, each in the middle of an equal part of a film.
fn places(frames: usize, length: usize) -> impl Iterator<Item = usize> {
    let parts = PLACES.min(frames / length);
    let first = move |part: usize| part * (frames / parts) + (frames / parts - length) / 2;
    (0..parts).flat_map(move |part| first(part)..first(part) + length)
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bytes, frame: Size { width, height }, seconds, speed_up } = *self;
        let rough =
            |it: f64| if it < 10.0 { (it * 10.0).round().max(1.0) / 10.0 } else { it.round() };
        write!(f, "About {} MB: {width} × {height}, {} s", rough(bytes / 1e6), rough(seconds))?;
        if speed_up > 1.01 { write!(f, " at {} times the speed", rough(speed_up)) } else { Ok(()) }
    }
}
