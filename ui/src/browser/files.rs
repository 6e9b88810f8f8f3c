//! Downloads.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// Long enough for a visitor to answer the browser's question of where to save.
const KEPT: Duration = Duration::from_secs(120);

pub fn save(name: &str, bytes: &[u8]) {
    save_pieces(name, &Array::of1(&Uint8Array::from(bytes)));
}

pub fn save_pieces(name: &str, pieces: &Array) {
    let save = || -> Result<(), JsValue> {
        // With a type that says nothing, no browser adds to the name or shows the file instead.
        let options = BlobPropertyBag::new();
        options.set_type("application/octet-stream");
        let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
            pieces, &options,
        )?)?;
        let link: HtmlElement = document().create_element("a")?.unchecked_into();
        link.set_attribute("href", &url)?;
        link.set_attribute("download", name)?;
        link.click();
        set_timeout(move || _ = Url::revoke_object_url(&url), KEPT);
        Ok(())
    };
    _ = save();
}
