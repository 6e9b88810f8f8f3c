//! A PNG of one shot or several: indexed, or in true colour if it has too many, as scenery and
//! shaded maps do.

use std::io::{self, Write};

use sim::colour::Pixel;
use sim::geometry::Size;

use super::error::Error;
use super::indexed::Indexed;
use super::shot::Shot;

pub(super) enum Image {
    Indexed(Indexed),
    TrueColour(Size, Vec<[u8; 3]>),
}

pub fn still(shot: &Shot, out: &mut dyn Write) -> Result<(), Error> {
    let mut image = Image::new(shot.enlarged_size(), shot.is_scenery);
    image.draw(shot, 0, 0);
    image.write_png(out)
}

impl Image {
    pub fn new(size: Size, is_scenery: bool) -> Self {
        if is_scenery {
            Self::TrueColour(size, vec![[0; 3]; size.area()])
        } else {
            Self::Indexed(Indexed::new(size))
        }
    }

    /// Draws a shot with its corner at this pixel.
    pub fn draw(&mut self, shot: &Shot, left: usize, top: usize) {
        let rgb = |[red, green, blue, _]: Pixel| [red, green, blue];
        if let Self::Indexed(image) = self
            && image.draw(shot, left, top).is_none()
        {
            let pixels = image.indices.iter().map(|&index| rgb(image.colours[usize::from(index)]));
            *self = Self::TrueColour(image.size, pixels.collect());
        }
        if let Self::TrueColour(size, pixels) = self {
            let lines = pixels.chunks_exact_mut(size.width).skip(top);
            for (line, source) in
                lines.zip(shot.enlarged().chunks_exact(shot.enlarged_size().width))
            {
                line[left..]
                    .iter_mut()
                    .zip(source)
                    .for_each(|(pixel, &colour)| *pixel = rgb(colour));
            }
        }
    }

    pub fn write_png(&self, out: &mut dyn Write) -> Result<(), Error> {
        let (size, bytes) = match self {
            Self::Indexed(image) => (image.size, &image.indices[..]),
            Self::TrueColour(size, pixels) => (*size, pixels.as_flattened()),
        };
        let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        if let Self::Indexed(image) = self {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_filter(png::Filter::NoFilter);
            encoder.set_palette(image.rgb_table());
            let alphas: Vec<u8> = image.colours.iter().map(|colour| colour[3]).collect();
            if alphas.iter().any(|&alpha| alpha < u8::MAX) {
                encoder.set_trns(alphas);
            }
        }
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(bytes)?;
            writer.finish()
        });
        Ok(written.map_err(io::Error::from)?)
    }
}
