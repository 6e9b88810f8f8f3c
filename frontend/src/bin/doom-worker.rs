//! The Doom fire's exports.

#![no_main]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(job: &[u8]) {
    worker::serve_model_and_palettes(&sim::doom::DOOM, job);
}
