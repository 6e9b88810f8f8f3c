//! The HTML around every page.

use leptos::hydration::AutoReload;
use leptos::prelude::*;

use super::Visit;
use super::pages::NAVIGATION;

pub const BOOT_SCRIPT: &str = include_str!("boot.js");

pub fn document(visit: Visit) -> impl IntoView {
    // Outside its islands, a page is never hydrated.
    if let Some(context) = Owner::current_shared_context() {
        context.set_is_hydrating(false);
    }
    let page = visit.page;
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>{head(&visit)}</head>
            <body>
                <a class="skip" href="#main">"Skip to the page"</a>
                <header class="masthead">
                    <a class="brand" href="/" aria-label="Kindling, home" aria-current=(page.path == "/").then_some("page")></a>
                    <nav aria-label="Site">{navigation(page.path)}</nav>
                </header>
                <main id="main">{page.bundle.map(|_| failures())} {(page.body)(&visit)}</main>
                <footer class="colophon">
                    <a href="/doom/about">"How the Doom fire works"</a>
                    <a href="/forest/about">"How the forest fire works"</a>
                    <span>"Kindling is free software under the MIT licence."</span>
                </footer>
            </body>
        </html>
    }
}

fn head(visit: &Visit) -> AnyView {
    let Visit { site, page, origin, .. } = visit;
    let assets = site.assets;
    let style = if site.hot_reload.is_some() {
        "/pkg/kindling.css".into()
    } else {
        format!("{assets}/style.css")
    };
    let scripts = page.bundle.map(|bundle| {
        let (script, wasm) = match site.hot_reload {
            Some(_) => ("/pkg/kindling.js".into(), "/pkg/kindling.wasm".into()),
            None => (format!("{assets}/{bundle}.js"), format!("{assets}/{bundle}_bg.wasm")),
        };
        view! { <script data-script=script data-wasm=wasm data-worker=format!("{assets}/worker.js") inner_html=BOOT_SCRIPT></script> }
    });
    view! {
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{format!("{} · Kindling", page.title)}</title>
        <meta name="description" content=page.description />
        <meta name="theme-color" content="#120d0b" />
        {open_graph("og:title", page.title.to_string())}
        {open_graph("og:description", page.description.to_string())}
        {open_graph("og:image", format!("{origin}{}", page.preview_path()))}
        <meta name="twitter:card" content="summary_large_image" />
        {(page.exists() && visit.room.is_none()).then(|| view! { <link rel="canonical" href=format!("{origin}{}", page.path) /> })}
        <link rel="icon" type="image/svg+xml" href=format!("{assets}/favicon.svg") />
        {scripts}
        <link rel="stylesheet" href=style />
        {site.hot_reload.clone().map(|options| view! { <AutoReload options /> })}
    }
    .into_any()
}

fn navigation(path: &'static str) -> impl IntoView {
    let link = |&(label, href, section): &(&'static str, &'static str, &str)| {
        let current =
            if path == href { Some("page") } else { path.starts_with(section).then_some("true") };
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
