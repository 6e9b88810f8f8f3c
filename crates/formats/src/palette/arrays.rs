//! JSON, and arrays in source code, which are first turned into JSON's values.

use serde_json::{Map, Value};

use super::Error;
use super::found::Found;
use super::line::Line;
use super::notation::{self, COLOUR, TRIPLE, is_clear};

const MAX_DEPTH: usize = 16;
/// An object's keys for its colours, and those that only describe them.
const COLOUR_KEYS: [&str; 7] = ["colors", "colours", "palette", "hex", "color", "colour", "rgb"];
const DESCRIBING_KEYS: [&str; 7] =
    ["name", "title", "author", "description", "id", "url", "version"];
/// A constructor whose name has one of these does not take red, green and blue in that order.
const OTHER_SPACES: [&str; 7] = ["hs", "hwb", "lab", "lch", "cmy", "bgr", "argb"];

fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [line.text, "\n"]).collect()
}

/// The text from the array on, if it begins the text or is the first thing to be given a name.
fn array_in(text: &str) -> Option<&str> {
    if text.starts_with(['[', '{', '(']) {
        return Some(text);
    }
    let value = text.split_once('=')?.1.trim_start();
    let bracket = value.find(['[', '{', '(', '\n', ';', '"', '\'', '#'])?;
    let is_array = value[bracket..].starts_with(['[', '{', '(']) && !notation::is_function(value);
    is_array.then(|| value[bracket..].trim_start_matches("[]"))
}

pub(super) fn is_array(lines: &[Line]) -> bool {
    let is_constant = |line: &Line| {
        line.text.starts_with(char::is_alphabetic)
            && line.text.contains('=')
            && !line.text.contains('[')
    };
    let are_constants = lines.len() > 1 && lines.iter().all(is_constant);
    !are_constants && array_in(&joined(lines)).is_some()
}

pub(super) fn read<'a>(lines: &[Line<'a>], found: &mut Found<'a>) -> Result<(), Error> {
    let text = joined(lines);
    let value = match serde_json::from_str(&text) {
        Ok(value) => value,
        Err(_) => {
            let mut source = Source { rest: array_in(&text).unwrap_or_default() };
            source.arrays().ok_or_else(|| {
                let lines_left = source.rest.trim_start().lines().count().clamp(1, lines.len());
                lines[lines.len() - lines_left].is_not("part of one array of colours")
            })?
        }
    };
    Walk { lines, found }.value(&value)
}

struct Source<'a> {
    rest: &'a str,
}

impl<'a> Source<'a> {
    /// One array, or rows that stand side by side. Code may follow, but no more colours.
    fn arrays(&mut self) -> Option<Value> {
        let mut rows = vec![self.value(0)?];
        while self.skip(|it| it == ',').starts_with(['[', '{', '(']) {
            rows.push(self.value(0)?);
        }
        let more = self.rest.find(['[', '#']).or(self.rest.find("0x"));
        self.rest = &self.rest[more.unwrap_or(0)..];
        more.is_none().then_some(Value::Array(rows))
    }

    fn skip(&mut self, is_skipped: fn(char) -> bool) -> &'a str {
        self.rest = self.rest.trim_start_matches(|it: char| it.is_whitespace() || is_skipped(it));
        self.rest
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    /// Words, numbers and quoted text all become strings.
    fn value(&mut self, depth: usize) -> Option<Value> {
        let rest = self.skip(|_| false);
        let quote = rest.chars().next().filter(|first| "\"'`".contains(*first));
        if let Some(quote) = quote {
            let length = rest[1..].find(quote)?;
            return Some(self.take(length + 2)[1..=length].into());
        }
        let end = rest.find(|it: char| it.is_whitespace() || ",:=;[]{}()".contains(it))?;
        if rest[end..].starts_with("::") {
            self.take(end + 2);
            return if depth < MAX_DEPTH { self.value(depth + 1) } else { None };
        }
        let word = &rest[..end];
        if !rest[end..].starts_with(['[', '{', '(']) {
            return (end > 0).then(|| self.take(end).into());
        }
        if notation::is_function(&rest[..=end]) && !matches!(word, "color" | "rgb" | "rgba") {
            return Some(self.take(rest.find(')')? + 1).into());
        }
        if OTHER_SPACES.iter().any(|space| word.contains(space)) || depth >= MAX_DEPTH {
            return None;
        }
        self.take(end + 1);
        self.items(depth + 1)
    }

