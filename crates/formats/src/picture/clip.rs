//! Clips for video editors, with full alpha. Each frame is written as it is made.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use png::{ColorType, DeflateCompression, Encoder, Filter};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use sim::geometry::Size;

use super::error::{Error, MAX_CLIP_PIXELS};
use super::film::{Film, Request};
use super::shot::Shot;

/// Frames a second. Editors' timelines seldom have more.
const FASTEST: f64 = 60.0;
/// An animated PNG's delays are fractions. This divides by every usual frame rate, and ten seconds fit 16 bits.
const TICKS_A_SECOND: u16 = 6000;

/// Noon on 1 January 2000. A fixed date keeps the file the same each time it is made.
const ZIP_DATE: i64 = 946_728_000;

pub(super) fn film<'a>(request: &Request<'_, 'a>) -> Film<'a> {
    Film::new(request, FASTEST, MAX_CLIP_PIXELS)
}

pub fn animated_png(request: &Request, out: &mut dyn Write) -> Result<(), Error> {
    let mut film = film(request);
    let mut encoder = rgba_encoder(film.checked_frame()?, film.run.has_scenery(), out);
    encoder.set_animated(film.frames as u32, 0).map_err(io::Error::from)?;
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    let delay = film.delays(TICKS_A_SECOND);
    film.play(|nth, shot| {
        writer.set_frame_delay(delay(nth), TICKS_A_SECOND).map_err(io::Error::from)?;
        Ok(writer.write_image_data(shot.enlarged().as_flattened()).map_err(io::Error::from)?)
    })?;
    Ok(writer.finish().map_err(io::Error::from)?)
}

/// A ZIP of `fire-0000.png` and so on.
pub fn numbered_frames(request: &Request, out: &mut dyn Write) -> Result<(), Error> {
    let mut film = film(request);
    film.checked_frame()?;
    let mut archive = ZipArchiveWriter::new(out);
    film.play(|nth, shot| {
        let name = format!("fire-{nth:04}.png");
        // A PNG gains nothing by it, but Java reads an entry whose size comes last only if it is deflated.
        let entry = archive.new_file(&name).compression_method(CompressionMethod::DEFLATE);
        let entry = entry.last_modified(UtcDateTime::from_unix(ZIP_DATE));
        let (mut entry, config) = entry.start().map_err(io::Error::other)?;
        let mut file = config.wrap(DeflateEncoder::new(&mut entry, Compression::none()));
        file.write_all(&frame(&shot)?)?;
        let (deflated, descriptor) = file.finish().map_err(io::Error::other)?;
        deflated.finish()?;
        entry.finish(descriptor).map_err(io::Error::other)?;
        Ok(())
    })?;
    archive.finish().map_err(io::Error::other)?;
    Ok(())
}

pub(super) fn frame(shot: &Shot) -> Result<Vec<u8>, Error> {
    let mut file = Vec::new();
    let encoder = rgba_encoder(shot.enlarged_size(), shot.is_scenery, &mut file);
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    writer.write_image_data(shot.enlarged().as_flattened()).map_err(io::Error::from)?;
    writer.finish().map_err(io::Error::from)?;
    Ok(file)
}

/// Not every editor reads the alpha of an indexed PNG.
fn rgba_encoder<W: Write>(size: Size, is_scenery: bool, out: W) -> Encoder<'static, W> {
    let mut encoder = Encoder::new(out, size.width as u32, size.height as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    // Cells repeat a few colours exactly, which a filter would hide.
    encoder.set_filter(if is_scenery { Filter::Paeth } else { Filter::NoFilter });
    encoder
}
