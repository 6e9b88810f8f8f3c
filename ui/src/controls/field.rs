//! One setting of a form, as its control sees it.

use js_sys::JSON;
use leptos::html::P;
use leptos::prelude::*;
use sim::settings::{Setting, Value};
use wasm_bindgen::prelude::*;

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
            setting: untrack(|| fields.read(|values| values.setting(name))),
            value: Memo::new(move |_| fields.read(|values| values.value(name).clone())),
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

    /// The same for each of a control's `input` events, which are undone together.
    pub fn adjust(self, text: &str) {
        Self { fields: self.fields.adjusting(), ..self }.set(text);
    }

    /// For the `change` event that follows those.
    pub fn end_gesture(self) {
        self.fields.end_gesture(self.setting.name);
    }

    pub fn help_id(self) -> String {
        format!("{}-help", self.setting.name)
    }

    /// The line of help, with the caveat and the complaint if there are any.
    pub fn footnotes(self) -> impl IntoView {
        let caveat =
            Memo::new(move |_| self.fields.read(|values| values.caveat(self.setting.name)));
        view! {
            <p class="help" id=self.help_id()>
                {self.setting.help} " " <span class="idle">{move || caveat.get().unwrap_or_default()}</span>
            </p>
            <Complaint of=self.complaint />
        }
    }
}

#[wasm_bindgen]
extern "C" {
    type Scrolled;
    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrolled, options: &JsValue);
}

/// It scrolls into view, since on a phone it can appear behind the picture or below the screen.
#[component]
pub fn Complaint(
    #[prop(into)] of: Signal<Option<String>>,
    /// For one that can come in the middle of a drag.
    #[prop(optional)]
    never_scrolls: bool,
) -> impl IntoView {
    let (element, text) = (NodeRef::<P>::new(), Memo::new(move |_| of.get()));
    Effect::new(move |_| {
        let element = element.get().filter(|_| text.read().is_some() && !never_scrolls)?;
        let nearest = JSON::parse(r#"{"block":"nearest"}"#).ok()?;
        request_animation_frame(move || {
            element.unchecked_ref::<Scrolled>().scroll_into_view(&nearest)
        });
        Some(())
    });
    move || {
        text.get().map(
            |text| view! { <p class="notice" role="alert" data-notice node_ref=element>{text}</p> },
        )
    }
}
