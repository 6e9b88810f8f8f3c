//! Renders the page that a path names.

use std::sync::Arc;

use app::{Page, Site, Visit};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use leptos::nonce::Nonce;
use leptos::prelude::provide_context;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

/// Pages are compressed at every request, so speed matters more than the last few bytes.
pub fn compression() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Precise(1))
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
        fresh_seed: rand::random(),
        room: None,
    }
}

pub async fn render(visit: Visit, request: Request) -> Response {
    let (nonce, exists) = (Nonce::new(), visit.page.exists());
    let policy = content_security_policy(&visit.site, &nonce);
    let render = leptos_axum::render_app_async_with_context(
        move || provide_context(nonce.clone()),
        move || app::document(visit.clone()),
    );
    let mut response = render(request).await;
    if !exists {
        *response.status_mut() = StatusCode::NOT_FOUND;
    }
    if let Ok(policy) = HeaderValue::try_from(policy) {
        response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    response
}

fn content_security_policy(site: &Site, nonce: &str) -> String {
    let reload_socket = if site.hot_reload.is_some() { " ws:" } else { "" };
    format!(
        "default-src 'none'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' data:; connect-src 'self'{reload_socket}; frame-src 'self'; base-uri 'none'; \
         form-action 'self'; frame-ancestors 'none'"
    )
}
