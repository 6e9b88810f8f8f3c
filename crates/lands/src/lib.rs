//! How a browser finds the real land that a link names: among the files that it keeps, or on the
//! site. `lands.js` is the other half.

use js_sys::{Array, Promise, Uint8Array};
use sim::settings::{Value, Values};
use sim::wildfire::real::{self, RealLand};
use sim::wildfire::settings::{WildfireSettings, lacking};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = lands)]
extern "C" {
    fn unpacked(name: &str) -> Promise;
    #[wasm_bindgen(js_name = asAddress)]
    fn as_address(name: &str) -> Promise;

    /// These four give a `Blob` or nothing, whether it will outlast the page, nothing, and an array.
    pub fn kept(key: &str) -> Promise;
    pub fn keep(key: &str, blob: &JsValue) -> Promise;
    pub fn remove(key: &str) -> Promise;
    pub fn keys() -> Promise;

    /// Loads one of the bundles that the wildfire's page has on demand, and calls its `open`.
    #[wasm_bindgen(js_name = openBundle)]
    pub fn open_bundle(name: &str, arguments: &Array) -> Promise;
}

/// A promise that fails gives `undefined`.
pub async fn outcome(promise: Promise) -> JsValue {
    JsFuture::from(promise).await.unwrap_or(JsValue::UNDEFINED)
}

/// The land that a wildfire's query needs and this program lacks, with its name. It fails with what
/// to tell the visitor.
pub async fn find(query: &str) -> Result<Option<(String, RealLand)>, String> {
    let Some(name) = lacking(&WildfireSettings::from_query(query).0) else { return Ok(None) };
    let bytes: Uint8Array =
        outcome(unpacked(&name)).await.dyn_into().map_err(|_| real::wanted(&name))?;
    match RealLand::unpack(&bytes.to_vec()) {
        Ok(land) => Ok(Some((name, land))),
        Err(cause) => Err(format!("{name}.land: {cause}")),
    }
}

/// Finds that land, and gives it to this program.
pub async fn provide(query: &str) -> Result<(), String> {
    find(query).await?.into_iter().for_each(|(name, land)| real::add(&name, land));
    Ok(())
}

/// The land that any model's settings name.
pub fn named_in(values: &Values) -> Option<String> {
    let is_name = |value: &Value| matches!(value, Value::Text(_));
    values.iter().find(|(it, value)| it.takes_names && is_name(value)).map(|it| it.1.to_string())
}

/// Its file as a `data:` address.
pub async fn inline(name: &str) -> Option<String> {
    outcome(as_address(name)).await.as_string()
}
