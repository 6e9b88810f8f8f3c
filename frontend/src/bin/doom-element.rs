//! What `<doom-fire>` loads until it is asked for swirl, a material or scenery.

#![no_main]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn embed_in(element: web_sys::HtmlElement) -> embed::Embed {
    embed::Embed::new(element, &sim::doom::CLASSIC_DOOM)
}
