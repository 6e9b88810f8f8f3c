//! A PNG of one shot or several: indexed, or in true colour if it has too many, as scenery and
//! shaded maps do.

use std::borrow::Cow;
use std::io::{self, Write};

use png::ColorType;
use sim::colour::Pixel;
use sim::geometry::Size;

use super::error::Error;
use super::indexed::Indexed;
use super::shot::Shot;

pub(super) enum Image {
    Indexed(Indexed),
    /// With whether any shot is see-through. If none is, the file has no alpha.
    TrueColour(Size, Vec<Pixel>, bool),
}

pub fn still(shot: &Shot, out: &mut dyn Write) -> Result<(), Error> {
    let mut image = Image::new(shot.enlarged_size(), shot.is_scenery);
    image.draw(shot, 0, 0);
    image.write_png(out)
}

impl Image {
    pub fn new(size: Size, is_scenery: bool) -> Self {
        if is_scenery {
            Self::TrueColour(size, vec![[0; 4]; size.area()], false)
        } else {
            Self::Indexed(Indexed::new(size))
        }
    }

    /// Draws a shot with its corner at this pixel.
    pub fn draw(&mut self, shot: &Shot, left: usize, top: usize) {
        if let Self::Indexed(image) = self
            && image.draw(shot, left, top).is_none()
        {
            let pixels = image.indices.iter().map(|&index| image.colours[usize::from(index)]);
            *self = Self::TrueColour(image.size, pixels.collect(), false);
        }
        if let Self::TrueColour(size, pixels, has_alpha) = self {
            *has_alpha |= shot.pixels.iter().any(|pixel| pixel[3] < u8::MAX);
            let lines = pixels.chunks_exact_mut(size.width).skip(top);
            for (line, source) in
                lines.zip(shot.enlarged().chunks_exact(shot.enlarged_size().width))
            {
                line[left..][..source.len()].copy_from_slice(source);
            }
        }
    }

    pub fn write_png(&self, out: &mut dyn Write) -> Result<(), Error> {
        let (size, bytes, colour): (_, Cow<[u8]>, _) = match self {
            Self::Indexed(image) => (image.size, image.indices[..].into(), ColorType::Indexed),
            Self::TrueColour(size, pixels, true) => {
                (*size, pixels.as_flattened().into(), ColorType::Rgba)
            }
            Self::TrueColour(size, pixels, false) => (
                *size,
                pixels.iter().flat_map(|pixel| &pixel[..3]).copied().collect(),
                ColorType::Rgb,
            ),
        };
        let mut encoder = png::Encoder::new(out, size.width as u32, size.height as u32);
        encoder.set_color(colour);
        if let Self::Indexed(image) = self {
            encoder.set_filter(png::Filter::NoFilter);
            encoder.set_palette(image.rgb_table());
            let alphas: Vec<u8> = image.colours.iter().map(|colour| colour[3]).collect();
            if alphas.iter().any(|&alpha| alpha < u8::MAX) {
                encoder.set_trns(alphas);
            }
        }
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&bytes)?;
            writer.finish()
        });
        Ok(written.map_err(io::Error::from)?)
    }
}
