//! A sprite sheet, and its frames in the "JSON hash" form that Phaser and PixiJS read.

use std::io::{self, Write};

use serde_json::{Map, Value, json};
use sim::geometry::Size;

use super::error::Error;
use super::film::{Film, Request};
use super::image::Image;
use super::shot::checked_size;

/// Columns and rows of frames, for a sheet that is about square.
fn layout(film: &Film) -> Size {
    let (grid, frames) = (film.run.size(), film.frames);
    let columns = ((frames * grid.height) as f64 / grid.width as f64).sqrt().ceil() as usize;
    let columns = columns.clamp(1, frames);
    Size::new(columns, frames.div_ceil(columns))
}

pub fn sheet(request: &Request, out: &mut dyn Write) -> Result<(), Error> {
    let film = Film::new(request);
    let layout = layout(&film);
    let mut sheet = Image::new(checked_size(&film.run, layout)?, film.run.has_scenery());
    film.play(|nth, shot| sheet.draw(&shot, nth % layout.width, nth / layout.width))?;
    sheet.write_png(out)
}

/// `image` is the name of the sheet's file.
pub fn sheet_data(request: &Request, image: &str, out: &mut dyn Write) -> Result<(), Error> {
    let film = Film::new(request);
    let layout = layout(&film);
    let sheet = checked_size(&film.run, layout)?;
    let (w, h, seconds) =
        (sheet.width / layout.width, sheet.height / layout.height, film.seconds_a_frame);
    let frame = |nth: usize| {
        let data = json!({
            "frame": { "x": nth % layout.width * w, "y": nth / layout.width * h, "w": w, "h": h },
            "rotated": false,
            "trimmed": false,
            "spriteSourceSize": { "x": 0, "y": 0, "w": w, "h": h },
            "sourceSize": { "w": w, "h": h },
            "duration": (seconds * 1000.0).round() as u32,
        });
        (format!("fire-{nth:04}"), data)
    };
    let frames: Map<String, Value> = (0..film.frames).map(frame).collect();
    let data = json!({
        "frames": frames,
        "animations": { "fire": frames.keys().collect::<Vec<_>>() },
        "meta": {
            "app": "Kindling",
            "image": image,
            "format": "RGBA8888",
            "size": { "w": sheet.width, "h": sheet.height },
            "scale": "1",
            "frameTags": [{ "name": "fire", "from": 0, "to": frames.len() - 1, "direction": "forward" }],
        },
    });
    Ok(serde_json::to_writer_pretty(out, &data).map_err(io::Error::from)?)
}
