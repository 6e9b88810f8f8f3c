//! The lab's experiments and tables.

#![no_main]

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn work(job: &[u8]) {
    worker::serve_lab(job);
}
