//! The path and the query of a link that somebody has pasted.

use super::text::{is_invisible, is_sentence_mark, visible};

/// Splits a full URL, or just a path and query, into a tidy path and its query.
pub fn split_link(link: &str) -> (String, &str) {
    let link = without_fragment(
        link.trim().trim_start_matches(['<', '(', '"']).trim_matches(is_invisible),
    );
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let path = match address.split_once("://") {
        Some((_, rest)) => rest.split_once('/').map_or("", |(_, path)| path),
        None => match address.split_once('/') {
            Some((host, path)) if host.contains(['.', ':']) || host == "localhost" => path,
            _ => address,
        },
    };
    (format!("/{}", tidy_path(path).trim_matches('/').to_ascii_lowercase()), query)
}

/// A path without what a sentence or a clipboard has added to it.
pub fn tidy_path(path: &str) -> String {
    let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
    visible(&path)
        .trim_end_matches(|it: char| is_sentence_mark(it) || it.is_whitespace())
        .to_owned()
}

/// A `#` begins the fragment, unless it has strayed into the query: before a colour, among words,
/// or with settings after it. `whole-link.js` has the same rule.
fn without_fragment(link: &str) -> &str {
    let link = link.split("#:~:").next().unwrap_or(link);
    let link = link.strip_suffix("#watch").or(link.strip_suffix("#main")).unwrap_or(link);
    let Some((before, after)) = link.split_once('#') else { return link };
    let is_in_words =
        before.rsplit(['?', '&']).next().is_some_and(|last| last.starts_with("text="))
            && after.starts_with(|first: char| first.is_ascii_digit());
    let is_stray = ["=", "-", ",", "+", "&", " ", "%20"].iter().any(|end| before.ends_with(end))
        || after.split('&').skip(1).any(|pair| pair.contains('='))
        || is_in_words;
    if is_stray && before.contains('?') { link } else { before }
}
