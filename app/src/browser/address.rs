//! The address bar follows the settings.

use std::time::Duration;

use leptos::prelude::*;
use sim::settings::Settings;
use wasm_bindgen::JsValue;

/// Safari throws after 100 changes in 30 seconds.
const REST: Duration = Duration::from_millis(400);

/// Replaces the address, never adding to the history, so that Back leaves the page.
pub fn follow(settings: RwSignal<Settings>) {
    let resting = RwSignal::new(false);
    Effect::new(move |shown: Option<String>| {
        let link = settings.read().to_link();
        let must_wait = resting.get();
        if let Some(shown) = shown.filter(|shown| must_wait || *shown == link) {
            return shown;
        }
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link)));
        resting.set(true);
        set_timeout(move || resting.set(false), REST);
        link
    });
}
