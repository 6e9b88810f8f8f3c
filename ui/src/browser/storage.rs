//! What the browser keeps. Each key ends in the version of what it holds.

use formats::packed::{pack, unpack};
use leptos::prelude::{Effect, window};
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::{Event, Storage};

use super::listen;

/// A shelf holds this many things, and this many bytes. Browsers allow a site about five million.
const MAX_KEPT: usize = 30;
const MAX_SHELF_BYTES: usize = 4_500_000;

/// One character a byte, since browsers count their quota in characters.
fn text_of(value: &impl Serialize) -> String {
    pack(value).into_iter().map(char::from).collect()
}

fn read<T: DeserializeOwned>(storage: &Storage, key: &str) -> Option<T> {
    let text = storage.get_item(key).ok()??;
    unpack(&text.chars().map(|character| character as u8).collect::<Vec<_>>())
}

/// Keeps a value for this tab, and says whether it worked. Storage can be full, or turned off.
pub fn keep(key: &str, value: &impl Serialize) -> bool {
    let storage = window().session_storage().ok().flatten();
    storage.is_some_and(|storage| storage.set_item(key, &text_of(value)).is_ok())
}

pub fn recall<T: DeserializeOwned>(key: &str) -> Option<T> {
    read(&window().session_storage().ok()??, key)
}

/// Calls `recall` once the page is live, and again whenever another tab may have kept something.
pub fn follow(recall: impl Fn() + Copy + 'static) {
    Effect::new(recall);
    // A page that Back wakes again has heard of no changes meanwhile.
    for event in ["storage", "pageshow"] {
        listen(event, move |_: &Event| recall());
    }
}

/// Things of one kind that outlive the tab, each under a name. The oldest make way for new ones.
#[derive(Clone, Copy)]
pub struct Shelf(pub &'static str);

impl Shelf {
    fn key(self, name: &str) -> String {
        format!("{}?{name}", self.0)
    }

    /// Each name with its bytes, latest first.
    fn index(self, storage: &Storage) -> Vec<(String, usize)> {
        read(storage, self.0).unwrap_or_default()
    }

    /// Latest first.
    pub fn names(self) -> Vec<String> {
        let storage = window().local_storage().ok().flatten();
        let index = storage.map(|storage| self.index(&storage)).unwrap_or_default();
        index.into_iter().map(|(name, _)| name).collect()
    }

    pub fn recall<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        read(&window().local_storage().ok()??, &self.key(name))
    }

    /// Says whether it worked.
    pub fn keep(self, name: &str, value: &impl Serialize) -> bool {
        self.keep_text(name, &text_of(value)).is_some()
    }

    pub fn remove(self, name: &str) {
        if let Ok(Some(storage)) = window().local_storage() {
            let mut index = self.index(&storage);
            index.retain(|(other, _)| other != name);
            _ = storage
                .remove_item(&self.key(name))
                .and(storage.set_item(self.0, &text_of(&index)));
        }
    }

    fn keep_text(self, name: &str, text: &str) -> Option<()> {
        let bytes = Some(text.chars().count()).filter(|&bytes| bytes <= MAX_SHELF_BYTES)?;
        let storage = window().local_storage().ok()??;
        let mut index = self.index(&storage);
        index.retain(|(other, _)| other != name);
        let is_kept = loop {
            let held: usize = index.iter().map(|(_, bytes)| bytes).sum();
            let has_room = index.len() < MAX_KEPT && held + bytes <= MAX_SHELF_BYTES;
            if has_room && storage.set_item(&self.key(name), text).is_ok() {
                break true;
            }
            let Some((oldest, _)) = index.pop() else { break false };
            _ = storage.remove_item(&self.key(&oldest));
        };
        index.splice(..0, is_kept.then(|| (name.to_owned(), bytes)));
        storage.set_item(self.0, &text_of(&index)).ok().filter(|()| is_kept)
    }
}
