//! The way from a fire's page to the lab.

use leptos::prelude::*;
use routes::Route;
use sim::Driver;
use sim::edits::{Action, Edit};
use sim::settings::Values;

use super::handle::Player;
use crate::site;

/// Makes an experiment's query of a run's link and the edits that it has had.
type Query = fn(&Values, &[Edit]) -> String;

/// The link to the model's sweep, and to one `other` experiment by its label and its name.
#[component]
pub fn ExperimentLinks(
    player: Player,
    #[prop(optional)] other: Option<(&'static str, &'static str, Query)>,
) -> impl IntoView {
    let edits = Memo::new(move |_| {
        player.read_controller(|it| it.run().edits_shown().to_vec()).unwrap_or_default()
    });
    let link = move |(label, name, query): (&'static str, &'static str, Query)| {
        let href =
            move || site::link(Route::Experiment(name), &query(&player.link(), &edits.read()));
        view! { <a class="button" data-icon="chart" href=href>{label}</a> }
    };
    let sweep: Query = |link, _| link.to_query();
    let links = [("Experiment with this", player.model.name(), sweep)].into_iter().chain(other);
    let is_late = |edit: &Edit| edit.after > 0 && matches!(edit.action, Action::Stroke(_));
    view! {
        <div class="toolbar even">
            {links.map(link).collect_view()}
            <p class="help wide" hidden=move || !edits.read().iter().any(is_late)>
                "“Experiment with this” takes only the strokes that you made before the first step."
            </p>
        </div>
    }
}
