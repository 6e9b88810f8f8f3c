//! The pictures that stand for each page when its link is pasted somewhere.

use std::sync::{Arc, LazyLock};

use app::Page;
use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::get;
use formats::picture;
use sim::Automaton;
use sim::settings::{Settings, split_link};

use super::assets;

/// Each is drawn once, when it is first asked for.
pub fn routes() -> Router {
    Page::all().fold(Router::new(), |routes, page| {
        let png = Arc::new(LazyLock::new(|| draw(page.preview)));
        let serve = async move || {
            (assets::FOR_ANY_SITE, [(header::CONTENT_TYPE, "image/png")], Bytes::clone(&png))
        };
        routes.route(&page.preview_path(), get(serve))
    })
}

fn draw(link: &str) -> Bytes {
    let (path, query) = split_link(link);
    let automaton = Automaton::at(&path).expect("a preview is of a fire");
    // 1200 × 632 pixels, the shape that sites show.
    let settings = Settings::from_query(
        automaton.schema,
        &format!("seed=1&width=300&height=158&enlarge=4&{query}"),
    )
    .0;
    let mut png = Vec::new();
    picture::still(&settings, || automaton.warmed_up(&settings).picture(), &mut png)
        .expect("a preview is small");
    png.into()
}
