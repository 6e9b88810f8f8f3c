//! The declaration of one setting, and the reading of its values.

use std::fmt;

use super::number::{Misread, is_grouped, read_fraction, read_whole};
use super::problem::{Problem, excerpt};
use super::text::{characters, normalise, one_line, visible};
use super::values::Values;
use crate::colour::{NamedPalette, Rgb};

/// One character can be of any length, and a link cannot.
const MAX_TEXT_BYTES: usize = 500;
const MAX_NAME_CHARACTERS: usize = 60;
const TOO_MANY_BYTES: &str = "The limit is 500 bytes, and a family emoji takes 25.";

/// A setting as plain data. Code that knows which setting it wants uses its [`super::Key`].
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub role: Role,
    pub(super) default: Literal,
    /// Like a look, it is in a link only if somebody chose it, and is a column of CSV only where it is used.
    pub is_optional: bool,
    /// Whether a choice also takes the name of a file, as [`Value::Text`].
    pub takes_names: bool,
}

/// A [`Value`] that can be written in a constant.
#[derive(Clone, Copy, Debug)]
pub(super) enum Literal {
    Number(f64),
    Word(&'static str),
    NoText,
}

/// What a change to a setting does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Defines the run, which begins again.
    Start,
    /// Changes how the run goes on from here.
    Rule,
    /// Changes how fast the run is shown.
    Pace,
    /// Changes only the picture. A link carries it only if somebody chose it.
    Look,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Number(Range),
    Flag,
    /// One of these words, each with its label. A label can begin with a [code](code_in).
    Choice(&'static [(&'static str, &'static str)]),
    Palette {
        named: &'static [NamedPalette],
        fewest: usize,
        most: usize,
    },
    /// A line of at most `longest` characters.
    Text {
        longest: usize,
        can_draw: fn(&Values, char) -> bool,
    },
    /// Text that a program wrote. `check` says in a sentence what is wrong with it.
    Packed {
        holds: &'static str,
        check: fn(&str) -> Result<(), &'static str>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
    /// Words accepted in place of a number.
    pub words: &'static [&'static str],
    pub slider: Slider,
    /// Whether it is a number of per cent already, so that `6%` is 6.
    pub is_per_cent: bool,
}

/// How a slider should cover a range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slider {
    /// The number is only ever typed.
    None,
    /// Evenly, in this many steps.
    Even(u32),
    /// By equal ratios from this number up, with a stop below it for a lower minimum.
    Logarithmic(f64),
}

impl Range {
    pub const SHARE: Self = Self::fraction(0.0, 1.0, Slider::Even(100));

    pub const fn fraction(min: f64, max: f64, slider: Slider) -> Self {
        Self { min, max, whole: false, words: &[], slider, is_per_cent: false }
    }

    pub const fn whole(min: f64, max: f64, slider: Slider) -> Self {
        Self { min, max, whole: true, words: &[], slider, is_per_cent: false }
    }

    pub const fn in_per_cent(self) -> Self {
        Self { is_per_cent: true, ..self }
    }

    pub const fn or(self, words: &'static [&'static str]) -> Self {
        Self { words, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Flags are the numbers 0 and 1.
    Number(f64),
    Word(&'static str),
    Colours(Vec<Rgb>),
    Text(String),
}

impl Value {
    pub const OFF: Self = Self::Number(0.0);
    pub const ON: Self = Self::Number(1.0);

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }
}

/// The value as a link spells it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => f.write_str(word),
            Self::Text(text) => f.write_str(text),
            Self::Colours(colours) => colours.iter().enumerate().try_for_each(|(at, colour)| {
                write!(f, "{}{colour}", if at == 0 { "" } else { "-" })
            }),
        }
    }
}

impl Setting {
    pub fn default(&self) -> Value {
        match self.default {
            Literal::Number(number) => Value::Number(number),
            Literal::Word(word) => Value::Word(word),
            Literal::NoText => Value::Text(String::new()),
        }
    }

