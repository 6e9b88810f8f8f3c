//! Controls, each drawn from its setting's declaration and bound to the island's [`Form`].

mod button;
mod choice;
mod copy;
mod number;
mod palette;
mod palette_editor;
mod task;
mod text;

use crate::erase::Erase;
use leptos::either::EitherOf5;
use leptos::prelude::*;
use sim::settings::common::SEED;
use sim::settings::{Kind, Schema, Setting, Settings, Value};

pub use button::Button;
pub use choice::DialectSwitch;
pub use copy::CopyButton;
pub use palette::swatch;
pub use task::{Progress, Task, TaskStatus};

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
        // The browser picks a missing seed, so that the server's page is the same for everyone.
        if !form.settings.read_untracked().is_given(&SEED) {
            Effect::new(move || form.settings.write().set_seed(stage::fresh_seed()));
        }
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
        let remark =
            || self.setting.remark(self.form.settings.read_untracked().value(self.setting));
        self.complaint
            .set(outcome.and_then(Result::err).or_else(remark).map(|problem| problem.to_string()));
    }

    fn help_id(self) -> String {
        format!("{}-help", self.setting.name)
    }

    /// The line of help, and the complaint if there is one.
    fn footnotes(self) -> impl IntoView {
        view! {
            <p class="help" id=self.help_id()>{self.setting.help}</p>
            <Complaint of=self.complaint />
        }
    }
}

#[component]
pub fn Complaint(of: RwSignal<Option<String>>) -> impl IntoView {
    move || of.get().map(|text| view! { <p class="notice" role="alert" data-notice>{text}</p> })
}

/// The controls of the settings named, with spaces between, in `of`.
#[component]
pub fn Controls(#[prop(into)] of: String) -> impl IntoView {
    let form = Form::current();
    let schema = form.settings.read_untracked().schema();
    let control = |name| {
        let field = Field::new(form, schema.find(name).expect("the page has this setting"));
        match &field.setting.kind {
            Kind::Number(range) => EitherOf5::A(number::number(field, range)),
            Kind::Text { .. } => EitherOf5::E(text::line(field)),
            Kind::Flag => EitherOf5::B(choice::switch(field)),
            Kind::Choice(options) => EitherOf5::C(choice::choice(field, options)),
            Kind::Palette { named, fewest, most } => {
                EitherOf5::D(palette::picker(field, named, *fewest..=*most))
            }
        }
    };
    of.split_whitespace().map(control).collect_view().erased_on_server()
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
    .erased_on_server()
}
