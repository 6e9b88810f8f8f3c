//! `kindling palette`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use formats::palette::{self, MAX_BYTES};
use sim::settings::Value;

use super::error::Error;

pub fn print(path: &Path, out: &mut dyn Write) -> Result<(), Error> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough to be refused by it.
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Error::File(path.into(), error))?;
    let colours = palette::read(&bytes)
        .map_err(|error| Error::Refused(format!("{}: {error}", path.display())))?;
    Ok(writeln!(out, "{}", Value::Colours(colours))?)
}
