//! Text: which grammar it is in, and the two formats that name themselves, GIMP and JASC.

use super::found::Found;
use super::line::Line;
use super::notation::{self, TRIPLE, is_clear};
use super::{Colours, Error, arrays, css, list, table};

pub(super) fn read(text: &str, colours: &mut Colours) -> Result<(), Error> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").to_ascii_lowercase();
    let lines = lines_of(&text);
    // A title or comment may come before the format's name.
    let after = |name: &[&str]| {
        let names_it = |line: &Line| line.words().take(name.len()).eq(name.iter().copied());
        lines.iter().take(5).position(names_it).map(|at| &lines[at + 1..])
    };
    if let Some(rest) = after(&["gimp", "palette"]) {
        return gimp(rest, colours);
    } else if let Some(rest) = after(&["jasc-pal"]) {
        return jasc(rest, colours);
    }
    let is_paint_net = lines.iter().any(|line| line.text.starts_with(';') && line.text != ";");
    let code = without_comments(&text, is_paint_net);
    let lines = lines_of(&code);
    let titles = lines.windows(2).take_while(|pair| is_title(pair[0], pair[1])).count();
    let mut found = Found::default();
    match (lines.windows(2).take(titles + 1).position(table::has_header), &lines[titles..]) {
        (Some(header), _) => table::read(&lines[header..], &mut found),
        (_, body) if arrays::is_array(body) => arrays::read(body, &mut found),
        (_, body) if css::is_css(body) => css::read(body, &mut found),
        (_, body) => list::read(body, &mut found),
    }?;
    found.finish(is_paint_net, colours)
}

fn lines_of(text: &str) -> Vec<Line<'_>> {
    let is_blank =
        |it: char| it.is_whitespace() || matches!(it, '\u{feff}' | '\u{200b}' | '\0' | '\x1a');
    let lines = (1..).zip(text.lines());
    lines
        .map(|(number, text)| Line { number, text: text.trim_matches(is_blank) })
        .filter(|line| line.text.contains(|it: char| !matches!(it, ',' | '\t')))
        // A chat puts fences around code, and Excel names its delimiter.
        .filter(|line| !line.text.starts_with("```") && !line.text.starts_with("sep="))
        .collect()
}

/// Words above the colours. A line that might be a damaged colour is no title.
fn is_title(line: Line, next: Line) -> bool {
    let is_name = |word: &str| notation::colour(word).is_some();

    let is_value = |word: &&str| is_name(word) || notation::number(word).is_some();
    let is_lone_name = |line: Line| line.words().count() == 1 && !line.words().any(is_clear);
    let initials: String = line.words().filter_map(|word| word.chars().next()).collect();
    let is_other_space =
        ["hsv", "hsl", "hsb", "lab", "lch", "cmyk", "xyz"].contains(&initials.as_str());
    let is_header = is_other_space
        && next.words().all(|word| notation::number(word.trim_start_matches('-')).is_some());
    line.text.starts_with(char::is_alphabetic)
        && !is_header
        && !line.text.contains(['{', '[', '=', '('])
        && !line.words().any(|word| is_clear(word) || notation::is_miswritten(word))
        && 2 * line.words().filter(is_value).count() < line.words().count()
        && !(is_lone_name(line) && is_lone_name(next) && next.words().all(is_name))
}

/// Every line keeps its number.
fn without_comments(text: &str, is_paint_net: bool) -> String {
    let (mut code, mut in_comment) = (String::new(), false);
    for mut line in text.lines().map(str::trim) {
        let is_address = line.starts_with("http") || line.starts_with("coolors.co");
        if is_address && !line.contains(' ') {
            // Of an address, such as one of coolors.co, only the last part of the path holds colours.
            let path = line.split('?').next().unwrap_or(line).trim_end_matches('/');
            line = path.rsplit('/').next().unwrap_or(path);
        }
        while !line.is_empty() {
            if std::mem::take(&mut in_comment) {
                in_comment = !line.contains("*/");
                line = line.split_once("*/").map_or("", |(_, after)| after);
                continue;
            }
            let begins_comment = |&(at, _): &(usize, char)| {
                let rest = &line[at..];
                ["/*", "# ", "#\t", "##"].iter().any(|start| rest.starts_with(start))
                    || rest.starts_with("//") && !line[..at].ends_with(':')
                    || rest.starts_with(';') && is_paint_net
            };
            let end = line.char_indices().find(begins_comment).map_or(line.len(), |(at, _)| at);
            code += &line[..end];
            code.push(' ');
            in_comment = line[end..].starts_with("/*");
            line = if in_comment { &line[end + 2..] } else { "" };
        }
        code.push('\n');
    }
    code
}

fn gimp(lines: &[Line], colours: &mut Colours) -> Result<(), Error> {
    let is_heading = |line: &&Line| {
        ["#", "name", "columns", "channels"].iter().any(|start| line.text.starts_with(start))
    };
    for line in lines.iter().filter(|line| !is_heading(line)) {
        colours.push(line.triple().ok_or_else(|| line.is_not(TRIPLE))?)?;
    }
    Ok(())
}

fn jasc(lines: &[Line], colours: &mut Colours) -> Result<(), Error> {
    let [_version, count, entries @ ..] = lines else { return Err(Error::Damaged("JASC palette")) };
    let promised = count.words().next().and_then(|word| word.parse().ok());
    let promised: usize = promised.ok_or_else(|| count.is_not("the number of colours"))?;
    for line in entries {
        colours.push(line.triple().ok_or_else(|| line.is_not(TRIPLE))?)?;
    }
    match colours.0.len() {
        found if found == promised => Ok(()),
        found => Err(Error::Miscounted { line: count.number, promised, found }),
    }
}
