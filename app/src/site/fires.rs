//! `/doom` and `/forest`, around their islands.

use leptos::prelude::*;

use super::Visit;
use super::parts::{heading, notices, presets};
use crate::doom::DoomPlayground;
use crate::forest::ForestPlayground;

pub fn doom(visit: &Visit) -> AnyView {
    use sim::doom::settings::{PRESETS, SCHEMA};
    let (settings, problems) = visit.settings(&SCHEMA);
    view! {
        {heading(visit, "How it works", "/doom/about")}
        {notices(&problems)}
        <DoomPlayground query=settings.to_given_query()>{presets(&SCHEMA, PRESETS)}</DoomPlayground>
    }
    .into_any()
}

pub fn forest(visit: &Visit) -> AnyView {
    use sim::forest::settings::{PRESETS, SCHEMA};
    let (settings, problems) = visit.settings(&SCHEMA);
    let has_rooms = visit.site.has_rooms;
    view! {
        {heading(visit, "How it works", "/forest/about")}
        {notices(&problems)}
        <ForestPlayground query=settings.to_given_query() has_rooms>{presets(&SCHEMA, PRESETS)}</ForestPlayground>
    }
    .into_any()
}
