//! The compact binary form of messages and stored results.

use serde::{Deserialize, Serialize};

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("our types have known lengths")
}

/// Nothing, unless the bytes are exactly one `T`.
pub fn unpack<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::take_from_bytes(bytes)
        .ok()
        .filter(|(_, rest)| rest.is_empty())
        .map(|(value, _)| value)
}
