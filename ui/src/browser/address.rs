//! The address bar.

use std::time::Duration;

use leptos::prelude::*;
use routes::Route;
use wasm_bindgen::JsValue;

use crate::site;

/// Safari throws after 100 changes in 30 seconds.
const INTERVAL: Duration = Duration::from_millis(400);

/// Keeps the address at this page with the latest `query`, which may be empty until it is known.
pub fn follow(page: Route<'static>, query: impl Fn() -> String + Send + Sync + 'static) {
    super::throttle(
        INTERVAL,
        Signal::derive(move || match query() {
            query if query.is_empty() => query,
            query => site::link(page, &query),
        }),
        Box::new(replace_keeping_fragment),
    );
}

fn replace_keeping_fragment(link: &str) {
    replace(&format!("{link}{}", window().location().hash().unwrap_or_default()));
}

/// Never adds to the history, so that Back leaves the page.
pub fn replace(link: &str) {
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(link)));
}
