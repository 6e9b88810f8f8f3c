//! The `shape` setting: a drawing and a logo that burn, and the picture of words that the font lacks.
//!
//! Its parts are joined by dots: the version, the drawing, in version 2 the logo, the lettering if
//! there is any, and a checksum of all that. A picture is its width, its height and its code. The
//! lettering is followed by the checksum of its words, so that it never stands in for others.

mod backdrop;
mod bitmap;
mod coder;
mod placing;
mod regions;
mod trace;
mod tracing;

use crate::geometry::Size;
use crate::packing::{self, DAMAGED, checksum};
pub use bitmap::Bitmap;
pub use placing::Placing;
pub use trace::{Tones, Untraceable};
pub use tracing::{Doubt, INVERT, THRESHOLD, Tracing, TracingScope};

/// A shape without a logo is still written as version 1.
const VERSION: i16 = 2;
/// Characters of each picture, and of all three. The drawing has what the others leave, so that
/// with the longest palette a link stays under 8 KB.
const LONGEST_DRAWING: usize = 3600;
const LONGEST_OTHER: usize = 2200;
const LONGEST: usize = 4800;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    /// It is fitted to the grid.
    pub drawing: Bitmap,
    /// It has no margin, and a [`Placing`] puts it on the grid.
    pub logo: Bitmap,
    /// With the checksum of its words.
    lettering: Option<(Bitmap, String)>,
}

pub struct Packed {
    /// Empty for a shape with nothing in it.
    pub text: String,
    /// Whether detail was given up to fit a link.
    pub is_simplified: bool,
}

/// A picture that has not been decoded.
#[derive(Clone, Copy)]
struct Coded<'a> {
    size: Size,
    code: &'a str,
}

impl Shape {
    pub const SIMPLIFIED: &str = "This has too much detail for a link, so it has been simplified.";

    /// Says what is wrong with a packed shape, without the work of decoding it.
    pub fn check(text: &str) -> Result<(), &'static str> {
        split(text).map(drop)
    }

    /// One that fails [`Self::check`] is empty.
    pub fn unpack(text: &str) -> Self {
        let Ok(Some(Parts { drawing, logo, lettering })) = split(text) else {
            return Self::default();
        };
        let decode = |coded: Coded| coder::decode(coded.size, coded.code);
        Self {
            drawing: decode(drawing),
            logo: logo.map(decode).unwrap_or_default(),
            lettering: lettering.map(|(coded, words)| (decode(coded), words.into())),
        }
    }

    /// Whether a packed shape has a picture of these words.
    pub fn spells(text: &str, words: &str) -> bool {
        matches!(split(text), Ok(Some(Parts { lettering: Some((_, sum)), .. })) if sum == checksum(words))
    }

    /// The size and the code of a packed shape's logo.
    pub fn logo_in(text: &str) -> Option<(Size, &str)> {
        split(text).ok()??.logo.map(|logo| (logo.size, logo.code))
    }

    /// Whether this drawing had to give up detail to become the packed one.
    pub fn is_simplified_in(&self, text: &str) -> bool {
        !self.drawing.is_blank()
            && matches!(split(text), Ok(Some(packed)) if packed.drawing.size != self.drawing.size)
    }

    pub fn lettering(&self, words: &str) -> Option<&Bitmap> {
        self.lettering
            .as_ref()
            .filter(|(_, sum)| *sum == checksum(words))
            .map(|(picture, _)| picture)
    }

    pub fn set_lettering(&mut self, words: &str, picture: Option<Bitmap>) {
        self.lettering = picture.map(|picture| (picture, checksum(words)));
    }

    pub fn pack(&self) -> Packed {
        let logo = (!self.logo.is_blank()).then(|| pack_picture(&self.logo, LONGEST_OTHER));
        if self.drawing.is_blank() && logo.is_none() && self.lettering.is_none() {
            return Packed { text: String::new(), is_simplified: false };
        }
        let drawing = if self.drawing.is_blank() {
            &self.drawing.fitted_in(Size::new(1, 1))
        } else {
            &self.drawing
        };
        let lettering =
            self.lettering.as_ref().map(|(picture, _)| pack_picture(picture, LONGEST_OTHER));
        let others = || logo.iter().chain(&lettering);
        let room = LONGEST - others().map(|other| other.text.len()).sum::<usize>();
        let drawing = pack_picture(drawing, room.min(LONGEST_DRAWING));
        let is_simplified = drawing.is_simplified || others().any(|other| other.is_simplified);
        let mut parts = vec![if logo.is_some() { "2" } else { "1" }, &drawing.text];
        parts.extend(others().map(|other| other.text.as_str()));
        parts.extend(self.lettering.as_ref().map(|(_, words)| words.as_str()));
        Packed { text: packing::seal(&parts.join(".")), is_simplified }
    }
}

/// Shrinks the picture until it fits.
fn pack_picture(picture: &Bitmap, longest: usize) -> Packed {
    let mut size = Bitmap::size_for(picture.size);
    loop {
        let code = coder::encode(&picture.fitted_in(size));
        if code.len() <= longest {
            return Packed {
                text: format!("{}.{}.{code}", size.width, size.height),
                is_simplified: size != picture.size,
            };
        }
        size = Size::new((size.width * 4 / 5).max(1), (size.height * 4 / 5).max(1));
    }
}

struct Parts<'a> {
    drawing: Coded<'a>,
    logo: Option<Coded<'a>>,
    lettering: Option<(Coded<'a>, &'a str)>,
}

fn split(text: &str) -> Result<Option<Parts<'_>>, &'static str> {
    if text.len() > LONGEST + 40 {
        return Err("It is longer than any that Kindling makes.");
    }
    let origin = "It is made by drawing on the fire’s page, or by kindling shape.";
    let (version, parts) = packing::unseal(text, VERSION, origin)?;
    if parts.is_empty() {
        return Ok(None);
    }
    let mut parts = parts.into_iter();
    let drawing = coded(&mut parts)?;
    let logo = (version > 1).then(|| coded(&mut parts)).transpose()?;
    let lettering = (parts.len() == 4).then(|| coded(&mut parts)).transpose()?;
    let lettering = lettering.and_then(|picture| Some((picture, parts.next()?)));
    if parts.len() > 0 { Err(DAMAGED) } else { Ok(Some(Parts { drawing, logo, lettering })) }
}

fn coded<'a>(parts: &mut dyn Iterator<Item = &'a str>) -> Result<Coded<'a>, &'static str> {
    let mut read = || {
        let size = Size::new(number(parts.next()?)?, number(parts.next()?)?);
        Some(Coded { size, code: parts.next()? })
    };
    read().ok_or(DAMAGED)
}

fn number(text: &str) -> Option<usize> {
    text.parse::<i16>()
        .ok()
        .map(|side| side as usize)
        .filter(|side| (1..=Bitmap::MAX_SIDE).contains(side))
}
