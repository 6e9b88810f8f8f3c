//! The stock pictures that stand for each page when its link is pasted somewhere.

use std::sync::{Arc, LazyLock};

use app::Page;
use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use routes::Route;
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;

use crate::pictures::Picture;

/// Each is drawn once, when it is first asked for.
pub fn routes() -> Router {
    Page::all().fold(Router::new(), |routes, page| {
        let picture = Arc::new(LazyLock::new(|| Picture::stock(page)));
        // Without this cell, every request that came during the drawing would hold a thread.
        let drawn = Arc::new(OnceCell::new());
        let serve = async move || {
            let drawing = || spawn_blocking(move || Picture::clone(&picture));
            let picture = drawn.get_or_try_init(drawing).await;
            picture.cloned().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
        };
        routes.route(&Route::Preview(&page.route).path(), get(serve))
    })
}
