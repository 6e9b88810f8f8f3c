//! A line of text, which acts as it is typed.

use leptos::prelude::*;

use super::field::Field;

pub(super) fn line(field: Field) -> impl IntoView {
    // The box keeps what is typed, spaces at its end too, until the setting becomes something else.
    let input = NodeRef::<leptos::html::Input>::new();
    Effect::watch(
        move || field.value.get(),
        move |value, _, _| {
            let input = input.get_untracked();
            let stale =
                input.filter(|input| field.setting.read(&input.value()).as_ref() != Ok(value));
            stale.inspect(|input| input.set_value(&value.to_string()));
        },
        true,
    );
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
                on:input=move |event| field.adjust(&event_target_value(&event))
                on:change=move |_| field.end_gesture()
            />
            {field.footnotes()}
        </div>
    }
}
