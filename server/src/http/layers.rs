//! The layers that compress a response, and make it away from the threads that serve.

use std::sync::LazyLock;

use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use crate::background::{Background, cores};

/// Any link may be a new page to compress, so speed matters more than the last few bytes.
const GZIP_LEVEL: i32 = 1;

pub fn compression() -> CompressionLayer {
    CompressionLayer::new().quality(CompressionLevel::Precise(GZIP_LEVEL))
}

/// Answers in the background, so that a class that arrives at once holds up no room. A body is
/// compressed as it is read, so it is read there too.
pub async fn in_background(request: Request, next: Next) -> Response {
    static RENDERERS: LazyLock<Background> = LazyLock::new(|| Background::new(cores(), 5));
    let runtime = Handle::current();
    let answer = async {
        let (parts, body) = next.run(request).await.into_parts();
        Some((parts, to_bytes(body, usize::MAX).await.ok()?))
    };
    match RENDERERS.run(move || runtime.block_on(answer)).await.flatten() {
        Some((parts, body)) => Response::from_parts(parts, body.into()),
        None => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
