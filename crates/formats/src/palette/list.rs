//! Lists of colours with no header: `.hex`, Paint.NET, and whatever people paste.

use sim::colour::Rgb;

use super::line::Line;
use super::{Colours, Error, MAX_COLOURS};

const COLOUR: &str = "a colour such as ff8800, #f80 or rgb(255, 136, 0)";

/// A colour as it was written.
#[derive(Clone, Copy)]
enum Written {
    Plain(Rgb),
    /// Eight hex digits, with alpha at one end or the other.
    WithAlpha(u32),
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    colours: &mut Colours,
) -> Result<(), Error> {
    let has_paint_net_comments = lines.clone().any(|line| line.text.starts_with(';'));
    let (mut found, mut in_comment) = (Vec::new(), false);
    for line in lines {
        let code = without_comments(line.text, has_paint_net_comments, &mut in_comment);
        let on_line =
            colours_on(Line { text: &code, ..line }).ok_or_else(|| line.is_not(COLOUR))?;
        let is_title_or_code = found.is_empty() || code.contains(['{', '}', '[', ']', ':', '=']);
        if on_line.is_empty() && !is_title_or_code && code.contains(char::is_alphanumeric) {
            return Err(line.is_not(COLOUR));
        }
        found.extend(on_line);
        if found.len() > MAX_COLOURS {
            break;
        }
    }

    // Alpha is nearly always ff, which gives away the end that it is at.
    let all_have = |mask: u32| {
        found.iter().all(|colour| !matches!(colour, Written::WithAlpha(n) if n & mask != mask))
    };
    let alpha_first = has_paint_net_comments || (all_have(0xff00_0000) && !all_have(0xff));
    found.into_iter().try_for_each(|colour| {
        colours.push(match colour {
            Written::Plain(colour) => colour,
            Written::WithAlpha(number) => {
                Rgb(if alpha_first { number & 0xff_ffff } else { number >> 8 })
            }
        })
    })
}

fn without_comments(mut text: &str, after_semicolon: bool, in_comment: &mut bool) -> String {
    // Of an address, such as one of coolors.co, only the last part of the path holds colours.
    if text.contains("://") && !text.contains(' ') || text.starts_with("coolors.co") {
        let path = text.split('?').next().unwrap_or(text);
        return path.trim_end_matches('/').rsplit('/').next().unwrap_or(path).to_owned();
    }
    if text.starts_with(';') || text.starts_with("# ") || text.starts_with("##") {
        return String::new();
    }
    let mut code = String::new();
    while let Some((before, after)) = text.split_once(if *in_comment { "*/" } else { "/*" }) {
        code += if *in_comment { " " } else { before };
        (text, *in_comment) = (after, !*in_comment);
    }
    code += if *in_comment { "" } else { text };
    code.truncate(
        code.find("//")
            .into_iter()
            .chain(code.find(';').filter(|_| after_semicolon))
            .min()
            .unwrap_or(code.len()),
    );
    code
}

/// Nothing if the line has a colour that is miswritten.
fn colours_on(line: Line) -> Option<Vec<Written>> {
    let is_part = |c: char| c.is_alphanumeric() || c == '#';
    let (mut marked, mut bare, mut rest) = (Vec::new(), Vec::new(), line.text);
    while let Some(start) =
        rest.find(is_part).filter(|_| marked.len().max(bare.len()) <= MAX_COLOURS)
    {
        // A # also begins a new word.
        let mut ends = rest[start..].char_indices().skip(1).filter(|&(_, c)| !c.is_alphanumeric());
        let (word, after) =
            rest[start..].split_at(ends.next().map_or(rest.len() - start, |(at, _)| at));
        rest = after;
        if let Some(arguments) = after.strip_prefix('(').filter(|_| matches!(word, "rgb" | "rgba"))
        {
            let (arguments, after) = arguments.split_once(')')?;
            marked.push(Written::Plain(rgb_function(arguments)?));
            rest = after;
        } else if matches!(word, "hsl" | "hsla" | "oklch" | "lab") && after.starts_with('(') {
            return None;
        } else if let Some(digits) = word.strip_prefix('#').or(word.strip_prefix("0x")) {
            match hex(digits) {
                Some(Written::WithAlpha(number)) if word.starts_with('#') => {
                    marked.push(Written::Plain(Rgb(number >> 8)))
                }
                Some(colour) => marked.push(colour),
                None if is_miswritten(digits) => return None,
                None => {}
            }
        } else {
            bare.push(word);
        }
    }
    if !marked.is_empty() {
        return Some(marked);
    }
    if bare.iter().take(3).all(|word| word.len() <= 3 && word.parse::<u16>().is_ok())
        && bare.len() >= 3
    {
        return triples(line);
    }
    // Among other words, three digits are more likely a name or a number than a colour.
    let all_hex = bare.len() > 1
        && bare.iter().all(|word| matches!(word.len(), 3 | 6) && hex(word).is_some());
    let is_colour = |word: &&&str| (all_hex || matches!(word.len(), 6 | 8)) && hex(word).is_some();
    let is_sound = bare.iter().all(|word| is_colour(&word) || !is_miswritten(word));
    is_sound.then(|| bare.iter().filter(is_colour).filter_map(|word| hex(word)).collect())
}

/// `255 136 0`, perhaps with an alpha or a name after it, or several such in brackets.
fn triples(line: Line) -> Option<Vec<Written>> {
    let groups = line.text.split([']', ')', '}']).map(|text| Line { text, ..line });
    let groups = groups.filter(|group| group.words().next().is_some()).take(MAX_COLOURS + 1);
    let is_single =
        |group: &Line| group.words().filter(|word| word.parse::<u8>().is_ok()).count() <= 4;
    groups.map(|group| group.triple().filter(|_| is_single(&group)).map(Written::Plain)).collect()
}

fn hex(digits: &str) -> Option<Written> {
    match digits.len() {
        8 => u32::from_str_radix(digits, 16).ok().map(Written::WithAlpha),
        _ => Rgb::from_hex(digits).map(Written::Plain),
    }
}

/// Whether a word that is no colour is within a slip of being one.
fn is_miswritten(word: &str) -> bool {
    let others = word.chars().filter(|c| !c.is_ascii_hexdigit()).count();
    (5..=9).contains(&word.len())
        && (others == 0 || others <= 2 && word.contains(|c: char| c.is_ascii_digit()))
}

fn rgb_function(arguments: &str) -> Option<Rgb> {
    let channel = |text: &str| {
        let (number, full) = text.strip_suffix('%').map_or((text, 255.0), |number| (number, 100.0));
        let number: f32 = number.parse().ok().filter(|number| (0.0..=full).contains(number))?;
        Some((number * 255.0 / full).round() as u8)
    };
    let mut channels =
        arguments.split([',', ' ', '\t', '/']).filter(|text| !text.is_empty()).map(channel);
    Some(Rgb::new(channels.next()??, channels.next()??, channels.next()??))
}
