//! One line of a text file.

use sim::colour::Rgb;
use sim::settings::excerpt;

use super::Error;
use super::notation::is_function;

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// Trimmed, and in lower case.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn is_not(self, expected: &'static str) -> Error {
        Error::Line { number: self.number, expected, found: excerpt(&self.text.replace('\t', " ")) }
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        words(self.text)
    }

    /// The colour of a line that begins with three numbers from 0 to 255.
    pub fn triple(self) -> Option<Rgb> {
        let mut channels = self.words().map(|word| word.parse().ok());
        Some(Rgb::new(channels.next()??, channels.next()??, channels.next()??))
    }
}

/// A colour's function, such as `rgb(1, 2, 3)`, is one word, and a `#` begins a new one.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |character: char| character.is_whitespace() || ",;|\"'[]{}()".contains(character);
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_gap);
        let mut ends = text.char_indices().skip(1).filter(|&(_, it)| is_gap(it) || it == '#');
        let mut end = ends.next().map_or(text.len(), |(at, _)| at);
        if text.get(..=end).is_some_and(is_function) {
            end = text.find(')').map_or(text.len(), |at| at + 1);
        }
        let (word, rest) = text.split_at(end);
        text = rest;
        Some(word).filter(|word| !word.is_empty())
    })
}
