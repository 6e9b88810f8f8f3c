//! One line of a text file.

use sim::colour::Rgb;
use sim::settings::excerpt;

use super::Error;

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// Trimmed, and in lower case.
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_not(self, expected: &'static str) -> Error {
        Error::Line { number: self.number, expected, found: excerpt(self.text) }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.text
            .split(|c: char| c.is_whitespace() || ",;|\"'[]{}()".contains(c))
            .filter(|word| !word.is_empty())
    }

    /// The colour of a line that begins with three numbers from 0 to 255.
    pub fn triple(self) -> Option<Rgb> {
        let mut channels = self.words().map(|word| word.parse().ok());
        Some(Rgb::new(channels.next()??, channels.next()??, channels.next()??))
    }
}
