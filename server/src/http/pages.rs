//! Renders the page that a path names.

use std::sync::{Arc, LazyLock};

use app::{Page, Site, Visit};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

/// What Leptos adds to every page. If an upgrade changes them, every browser test fails.
const LEPTOS_SCRIPTS: [&str; 2] = [
    "__RESOLVED_RESOURCES=[];__SERIALIZED_ERRORS=[];__PENDING_RESOURCES=[];__RESOURCE_RESOLVERS=[];",
    "__INCOMPLETE_CHUNKS=[];",
];

/// Any link may be a new page to compress, so speed matters more than the last few bytes.
pub fn compression() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Precise(2))
}

pub async fn page(State(site): State<Arc<Site>>, request: Request) -> Response {
    render(visit(site, Page::at(request.uri().path()), &request), request).await
}

pub fn visit(site: Arc<Site>, page: &'static Page, request: &Request) -> Visit {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    Visit {
        origin: site
            .public_url
            .clone()
            .unwrap_or_else(|| format!("http://{}", host.unwrap_or("localhost"))),
        site,
        page,
        query: request.uri().query().unwrap_or_default().to_owned(),
        room: None,
    }
}

pub async fn render(visit: Visit, request: Request) -> Response {
    let status = if visit.page.exists() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let policy = [(header::CONTENT_SECURITY_POLICY, content_security_policy(&visit.site))];
    let render = leptos_axum::render_app_async(move || app::document(visit.clone()));
    (status, policy, render(request).await).into_response()
}

fn content_security_policy(site: &Site) -> String {
    // Allowed by their hashes, since a nonce would make every response different.
    static INLINE_SCRIPTS: LazyLock<String> = LazyLock::new(|| {
        let hash =
            |script: &str| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
        [app::BOOT_SCRIPT, LEPTOS_SCRIPTS[0], LEPTOS_SCRIPTS[1]].map(hash).join(" ")
    });
    let (inline, reload_socket) = match site.hot_reload {
        Some(_) => ("'unsafe-inline'", " ws:"),
        None => (INLINE_SCRIPTS.as_str(), ""),
    };
    format!(
        "default-src 'none'; script-src 'self' {inline} 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' data:; connect-src 'self'{reload_socket}; frame-src 'self'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'"
    )
}
