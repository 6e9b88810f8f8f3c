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

pub fn routes() -> Router {
    Page::all().fold(Router::new(), |routes, page| {
        let stock = Stock::new(page, Picture::stock);
        routes.route(&Route::Preview(&page.route).path(), get(async move || stock.get().await))
    })
}

/// A picture that is drawn once, when it is first asked for.
#[derive(Clone)]
pub struct Stock {
    picture: Arc<LazyLock<Picture, Box<dyn FnOnce() -> Picture + Send>>>,
    /// Without this, every request that came during the drawing would hold a thread.
    drawn: Arc<OnceCell<Picture>>,
}

impl Stock {
    pub fn new(page: &'static Page, draw: fn(&Page) -> Picture) -> Self {
        Self {
            picture: Arc::new(LazyLock::new(Box::new(move || draw(page)))),
            drawn: Arc::default(),
        }
    }

    pub async fn get(self) -> Result<Picture, StatusCode> {
        let drawing = || spawn_blocking(move || Picture::clone(&self.picture));
        let picture = self.drawn.get_or_try_init(drawing).await;
        picture.cloned().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
    }
}
