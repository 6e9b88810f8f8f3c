//! A fire that is being watched, and not played with: its controls hide, and the screen stays on.

use std::time::Duration;

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, PointerEvent};

use super::listen;

const IDLE_AFTER: Duration = Duration::from_secs(3);
/// A tap's click comes just after its finger lifts, and must not land on a button that was hidden.
const AFTER_TAP: Duration = Duration::from_millis(80);

#[wasm_bindgen]
extern "C" {
    /// It throws where there is no such lock, as over plain HTTP.
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], catch)]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type WakeLock;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLock);
}

/// The style sheet hides the controls while the page has `data-idle`.
pub fn use_idle_mode(is_full_screen: Signal<bool>, is_playing: Signal<bool>, hides: Signal<bool>) {
    // The boot script, which listens first, has marked `#watch` by then.
    let view_changed = Trigger::new();
    for event in ["hashchange", "visibilitychange"] {
        listen(event, move |_: &Event| view_changed.notify());
    }
    let is_watched = Memo::new(move |_| {
        view_changed.track();
        let is_alone =
            document().document_element().is_some_and(|it| it.has_attribute("data-watch"));
        (is_full_screen.get() || is_alone) && is_playing.get() && !document().hidden()
    });
    hide_when_idle(Memo::new(move |_| is_watched.get() && hides.get()));
    keep_awake(is_watched);
}

fn hide_when_idle(is_watched: Memo<bool>) {
    let activity = Trigger::new();
    for event in ["keydown", "wheel", "focusin", "pointercancel"] {
        listen(event, move |_: &Event| activity.notify());
    }
    listen("pointerup", move |_: &Event| set_timeout(move || activity.notify(), AFTER_TAP));
    listen("pointermove", move |event: &PointerEvent| {
        if event.pointer_type() != "touch" || !is_idle() {
            activity.notify();
        }
    });
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        activity.track();
        timer.flatten().inspect(|timer| timer.clear());
        set_idle(false);
        is_watched.get().then(|| set_timeout_with_handle(|| set_idle(true), IDLE_AFTER).ok())?
    });
}

fn is_idle() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-idle"))
}

fn set_idle(is_idle: bool) {
    document().document_element().map(|it| it.toggle_attribute_with_force("data-idle", is_idle));
}

/// A browser may refuse, as it does on a low battery. It takes the lock back from a hidden tab.
fn keep_awake(is_watched: Memo<bool>) {
    Effect::new(move |asked: Option<Option<JsFuture>>| {
        if let Some(asked) = asked.flatten() {
            spawn_local(async {
                _ = asked.await.map(|it| it.unchecked_into::<WakeLock>().release())
            });
        }
        is_watched.get().then(|| request("screen").ok().map(JsFuture::from))?
    });
}
