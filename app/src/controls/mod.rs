//! Controls, each drawn from its setting's declaration and bound to the island's [`Form`].

mod button;
mod choice;
mod copy;
mod number;
mod palette;
mod palette_editor;

use leptos::either::EitherOf4;
use leptos::prelude::*;
use sim::settings::{Kind, Schema, Setting, Settings, Value};

pub use button::Button;
pub use copy::CopyButton;
pub use palette::swatch;

/// An island's settings, shared with its controls as context.
#[derive(Clone, Copy)]
pub struct Form {
    pub settings: RwSignal<Settings>,
}

impl Form {
    /// `query` comes from the server, which has already reported its problems.
    pub fn provide(schema: &'static Schema, query: &str) -> Self {
        let form = Self { settings: RwSignal::new(Settings::from_query(schema, query).0) };
        provide_context(form);
        form
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn flag(self, setting: &Setting) -> bool {
        self.settings.read().flag(setting)
    }

    /// Sets a value that the page itself has chosen, and so knows to be valid.
    pub fn put(self, setting: &Setting, text: &str) {
        self.settings.update(|settings| _ = settings.set(setting, text));
    }
}

/// One setting of a form, with whatever was wrong with the last value tried.
#[derive(Clone, Copy)]
struct Field {
    form: Form,
    setting: &'static Setting,
    value: Memo<Value>,
    complaint: RwSignal<Option<String>>,
}

impl Field {
    fn new(form: Form, setting: &'static Setting) -> Self {
        let value = Memo::new(move |_| form.settings.read().value(setting).clone());
        Self { form, setting, value, complaint: RwSignal::new(None) }
    }

    fn text(self) -> String {
        self.value.read().to_string()
    }

    fn set(self, text: &str) {
        let outcome = self.form.settings.try_update(|settings| settings.set(self.setting, text));
        self.complaint.set(outcome.and_then(Result::err).map(|problem| problem.to_string()));
    }

    fn help_id(self) -> String {
        format!("{}-help", self.setting.name)
    }

    /// The line of help, and the complaint if there is one.
    fn footnotes(self) -> impl IntoView {
        let complaint = move || self.complaint.get().map(notice);
        view! {
            <p class="help" id=self.help_id()>{self.setting.help}</p>
            {complaint}
        }
    }
}

pub fn notice(text: String) -> impl IntoView {
    view! { <p class="notice" role="alert" data-notice>{text}</p> }
}

/// The controls of the settings named, with spaces between, in `of`.
#[component]
pub fn Controls(#[prop(into)] of: String) -> impl IntoView {
    let form = Form::current();
    let schema = form.settings.read_untracked().schema();
    let control = |name| {
        let field = Field::new(form, schema.find(name).expect("the page has this setting"));
        match &field.setting.kind {
            Kind::Number(range) => EitherOf4::A(number::number(field, range)),
            Kind::Flag => EitherOf4::B(choice::switch(field)),
            Kind::Choice(options) => EitherOf4::C(choice::choice(field, options)),
            Kind::Palette { named, fewest, most } => {
                EitherOf4::D(palette::picker(field, named, *fewest..=*most))
            }
        }
    };
    of.split_whitespace().map(control).collect_view()
}

/// Controls folded away under a heading.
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
