//! `/doom`, `/forest` and `/wildfire`, around their islands.

use leptos::context::Provider;
use leptos::prelude::*;
use routes::Route;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::wildfire::WILDFIRE;
use ui::site;

use crate::parts::{Heading, Notices, Presets};
use crate::poster;
use crate::visit::Visit;
use doom_islands::DoomPlayground;
use forest_islands::ForestPlayground;
use wildfire_islands::WildfirePlayground;

#[component]
pub fn DoomPage() -> impl IntoView {
    let visit = Visit::current();
    let (query, problems) = visit.checked_query(DOOM.schema);
    view! {
        <Heading related="How it works" href=site::path(Route::About(DOOM.name())) />
        <Notices problems />
        <Provider value=poster::of_page(&DOOM, &visit)>
            <DoomPlayground query><Presets of=DOOM.presets /></DoomPlayground>
        </Provider>
    }
}

#[component]
pub fn ForestPage() -> impl IntoView {
    let visit = Visit::current();
    let (query, problems) = visit.checked_query(FOREST.schema);
    let rooms = visit.site.rooms;
    view! {
        <Heading related="How it works" href=site::path(Route::About(FOREST.name())) />
        <Notices problems />
        <Provider value=poster::of_page(&FOREST, &visit)>
            <ForestPlayground query rooms><Presets of=FOREST.presets /></ForestPlayground>
        </Provider>
    }
}

#[component]
pub fn WildfirePage() -> impl IntoView {
    let visit = Visit::current();
    let (query, problems) = visit.checked_query(WILDFIRE.schema);
    view! {
        <Heading related="How it works" href=site::path(Route::About(WILDFIRE.name())) />
        <Notices problems />
        <Provider value=poster::of_page(&WILDFIRE, &visit)>
            <WildfirePlayground query><Presets of=WILDFIRE.presets /></WildfirePlayground>
        </Provider>
    }
}
