//! A line of text, which acts as it is typed.

use leptos::prelude::*;

use super::field::Field;

pub(super) fn line(field: Field) -> impl IntoView {
    // The box keeps what is typed, spaces at its end too. Other controls only ever clear a text.
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::new(move |had_text: Option<bool>| {
        let has_text = !field.text().is_empty();
        if let Some(input) = input.get_untracked().filter(|_| had_text == Some(true) && !has_text) {
            input.set_value("");
        }
        has_text
    });
    view! {
        <div class="field">
            <label for=field.setting.name>{field.setting.label}</label>
            <input
                type="text"
                node_ref=input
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
