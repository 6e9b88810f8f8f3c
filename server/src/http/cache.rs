//! Pages as they were last sent. One depends only on its address, so a class that opens a link
//! costs one rendering and one compression.

use std::sync::Arc;

use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::response::Parts;
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use quick_cache::sync::Cache;

const MAX_PAGES: usize = 200;

/// The address, with its host and the encodings accepted.
type Key = (Uri, [Option<HeaderValue>; 2]);

#[derive(Clone)]
pub struct PageCache(Arc<Cache<Key, (Parts, Bytes)>>);

impl Default for PageCache {
    fn default() -> Self {
        Self(Arc::new(Cache::new(MAX_PAGES)))
    }
}

pub async fn get_or_render(
    State(PageCache(pages)): State<PageCache>,
    request: Request,
    next: Next,
) -> Response {
    if request.method() != Method::GET {
        return next.run(request).await;
    }
    let key = (
        request.uri().clone(),
        [header::HOST, header::ACCEPT_ENCODING].map(|name| request.headers().get(name).cloned()),
    );
    if let Some(page) = pages.get(&key) {
        return page.into_response();
    }
    let (parts, body) = next.run(request).await.into_parts();
    let Ok(body) = to_bytes(body, usize::MAX).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    if !parts.status.is_server_error() {
        pages.insert(key, (parts.clone(), body.clone()));
    }
    (parts, body).into_response()
}
