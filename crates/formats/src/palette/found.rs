//! The list that each grammar fills. What a colour means can depend on all the others in it.

use sim::colour::Rgb;

use super::line::Line;
use super::notation::{TRIPLE, Written};
use super::{Colours, Error, MAX_COLOURS};

/// A file may give its whole list in this many notations.
const MAX_NOTATIONS: usize = 6;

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
    pub fn push_channels(&mut self, numbers: &[f64], line: Line<'a>) -> Result<(), Error> {
        let has_alpha = numbers.len() == 4
            || numbers.chunks(4).all(|four| four.get(3).is_some_and(|&alpha| alpha == 255.0));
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
        let are_shares = channels().all(|it| it <= 1.0);
        let byte = |value: f64| {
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
