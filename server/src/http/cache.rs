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

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU16, Ordering};

    use axum::body::Body;
    use axum::{Router, middleware};
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_page_is_remembered_but_a_failure_is_not() {
        let renderings = Arc::new(AtomicU16::new(0));
        let render = move || async move {
            match renderings.fetch_add(1, Ordering::Relaxed) {
                1 => StatusCode::OK,
                _ => StatusCode::INTERNAL_SERVER_ERROR,
            }
        };
        let cache = middleware::from_fn_with_state(PageCache::default(), get_or_render);
        let site = Router::new().fallback(render).layer(cache);
        for expected in [500, 200, 200] {
            let response = site.clone().oneshot(Request::new(Body::empty())).await.unwrap();
            assert_eq!(response.status(), expected);
        }
    }
}
