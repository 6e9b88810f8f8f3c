//! Delimited tables, whose header says which columns hold the colour.

use super::Error;
use super::found::Found;
use super::line::Line;
use super::notation::{self, COLOUR, TRIPLE, Written};

enum Columns {
    Channels([usize; 3]),
    Whole(usize),
}

/// A table with none of these is spaced.
fn delimiter(header: Line) -> Option<u8> {
    [b';', b',', b'|', b'\t']
        .into_iter()
        .find(|delimiter| header.text.as_bytes().contains(delimiter))
}

fn cells(line: Line, delimiter: Option<u8>) -> Vec<String> {
    let Some(delimiter) = delimiter else { return line.words().map(String::from).collect() };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .trim(csv::Trim::All)
        .from_reader(line.text.as_bytes());
    reader
        .records()
        .flatten()
        .flat_map(|row| row.iter().map(String::from).collect::<Vec<_>>())
        .collect()
}

fn columns(header: &[String]) -> Option<Columns> {
    let column = |names: &[&str]| {
        header
            .iter()
            .position(|cell| names.contains(&cell.split('(').next().unwrap_or(cell).trim()))
    };
    match [column(&["r", "red"]), column(&["g", "green"]), column(&["b", "blue"])] {
        [Some(red), Some(green), Some(blue)] => Some(Columns::Channels([red, green, blue])),
        _ => column(&["hex", "hex code", "html"])
            .or(column(&["colour", "color"]))
            .map(Columns::Whole),
    }
}

/// Whether the first of two lines is the header of the second.
pub(super) fn has_header(pair: &[Line]) -> bool {
    let [header, row] = [0, 1].map(|nth| cells(pair[nth], delimiter(pair[0])));
    let is_shared = delimiter(pair[0]).is_some() && row.len() > 1;
    (is_shared || header.len() == row.len())
        && pair[1].text.contains(|character: char| character.is_ascii_hexdigit())
        && columns(&header).is_some()
}

pub(super) fn read<'a>(lines: &[Line<'a>], found: &mut Found<'a>) -> Result<(), Error> {
    let delimiter = delimiter(lines[0]);
    let columns = columns(&cells(lines[0], delimiter));
    for &line in &lines[1..] {
        let row = cells(line, delimiter);
        // Where semicolons part the cells, a comma is the decimal point.
        let number = |at: usize| notation::number(&row.get(at)?.replace(',', "."));
        let colour = match columns {
            Some(Columns::Channels(places)) => match places.map(number) {
                [Some(red), Some(green), Some(blue)] => Written::Channels([red, green, blue]),
                _ => return Err(line.is_not(TRIPLE)),
            },
            Some(Columns::Whole(at))
                if let Some((colour, _)) = row.get(at).and_then(|cell| notation::colour(cell)) =>
            {
                colour
            }
            _ => return Err(line.is_not(COLOUR)),
        };
        found.push(colour, line)?;
    }
    Ok(())
}
