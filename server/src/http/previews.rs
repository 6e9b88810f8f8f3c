//! The pictures that stand for each page when its link is pasted somewhere.

use std::sync::{Arc, LazyLock};

use app::Page;
use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::get;
use formats::picture::{self, Shot};
use routes::Route;
use sim::Run;

use super::assets;

/// These settings make 1200 × 632 pixels, the shape that sites show.
const COMMON_SETTINGS: &str = "seed=1&width=300&height=158&enlarge=4";

/// Each is drawn once, when it is first asked for.
pub fn routes() -> Router {
    Page::all().fold(Router::new(), |routes, page| {
        let png = Arc::new(LazyLock::new(|| draw(page)));
        let serve = async move || {
            (assets::FOR_ANY_SITE, [(header::CONTENT_TYPE, "image/png")], Bytes::clone(&png))
        };
        routes.route(&Route::Preview(&page.route).path(), get(serve))
    })
}

fn draw(page: &Page) -> Bytes {
    let (model, query) = page.preview;
    let (settings, problems) = model.settings(&format!("{COMMON_SETTINGS}&{query}"));
    debug_assert_eq!(problems, []);
    let shot = Shot::of(&mut Run::new(model, settings).warmed_up(), 0.0);
    let mut png = Vec::new();
    shot.and_then(|shot| picture::still(&shot, &mut png)).expect("a preview is small");
    png.into()
}
