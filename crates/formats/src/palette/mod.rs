//! Palette files, told apart by their content.

mod arrays;
mod binary;
mod css;
mod found;
mod image;
mod line;
mod list;
mod notation;
mod table;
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
    #[error("This is {0}. Save the palette as .gpl, .pal, .hex, .txt, Adobe .ase, .act or .png.")]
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
        // A byte-order mark chooses UTF-16. Only names can be anything but ASCII.
        _ => match encoding_rs::UTF_8.decode(bytes).0 {
            text if is_text(&text) => text::read(&text, &mut colours),
            _ => binary::colour_table(bytes, &mut colours),
        },
    }?;
    if colours.0.len() < 2 { Err(Error::TooFewColours(colours.0.len())) } else { Ok(colours.0) }
}

/// A few stray bytes are names in an older encoding, or a file's end mark.
fn is_text(text: &str) -> bool {
    !text.trim_end_matches('\0').contains(|character: char| character < '\t')
        && text.matches(char::REPLACEMENT_CHARACTER).count() < text.len() / 16 + 8
        && (text.len() - text.trim_end_matches('\0').len() < 3)
}

/// How many of a full palette's last colours are only the black that fills it up.
pub fn padding(colours: &[u32]) -> usize {
    let blacks = colours.iter().rev().take_while(|&&colour| colour == 0).count();
    let is_padded = colours.len() == MAX_COLOURS && (2..=MAX_COLOURS - 2).contains(&blacks);
    if is_padded { blacks } else { 0 }
}

/// Colours that refuse to grow past the limit, which bounds every reader's memory.
struct Colours(Vec<Rgb>);

impl Colours {
    fn push(&mut self, colour: Rgb) -> Result<(), Error> {
        self.0.push(colour);
        if self.0.len() > MAX_COLOURS { Err(Error::TooManyColours) } else { Ok(()) }
    }
}
