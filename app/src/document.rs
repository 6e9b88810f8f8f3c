//! The HTML around every page.

use std::sync::{Arc, LazyLock};

use hydration_context::SsrSharedContext;
use leptos::prelude::*;
use routes::Route;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::lab::percolation::PERCOLATION;
use sim::wildfire::WILDFIRE;
use ui::site;

use crate::linked_run::LinkedRun;
use crate::parts::todays_fire;
use crate::policy::security_policy;
use crate::visit::Visit;

/// Every page carries it, so it goes without its comments and indentation.
pub(crate) static BOOT_SCRIPT: LazyLock<String> = LazyLock::new(|| {
    let source = concat!(
        include_str!("../../crates/routes/whole-link.js"),
        include_str!("translation.js"),
        include_str!("double-press.js"),
        include_str!("boot.js")
    );
    let lines =
        source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
});

const NAVIGATION: [(&str, Route); 6] = [
    ("Doom", Route::Model(DOOM.name())),
    ("Forest", Route::Model(FOREST.name())),
    ("Wildfire", Route::Model(WILDFIRE.name())),
    ("Lab", Route::Experiment(PERCOLATION.name)),
    ("Rooms", Route::Lobby),
    ("Game", Route::Game),
];

/// The whole HTML of a page. No page waits for data, so nothing is streamed.
pub fn render(visit: Visit) -> String {
    // In this context only the islands are marked for hydration.
    let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
    let html = owner.with(|| {
        provide_context(visit.clone());
        provide_context(visit.site.base.clone());
        document(&visit).to_html()
    });
    owner.unset_with_forced_cleanup();
    html
}

fn document(visit: &Visit) -> impl IntoView + use<> {
    let (page, base) = (visit.page, visit.site.base.clone());
    let failures = page.bundle.map(|_| failures().to_html()).unwrap_or_default();
    let route = page.exists().then_some(page.route);
    // Firefox 115 has no `:has()` by which the style sheet could tell.
    let playground = match page.route {
        Route::Model(name) => Some(name),
        _ => visit.room.is_some().then_some("room"),
    };
    view! {
        <!DOCTYPE html>
        <html lang="en" data-playground=playground data-base=base.prefix data-static=base.is_static.then_some("")>
            <head>{head(visit)}</head>
            <body>
                <a class="skip" href="#main">"Skip to the page"</a>
                <header class="masthead">
                    <a class="brand" href=site::path(Route::Home) aria-label="Kindling, home" aria-current=(route == Some(Route::Home)).then_some("page")></a>
                    <nav aria-label="Site">{navigation(route)}</nav>
                </header>
                <main id="main" inner_html=failures + &(page.body)()></main>
                <footer class="colophon">
                    <a href=site::path(Route::About(DOOM.name()))>"How the Doom fire works"</a>
                    <a href=site::path(Route::About(FOREST.name()))>"How the forest fire works"</a>
                    <a href=site::path(Route::About(WILDFIRE.name()))>"How a wildfire spreads"</a>
                    <a href=site::path(Route::Marks)>"Mark a challenge"</a>
                    <a href=site::path(Route::Examples)>"Fire for your own page"</a>
                    <span>"Kindling is free software under the MIT licence."</span>
                </footer>
            </body>
        </html>
    }
}

fn head(visit: &Visit) -> impl IntoView + use<> {
    let Visit { site, page, origin, .. } = visit;
    let assets = site::path(Route::Assets(site.assets));
    let run = LinkedRun::of(visit);
    let words = run.as_ref().and_then(|run| run.model.words_in(&run.settings));
    let title = words.unwrap_or_else(|| page.title.into());
    let preview = run.as_ref().map_or_else(|| stock_preview(visit), LinkedRun::preview_link);
    let address = run.map(|run| open_graph("og:url", format!("{origin}{}", run.page_link())));
    // Phones share a page's canonical address instead of its real one, which would lose the run.
    let takes_settings = matches!(page.route, Route::Model(_) | Route::Experiment(_) | Route::Game);
    let is_canonical =
        page.exists() && visit.room.is_none() && !takes_settings && !origin.is_empty();
    // A file host sends none of our headers.
    let policies = site.base.is_static.then(|| {
        view! {
            <meta http-equiv="Content-Security-Policy" content=security_policy(page) />
            <meta name="referrer" content="same-origin" />
        }
    });
    let scripts = page.bundle.map(|bundle| {
        let (script, wasm) = (format!("{assets}/{bundle}.js"), format!("{assets}/{bundle}_bg.wasm"));
        view! { <script data-script=script data-wasm=wasm data-worker=format!("{assets}/{bundle}-worker.js") inner_html=BOOT_SCRIPT.as_str()></script> }
    });
    view! {
        <meta charset="utf-8" />
        {policies}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{format!("{title} · Kindling")}</title>
        <meta name="description" content=page.description />
        <meta name="theme-color" content="#120d0b" />
        {open_graph("og:title", title)}
        {open_graph("og:description", page.description.to_string())}
        {open_graph("og:image", format!("{origin}{preview}"))}
        {address}
        <meta name="twitter:card" content="summary_large_image" />
        {is_canonical.then(|| view! { <link rel="canonical" href=format!("{origin}{}", site::path(page.route)) /> })}
        <link rel="icon" type="image/svg+xml" href=format!("{assets}/favicon.svg") />
        {scripts}
        <link rel="stylesheet" href=format!("{assets}/style.css") />
    }
}

fn stock_preview(visit: &Visit) -> String {
    let (model, query) = visit.page.preview;
    if visit.page.previews_scenery() {
        return visit.site.picture(Route::LinkPreview(model.name()), query);
    }
    site::path(Route::Preview(if visit.room.is_some() { &Route::Lobby } else { &visit.page.route }))
}

fn navigation(here: Option<Route<'static>>) -> impl IntoView {
    let section = here.map(|route| match route {
        Route::About(name) => Route::Model(name),
        Route::Examples => Route::Model(DOOM.name()),
        Route::Marks => Route::Model(WILDFIRE.name()),
        Route::Experiment(_) => Route::Experiment(PERCOLATION.name),
        Route::Room(_) => Route::Lobby,
        other => other,
    });
    let link = |&(label, route): &(&'static str, Route<'static>)| {
        let in_section = (section == Some(route)).then_some("true");
        // The games begin with today's fire, whose card leads on to Flashlight.
        let (href, current) = match route {
            Route::Game => (todays_fire(), in_section),
            _ if here == Some(route) => (site::path(route), Some("page")),
            _ => (site::path(route), in_section),
        };
        view! { <a href=href aria-current=current>{label}</a> }
    };
    NAVIGATION.iter().map(link).collect_view()
}

/// Says why a page cannot run. The boot script fills the alert.
fn failures() -> impl IntoView {
    view! {
        <noscript>
            <p class="notice" data-notice>"The fire runs in your browser, so it needs JavaScript. Turn it on, then reload."</p>
        </noscript>
        <div id="failure" role="alert"></div>
    }
}

fn open_graph(property: &'static str, content: String) -> impl IntoView {
    leptos::html::meta().attr("property", property).content(content)
}
