//! The ways in which one colour is written.

use sim::colour::Rgb;

pub(super) const COLOUR: &str = "a colour such as ff8800, #f80, orange or rgb(255, 136, 0)";
pub(super) const TRIPLE: &str = "red, green and blue, each from 0 to 255";
/// One colour in two notations can differ by this much in a channel, from rounding.
const ROUNDING: u8 = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Written {
    /// With the first letter of its function, or another mark of its notation.
    Plain(Rgb, char),
    /// Eight hex digits, with alpha at one end or the other.
    WithAlpha(u32),
    /// Red, green and blue, out of 255 or out of 1 as the whole list shows.
    Channels([f64; 3]),
}

/// How plainly a word says that it is a colour.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Clarity {
    /// A CSS name, or hex digits that could be a word or a number.
    Doubtful,
    /// Six or eight hex digits.
    Bare,
    Marked,
    Function,
}

pub(super) fn colour(word: &str) -> Option<(Written, Clarity)> {
    let mark = match word.chars().next()? {
        first if first == '#' || word.ends_with(')') || word.starts_with("0x") => first,
        _ if is_hex(word) => 'f',
        _ => 'n',
    };
    let css = || {
        let [red, green, blue, _] = csscolorparser::parse(word).ok()?.to_rgba8();
        Some(Written::Plain(Rgb::new(red, green, blue), mark))
    };
    let hex = |digits: &str| match digits.len() {
        _ if !is_hex(digits) => None,
        8 => u32::from_str_radix(digits, 16).ok().map(Written::WithAlpha),
        6 => Rgb::from_hex(digits).map(|colour| Written::Plain(colour, mark)),
        _ => None,
    };
    match word.strip_prefix("0x") {
        Some(digits) => hex(digits).zip(Some(Clarity::Marked)),
        None if word.starts_with('#') => css().zip(Some(Clarity::Marked)),
        // CSS wants per cent signs here. Without them it is a game engine's, which counts to 1.
        None if word.starts_with("hs") && word.contains(',') && !word.contains('%') => None,
        None if word.ends_with(')') => css().zip(Some(Clarity::Function)),
        None if is_hex(word) && word.len() != 3 => {
            let has_digit = word.contains(|character: char| character.is_ascii_digit());
            hex(word).zip(Some(if has_digit { Clarity::Bare } else { Clarity::Doubtful }))
        }
        None => css().zip(Some(Clarity::Doubtful)),
    }
}

/// Whether a word can only be a colour.
pub(super) fn is_clear(word: &str) -> bool {
    colour(word).is_some_and(|(_, clarity)| clarity > Clarity::Doubtful)
}

/// A channel: `200`, `0xc8` or `0.78`.
pub(super) fn number(word: &str) -> Option<f64> {
    match word.strip_prefix("0x") {
        Some(digits) if digits.len() <= 2 => u8::from_str_radix(digits, 16).ok().map(f64::from),
        None if word.contains('.') => word.trim_end_matches('f').parse().ok(),
        None if word.len() <= 3 => word.parse::<u16>().ok().map(f64::from),
        _ => None,
    }
}

/// Whether a word that is no colour was meant as one.
pub(super) fn is_miswritten(word: &str) -> bool {
    let others = word.chars().filter(|character| !character.is_ascii_hexdigit()).count();
    let is_near_hex = (5..=9).contains(&word.len())
        && others <= 2
        && word.contains(|character: char| character.is_ascii_digit())
        && word.chars().all(char::is_alphanumeric);
    let is_marked = word.starts_with('#') || word.starts_with("0x") || is_function(word);
    (is_near_hex || is_marked) && colour(word).is_none() && number(word).is_none()
}

/// Whether a word begins with the name of a function that gives a colour.
pub(super) fn is_function(word: &str) -> bool {
    const NAMES: &str = "rgb rgba hsl hsla hsv hsva hwb lab lch oklab oklch color color-mix";
    word.split_once('(').is_some_and(|(name, _)| NAMES.split(' ').any(|known| known == name))
}

fn is_hex(word: &str) -> bool {
    word.bytes().all(|digit| digit.is_ascii_hexdigit())
}

impl Written {
    /// The most by which a channel differs, if both are plain.
    pub fn distance(self, other: Self) -> Option<u8> {
        let (Self::Plain(one, _), Self::Plain(other, _)) = (self, other) else { return None };
        one.opaque().into_iter().zip(other.opaque()).map(|(one, other)| one.abs_diff(other)).max()
    }

    pub fn is_in_notation_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Plain(_, one), Self::Plain(_, other)) => one == other,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    pub fn is_like(self, other: Self) -> bool {
        self == other || self.distance(other).is_some_and(|distance| distance <= ROUNDING)
    }
}
