//! The lines of words that a browser is to draw, since the built-in font lacks them.

use unicode_segmentation::UnicodeSegmentation;

use crate::geometry::Size;

const MOST_LINES: usize = 4;
/// A line is about as high as this many Latin letters are wide.
const LINE_HEIGHT: f64 = 2.3;
/// Each further line has to make the letters this much larger.
const WORTH_A_LINE: f64 = 1.15;
/// These never begin a line.
const CLOSING: &str = "，。、！？：；）」』】〉》ーゃゅょっャュョッ…!?,.:;)";

/// Chinese, Japanese, Korean and emoji are square, and a line may end after any of them.
fn is_square(character: &str) -> bool {
    character.starts_with(|first| first >= '\u{2600}')
}

/// In Latin letters.
pub fn breadth(line: &str) -> usize {
    line.graphemes(true).map(|character| 1 + usize::from(is_square(character))).sum()
}

/// Whether the first letter is Hebrew, Arabic or of a script like them.
pub fn is_right_to_left(words: &str) -> bool {
    let first = words.chars().find(|character| character.is_alphabetic());
    matches!(first, Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}'))
}

/// The lines that make the letters largest in `frame`.
pub fn wrap(words: &str, frame: Size) -> Vec<&str> {
    let merit = |lines: &Vec<&str>| {
        let (count, widest) =
            (lines.len(), lines.iter().map(|line| breadth(line)).max().unwrap_or(1));
        let letter = (frame.width as f64 / widest as f64)
            .min(frame.height as f64 / count as f64 / LINE_HEIGHT);
        letter / WORTH_A_LINE.powi(count as i32)
    };
    // Of several that are as good, the last is taken, and that is the most even.
    let wrappings = (1..=breadth(words)).rev().map(|most| lines_of(words, most));
    let fitting = wrappings.filter(|lines| lines.len() <= MOST_LINES);
    fitting.max_by(|one, other| merit(one).total_cmp(&merit(other))).unwrap_or_default()
}

/// Each is as long as it can be, up to a breadth of `most`. A longer word stays whole.
fn lines_of(words: &str, most: usize) -> Vec<&str> {
    let characters: Vec<_> = words.grapheme_indices(true).collect();
    let is_break = |pair: &&[(usize, &str)]| {
        let (before, after) = (pair[0].1, pair[1].1);
        (before == " " || is_square(before) && is_square(after))
            && after != " "
            && !CLOSING.contains(after)
    };
    let breaks = characters.windows(2).filter(is_break).map(|pair| pair[1].0);
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for next in breaks.chain([words.len()]) {
        if end > start && breadth(words[start..next].trim_end()) > most {
            lines.push(words[start..end].trim_end());
            start = end;
        }
        end = next;
    }
    lines.push(&words[start..]);
    lines
}
