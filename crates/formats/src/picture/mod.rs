//! Exports: a PNG still, an animated GIF, and a sprite sheet with its frame data.

mod animation;
mod indexed;
mod sheet;

use std::io::{self, Write};

use sim::colour::Pixel;
use sim::geometry::Size;
use sim::settings::Settings;
use sim::settings::common::{ENLARGE, FRAMES, SPEED};
use sim::{Model, Run};

pub use animation::animation;
use indexed::Indexed;
pub use sheet::{sheet, sheet_data};

/// The longest side that graphics cards take as a texture.
const LONGEST_SIDE: u64 = 16_384;
/// In one picture, and in all the frames of an animation together.
const MAX_PIXELS: u64 = 70_000_000;
const MAX_ANIMATED_PIXELS: u64 = 500_000_000;

/// A GIF cannot show more frames a second.
const FASTEST: f64 = 50.0;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "This picture would be {0} × {1} pixels. The limit is {LONGEST_SIDE} a side and {millions} million in all. \
         Choose a smaller enlargement or grid, or fewer frames.", millions = MAX_PIXELS / 1_000_000
    )]
    TooLarge(u64, u64),
    #[error(
        "This animation would be {0} frames of {1} × {2} pixels. The limit is {millions} million pixels in all. \
         Choose fewer frames, or a smaller enlargement or grid.", millions = MAX_ANIMATED_PIXELS / 1_000_000
    )]
    TooLong(u64, u64, u64),
    #[error("The picture has more than 256 colours.")]
    TooManyColours,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What is to be exported. It is checked against the limits before any work is done.
pub struct Request<'a> {
    pub model: &'static Model,
    pub settings: &'a Settings,
    /// Told what share of the work is done.
    pub progress: &'a dyn Fn(f64),
}

/// `pixels` gives the whole grid, once the size has been accepted.
pub fn still(
    settings: &Settings,
    pixels: impl FnOnce() -> Vec<Pixel>,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let size = checked_size(settings, Size::new(1, 1))?;
    let mut picture = Indexed::new(size);
    picture.draw(&pixels(), settings, 0, 0)?;
    picture.write_png(out)
}

/// The pixels of so many frames side by side.
fn checked_size(settings: &Settings, frames: Size) -> Result<Size, Error> {
    let (grid, enlarge) = (settings.grid(), settings.get(ENLARGE) as u64);
    let (width, height) = (
        (grid.width * frames.width) as u64 * enlarge,
        (grid.height * frames.height) as u64 * enlarge,
    );
    if width.max(height) > LONGEST_SIDE || width * height > MAX_PIXELS {
        return Err(Error::TooLarge(width, height));
    }
    Ok(Size::new(width as usize, height as usize))
}

impl Request<'_> {
    fn frames(&self) -> usize {
        self.settings.get(FRAMES)
    }

    /// Steps a frame, and seconds a frame. A run too fast to show skips steps.
    fn pace(&self) -> (u64, f64) {
        let speed = self.settings.get(SPEED).unwrap_or(FASTEST);
        let steps = (speed / FASTEST).ceil();
        (steps as u64, steps / speed)
    }

    /// Shows `each` the frames of the link's run, as a loop if the run can make one.
    fn film(
        &self,
        mut each: impl FnMut(usize, &[Pixel]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (frames, (steps, _)) = (self.frames(), self.pace());
        let mut run = Run::new(self.model, self.settings.clone()).warmed_up();
        if frames > 1 {
            run.enter_loop(frames as u64 * steps);
        }
        for frame in 0..frames {
            each(frame, &run.picture())?;
            (0..steps).for_each(|_| run.step());
            (self.progress)((frame + 1) as f64 / frames as f64);
        }
        Ok(())
    }
}
