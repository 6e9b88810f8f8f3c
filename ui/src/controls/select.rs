//! Choices that are made from a drop-down list.

use leptos::prelude::*;
use sim::settings::{KeyOf, Kind, Problem, Value, Values, code_in};
use web_sys::HtmlSelectElement;

use super::field::Field;
use crate::form::Form;

/// Markup takes less code than a view. Nothing is escaped, since the labels are the project's own,
/// and a file's name has only letters, digits and hyphens.
fn option((word, label): (&str, &str), chosen: &str) -> String {
    let selected = if word == chosen { " selected" } else { "" };
    format!(r#"<option value="{word}"{selected}>{label}</option>"#)
}

/// A list of those options of a choice that have codes. Its radio buttons leave them out.
#[component]
pub fn CodedOptions<S: 'static>(
    form: Form<S>,
    of: &'static dyn KeyOf<S>,
    label: &'static str,
) -> impl IntoView {
    let field = Field::new(form.assume(), of.name());
    let Kind::Choice(options) = field.setting.kind else { return None };
    let coded = move || options.iter().filter(|(_, label)| code_in(label).is_some());
    let chosen =
        move || coded().find(|it| *field.value.read() == Value::Word(it.0)).map_or("", |it| it.0);
    let list = format!(r#"<option value="" hidden>{label}</option>"#)
        + &coded().map(|&it| option(it, untrack(chosen))).collect::<String>();
    Some(view! {
        <select class="wide" aria-label=label autocomplete="off" inner_html=list prop:value=chosen on:change=move |event| field.set(&event_target_value(&event))></select>
    })
}

/// Gives the setting that is named first the word that is named second.
type Choose = fn(&mut Values, &str, &str) -> Result<(), Problem>;

/// A choice with too many options for buttons.
#[component]
pub fn Select(
    form: Form<()>,
    name: &'static str,
    #[prop(default = Values::set_text)] choose: Choose,
) -> impl IntoView {
    let field = Field::new(form, name);
    let Kind::Choice(options) = field.setting.kind else { return None };
    let list = move || {
        let chosen = field.text();
        let own =
            options.iter().all(|it| it.0 != chosen).then_some((chosen.as_str(), chosen.as_str()));
        own.into_iter()
            .chain(options.iter().copied())
            .map(|it| option(it, &chosen))
            .collect::<String>()
    };
    let change = move |event| {
        let list: HtmlSelectElement = event_target(&event);
        form.edit(name, &|values| choose(values, name, &list.value()));
        list.set_value(&untrack(|| field.text()));
    };
    Some(view! {
        <div class="field">
            <label for=name>{field.setting.label}</label>
            <select class="wide" id=name name=name aria-describedby=field.help_id() autocomplete="off" inner_html=list on:change=change></select>
            {field.footnotes()}
        </div>
    })
}
