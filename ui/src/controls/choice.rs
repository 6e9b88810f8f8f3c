//! Switches and radio buttons.

use leptos::prelude::*;
use sim::settings::{Value, code_in};

use super::field::Field;

pub(super) fn switch(field: Field) -> impl IntoView {
    let is_on = move || *field.value.read() == Value::ON;
    view! {
        <div class="field">
            <label class="switch">
                <span>{field.setting.label}</span>
                <input
                    type="checkbox"
                    autocomplete="off"
                    name=field.setting.name
                    aria-describedby=field.help_id()
                    checked=untrack(is_on)
                    prop:checked=is_on
                    on:change=move |event| field.set(if event_target_checked(&event) { "1" } else { "0" })
                />
            </label>
            {field.footnotes()}
        </div>
    }
}

pub(super) fn choice(
    field: Field,
    options: &'static [(&'static str, &'static str)],
) -> impl IntoView {
    let plain = options.iter().filter(|(_, label)| code_in(label).is_none());
    group(field, plain.map(|&(word, label)| radio(field, word, label, String::new())).collect())
}

/// Radio buttons under the setting's label. The style sheet lays them out by the setting's name.
pub(super) fn group(field: Field, radios: Vec<impl IntoView>) -> impl IntoView {
    view! {
        <div
            class=format!("field choice choice-{}", field.setting.name)
            role="radiogroup"
            aria-label=field.setting.label
            aria-describedby=field.help_id()
        >
            <span class="label">{field.setting.label}</span>
            <div class="options">{radios}</div>
            {field.footnotes()}
        </div>
    }
}

/// `picture` is markup of our own, never a visitor's text.
pub(super) fn radio(
    field: Field,
    word: &'static str,
    label: &'static str,
    picture: String,
) -> impl IntoView {
    let is_chosen = move || *field.value.read() == Value::Word(word);
    view! {
        <label data-option=word title=label>
            <input
                type="radio"
                autocomplete="off"
                name=field.setting.name
                value=word
                checked=untrack(is_chosen)
                prop:checked=is_chosen
                on:change=move |_| field.set(word)
            />
            <i inner_html=picture></i>
            <span>{label}</span>
        </label>
    }
}

/// The choice of how a CSV file is spelled. It is no setting, since it is no part of a run.
#[component]
pub fn DialectSwitch(semicolons: RwSignal<bool>) -> impl IntoView {
    view! {
        <label class="switch">
            <span>"Semicolons and decimal commas"</span>
            <input type="checkbox" autocomplete="off" on:change=move |event| semicolons.set(event_target_checked(&event)) />
        </label>
    }
}
