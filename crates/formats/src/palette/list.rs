//! Colours one after another, with no header: `.hex`, Paint.NET, and rows of numbers.

use super::Error;
use super::found::Found;
use super::line::Line;
use super::notation::{self, COLOUR, Clarity, TRIPLE, Written};

/// A CSS name further than this from the colour beside it is another colour, and not its label.
const LABEL_DISTANCE: u8 = 100;

pub(super) fn read<'a>(lines: &[Line<'a>], found: &mut Found<'a>) -> Result<(), Error> {
    if lines.len() > 1 && lines.iter().all(|&line| labelled_colour(line).is_some()) {
        return labelled(lines, found);
    }
    if lines.first().is_some_and(|&line| numbers(line).len() >= 3) {
        return rows_of_numbers(lines, found);
    }
    for &line in lines {
        for word in line.words().flat_map(joined_colours) {
            found.push(notation::colour(word).ok_or_else(|| line.is_not(COLOUR))?.0, line)?;
        }
    }
    Ok(())
}

/// Links join colours with hyphens.
fn joined_colours(word: &str) -> impl Iterator<Item = &str> {
    let is_function = word.ends_with(')');
    word.split(move |character| character == '-' && !is_function).filter(|part| !part.is_empty())
}

/// The one colour of a line, which may have words beside it and be given in a second notation.
fn labelled_colour(line: Line) -> Option<Written> {
    let mut clear =
        line.words().filter_map(notation::colour).filter(|(_, it)| *it > Clarity::Doubtful);
    let (colour, clarity) = clear.next()?;
    let is_single = clear.all(|(other, its)| its != clarity && other.is_like(colour));
    let is_damaged = |word: &str| {
        notation::is_miswritten(word)
            || word.trim_matches('-').contains('-')
                && joined_colours(word).all(|part| notation::colour(part).is_some())
    };
    (is_single && !line.words().any(is_damaged)).then_some(colour)
}

fn labelled<'a>(lines: &[Line<'a>], found: &mut Found<'a>) -> Result<(), Error> {
    let are_all_colours =
        lines.iter().flat_map(|line| line.words()).all(|word| notation::colour(word).is_some());
    for &line in lines {
        let colour = labelled_colour(line).ok_or_else(|| line.is_not(COLOUR))?;
        let is_another = |(name, _): (Written, _)| name.distance(colour) > Some(LABEL_DISTANCE);
        if are_all_colours && line.words().filter_map(notation::colour).any(is_another) {
            return Err(line.is_not("one colour and its name, or else on one line with the rest"));
        }
        found.push(colour, line)?;
    }
    Ok(())
}

/// The line's first run of numbers, if nothing before it is another colour. A name may follow.
fn numbers(line: Line) -> Vec<f64> {
    let is_label = |word: &&str| {
        notation::number(word).is_none()
            && !notation::is_miswritten(word)
            && notation::colour(word).is_none_or(|(_, clarity)| clarity == Clarity::Doubtful)
    };
    let mut words = line.words().skip_while(is_label).peekable();
    let numbers =
        std::iter::from_fn(|| words.next_if_map(|word| notation::number(word).ok_or(word)));
    let numbers: Vec<f64> = numbers.collect();
    // Numbers on both sides of a word may be a list with a damaged one in it.
    if words.filter_map(notation::number).count() > 1 { Vec::new() } else { numbers }
}

fn rows_of_numbers<'a>(lines: &[Line<'a>], found: &mut Found<'a>) -> Result<(), Error> {
    let rows: Vec<Vec<f64>> = lines.iter().map(|&line| numbers(line)).collect();
    // Of four numbers the last is alpha, unless the first counts the rows.
    let counts_from = |first: u32| {
        (first..).zip(&rows).all(|(nth, row)| row.len() == 4 && row[0] == f64::from(nth))
    };
    let is_opaque = rows.iter().all(|row| row.last().is_some_and(|&alpha| alpha == 255.0));
    let has_index = !is_opaque && (counts_from(0) || counts_from(1));
    for (&line, row) in lines.iter().zip(&rows) {
        if row.len() < 3 {
            return Err(line.is_not(TRIPLE));
        }
        found.push_channels(&row[usize::from(has_index)..], line)?;
    }
    Ok(())
}
