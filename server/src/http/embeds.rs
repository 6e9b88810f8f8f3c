//! The routes of embeds, with the headers that let other sites use them.

use std::sync::Arc;

use axum::Router;
use axum::extract::{RawQuery, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use routes::{Base, Route};
use sim::Model;

use super::assets::FOR_ANY_SITE;
use super::guard::permissions;
use crate::assets::Assets;
use crate::embeds::{self, Embed, FRAME_POLICY};

/// A page that isolates itself with `require-corp` frames only those that do so too.
const FRAME_HEADERS: [(&str, &str); 2] =
    [("content-security-policy", FRAME_POLICY), ("cross-origin-embedder-policy", "require-corp")];

pub fn routes(assets: Assets, base: &Base, models: &[&'static Model]) -> Router {
    let script = embeds::element(assets, base);
    let element = (FOR_ANY_SITE, [("content-type", "text/javascript")], script);
    let routes = Router::new().route(&Route::Element.path(), get(element));
    models.iter().fold(routes, |routes, &model| {
        let path = Route::Embed(model.name()).path();
        let own_routes = Router::new()
            .route(&path, get(frame))
            .route(&format!("{path}/"), get(frame))
            .route(
                &Route::EmbedFile(model.name()).path(),
                get(file).layer(axum::middleware::from_fn(super::layers::in_background)),
            )
            .with_state(Arc::new(Embed::new(model, assets, base.clone())));
        routes.merge(own_routes)
    })
}

async fn frame(State(embed): State<Arc<Embed>>) -> Response {
    (FOR_ANY_SITE, FRAME_HEADERS, permissions(Some(embed.model)), Html(embed.frame()))
        .into_response()
}

async fn file(State(embed): State<Arc<Embed>>, RawQuery(query): RawQuery) -> Response {
    let disposition = format!("attachment; filename=\"{}.html\"", embed.model.name());
    let page = embed.file(&query.unwrap_or_default());
    ([(header::CONTENT_DISPOSITION, disposition)], Html(page)).into_response()
}
