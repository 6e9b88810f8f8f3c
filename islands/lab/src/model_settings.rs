//! The controls of the model that an experiment runs.

use leptos::either::Either;
use leptos::prelude::*;
use sim::lab::Experiment;
use sim::lab::sweep::settings::{BY, VARY};
use sim::settings::Kind;
use sim::wildfire::settings::FIRE_AT;
use ui::controls::{Select, controls};

use crate::lab::Lab;

/// They are those that the model's `sweep` can compare, but for any that the page has `elsewhere`
/// or is varying.
#[component]
pub fn ModelSettings(
    lab: Lab,
    sweep: &'static Experiment,
    elsewhere: &'static [&'static str],
) -> impl IntoView {
    let (form, schema) = (lab.form.assume(), lab.experiment.page);
    let Kind::Choice(options) = sweep.page.find(BY.name())?.kind else { return None };
    let names = options.iter().map(|option| option.0).chain([FIRE_AT.name()]);
    let control = |setting: &'static sim::settings::Setting| {
        let name = setting.name;
        let is_varied = Memo::new(move |_| {
            schema.find(VARY.name()).is_some()
                && [VARY, BY].iter().any(|key| key.read(&lab.form.settings()) == name)
        });
        let control = match setting.kind {
            Kind::Choice(_) => Either::Left(view! { <Select form name /> }),
            _ => Either::Right(controls(form, vec![name])),
        };
        view! { <div hidden=is_varied>{control}</div> }
    };
    Some(
        names
            .filter(|name| !elsewhere.contains(name))
            .filter_map(|name| schema.find(name))
            .map(control)
            .collect_view(),
    )
}
