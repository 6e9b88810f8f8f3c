//! A sprite sheet, and its frames in the "JSON hash" form that Phaser and PixiJS read.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use sim::geometry::Size;
use sim::settings::common::{COLUMNS, GUTTER};

use super::error::Error;
use super::estimate::Estimate;
use super::film::{FASTEST_GIF, Film, Request};
use super::image::{Image, still};
use super::shot::{checked_sheet_size, checked_size};

/// `frames=auto` stays within this, which leaves any sheet room for gutters and an unfilled row.
const AUTO_PIXELS: u64 = 15_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FrameNames {
    /// `fire-0000` and so on.
    Prefixed,
    /// `0` and so on, which is how Phaser looks up the frames of a tag.
    Numbers,
}

struct Layout {
    sheet: Size,
    frame: Size,
    columns: usize,
    gutter: usize,
}

impl Layout {
    fn of(film: &Film) -> Result<Self, Error> {
        let (grid, frames, settings) = (film.run.size(), film.frames, film.run.settings());
        let square = ((frames * grid.height) as f64 / grid.width as f64).sqrt().ceil() as usize;
        let columns = settings.get(COLUMNS).unwrap_or(square).clamp(1, frames);
        let gutter = settings.get(GUTTER);
        let sheet =
            checked_sheet_size(&film.run, Size::new(columns, frames.div_ceil(columns)), gutter)?;
        Ok(Self { sheet, frame: checked_size(&film.run)?, columns, gutter })
    }

    fn corner(&self, nth: usize) -> (usize, usize) {
        let Self { frame, columns, gutter, .. } = self;
        (nth % columns * (frame.width + gutter), nth / columns * (frame.height + gutter))
    }
}

fn laid_out<'a>(request: &Request<'_, 'a>) -> Result<(Film<'a>, Layout), Error> {
    let mut film = Film::new(request, FASTEST_GIF, AUTO_PIXELS);
    film.shorten_for(Layout::of).map(|layout| (film, layout))
}

pub(super) fn estimate(request: &Request) -> Result<Estimate, Error> {
    Estimate::of(laid_out(request)?.0, |shot| {
        let mut file = Vec::new();
        still(shot, &mut file).map(|()| file.len())
    })
}

pub fn sheet(request: &Request, out: &mut dyn Write) -> Result<(), Error> {
    let (film, layout) = laid_out(request)?;
    let mut sheet = Image::new(layout.sheet, film.run.has_scenery());
    if let Image::Indexed(image) = &mut sheet
        && layout.gutter > 0
    {
        // Whatever no frame covers has the first colour.
        image.colours.push([0; 4]);
    }
    film.play(|nth, shot| {
        let (left, top) = layout.corner(nth);
        sheet.draw(&shot, left, top);
        Ok(())
    })?;
    sheet.write_png(out)
}

/// `image` is the name of the sheet's file.
pub fn sheet_data(
    request: &Request,
    image: &str,
    names: FrameNames,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let (film, layout) = laid_out(request)?;
    let Size { width: w, height: h } = layout.frame;
    let frame = |nth: usize| {
        let (x, y) = layout.corner(nth);
        let data = json!({
            "frame": { "x": x, "y": y, "w": w, "h": h },
            "rotated": false,
            "trimmed": false,
            "spriteSourceSize": { "x": 0, "y": 0, "w": w, "h": h },
            "sourceSize": { "w": w, "h": h },
            "duration": (film.seconds_a_frame() * 1000.0).round() as u32,
        });
        match names {
            FrameNames::Prefixed => (format!("fire-{nth:04}"), data),
            FrameNames::Numbers => (nth.to_string(), data),
        }
    };
    let frames: Map<String, Value> = (0..film.frames).map(frame).collect();
    let data = json!({
        "frames": frames,
        "animations": { "fire": frames.keys().collect::<Vec<_>>() },
        "meta": {
            "app": "Kindling",
            "image": image,
            "format": "RGBA8888",
            "size": { "w": layout.sheet.width, "h": layout.sheet.height },
            "scale": "1",
            "frameTags": [{ "name": "fire", "from": 0, "to": frames.len() - 1, "direction": "forward" }],
        },
    });
    Ok(serde_json::to_writer_pretty(out, &data).map_err(io::Error::from)?)
}
