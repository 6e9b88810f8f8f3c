//! A line of text, which acts as it is typed.

use leptos::prelude::*;

use super::field::Field;

pub(super) fn line(field: Field) -> impl IntoView {
    // The box keeps what is typed, spaces at its end too. Nothing else changes a text setting.
    view! {
        <div class="field">
            <label for=field.setting.name>{field.setting.label}</label>
            <input
                type="text"
                class="wide"
                id=field.setting.name
                name=field.setting.name
                autocomplete="off"
                aria-describedby=field.help_id()
                value=untrack(|| field.text())
                on:input=move |event| field.set(&event_target_value(&event))
            />
            {field.footnotes()}
        </div>
    }
}
