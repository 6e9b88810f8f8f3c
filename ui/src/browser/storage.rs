//! What a tab keeps over a reload. Each key ends in the version of what it holds.

use formats::packed::{pack, unpack};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Says whether it worked. Storage can be full, or turned off.
pub fn keep(key: &str, value: &impl Serialize) -> bool {
    // One character a byte, since browsers count their quota in characters.
    let text: String = pack(value).into_iter().map(char::from).collect();
    window()
        .session_storage()
        .ok()
        .flatten()
        .is_some_and(|storage| storage.set_item(key, &text).is_ok())
}

pub fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    let text = window().session_storage().ok()??.get_item(key).ok()??;
    unpack(&text.chars().map(|character| character as u8).collect::<Vec<_>>())
}
