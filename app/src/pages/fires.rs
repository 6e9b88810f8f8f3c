//! `/doom` and `/forest`, around their islands.

use leptos::prelude::*;
use routes::Route;
use sim::doom::DOOM;
use sim::forest::FOREST;

use crate::parts::{Heading, Notices, Presets};
use crate::visit::Visit;
use doom_islands::DoomPlayground;
use forest_islands::ForestPlayground;

#[component]
pub fn DoomPage() -> impl IntoView {
    let visit = Visit::current();
    let (query, problems) = visit.checked_query(DOOM.schema);
    view! {
        <Heading related="How it works" href=Route::About(DOOM.name()).path() />
        <Notices problems />
        <DoomPlayground query><Presets of=DOOM.presets /></DoomPlayground>
    }
}

#[component]
pub fn ForestPage() -> impl IntoView {
    let visit = Visit::current();
    let (query, problems) = visit.checked_query(FOREST.schema);
    let has_rooms = visit.site.has_rooms;
    view! {
        <Heading related="How it works" href=Route::About(FOREST.name()).path() />
        <Notices problems />
        <ForestPlayground query has_rooms><Presets of=FOREST.presets /></ForestPlayground>
    }
}
