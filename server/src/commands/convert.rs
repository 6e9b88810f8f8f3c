//! `kindling palette` and `kindling shape`, which print a file as a setting's value.

use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use formats::{logo, palette};
use sim::doom::shape::{Doubt, Shape, THRESHOLD, Tracing};
use sim::settings::Value;

use super::console::Console;
use super::error::Error;

pub fn palette(path: &Path, out: &mut dyn Write) -> Result<(), Error> {
    let colours = read(path, palette::MAX_BYTES, palette::read)?;
    Ok(writeln!(out, "{}", Value::Colours(colours))?)
}

pub fn shape(
    path: &Path,
    threshold: &str,
    invert: bool,
    console: &mut Console,
) -> Result<(), Error> {
    let threshold = THRESHOLD.setting.read(threshold).map_err(Error::refused)?;
    let threshold = threshold.number().unwrap_or_default();
    let mut shape = Shape::default();
    shape.logo = read(path, logo::MAX_BYTES, logo::read)?.logo(Tracing { threshold, invert });
    if let Some(doubt) = Doubt::about(&shape.logo) {
        let advice = format!(
            "{}: {doubt} Try another --threshold, or with or without --invert.",
            path.display()
        );
        if doubt == Doubt::Empty {
            return Err(Error::Refused(advice));
        }
        writeln!(console.stderr, "kindling: {advice}")?;
    }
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
