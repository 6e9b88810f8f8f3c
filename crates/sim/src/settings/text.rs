//! Text as people type and paste it.

/// Soft hyphens, joiners, and marks of direction, which editors and chats slip into links.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub(super) fn visible(text: &str) -> String {
    text.chars().filter(|&character| !is_invisible(character)).collect()
}

/// A name or word in lower case, with this project's spelling and hyphens.
pub(super) fn normalise(text: &str) -> String {
    let hyphenate = |c: char| if c == '_' || c == ' ' { '-' } else { c.to_ascii_lowercase() };
    let word: String = visible(text).trim().chars().map(hyphenate).collect();
    match word.as_str() {
        "neighbors" => "neighbours".into(),
        "center" => "centre".into(),
        "colorblind" | "color-blind" | "colourblind" => "colour-blind".into(),
        _ => word,
    }
}

/// Whether a character can end the sentence that a link stands in.
pub(super) fn is_sentence_mark(character: char) -> bool {
    matches!(character, '.' | ',' | ';' | ':' | '!' | '?' | '*' | '。')
        || matches!(character, ')' | ']' | '}' | '>' | '\'' | '"' | '”' | '’' | '»')
}

/// An emoji of several parts is one, and so is a letter with its accents. Unicode's own tables for
/// this would add a tenth to what `<doom-fire>` downloads.
pub(super) fn characters(text: &str) -> usize {
    let is_part = |it: char| matches!(it, '\u{300}'..='\u{36f}' | '\u{200d}' | '\u{20e3}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e007f}');
    let halves_of_flags = text.chars().filter(|it| ('🇦'..='🇿').contains(it)).count();
    let joined = text.chars().filter(|&it| it == '\u{200d}').count();
    text.chars().filter(|&it| !is_part(it)).count().saturating_sub(joined + halves_of_flags / 2)
}

/// Each line break or tab, with any spaces around it, is one space.
pub(super) fn one_line(text: &str) -> String {
    let is_break =
        |it: char| it.is_whitespace() && it.is_control() || matches!(it, '\u{2028}' | '\u{2029}');
    let lines = text.split(is_break).map(str::trim).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ").chars().map(plain_punctuation).collect()
}

/// Phones curl quotes and lengthen dashes unasked.
fn plain_punctuation(character: char) -> char {
    match character {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        other if other.is_control() => char::REPLACEMENT_CHARACTER,
        other => other,
    }
}
