//! Settings that a program writes: parts joined by dots, from the format's version to a checksum.

mod coder;

pub use coder::{Counts, Decoder, Encoder};

pub const DAMAGED: &str = "It has been cut off or changed. Copy the whole link again.";

/// Adds the checksum to a version and its parts.
pub fn seal(text: &str) -> String {
    format!("{text}.{}", checksum(text))
}

/// The version, from 1 to `latest`, and the parts between it and the checksum. An empty text has
/// none. `origin` is the complaint about a text that was never packed.
pub fn unseal<'a>(
    text: &'a str,
    latest: i16,
    origin: &'static str,
) -> Result<(i16, Vec<&'a str>), &'static str> {
    let parts: Vec<&str> = text.split('.').collect();
    let is_whole = text.rsplit_once('.').is_some_and(|(body, sum)| checksum(body) == sum);
    match (parts[0].parse().unwrap_or(0), &parts[1..]) {
        _ if text.is_empty() => Ok((latest, Vec::new())),
        (..=0, _) => Err(origin),
        (version, [own @ .., _]) if version <= latest && !own.is_empty() && is_whole => {
            Ok((version, own.to_vec()))
        }
        (version, _) if version <= latest => Err(DAMAGED),
        (_, []) => Err(origin),
        _ => Err("It was made by a later version of Kindling."),
    }
}

/// 32-bit FNV-1a, folded into four hex digits.
pub fn checksum(text: &str) -> String {
    let hash = text
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{:04x}", (hash >> 16) ^ (hash & 0xffff))
}
