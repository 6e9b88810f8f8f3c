//! Text in any encoding, and the two formats that name themselves: GIMP and JASC.

use super::line::Line;
use super::{Colours, Error, list};

const TRIPLE: &str = "red, green and blue, each from 0 to 255";

pub(super) fn read(bytes: &[u8], colours: &mut Colours) -> Result<(), Error> {
    let text = decode(bytes)?.replace("\r\n", "\n").to_ascii_lowercase();
    let lines = (1..).zip(text.split(['\n', '\r'])).map(|(number, text)| Line {
        number,
        text: text.trim_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\0' | '\x1a')
        }),
    });
    let lines = lines.filter(|line| line.words().next().is_some() || line.text.starts_with(';'));
    // A title or comment may come before the format's name.
    let after = |name: &[&str]| {
        let names_it = |line: Line| line.words().take(name.len()).eq(name.iter().copied());
        lines.clone().take(5).position(names_it).map(|at| lines.clone().skip(at + 1))
    };
    if let Some(rest) = after(&["gimp", "palette"]) {
        gimp(rest, colours)
    } else if let Some(rest) = after(&["jasc-pal"]) {
        jasc(rest, colours)
    } else {
        list::read(lines, colours)
    }
}

fn decode(bytes: &[u8]) -> Result<String, Error> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
        )
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(u16::from_be_bytes),
        // Only names can be anything but ASCII, so any older encoding may be read as Latin-1.
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect(), String::from),
    };
    match text.trim_end_matches('\0').contains(|c: char| c < '\t') {
        true => Err(Error::Unsupported("not a kind of palette file that Kindling reads")),
        false => Ok(text),
    }
}

fn gimp<'a>(lines: impl Iterator<Item = Line<'a>>, colours: &mut Colours) -> Result<(), Error> {
    let is_heading = |line: &Line| {
        let first = line.words().next().unwrap_or("#");
        ["#", "name", "columns", "channels"].iter().any(|start| first.starts_with(start))
    };
    for line in lines.filter(|line| !is_heading(line)) {
        colours.push(line.triple().ok_or_else(|| line.is_not(TRIPLE))?)?;
    }
    Ok(())
}

fn jasc<'a>(mut lines: impl Iterator<Item = Line<'a>>, colours: &mut Colours) -> Result<(), Error> {
    let count = lines.nth(1).ok_or(Error::Damaged("JASC palette"))?;
    let promised = count.words().next().and_then(|word| word.parse().ok());
    let promised: usize = promised.ok_or_else(|| count.is_not("the number of colours"))?;
    for line in lines {
        colours.push(line.triple().ok_or_else(|| line.is_not(TRIPLE))?)?;
    }
    match colours.0.len() {
        found if found == promised => Ok(()),
        found => Err(Error::Miscounted { line: count.number, promised, found }),
    }
}
