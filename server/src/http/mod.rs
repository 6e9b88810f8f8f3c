//! The site's routes, and serving them.

mod assets;
mod cache;
mod connections;
mod embeds;
mod guard;
mod lands;
mod layers;
mod pages;
mod pictures;
mod previews;
mod rooms;
mod sub_path;

use std::convert::Infallible;
use std::sync::Arc;

use app::Site;
use axum::routing::get;
use axum::serve::Listener;
use axum::{Router, middleware};
use routes::Route;
use sim::Model;
use tower_http::limit::RequestBodyLimitLayer;
use tower_http::trace::TraceLayer;

use crate::assets::Assets;
use crate::lands::Lands;
use crate::rooms::{Limits, Rooms};

pub struct Server {
    router: Router,
    rooms: Arc<Rooms>,
}

impl Server {
    pub(crate) fn new(
        site: Site,
        assets: Assets,
        models: &[&'static Model],
        limits: Limits,
        lands: &Lands,
    ) -> Self {
        let site = Arc::new(site);
        let rooms = Rooms::new(limits);
        let cache =
            middleware::from_fn_with_state(cache::PageCache::default(), cache::get_or_render);
        let pages = get(pages::page)
            .layer::<_, Infallible>(layers::compression())
            .layer::<_, Infallible>(middleware::from_fn(layers::in_background))
            .layer(cache);
        let room_routes = if site.has_rooms() {
            rooms::routes(site.clone(), rooms.clone())
        } else {
            Router::new()
        };
        let router = Router::new()
            .route(&Route::Health.path(), get(async || "ok\n"))
            .merge(assets::routes(assets))
            .merge(embeds::routes(assets, &site.base, models))
            .merge(lands::routes(lands))
            .merge(pictures::routes(models))
            .merge(previews::routes())
            .merge(room_routes)
            .fallback_service(pages.with_state(site.clone()))
            .layer(RequestBodyLimitLayer::new(guard::MAX_BODY_BYTES))
            .layer(middleware::from_fn_with_state(site.clone(), guard::guard))
            .layer(TraceLayer::new_for_http());
        Self { router: sub_path::mount(router, &site.base), rooms }
    }

    /// The service that answers each request.
    pub fn router(&self) -> Router {
        self.router.clone()
    }

    /// Serves `listener`'s connections until `stop` resolves, and then closes them.
    pub async fn run(self, listener: impl Listener, stop: impl Future<Output = ()>) {
        connections::serve(listener, self.router, stop).await;
        self.rooms.stop().await;
    }
}
