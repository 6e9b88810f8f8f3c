//! What the wildfire's page loads once a run has been kept.

#![no_main]

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;
use web_sys::js_sys::Function;

/// It is exported here, since the page's own bundle has the same crate and would keep all of it.
#[wasm_bindgen]
pub fn open(parent: HtmlElement, report: Function, is_us: bool, run: Option<Vec<u8>>) {
    kept_runs::open(parent, report, is_us, run);
}
