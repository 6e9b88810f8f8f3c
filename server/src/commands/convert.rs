//! `kindling palette` and `kindling shape`, which print a file as a setting's value.

use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use formats::{logo, palette};
use sim::doom::settings::DoomSettings;
use sim::doom::shape::{Placing, Shape};
use sim::settings::Value;

use super::console::Console;
use super::error::Error;

pub fn palette(path: &Path, out: &mut dyn Write) -> Result<(), Error> {
    let colours = read(path, palette::MAX_BYTES, palette::read)?;
    Ok(writeln!(out, "{}", Value::Colours(colours))?)
}

/// The picture is placed as the page first places it, on the default grid.
pub fn shape(path: &Path, invert: bool, console: &mut Console) -> Result<(), Error> {
    let tones = read(path, logo::MAX_BYTES, logo::read)?;
    let mut shape = Shape::default();
    shape.drawing =
        tones.place(DoomSettings::default().grid(), Placing { invert, ..Placing::FIRST });
    let packed = shape.pack();
    if packed.is_simplified {
        writeln!(console.stderr, "kindling: {}", Shape::SIMPLIFIED)?;
    }
    Ok(writeln!(console.stdout, "{}", packed.text)?)
}

fn read<T, E: Display>(
    path: &Path,
    max_bytes: usize,
    parse: fn(&[u8]) -> Result<T, E>,
) -> Result<T, Error> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough to be refused by it.
    let read =
        File::open(path).and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Error::File(path.into(), error))?;
    parse(&bytes).map_err(|error| Error::Refused(format!("{}: {error}", path.display())))
}
