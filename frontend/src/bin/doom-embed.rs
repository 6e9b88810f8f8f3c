//! The Doom fire on other people's pages.

#![no_main]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn embed_in(element: web_sys::HtmlElement) -> embed::Embed {
    embed::Embed::new(element, &sim::doom::DOOM)
}
