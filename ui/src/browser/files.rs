//! Downloads, to the page and from it.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Response, Url};

/// Long enough for a visitor to answer the browser's question of where to save.
const KEPT: Duration = Duration::from_secs(120);

async fn fetch(link: &str) -> Option<Response> {
    Some(JsFuture::from(window().fetch_with_str(link)).await.ok()?.unchecked_into())
}

/// Nothing is known if the site cannot be reached.
pub async fn exists(link: &str) -> Option<bool> {
    Some(fetch(link).await?.ok())
}

pub async fn fetch_text(link: &str) -> Option<String> {
    let text = fetch(link).await.filter(Response::ok)?.text().ok()?;
    JsFuture::from(text).await.ok()?.as_string()
}

/// A file's name and bytes. It fails with what to tell the visitor.
pub async fn read(file: &Blob) -> Result<(String, Vec<u8>), String> {
    let name = file.dyn_ref().map_or("Pasted text".into(), File::name);
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Ok((name, Uint8Array::new(&buffer).to_vec())),
        Err(_) => {
            Err(format!("{name}: It could not be read. If it is a folder, give the files in it."))
        }
    }
}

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
