//! The address bar.

use std::time::Duration;

use leptos::prelude::*;
use sim::settings::Settings;
use wasm_bindgen::JsValue;

/// Safari throws after 100 changes in 30 seconds.
const REST: Duration = Duration::from_millis(400);

pub fn follow(settings: Signal<Settings>) {
    super::throttle(REST, Signal::derive(move || settings.read().to_link()), Box::new(replace));
}

/// Never adds to the history, so that Back leaves the page.
pub fn replace(link: &str) {
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(link)));
}
