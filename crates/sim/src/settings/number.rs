//! Numbers as people type them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Misread {
    Invalid,
    /// `10.000` is ten to some people and ten thousand to others.
    Ambiguous,
}

/// Reads `0.5`, `0,5`, `.5`, `50%` or `5e-1`.
pub(super) fn read_fraction(text: &str) -> Result<f64, Misread> {
    let (digits, percent) = text.strip_suffix('%').map_or((text, false), |rest| (rest, true));
    let plain = |c: char| match c {
        ',' => '.',
        '−' => '-',
        // In a query string the plus of `1e+3` arrives as a space.
        ' ' => '+',
        other => other,
    };
    let mut digits: String = digits.trim_end().chars().map(plain).collect();
    if percent {
        // Exact, where dividing 0.7 by 100 is not.
        digits.push_str("e-2");
    }
    super::decimal::read(&digits).ok_or(Misread::Invalid)
}

/// Reads `1024`, `1,024`, `1 024`, `1024.0` or `1e3`.
pub(super) fn read_whole(text: &str) -> Result<f64, Misread> {
    let separator = text.chars().find(|c| !c.is_ascii_digit());
    let number = match separator.filter(|&separator| is_grouped(text, separator)) {
        Some('.') if text.split('.').count() == 2 => Err(Misread::Ambiguous),
        Some(separator) => read_fraction(&text.split(separator).collect::<String>()),
        None if text.ends_with('%') => Err(Misread::Invalid),
        None => read_fraction(text),
    }?;
    (number.trunc() == number).then_some(number).ok_or(Misread::Invalid)
}

/// The same, or nothing if it is invalid or ambiguous.
pub fn whole_number(text: &str) -> Option<f64> {
    read_whole(text).ok()
}

/// Whether `text` is digits in thousands, with `separator` between the groups.
pub(super) fn is_grouped(text: &str, separator: char) -> bool {
    let is_group = |(at, group): (usize, &str)| {
        let sizes = if at == 0 { 1..=3 } else { 3..=3 };
        sizes.contains(&group.len()) && group.bytes().all(|digit| digit.is_ascii_digit())
    };
    matches!(separator, ',' | '.' | ' ' | '_' | '\'' | '\u{a0}' | '\u{202f}')
        && !text.starts_with('0')
        && text.split(separator).enumerate().all(is_group)
}
