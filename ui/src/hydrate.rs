//! The entry point of every page's WebAssembly.

#![cfg(target_arch = "wasm32")]

/// Prepares for the islands, which the page's boot script then wakes one by one.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // The boot script tells the visitor.
        if let Ok(event) = web_sys::Event::new("kindling:crash") {
            _ = leptos::prelude::window().dispatch_event(&event);
        }
    }));
    leptos::mount::hydrate_islands();
}
