//! Controls folded away under a heading.

use leptos::prelude::*;

use crate::browser::full_screen;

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
        let screen = window().inner_height().ok().and_then(|height| height.as_f64());
        let area = fold.get_bounding_client_rect();
        if area.top() < 0.0 || Some(area.bottom()) > screen {
            fold.scroll_into_view_with_bool(false);
        }
    }
}
