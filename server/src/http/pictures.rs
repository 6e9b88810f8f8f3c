//! The routes of a link's own first picture: the poster on its stage, and its preview in a chat.

use std::sync::Arc;

use app::Page;
use axum::Router;
use axum::extract::{RawQuery, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use routes::Route;
use sim::Model;

use super::assets::FOR_ANY_SITE;
use super::previews::Stock;
use crate::pictures::{Picture, Purpose, Refusal, Store};

/// The address outlives a release, and the next may paint its scenery differently.
const CACHE_CONTROL: &str = "public, max-age=86400";

type Shared = State<(Arc<Store>, &'static Model, Purpose, Stock)>;

pub fn routes(models: &[&'static Model]) -> Router {
    let store = Arc::new(Store::default());
    models.iter().fold(Router::new(), |routes, &model| {
        let stock = Stock::new(Page::at(&Route::Model(model.name()).path()), Picture::light_stock);
        let serve =
            |purpose| get(first_picture).with_state((store.clone(), model, purpose, stock.clone()));
        routes
            .route(&Route::Poster(model.name()).path(), serve(Purpose::Poster))
            .route(&Route::LinkPreview(model.name()).path(), serve(Purpose::Preview))
    })
}

async fn first_picture(
    State((store, model, purpose, stock)): Shared,
    RawQuery(query): RawQuery,
) -> Response {
    let (settings, _) = model.settings(&query.unwrap_or_default());
    let (cache_control, response) = match store.get_or_draw(model, settings, purpose).await {
        Ok(picture) => (CACHE_CONTROL, picture.into_response()),
        Err(Refusal::TooCostly) => (CACHE_CONTROL, fallback(purpose, stock).await),
        Err(Refusal::Busy) => ("no-store", fallback(purpose, stock).await),
    };
    ([(header::CACHE_CONTROL, cache_control)], response).into_response()
}

/// On a stage, another run's picture would mislead, so it gets none.
async fn fallback(purpose: Purpose, stock: Stock) -> Response {
    match purpose {
        Purpose::Poster => Picture::blank().into_response(),
        Purpose::Preview => stock.get().await.into_response(),
    }
}

impl IntoResponse for Picture {
    fn into_response(self) -> Response {
        (FOR_ANY_SITE, [(header::CONTENT_TYPE, self.media_type)], self.bytes).into_response()
    }
}
