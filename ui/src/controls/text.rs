//! A line of text, which acts as it is typed.

use leptos::prelude::*;

use super::field::Field;

pub(super) fn line(field: Field) -> impl IntoView {
    view! {
        <div class="field line">
            <label for=field.setting.name>{field.setting.label}</label>
            <input
                type="text"
                node_ref=field.typed_in()
                dir="auto"
                class="wide"
                id=field.setting.name
                name=field.setting.name
                autocomplete="off"
                aria-describedby=field.help_id()
                value=untrack(|| field.text())
                on:input=move |event| field.adjust(&event_target_value(&event))
                on:change=move |_| field.end_gesture()
            />
            {field.footnotes()}
        </div>
    }
}
