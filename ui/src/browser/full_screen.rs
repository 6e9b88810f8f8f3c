//! Full screen. A style fills the window, which is all an iPhone allows; other browsers are also
//! asked to give the window the whole screen.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, KeyboardEvent};

use super::listen;

const LEAVE: &str = "kindling:leave-full-screen";

/// For a part of the page that needs to be seen.
pub fn leave() {
    _ = Event::new(LEAVE).map(|event| window().dispatch_event(&event));
}

#[derive(Clone, Copy)]
pub struct FullScreen(RwSignal<bool>);

impl FullScreen {
    pub fn watch() -> Self {
        let on = RwSignal::new(false);
        listen("fullscreenchange", move |_: &Event| {
            on.set(document().fullscreen_element().is_some())
        });
        listen(LEAVE, move |_: &Event| {
            if on.get_untracked() {
                Self(on).toggle();
            }
        });
        listen("keydown", |event: &KeyboardEvent| {
            if event.key() == "Escape" {
                leave();
            }
        });
        Effect::new(move |_| {
            document().document_element()?.toggle_attribute_with_force("data-filled", on.get()).ok()
        });
        Self(on)
    }

    pub fn is_on(self) -> bool {
        self.0.get()
    }

    pub fn toggle(self) {
        self.0.update(|on| *on = !*on);
        match document().document_element().filter(|_| self.0.get_untracked()) {
            Some(root) => try_calling(&root, "requestFullscreen"),
            None => try_calling(&document(), "exitFullscreen"),
        };
    }
}

/// The method may be missing, or may refuse by a promise that web-sys would leave unhandled.
fn try_calling(target: &JsValue, method: &str) -> Option<()> {
    let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    let promise: Promise = method.call0(target).ok()?.dyn_into().ok()?;
    wasm_bindgen_futures::spawn_local(async { _ = JsFuture::from(promise).await });
    Some(())
}
