//! Real land from the files that people have, and maps of it for their own programs.
//!
//! `files` finds the `layer`s in whatever was given, `guess` says what each one is, and `assemble`
//! makes a land of them. The page and the command line show the same [`Reading`].

mod asc;
mod assemble;
mod files;
mod frame;
mod geotiff;
mod guess;
mod layer;
mod lcp;
mod map;
mod meaning;
pub mod packed;
mod resample;

use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;
use sim::geometry::Size;

pub use files::{MAX_BYTES, MAX_FILES, TOO_LARGE};
pub use frame::Unit;
pub use map::{MapFormat, write_map};
pub use meaning::Meaning;
use packed::Packed;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct File<'a> {
    pub name: &'a str,
    #[serde(borrow)]
    pub bytes: &'a Bytes,
}

/// What a person has said, in place of what would be worked out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// Each is for the layer at that place in [`Reading::layers`]. The last one for a layer holds.
    pub meanings: Vec<(usize, Meaning)>,
    pub unit: Option<Unit>,
    pub crop: Option<Crop>,
    /// So many of the files' cells make the side of one.
    pub coarser: Option<usize>,
}

/// In the files' own cells, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crop {
    pub corner: [usize; 2],
    pub size: Size,
}

/// What was understood of some files, and what came of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub layers: Vec<LayerReading>,
    /// The files' own grid, and the unit of their coordinates.
    pub grid: Option<(Size, Unit)>,
    /// What was assumed or left aside, in sentences.
    pub notes: Vec<String>,
    pub outcome: Result<Packed, Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LayerReading {
    pub name: String,
    /// Such as "964 to 2794".
    pub range: String,
    /// There is none if the person has to say.
    pub meaning: Option<Meaning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Flaw(String),
    #[error("{0}")]
    Question(String),
    /// With the least `coarser`, and any crop, that would do.
    #[error("{cause}")]
    TooFine { cause: String, coarser: usize, crop: Option<Crop> },
}

impl From<String> for Refusal {
    fn from(flaw: String) -> Self {
        Self::Flaw(flaw)
    }
}

pub fn read(files: &[File], choices: &Choices) -> Reading {
    let mut reading = Reading {
        layers: Vec::new(),
        grid: None,
        notes: Vec::new(),
        outcome: Err(String::new().into()),
    };
    reading.outcome = understand(files, choices, &mut reading);
    reading
}

fn understand(files: &[File], choices: &Choices, reading: &mut Reading) -> Result<Packed, Refusal> {
    let name = files.first().map_or("", |file| file.name);
    if let [file] = files
        && packed::is_packed(file)
    {
        let land = packed::read(file.bytes).map_err(|cause| files::about(name, cause))?;
        return Ok(Packed::of(&land, name));
    }
    let layers = files::layers(files, &mut reading.notes)?;
    let unit = choices.unit.unwrap_or(layers[0].frame.unit);
    let meanings = guess::meanings(&layers, &choices.meanings, unit);
    reading.grid = Some((layers[0].frame.size, unit));
    reading.layers = layers.iter().zip(&meanings).map(|(layer, &it)| layer.reading(it)).collect();
    if let Some((nth, _)) = choices.meanings.iter().find(|(nth, _)| *nth >= layers.len()) {
        return Err(
            format!("There is no layer {}: the files have {}.", nth + 1, layers.len()).into()
        );
    }
    if let Some(unknown) = reading.layers.iter().find(|layer| layer.meaning.is_none()) {
        let LayerReading { name, range, .. } = unknown;
        return Err(Refusal::Question(format!(
            "What is {name}, and in which unit? Its values are {range}."
        )));
    }
    let layers: Vec<_> = layers.into_iter().zip(meanings.into_iter().flatten()).collect();
    Ok(Packed::of(&assemble::land(&layers, choices, &mut reading.notes)?, name))
}
