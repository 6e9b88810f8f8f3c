//! The fires for other people's pages: framed, as an element, and as a file to keep.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::RawQuery;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sim::Automaton;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::settings::Settings;

use super::assets::{self, FOLDER};

/// With no `frame-ancestors`: these alone may be framed.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                      connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'";

pub fn routes() -> Router {
    let mut routes = Router::new().route("/embed.js", get(element));
    for automaton in [&DOOM, &FOREST] {
        let path = format!("/embed{}", automaton.schema.path);
        let framed = get(async || frame(automaton));
        routes = routes
            .route(&path, framed.clone())
            .route(&format!("{path}/"), framed)
            .route(&format!("{path}.html"), get(async |RawQuery(query)| file(automaton, query)));
    }
    routes
}

/// A fixed address for files whose own addresses change with each release.
async fn element() -> Response {
    let script = format!("import \"{FOLDER}/element.js\";\n");
    (assets::FOR_ANY_SITE, [(header::CONTENT_TYPE, "text/javascript")], script).into_response()
}

/// The script reads the settings from the address, so no visitor's text is in this page.
fn frame(automaton: &Automaton) -> Response {
    let head = format!(
        r#"<link rel="stylesheet" href="{FOLDER}/frame.css"><script type="module" src="{FOLDER}/frame.js"></script>"#
    );
    let page = document(automaton, &head, &format!(r#"data-wasm="{FOLDER}/frame_bg.wasm""#));
    (assets::FOR_ANY_SITE, [(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page)).into_response()
}

fn file(automaton: &Automaton, query: Option<String>) -> Response {
    static WASM: LazyLock<String> =
        LazyLock::new(|| BASE64_STANDARD.encode(assets::file("frame_bg.wasm")));
    let [style, script] =
        ["frame.css", "frame.js"].map(|name| String::from_utf8_lossy(assets::file(name)));
    // Read and written again, the query has no quote or bracket left in it.
    let settings = Settings::from_query(automaton.schema, &query.unwrap_or_default()).0;
    let query = settings.to_given_query().replace('&', "&amp;");
    let head = format!(r#"<style>{style}</style><script type="module">{script}</script>"#);
    let page = document(
        automaton,
        &head,
        &format!(r#"data-query="{query}" data-wasm="data:application/wasm;base64,{}""#, *WASM),
    );
    let disposition = format!("attachment; filename=\"{}.html\"", name(automaton));
    ([(header::CONTENT_DISPOSITION, disposition)], Html(page)).into_response()
}

fn name(automaton: &Automaton) -> &'static str {
    automaton.schema.path.trim_start_matches('/')
}

/// A frame is transparent only if its colour scheme is its host's, so it offers both.
fn document(automaton: &Automaton, head: &str, attributes: &str) -> String {
    let name = name(automaton);
    format!(
        r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Kindling: {name} fire</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">{head}</head>
<body><div data-stage role="img" aria-label="An animated {name} fire" data-fire="{name}" {attributes}></div>
<noscript>This fire needs JavaScript.</noscript></body></html>
"#
    )
}