    fn items(&mut self, depth: usize) -> Option<Value> {
        let (mut items, mut keyed) = (Vec::new(), Map::new());
        while !self.skip(|it| it == ',' || it == ';').starts_with([']', '}', ')']) {
            let item = self.value(depth)?;
            if self.skip(|_| false).starts_with([':', '=']) {
                self.take(1);
                let key = item.as_str()?.trim_start_matches('.').to_owned();
                keyed.insert(key, self.value(depth)?).is_none().then_some(())?;
            } else if item != "new" {
                items.push(item);
            }
        }
        self.take(1);
        match (items.is_empty(), keyed.is_empty()) {
            (_, true) => Some(Value::Array(items)),
            (true, false) => Some(Value::Object(keyed)),
            (false, false) => None,
        }
    }
}

struct Walk<'a, 'b> {
    /// From that of the latest word on.
    lines: &'b [Line<'a>],
    found: &'b mut Found<'a>,
}

impl<'a> Walk<'a, '_> {
    /// Values do not know their lines, so each is looked for from that of the last.
    fn line_of(&mut self, value: &Value) -> Line<'a> {
        let word = text_of(value);
        let at = self.lines.iter().position(|line| line.text.contains(&word)).unwrap_or(0);
        self.lines = &self.lines[at..];
        self.lines[0]
    }

    fn value(&mut self, value: &Value) -> Result<(), Error> {
        match value {
            Value::Array(items) if items.first().and_then(number_of).is_some() => {
                self.channels(&items.iter().collect::<Vec<_>>())
            }
            Value::Array(items) if items.len() > 1 && items.iter().all(is_named_colour) => {
                items.iter().try_for_each(|pair| self.value(&pair[1]))
            }
            Value::Array(items) => items.iter().try_for_each(|item| self.value(item)),
            Value::Object(fields) => {
                let field = |names: [&str; 2]| names.iter().find_map(|name| fields.get(*name));
                let channels = [["r", "red"], ["g", "green"], ["b", "blue"]].map(field);
                if let [Some(red), Some(green), Some(blue)] = channels
                    && number_of(red).is_some()
                {
                    return self.channels(&[red, green, blue]);
                }
                if let Some(colours) = COLOUR_KEYS.iter().find_map(|key| fields.get(*key)) {
                    return self.value(colours);
                }
                let mut rest =
                    fields.iter().filter(|(key, _)| !DESCRIBING_KEYS.contains(&key.as_str()));
                rest.try_for_each(|(_, value)| self.value(value))
            }
            _ => {
                let line = self.line_of(value);
                let colour = value.as_str().and_then(|word| notation::colour(word.trim()));
                self.found.push(colour.ok_or_else(|| line.is_not(COLOUR))?.0, line)
            }
        }
    }

    fn channels(&mut self, items: &[&Value]) -> Result<(), Error> {
        let mut numbers = Vec::new();
        for item in items {
            let line = self.line_of(item);
            if items.len().is_multiple_of(12)
                && line.words().filter_map(notation::number).count() == 4
            {
                return Err(line.is_not(TRIPLE));
            }
            numbers.push(
                number_of(item).filter(|&it| it <= 255.0).ok_or_else(|| line.is_not(TRIPLE))?,
            );
        }
        self.found.push_channels(&numbers, self.lines[0])
    }
}

/// A pair such as `["red", "#b13e53"]`.
fn is_named_colour(value: &Value) -> bool {
    matches!(value.as_array().map(Vec::as_slice), Some([Value::String(name), Value::String(colour)])
        if !is_clear(name) && is_clear(colour))
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn number_of(value: &Value) -> Option<f64> {
    (value.is_number() || value.is_string()).then(|| notation::number(&text_of(value)))?
}
