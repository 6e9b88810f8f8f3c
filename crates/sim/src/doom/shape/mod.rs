//! The `shape` setting: a drawing that burns, and the picture of words that the font lacks.
//!
//! Its parts are joined by dots: the version, the drawing, the lettering if there is any, and a
//! checksum of all that. A picture is its width, its height and its code. The lettering
//! is followed by the checksum of its words, so that it never stands in for others.

mod bitmap;
mod coder;
mod trace;

use crate::geometry::Size;
use crate::packing::{self, DAMAGED, checksum};
pub use bitmap::Bitmap;
pub use trace::{Placing, Tones, Untraceable};

const VERSION: &str = "1";
/// Characters of each picture. With the longest words and palette, a link stays under 8 KB.
const LONGEST_DRAWING: usize = 3600;
const LONGEST_LETTERING: usize = 1200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape {
    /// It is fitted to the grid.
    pub drawing: Bitmap,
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
        let Ok(Some((drawing, lettering))) = split(text) else { return Self::default() };
        let decode = |coded: Coded| coder::decode(coded.size, coded.code);
        Self {
            drawing: decode(drawing),
            lettering: lettering.map(|(coded, words)| (decode(coded), words.into())),
        }
    }

    /// Whether a packed shape has a picture of these words.
    pub fn spells(text: &str, words: &str) -> bool {
        matches!(split(text), Ok(Some((_, Some((_, sum))))) if sum == checksum(words))
    }

    /// Whether this drawing had to give up detail to become the packed one.
    pub fn is_simplified_in(&self, text: &str) -> bool {
        !self.drawing.is_blank()
            && matches!(split(text), Ok(Some((packed, _))) if packed.size != self.drawing.size)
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
        if self.drawing.is_blank() && self.lettering.is_none() {
            return Packed { text: String::new(), is_simplified: false };
        }
        let drawing = if self.drawing.is_blank() {
            &self.drawing.fitted_in(Size::new(1, 1))
        } else {
            &self.drawing
        };
        let Packed { text, mut is_simplified } = pack_picture(drawing, LONGEST_DRAWING);
        let mut text = format!("{VERSION}.{text}");
        if let Some((picture, words)) = &self.lettering {
            let lettering = pack_picture(picture, LONGEST_LETTERING);
            is_simplified |= lettering.is_simplified;
            text = format!("{text}.{}.{words}", lettering.text);
        }
        Packed { text: packing::seal(&text), is_simplified }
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

type Parts<'a> = (Coded<'a>, Option<(Coded<'a>, &'a str)>);

fn split(text: &str) -> Result<Option<Parts<'_>>, &'static str> {
    if text.len() > LONGEST_DRAWING + LONGEST_LETTERING + 40 {
        return Err("It is longer than any that Kindling makes.");
    }
    let origin = "It is made by drawing on the fire’s page, or by kindling shape.";
    match packing::unseal(text, VERSION, origin)?[..] {
        [] => Ok(None),
        [width, height, code, ref rest @ ..] => {
            let lettering = match *rest {
                [] => None,
                [width, height, code, words] => {
                    Some((coded(width, height, code).ok_or(DAMAGED)?, words))
                }
                _ => return Err(DAMAGED),
            };
            Ok(Some((coded(width, height, code).ok_or(DAMAGED)?, lettering)))
        }
        _ => Err(DAMAGED),
    }
}

fn coded<'a>(width: &str, height: &str, code: &'a str) -> Option<Coded<'a>> {
    Some(Coded { size: Size::new(number(width)?, number(height)?), code })
}

fn number(text: &str) -> Option<usize> {
    text.parse::<i16>()
        .ok()
        .map(|side| side as usize)
        .filter(|side| (1..=Bitmap::MAX_SIDE).contains(side))
}
