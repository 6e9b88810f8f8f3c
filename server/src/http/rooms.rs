//! The routes of rooms: opening one, finding one, its page and its socket.

use std::sync::Arc;

use app::{Page, RoomVisit, Site};
use axum::Router;
use axum::extract::{Path, RawQuery, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use formats::room::model_of;
use routes::Route;
use sim::Model;
use sim::forest::FOREST;
use sim::settings::common::SEED;
use sim::settings::{split_link, tidy_path};
use url::form_urlencoded;

use super::{layers, pages};
use crate::rooms::socket::{self, Handshake};
use crate::rooms::{Code, Rooms, Secret};

const HOST_COOKIE: &str = "kindling-host";
const HOST_COOKIE_LIFETIME: Duration = Duration::days(30);

type Shared = State<(Arc<Site>, Arc<Rooms>)>;

pub fn routes(site: Arc<Site>, rooms: Arc<Rooms>) -> Router {
    let room = Route::Room("{code}").path();
    Router::new()
        .route(&Route::Lobby.path(), get(find).post(issue))
        .route(&room, get(page))
        .route(&format!("{room}/"), get(page))
        .layer(layers::compression())
        .layer(axum::middleware::from_fn(layers::in_background))
        .route(&Route::RoomSocket("{code}", "{version}").path(), get(connect))
        .with_state((site, rooms))
}

fn room_path(code: Code) -> String {
    Route::Room(&code.to_string()).path()
}

/// Stores nothing. The room opens when its host's socket reaches whichever process has that code.
async fn issue(State((site, _)): Shared, RawQuery(query): RawQuery) -> Response {
    let mut query = query.unwrap_or_else(|| (FOREST.showpiece)(Model::USUAL_STAGE));
    let model = model_of(&query);
    let (settings, _) = model.settings(&query);
    // The forest's page says what a room takes, and offers a forest that fits.
    if model.name() == FOREST.name()
        && site.rooms.is_some_and(|capacity| capacity.fitted(&settings).is_some())
    {
        return Redirect::to(&Route::Model(FOREST.name()).link(&query)).into_response();
    }
    if !settings.is_given(SEED.name()) {
        query = format!("{query}&{}={}", SEED.name(), rand::random::<u32>());
    }
    let secret = Secret::random();
    let code = secret.code().to_string();
    let cookie = Cookie::build((HOST_COOKIE, secret.to_hex()))
        .path(site.base.path(Route::Room(&code)))
        .max_age(HOST_COOKIE_LIFETIME)
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(site.is_https());
    let link = Route::Room(&code).link(&query);
    ([(header::SET_COOKIE, cookie.to_string())], Redirect::to(&link)).into_response()
}

async fn find(State((site, _)): Shared, request: Request) -> Response {
    match typed_code(request.uri().query().unwrap_or_default()) {
        Some(code) => Redirect::to(&room_path(code)).into_response(),
        None => pages::page(State(site), request).await,
    }
}

/// The code in the lobby's form, where people also paste a room's whole link.
fn typed_code(query: &str) -> Option<Code> {
    let fields = form_urlencoded::parse(query.as_bytes());
    let (_, text) = fields.filter(|(name, _)| name == "code").last()?;
    let (path, _) = split_link(text.split('#').next()?);
    Code::parse(path.rsplit('/').next()?)
}

async fn page(
    State((site, rooms)): Shared,
    Path(text): Path<String>,
    request: Request,
) -> Response {
    let Some(code) = Code::parse(&tidy_path(&text)) else {
        let mut lobby = pages::visit(site, Page::at(&Route::Lobby.path()), &request);
        lobby.query =
            form_urlencoded::Serializer::new(String::new()).append_pair("code", &text).finish();
        return (StatusCode::NOT_FOUND, pages::render(lobby)).into_response();
    };
    // The cookie, and a proxy's choice of process, depend on one spelling.
    if request.uri().path() != room_path(code) {
        return Redirect::to(&room_path(code)).into_response();
    }
    let mut visit = pages::visit(site, Page::room(), &request);
    visit.room = Some(RoomVisit {
        code: code.to_string(),
        // A page that finds it is for the wrong model loads again, with the room's settings.
        model: rooms
            .model(code)
            .filter(|_| visit.query.is_empty())
            .unwrap_or_else(|| model_of(&visit.query)),
        is_host: host_secret(request.headers(), code).is_some(),
    });
    pages::render(visit)
}

async fn connect(
    State((site, rooms)): Shared,
    Path((code, version)): Path<(String, String)>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(code) = Code::parse(&code) else { return StatusCode::NOT_FOUND.into_response() };
    if !is_same_origin(&site, &headers) {
        return (StatusCode::FORBIDDEN, "Rooms take sockets only from this site's own pages.\n")
            .into_response();
    }
    let handshake =
        Handshake { code, secret: host_secret(&headers, code), version: version.parse().ok() };
    socket::accept(upgrade, rooms, handshake)
}

/// A program that is not a browser sends no origin, and has no visitor's cookie to misuse.
fn is_same_origin(site: &Site, headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let is_this_host = |(_, host)| headers.get(header::HOST).is_some_and(|ours| ours == host);
    site.origin.as_deref() == Some(origin) || origin.split_once("://").is_some_and(is_this_host)
}

/// The secret of the room with this code, if a cookie has it.
fn host_secret(headers: &HeaderMap, code: Code) -> Option<Secret> {
    let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies
        .filter(|cookie| cookie.name() == HOST_COOKIE)
        .filter_map(|cookie| Secret::from_hex(cookie.value()))
        .find(|secret| secret.code() == code)
}
