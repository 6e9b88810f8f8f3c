//! One setting of a form, as its control sees it.

use leptos::prelude::*;
use sim::settings::{Setting, Value};

use crate::form::Fields;

#[derive(Clone, Copy)]
pub(super) struct Field {
    fields: Fields,
    pub setting: &'static Setting,
    pub value: Memo<Value>,
    pub complaint: Memo<Option<String>>,
}

impl Field {
    pub fn new(fields: Fields, name: &'static str) -> Self {
        Self {
            fields,
            setting: fields.values.read_untracked().setting(name),
            value: Memo::new(move |_| fields.values.read().value(name).clone()),
            complaint: Memo::new(move |_| fields.complaint(name)),
        }
    }

    pub fn text(self) -> String {
        self.value.read().to_string()
    }

    /// Takes what was typed or chosen. A refusal becomes the complaint.
    pub fn set(self, text: &str) {
        let name = self.setting.name;
        self.fields.edit(name, &|values| values.set_text(name, text));
    }

    pub fn help_id(self) -> String {
        format!("{}-help", self.setting.name)
    }

    /// The line of help, and the complaint if there is one.
    pub fn footnotes(self) -> impl IntoView {
        view! {
            <p class="help" id=self.help_id()>{self.setting.help}</p>
            <Complaint of=self.complaint />
        }
    }
}

#[component]
pub fn Complaint(#[prop(into)] of: Signal<Option<String>>) -> impl IntoView {
    move || of.get().map(|text| view! { <p class="notice" role="alert" data-notice>{text}</p> })
}
