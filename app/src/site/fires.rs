//! `/doom` and `/forest`, around their islands.

use leptos::prelude::*;
use sim::settings::{Preset, Schema};

use super::Visit;
use super::document::notices;
use crate::doom::DoomPlayground;
use crate::forest::ForestPlayground;

pub fn doom(visit: &Visit) -> AnyView {
    use sim::doom::settings::{PRESETS, SCHEMA};
    let (settings, problems) = visit.settings(&SCHEMA);
    view! {
        {heading(visit)}
        {notices(&problems)}
        <DoomPlayground query=settings.to_given_query()>{presets(&SCHEMA, PRESETS)}</DoomPlayground>
    }
    .into_any()
}

pub fn forest(visit: &Visit) -> AnyView {
    use sim::forest::settings::{PRESETS, SCHEMA};
    let (settings, problems) = visit.settings(&SCHEMA);
    view! {
        {heading(visit)}
        {notices(&problems)}
        <ForestPlayground query=settings.to_given_query()>{presets(&SCHEMA, PRESETS)}</ForestPlayground>
    }
    .into_any()
}

fn heading(visit: &Visit) -> impl IntoView + use<> {
    let page = visit.page;
    view! {
        <div class="heading">
            <h1>{page.title}</h1>
            <p>{page.description}</p>
            <a href=format!("{}/about", page.path)>"How it works"</a>
        </div>
    }
}

fn presets(schema: &Schema, presets: &[Preset]) -> impl IntoView + use<> {
    let link = |preset: &Preset| view! { <a href=format!("{}?{}", schema.path, preset.query)>{preset.label}</a> };
    view! {
        <nav class="presets" aria-label="Presets">
            <span>"Try"</span>
            {presets.iter().map(link).collect_view()}
        </nav>
    }
}
