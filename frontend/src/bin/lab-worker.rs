//! The lab's trials, files and pools.

#![no_main]

#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn work(job: Vec<u8>) {
    worker::serve_lab(&job).await;
}