    /// The label without its unit.
    pub fn short_label(&self) -> &'static str {
        self.label.split(", ").next().unwrap_or(self.label)
    }

    /// A value for a table. Packed text is told from other such text by its checksum.
    pub fn brief(&self, value: &Value) -> String {
        let text = value.to_string();
        let sum = text.rsplit_once('.').filter(|_| matches!(self.kind, Kind::Packed { .. }));
        sum.map(|(_, sum)| format!("#{sum}")).unwrap_or(text)
    }

    /// The same, but an option by its label.
    pub fn label_of(&self, value: &Value) -> String {
        let word = self.brief(value);
        let Kind::Choice(options) = self.kind else { return word };
        options.iter().find(|option| option.0 == word).map_or(word, |option| option.1.into())
    }

    /// Reads a value as people type it.
    pub fn read(&self, text: &str) -> Result<Value, Problem> {
        // Among words, a joiner can be part of an emoji or of a script's spelling.
        let shown = visible(text);
        let is_joined = matches!(self.kind, Kind::Text { .. }) && !shown.is_ascii();
        let text = if is_joined { text } else { &shown }.trim();
        let word = normalise(text);
        let known = self.words().into_iter().find(|known| *known == word);
        let value = match (known, &self.kind) {
            (Some(known), _) => Ok(Value::Word(known)),
            (None, Kind::Number(range)) => read_number(range, text),
            (None, Kind::Flag) => match word.as_str() {
                // A bare `?paused`, like a bare HTML attribute or one with its own name, means yes.
                "1" | "true" | "yes" | "on" | "" => Ok(Value::ON),
                own if own == self.name => Ok(Value::ON),
                "0" | "false" | "no" | "off" => Ok(Value::OFF),
                _ => Err(Misread::Invalid),
            },
            (None, Kind::Choice(_)) if self.takes_names && is_name(&word) => Ok(Value::Text(word)),
            (None, Kind::Choice(options)) => {
                let coded = options.iter().find(|(_, label)| {
                    code_in(label).is_some_and(|code| code.eq_ignore_ascii_case(&word))
                });
                coded.map(|(word, _)| Value::Word(word)).ok_or(Misread::Invalid)
            }
            (None, Kind::Text { longest, .. }) => match one_line(text) {
                line if characters(&line) > *longest => Err(Misread::Invalid),
                line if line.len() > MAX_TEXT_BYTES => {
                    return Err(Problem::Unreadable { name: self.name, cause: TOO_MANY_BYTES });
                }
                line => Ok(Value::Text(line)),
            },
            (None, Kind::Packed { check, .. }) => {
                let value = check(text).map(|()| Value::Text(text.into()));
                return value.map_err(|cause| Problem::Unreadable { name: self.name, cause });
            }
            (None, Kind::Palette { fewest, most, .. }) => read_colours(text)
                .filter(|colours| (*fewest..=*most).contains(&colours.len()))
                .map(Value::Colours)
                .ok_or(Misread::Invalid),
        };
        value.map_err(|misread| {
            let (name, text, accepts) = (self.name, excerpt(text), self.accepts());
            match misread {
                Misread::Invalid => Problem::Invalid { name, text, accepts },
                Misread::Ambiguous => Problem::Ambiguous { name, text, accepts },
            }
        })
    }

    /// What deserves a notice in a value that was accepted.
    pub fn remark(&self, values: &Values) -> Option<Problem> {
        let (Kind::Text { can_draw, .. }, Value::Text(text)) =
            (&self.kind, values.value(self.name))
        else {
            return None;
        };
        let lacking: String = text.chars().filter(|&it| !can_draw(values, it)).collect();
        (!lacking.is_empty())
            .then(|| Problem::Undrawable { name: self.name, lacking: excerpt(&lacking) })
    }

    fn words(&self) -> Vec<&'static str> {
        match &self.kind {
            Kind::Number(range) => range.words.to_vec(),
            Kind::Flag | Kind::Text { .. } | Kind::Packed { .. } => Vec::new(),
            Kind::Choice(options) => options.iter().map(|(word, _)| *word).collect(),
            Kind::Palette { named, .. } => named.iter().map(|palette| palette.name).collect(),
        }
    }

    /// What the setting accepts, in words.
    pub fn accepts(&self) -> String {
        let words = self.words().join(", ");
        match &self.kind {
            Kind::Number(Range { min, max, whole, .. }) => {
                let whole = if *whole { "whole " } else { "" };
                let or = if words.is_empty() { "" } else { ", or " };
                format!("a {whole}number from {min} to {max}{or}{words}")
            }
            Kind::Flag => "0 or 1".into(),
            Kind::Text { longest, .. } => format!("up to {longest} characters"),
            Kind::Packed { holds, .. } => (*holds).into(),
            Kind::Choice(_) if self.takes_names => {
                format!("one of {words}, or the name of a .{} file", self.name)
            }
            Kind::Choice(options) => {
                let (coded, plain): (Vec<_>, Vec<_>) =
                    options.iter().partition(|(_, label)| code_in(label).is_some());
                let plain: Vec<&str> = plain.iter().map(|(word, _)| *word).collect();
                let more = coded.first().map(|(word, label)| {
                    let code = code_in(label).unwrap_or_default();
                    format!(
                        ", or one of {} more by its number or code, such as {word} or {code}",
                        coded.len()
                    )
                });
                format!("one of {}{}", plain.join(", "), more.unwrap_or_default())
            }
            Kind::Palette { fewest, most, .. } if fewest == most => {
                format!("{most} hex colours joined by “-”, or one of {words}")
            }
            Kind::Palette { fewest, most, .. } => {
                format!("{fewest} to {most} hex colours joined by “-”, or one of {words}")
            }
        }
    }
}

/// What stands before the colon in an option's label. It is accepted in place of the option's word.
pub fn code_in(label: &str) -> Option<&str> {
    label.split_once(':').map(|(code, _)| code)
}

fn is_name(word: &str) -> bool {
    (1..=MAX_NAME_CHARACTERS).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

fn read_number(range: &Range, text: &str) -> Result<Value, Misread> {
    let text = text.strip_suffix('%').filter(|_| range.is_per_cent).unwrap_or(text);
    // `1,000` is one to some people and a thousand to others.
    if !range.whole && range.max >= 1000.0 && is_grouped(text, ',') && text.len() > 3 {
        return Err(Misread::Ambiguous);
    }
    let number = if range.whole { read_whole(text) } else { read_fraction(text) }?;
    // Adding zero turns −0 into 0.
    let in_range = (range.min..=range.max).contains(&number);
    in_range.then_some(Value::Number(number + 0.0)).ok_or(Misread::Invalid)
}

fn read_colours(text: &str) -> Option<Vec<Rgb>> {
    let is_separator = |c: char| matches!(c, '-' | ',' | ';') || c.is_whitespace();
    text.split(is_separator).filter(|part| !part.is_empty()).map(Rgb::from_hex).collect()
}
