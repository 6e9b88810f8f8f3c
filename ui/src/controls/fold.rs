//! Controls folded away under a heading.

use leptos::prelude::*;

#[component]
pub fn Fold<V: IntoView + 'static>(
    title: &'static str,
    children: TypedChildren<V>,
) -> impl IntoView {
    view! {
        <details class="fold">
            <summary>{title}</summary>
            <div class="fields">{children.into_inner()()}</div>
        </details>
    }
}
