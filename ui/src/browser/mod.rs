//! The browser's own facilities, wrapped for the islands. Nothing here acts on the server.

pub mod address;
pub mod clipboard;
pub mod files;
pub mod full_screen;
pub mod idle;
pub mod keys;
pub mod slices;
pub mod sound;
pub mod storage;
pub mod worker;

use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use sim::geometry::Point;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Event, MouseEvent};

/// Listens on the window for as long as the calling component lives.
pub fn listen<E: JsCast>(name: &'static str, handle: impl Fn(&E) + 'static) {
    if cfg!(target_arch = "wasm32") {
        let options = EventListenerOptions::enable_prevent_default();
        let handle = move |event: &Event| handle(event.unchecked_ref());
        StoredValue::new_local(EventListener::new_with_options(&window(), name, options, handle));
    }
}

/// Where a pointer is, in CSS pixels from the corner of `bounds`.
pub fn pointer_in(bounds: &DomRect, event: &MouseEvent) -> Point {
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    Point::new(x - bounds.left(), y - bounds.top())
}

/// Has the browser ask before the page is left, while there is work that would be lost. Some
/// browsers keep no page for Back that listens for this, so it listens only then.
pub fn ask_before_leaving(is_busy: Memo<bool>) {
    Effect::new(move |_| {
        let ask = |event: &Event| {
            event.prevent_default();
            // Chrome before 119 asks only for this.
            _ = js_sys::Reflect::set(event, &"returnValue".into(), &true.into());
        };
        let options = EventListenerOptions::enable_prevent_default();
        is_busy
            .get()
            .then(|| EventListener::new_with_options(&window(), "beforeunload", options, ask))
    });
}

/// Acts on each change of `text`, counting from empty, but after each act waits for `interval`.
pub fn throttle(interval: Duration, text: Signal<String>, act: Box<dyn Fn(&str)>) {
    let is_waiting = RwSignal::new(false);
    Effect::new(move |last: Option<String>| {
        let (text, must_wait) = (text.get(), is_waiting.get());
        let last = last.unwrap_or_default();
        if must_wait || last == text {
            return last;
        }
        untrack(|| act(&text));
        is_waiting.set(true);
        set_timeout(move || is_waiting.set(false), interval);
        text
    });
}

/// It scrolls as little as it can, and shows the top of an element that is too tall to fit.
pub fn scroll_into_sight(element: &web_sys::Element) {
    let nearest = web_sys::ScrollIntoViewOptions::new();
    nearest.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&nearest);
}
