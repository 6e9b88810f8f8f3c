//! The wildfire's exports.

#![no_main]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(job: &[u8]) {
    worker::serve_model(&sim::wildfire::WILDFIRE, job);
}
