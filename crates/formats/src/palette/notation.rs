//! The ways in which one colour is written, and the list that the grammars fill with them.

use sim::colour::Rgb;

use super::line::Line;
use super::{Colours, Error, MAX_COLOURS};

pub(super) const COLOUR: &str = "a colour such as ff8800, #f80, orange or rgb(255, 136, 0)";
pub(super) const TRIPLE: &str = "red, green and blue, each from 0 to 255";
/// One colour in two notations can differ by this much in a channel, from rounding.
const ROUNDING: u8 = 6;
/// A file may give its whole list in this many.
const MAX_NOTATIONS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Written {
    /// With the first letter of its function, or another mark of its notation.
    Plain(Rgb, char),
    /// Eight hex digits, with alpha at one end or the other.
    WithAlpha(u32),
    /// Red, green and blue, out of 255 or out of 1 as the whole list shows.
    Channels([Number; 3]),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Number {
    pub value: f64,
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

/// A channel: `200`, `0xc8` or `0.78`.
pub(super) fn number(word: &str) -> Option<Number> {
    let value = match word.strip_prefix("0x") {
        Some(digits) if digits.len() <= 2 => u8::from_str_radix(digits, 16).ok()?.into(),
        None if word.contains('.') => word.trim_end_matches('f').parse().ok()?,
        None if word.len() <= 3 => word.parse::<u16>().ok()?.into(),
        _ => return None,
    };
    Some(Number { value })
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

    fn is_in_notation_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Plain(_, one), Self::Plain(_, other)) => one == other,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    pub fn is_like(self, other: Self) -> bool {
        self == other || self.distance(other).is_some_and(|distance| distance <= ROUNDING)
    }
}

/// Colours as they were written, each with its line.
#[derive(Default)]
pub(super) struct Found<'a>(Vec<(Written, Line<'a>)>);

impl<'a> Found<'a> {
    pub fn push(&mut self, colour: Written, line: Line<'a>) -> Result<(), Error> {
        self.0.push((colour, line));
        if self.0.len() > MAX_NOTATIONS * MAX_COLOURS { Err(Error::TooManyColours) } else { Ok(()) }
    }

    pub fn has(&self, colour: Written) -> bool {
        self.0.iter().any(|(other, _)| other.is_like(colour))
    }

    /// One colour, with or without alpha, or several threes. Fours that could be threes are refused.
    pub fn push_channels(&mut self, numbers: &[Number], line: Line<'a>) -> Result<(), Error> {
        let has_alpha = numbers.len() == 4
            || numbers.chunks(4).all(|four| four.get(3).is_some_and(|alpha| alpha.value == 255.0));
        let each = match (has_alpha, numbers.len().is_multiple_of(3)) {
            (true, false) => 4,
            (false, true) => 3,
            _ => return Err(line.is_not("numbers that come in threes: red, green and blue")),
        };
        numbers
            .chunks(each)
            .try_for_each(|each| self.push(Written::Channels([each[0], each[1], each[2]]), line))
    }

    /// `is_alpha_first` is for a format that says so. Otherwise alpha's ff or 00 gives away its end.
    pub fn finish(self, is_alpha_first: bool, colours: &mut Colours) -> Result<(), Error> {
        let written = || self.0.iter().map(|(colour, _)| *colour);
        let all_have = |nth: usize, bytes: &[u8]| {
            written().all(|colour| match colour {
                Written::WithAlpha(number) => bytes.contains(&number.to_be_bytes()[nth]),
                _ => true,
            })
        };
        let is_alpha_first = is_alpha_first
            || (all_have(0, &[0xff]) || all_have(0, &[0])) && !all_have(3, &[0xff])
            || all_have(0, &[0, 0xff]) && !all_have(3, &[0, 0xff]);
        let channels = || {
            written().flat_map(|colour| match colour {
                Written::Channels(numbers) => numbers.to_vec(),
                _ => Vec::new(),
            })
        };
        let are_shares = channels().all(|it| it.value <= 1.0);
        let byte = |Number { value }| {
            let value = if are_shares { (value * 255.0).round() } else { value };
            (f64::from(value as u8) == value).then_some(value as u8)
        };
        let read = |&(colour, line): &(Written, Line)| match colour {
            Written::Plain(colour, _) => Ok(colour),
            Written::WithAlpha(number) if is_alpha_first => Ok(Rgb(number & 0xff_ffff)),
            Written::WithAlpha(number) => Ok(Rgb(number >> 8)),
            Written::Channels(numbers) => match numbers.map(byte) {
                [Some(red), Some(green), Some(blue)] => Ok(Rgb::new(red, green, blue)),
                _ => Err(line.is_not(TRIPLE)),
            },
        };
        let all = self.0.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        all[..self.length_of_list(&all)].iter().try_for_each(|&colour| colours.push(colour))
    }

    /// An export may give its whole list again in other notations. In the same one, it is stripes.
    fn length_of_list(&self, all: &[Rgb]) -> usize {
        let repeats = |at: usize, length: usize| {
            Written::Plain(all[at], '#').is_like(Written::Plain(all[at % length], '#'))
                && !self.0[at].0.is_in_notation_of(self.0[at - length].0)
        };
        let is_list = |&length: &usize| {
            all.len().is_multiple_of(length) && (length..all.len()).all(|at| repeats(at, length))
        };
        (2..all.len()).find(is_list).unwrap_or(all.len())
    }
}
