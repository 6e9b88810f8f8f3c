//! Declarations and gradients: CSS, SCSS, and constants that name one colour each.

use std::collections::HashMap;

use super::Error;
use super::found::Found;
use super::line::{Line, words};
use super::notation::{self, COLOUR, Written};

/// The words in a gradient that are not colours.
const GRADIENT_WORDS: &str = "to top bottom left right center at from in circle ellipse srgb oklab \
     oklch hsl closest-side closest-corner farthest-side farthest-corner";

pub(super) fn is_css(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.text.contains([':', '=']) || line.text.contains("gradient("))
}

/// Each statement with the line that it begins on. Selectors are left out.
fn statements<'a>(lines: &[Line<'a>]) -> Vec<(String, Line<'a>)> {
    let (mut statements, mut open, mut depth) = (Vec::new(), None::<(String, Line)>, 0);
    let mut in_map = false;
    for &line in lines {
        for mut character in line.text.chars().chain(['\n']) {
            // An SCSS map is read as a block of declarations.
            let names_map = |(text, _): &(String, Line)| {
                text.trim_start().starts_with('$') && text.trim_end().ends_with(':')
            };
            match character {
                '(' if open.as_ref().is_some_and(names_map) => (in_map, character) = (true, '{'),
                ')' if in_map && depth == 0 => (in_map, character) = (false, '}'),
                ',' if in_map && depth == 0 => character = ';',
                _ => {}
            }
            depth += i32::from(character == '(') - i32::from(character == ')');
            match character {
                '{' => open = None,
                ';' | '}' | '\n' if depth <= 0 => statements.extend(open.take()),
                _ => open.get_or_insert_with(|| (String::new(), line)).0.push(character),
            }
        }
    }
    statements.extend(open);
    statements
}

pub(super) fn read<'a>(lines: &[Line<'a>], found: &mut Found<'a>) -> Result<(), Error> {
    let mut named: HashMap<String, Vec<Written>> = HashMap::new();
    for (statement, line) in statements(lines) {
        let (name, value) = statement.rsplit_once([':', '=']).unwrap_or(("", &statement));
        let name = name.trim();
        let is_variable = name.starts_with(['-', '$', '@']) || statement.contains('=');
        let is_gradient = value.contains("gradient(");
        if name.is_empty() && !is_gradient && statement.contains(char::is_alphanumeric) {
            return Err(line.is_not("a name and its colour"));
        }
        if matches!(name, "name" | "title" | "author") {
            continue;
        }
        let arguments = words(value).skip_while(|word| *word == "vec3");
        if let Some(numbers) = arguments.map(notation::number).collect::<Option<Vec<_>>>()
            && numbers.len() == 3
            && !name.starts_with("margin")
            && !name.starts_with("padding")
        {
            found.push_channels(&numbers, line)?;
            continue;
        }
        let has_numbers = words(value).filter_map(notation::number).count() >= 3;
        let is_only_colours = is_gradient
            || is_variable && (words(value).count() == 1 || has_numbers && statement.contains('='));
        let mut colours = colours_in(value, is_only_colours).ok_or_else(|| line.is_not(COLOUR))?;
        if is_variable && !is_gradient {
            // An export may list its colours again in other notations, under the same names.
            let bare_name = name.trim_start_matches(['-', '$', '@']).to_owned();
            match named.insert(bare_name, colours.clone()) {
                Some(before)
                    if before.iter().zip(&colours).all(|(one, other)| one.is_like(*other)) =>
                {
                    continue;
                }
                Some(_) => {
                    return Err(line.is_not("a new name, or the colour that this one had above"));
                }
                None => {}
            }
        } else if is_gradient || name.contains("color") || name.starts_with("back") {
            // These use colours rather than declare them, often twice over for older browsers.
            colours.retain(|&colour| !found.has(colour));
        }
        colours.into_iter().try_for_each(|colour| found.push(colour, line))?;
    }
    Ok(())
}

/// Nothing if one is miswritten. With `is_only_colours`, a word that is none counts as that.
fn colours_in(value: &str, is_only_colours: bool) -> Option<Vec<Written>> {
    let mut colours = Vec::new();
    for word in words(value) {
        let is_keyword =
            word.ends_with("gradient") || GRADIENT_WORDS.split(' ').any(|it| it == word);
        let is_length = ["px", "em", "deg", "ms", "turn"].iter().any(|unit| word.ends_with(unit));
        match notation::colour(word).filter(|_| notation::number(word).is_none()) {
            Some((colour, _)) => colours.push(colour),
            None if is_keyword || is_length && !word.starts_with('#') => {}
            None if notation::is_miswritten(word) => return None,
            None if is_only_colours && word.starts_with(char::is_alphabetic) => return None,
            None => {}
        }
    }
    Some(colours)
}
