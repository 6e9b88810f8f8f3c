//! The models for other people's pages: framed, as an element, and as a file to keep.

use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::extract::{RawQuery, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use routes::Route;
use sim::Model;

use super::assets::FOR_ANY_SITE;
use crate::assets::Assets;

/// This policy has no `frame-ancestors`, since these pages alone may be framed.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                      connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'";

/// A page that isolates itself with `require-corp` frames only those that do so too.
const FRAME_HEADERS: [(&str, &str); 2] =
    [("content-security-policy", POLICY), ("cross-origin-embedder-policy", "require-corp")];

const STYLE: &str = "frame.css";

/// One model's embed. It loads no other model's code.
struct Embed {
    model: &'static Model,
    assets: Assets,
    /// The WebAssembly in base 64, encoded when the first file is downloaded.
    encoded_wasm: OnceLock<String>,
}

pub fn routes(assets: Assets, models: &[&'static Model]) -> Router {
    let element = Router::new().route(&Route::Element.path(), get(element)).with_state(assets);
    models.iter().fold(element, |routes, &model| {
        let path = Route::Embed(model.name()).path();
        let own_routes = Router::new()
            .route(&path, get(frame))
            .route(&format!("{path}/"), get(frame))
            .route(&Route::EmbedFile(model.name()).path(), get(file))
            .with_state(Arc::new(Embed { model, assets, encoded_wasm: OnceLock::new() }));
        routes.merge(own_routes)
    })
}

/// A fixed address for files whose own addresses change with each release.
async fn element(State(assets): State<Assets>) -> Response {
    let script = format!("import \"{}\";\n", assets.path_of("element.js"));
    (FOR_ANY_SITE, [(header::CONTENT_TYPE, "text/javascript")], script).into_response()
}

/// The script reads the settings from the address, so no visitor's text is in this page.
async fn frame(State(embed): State<Arc<Embed>>) -> Response {
    let style = embed.assets.path_of(STYLE);
    let script = embed.assets.path_of(&embed.script_name());
    let wasm = embed.assets.path_of(&embed.wasm_name());
    let head = format!(
        r#"<link rel="stylesheet" href="{style}"><script type="module" src="{script}"></script>"#
    );
    let page = embed.document(&head, &format!(r#"data-wasm="{wasm}""#));
    (FOR_ANY_SITE, FRAME_HEADERS, Html(page)).into_response()
}

async fn file(State(embed): State<Arc<Embed>>, RawQuery(query): RawQuery) -> Response {
    let style = String::from_utf8_lossy(embed.contents(STYLE));
    let script = String::from_utf8_lossy(embed.contents(&embed.script_name()));
    let encode_wasm = || BASE64_STANDARD.encode(embed.contents(&embed.wasm_name()));
    let wasm = embed.encoded_wasm.get_or_init(encode_wasm);
    // Read and written again, the query has no quote or bracket left in it.
    let (settings, _) = embed.model.settings(&query.unwrap_or_default());
    let query = settings.to_given_query().replace('&', "&amp;");
    let page = embed.document(
        &format!(r#"<style>{style}</style><script type="module">{script}</script>"#),
        &format!(r#"data-query="{query}" data-wasm="data:application/wasm;base64,{wasm}""#),
    );
    let disposition = format!("attachment; filename=\"{}.html\"", embed.model.name());
    ([(header::CONTENT_DISPOSITION, disposition)], Html(page)).into_response()
}

impl Embed {
    fn script_name(&self) -> String {
        format!("{}-embed.js", self.model.name())
    }

    fn wasm_name(&self) -> String {
        format!("{}-embed_bg.wasm", self.model.name())
    }

    fn contents(&self, name: &str) -> &'static [u8] {
        self.assets.get(name).expect("the build makes every model's embed")
    }

    /// A frame is transparent only if its colour scheme is its host's, so it offers both.
    fn document(&self, head: &str, attributes: &str) -> String {
        let title = self.model.title.to_lowercase();
        format!(
            r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Kindling: {title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">{head}</head>
<body><div data-stage role="img" aria-label="An animated {title}" {attributes}></div>
<noscript>This fire needs JavaScript.</noscript></body></html>
"#
        )
    }
}
