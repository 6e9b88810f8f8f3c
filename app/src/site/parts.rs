//! Pieces that several pages have.

use leptos::prelude::*;
use sim::settings::{Preset, Problem, Schema};

use super::Visit;

/// The title and description, and a link to a related page.
pub fn heading(visit: &Visit, related: &'static str, href: &'static str) -> impl IntoView + use<> {
    view! {
        <div class="heading">
            <h1>{visit.page.title}</h1>
            <p>{visit.page.description}</p>
            <a href=href>{related}</a>
        </div>
    }
}

pub fn presets(schema: &Schema, presets: &[Preset]) -> impl IntoView + use<> {
    let link = |preset: &Preset| view! { <a href=format!("{}?{}", schema.path, preset.query)>{preset.label}</a> };
    view! {
        <nav class="presets" aria-label="Presets">
            <span>"Try"</span>
            {presets.iter().map(link).collect_view()}
        </nav>
    }
}

pub fn notice(text: String) -> impl IntoView {
    view! { <p class="notice" data-notice>{text}</p> }
}

/// What was wrong with the link that opened the page.
pub fn notices(problems: &[Problem]) -> impl IntoView + use<> {
    problems.iter().map(Problem::to_string).map(notice).collect_view()
}
