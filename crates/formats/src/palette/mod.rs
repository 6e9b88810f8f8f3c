//! Palette files, told apart by their content.

mod binary;
mod image;
mod line;
mod list;
mod text;

use sim::colour::Rgb;

pub const MAX_BYTES: usize = 4 * 1024 * 1024;
const MAX_COLOURS: usize = 256;
/// Enough for 256 colours in a square, each enlarged 128 times.
const MAX_PIXELS: u64 = 2048 * 2048;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("The file is larger than the limit of 4 MB.")]
    TooLarge,
    #[error("There are more than {MAX_COLOURS} colours, which is the limit.")]
    TooManyColours,
    #[error("The picture is {0} × {1} pixels. The limit is {MAX_PIXELS} pixels.")]
    TooManyPixels(u32, u32),
    #[error("A palette needs at least 2 colours, and this has {0}.")]
    TooFewColours(usize),
    #[error("Line {number} should be {expected}, but is “{found}”.")]
    Line { number: usize, expected: &'static str, found: String },
    #[error("Line {line} promises {promised} colours, but there are {found}.")]
    Miscounted { line: usize, promised: usize, found: usize },
    #[error("This {0} file is damaged or cut short.")]
    Damaged(&'static str),
    #[error("This is {0}. Save the palette as .gpl, .pal, .hex, .txt, Adobe .ase or .png.")]
    Unsupported(&'static str),
}

/// The file's colours, in its order. Alpha is dropped.
pub fn read(bytes: &[u8]) -> Result<Vec<Rgb>, Error> {
    let mut colours = Colours(Vec::new());
    match bytes {
        _ if bytes.len() > MAX_BYTES => Err(Error::TooLarge),
        [0x89, b'P', b'N', b'G', ..] => image::png(bytes, &mut colours),
        [b'A', b'S', b'E', b'F', 0, ..] => binary::adobe(bytes, &mut colours),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'P', b'A', b'L', ..] => {
            binary::riff(bytes, &mut colours)
        }
        [_, _, _, _, 0xe0, 0xa5, ..] => {
            Err(Error::Unsupported("an Aseprite sprite, not an Adobe swatch file"))
        }
        [0xff, 0xd8, ..] | [b'G', b'I', b'F', b'8', ..] => {
            Err(Error::Unsupported("a picture, but not a PNG"))
        }
        _ => text::read(bytes, &mut colours),
    }?;
    if colours.0.len() < 2 { Err(Error::TooFewColours(colours.0.len())) } else { Ok(colours.0) }
}

/// Colours that refuse to grow past the limit, which bounds every reader's memory.
struct Colours(Vec<Rgb>);

impl Colours {
    fn push(&mut self, colour: Rgb) -> Result<(), Error> {
        self.0.push(colour);
        if self.0.len() > MAX_COLOURS { Err(Error::TooManyColours) } else { Ok(()) }
    }
}
