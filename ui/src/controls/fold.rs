//! Controls folded away under a heading.

use leptos::prelude::*;

use crate::browser::{full_screen, scroll_into_sight};

#[component]
pub fn Fold<V: IntoView + 'static>(
    title: &'static str,
    /// Follows whether it is open, for contents that are costly to keep up.
    #[prop(optional)]
    is_open: Option<RwSignal<bool>>,
    children: TypedChildren<V>,
) -> impl IntoView {
    let toggled = move |event| {
        is_open
            .inspect(|it| it.set(event_target::<web_sys::Element>(&event).has_attribute("open")));
    };
    view! {
        <details class="fold" data-title=title on:toggle=toggled>
            <summary>{title}</summary>
            <div class="fields">{children.into_inner()()}</div>
        </details>
    }
}

/// Opens the fold with this title, and scrolls to it if it is out of view.
pub fn reveal(title: &str) {
    full_screen::leave();
    if let Ok(Some(fold)) = document().query_selector(&format!("[data-title='{title}']")) {
        _ = fold.set_attribute("open", "");
        scroll_into_sight(&fold);
    }
}
