//! The `.land` file, and the name by which a link asks for it.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde::{Deserialize, Serialize};
use sim::wildfire::real::{self, RealLand};

use super::File;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed {
    /// Words from its first file's name, and then digits that come from its cells.
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub file: Vec<u8>,
}

impl Packed {
    pub fn of(land: &RealLand, file_name: &str) -> Self {
        let (bytes, mut file) = (land.pack(), Vec::new());
        // Reading from memory cannot fail.
        _ = GzEncoder::new(&bytes[..], Compression::new(4)).read_to_end(&mut file);
        Self { name: name_of(&bytes, file_name), file }
    }

    pub fn has_digits_of(&self, name: &str) -> bool {
        have_same_digits(name, &self.name)
    }

    /// Whether it is the land that a link calls `name`, by its digits or as it was published.
    pub fn is_called(&self, name: &str) -> bool {
        self.has_digits_of(name)
            || self.name.rsplit_once('-').is_some_and(|(words, _)| words == name)
    }
}

fn have_same_digits(one: &str, other: &str) -> bool {
    one.rsplit('-').next() == other.rsplit('-').next()
}

fn name_of(unpacked: &[u8], file_name: &str) -> String {
    let mut sum = flate2::Crc::new();
    sum.update(unpacked);
    let digits = format!("-{:06x}", sum.sum() >> 8);
    let words = plain_name(file_name);
    format!("{:.40}{digits}", words.strip_suffix(&digits).unwrap_or(&words))
}

/// Whether a `.land` file has the cells that a link calls `name`, or else is itself called that.
pub fn holds(file: &[u8], file_name: &str, name: &str) -> Result<bool, &'static str> {
    let own = name_of(&read(file)?.pack(), file_name);
    // A second download of it has a number after its name.
    Ok(have_same_digits(name, &own) || own.starts_with(&format!("{name}-")))
}

/// A file's name as a link can have it.
pub fn plain_name(file_name: &str) -> String {
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).to_ascii_lowercase();
    let words = stem.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Some(words.collect::<Vec<_>>().join("-"))
        .filter(|name| !name.is_empty())
        .unwrap_or("land".into())
}

pub(super) fn is_packed(file: &File) -> bool {
    file.bytes.starts_with(&[0x1f, 0x8b]) || file.name.ends_with(".land")
}

pub fn read(file: &[u8]) -> Result<RealLand, &'static str> {
    let mut bytes = Vec::new();
    let read = GzDecoder::new(file).take(real::MAX_BYTES as u64).read_to_end(&mut bytes);
    RealLand::unpack(read.map(|_| &bytes).map_err(|_| real::DAMAGED)?)
}
