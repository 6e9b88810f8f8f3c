//! `/doom`, `/forest` and `/wildfire`, around their islands.

use leptos::context::Provider;
use leptos::prelude::*;
use routes::Route;
use sim::Model;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::settings::Problem;
use sim::wildfire::WILDFIRE;

use crate::parts::{Heading, Notices, Presets};
use crate::poster;
use crate::visit::Visit;
use doom_islands::DoomPlayground;
use forest_islands::ForestPlayground;
use wildfire_islands::WildfirePlayground;

/// The page's query, whether that is the opening because the link chose nothing, and the link's problems.
fn query_or_opening(model: &Model, visit: &Visit) -> (String, bool, Vec<Problem>) {
    let (query, problems) = visit.checked_query(model.schema);
    let is_opening = query.is_empty();
    let query = if is_opening { (model.opening)(Model::USUAL_STAGE) } else { query };
    (query, is_opening, problems)
}

#[component]
pub fn DoomPage() -> impl IntoView {
    let visit = Visit::current();
    let (query, is_opening, problems) = query_or_opening(&DOOM, &visit);
    view! {
        <Heading related="How it works" href=Route::About(DOOM.name()).path() />
        <Notices problems />
        <Provider value=poster::of_page(&DOOM, &visit)>
            <DoomPlayground query is_opening><Presets of=DOOM.presets /></DoomPlayground>
        </Provider>
    }
}

#[component]
pub fn ForestPage() -> impl IntoView {
    let visit = Visit::current();
    let (query, is_opening, problems) = query_or_opening(&FOREST, &visit);
    let rooms = visit.site.rooms;
    view! {
        <Heading related="How it works" href=Route::About(FOREST.name()).path() />
        <Notices problems />
        <Provider value=poster::of_page(&FOREST, &visit)>
            <ForestPlayground query is_opening rooms><Presets of=FOREST.presets /></ForestPlayground>
        </Provider>
    }
}

#[component]
pub fn WildfirePage() -> impl IntoView {
    let visit = Visit::current();
    let (query, is_opening, problems) = query_or_opening(&WILDFIRE, &visit);
    view! {
        <Heading related="How it works" href=Route::About(WILDFIRE.name()).path() />
        <Notices problems />
        <Provider value=poster::of_page(&WILDFIRE, &visit)>
            <WildfirePlayground query is_opening><Presets of=WILDFIRE.presets /></WildfirePlayground>
        </Provider>
    }
}
