//! One setting of a form, as its control sees it.

use leptos::html::{Input, P};
use leptos::prelude::*;
use sim::settings::{Setting, Value};

use crate::browser::scroll_into_sight;
use crate::form::Form;

#[derive(Clone, Copy)]
pub(super) struct Field {
    form: Form<()>,
    pub setting: &'static Setting,
    pub value: Memo<Value>,
    pub complaint: Memo<Option<String>>,
    /// How many of the unit that is shown make one of the link's, if they differ.
    conversion: Option<f64>,
}

impl Field {
    pub fn new(form: Form<()>, name: &'static str) -> Self {
        Self {
            form,
            setting: untrack(|| form.read(|values| values.setting(name))),
            value: Memo::new(move |_| form.read(|values| values.value(name).clone())),
            complaint: Memo::new(move |_| form.complaint(name)),
            conversion: None,
        }
    }

    /// `twin` has the name of one of the form's numbers, and a label and a range in another unit.
    pub fn converted(form: Form<()>, twin: &'static Setting, conversion: f64) -> Self {
        let own = Self::new(form, twin.name);
        let tenths = move || (10.0 * conversion * own.value.read().number().unwrap_or(0.0)).round();
        let value = Memo::new(move |_| Value::Number(tenths() / 10.0));
        Self { setting: twin, value, conversion: Some(conversion), ..own }
    }

    pub fn text(self) -> String {
        self.value.read().to_string()
    }

    /// Takes what was typed or chosen. A refusal becomes the complaint.
    pub fn set(self, text: &str) {
        let name = self.setting.name;
        self.form.edit(name, &|values| match self.conversion {
            None => values.set_text(name, text),
            Some(conversion) => {
                let own = self.setting.read(text)?.number().unwrap_or(0.0) / conversion;
                values.set_text(name, &((1e6 * own).round() / 1e6).to_string())
            }
        });
    }

    /// The same for each of a control's `input` events, which are undone together.
    pub fn adjust(self, text: &str) {
        Self { form: self.form.adjusting(), ..self }.set(text);
    }

    pub fn end_gesture(self) {
        self.form.end_gesture(self.setting.name);
    }

    /// For a box that keeps what was typed in it, as long as that is the value or is complained of.
    pub fn typed_in(self) -> NodeRef<Input> {
        let input = NodeRef::<Input>::new();
        Effect::new(move |before: Option<Value>| {
            let value = self.value.get();
            let is_due = self.complaint.read().is_none() || before.as_ref() != Some(&value);
            let stale = input
                .get_untracked()
                .filter(|it| is_due && self.setting.read(&it.value()).as_ref() != Ok(&value));
            stale.inspect(|input| input.set_value(&value.to_string()));
            value
        });
        input
    }

    pub fn help_id(self) -> String {
        format!("{}-help", self.setting.name)
    }

    /// The line of help, with the caveat and the complaint if there are any.
    pub fn footnotes(self) -> impl IntoView {
        let caveat = Memo::new(move |_| self.form.read(|values| values.caveat(self.setting.name)));
        view! {
            <p class="help" id=self.help_id()>
                {self.setting.help} " " <span class="idle">{move || caveat.get().unwrap_or_default()}</span>
            </p>
            <Complaint of=self.complaint />
        }
    }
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
        request_animation_frame(move || scroll_into_sight(&element));
        Some(())
    });
    move || {
        text.get().map(
            |text| view! { <p class="notice" role="alert" data-notice node_ref=element>{text}</p> },
        )
    }
}
