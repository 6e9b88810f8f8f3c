//! The stock pictures that stand for each page when its link is pasted somewhere.

use std::sync::{Arc, LazyLock};

use app::Page;
use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use formats::picture::Shot;
use routes::Route;
use sim::Run;
use tokio::sync::OnceCell;
use tokio::task::spawn_blocking;

use crate::pictures::Picture;

/// These make 1200 × 632 pixels, the shape that sites show. A page may choose others that do.
const USUAL_SETTINGS: [(&str, &str); 4] =
    [("seed", "1"), ("width", "300"), ("height", "158"), ("enlarge", "4")];

/// Each is drawn once, when it is first asked for.
pub fn routes() -> Router {
    Page::all().fold(Router::new(), |routes, page| {
        let picture = Arc::new(LazyLock::new(|| draw(page)));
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

fn draw(page: &Page) -> Picture {
    let (model, query) = page.preview;
    let (mut settings, problems) = model.settings(query);
    debug_assert_eq!(problems, []);
    for (name, value) in USUAL_SETTINGS {
        if !settings.is_chosen(name) {
            settings.set_text(name, value).expect("every model takes these");
        }
    }
    let shot = Shot::of(&mut Run::new(model, settings).warmed_up(), 0.0);
    shot.ok().as_ref().and_then(Picture::png).expect("a preview is small")
}
