//! The routes of rooms: opening one, finding one, its page and its socket.

use std::collections::HashMap;
use std::sync::Arc;

use app::{Page, RoomVisit, Site};
use axum::Router;
use axum::extract::{Path, Query, RawQuery, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use formats::room::VERSION;

use super::pages;
use crate::rooms::socket::{self, Caller};
use crate::rooms::{Code, Rooms, Secret};

const COOKIE: &str = "kindling-host=";
const COOKIE_SECONDS: u32 = 30 * 24 * 3600;

type Shared = State<(Arc<Site>, Arc<Rooms>)>;

pub fn routes(site: Arc<Site>, rooms: Arc<Rooms>) -> Router {
    Router::new()
        .route("/room", get(find).post(issue))
        .route("/room/{code}", get(page))
        .route("/room/{code}/", get(page))
        .layer(pages::compression())
        .route("/room/{code}/socket/{version}", get(connect))
        .with_state((site, rooms))
}

/// Stores nothing. The room opens when its host's socket reaches whichever process has that code.
async fn issue(State((site, _)): Shared, RawQuery(query): RawQuery) -> Response {
    let secret = Secret::fresh();
    let (path, secure) =
        (format!("/room/{}", secret.code()), if site.is_https() { "; Secure" } else { "" });
    let cookie = format!(
        "{COOKIE}{}; Path={path}; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}",
        secret.to_hex()
    );
    let settings = query.unwrap_or_else(|| format!("seed={}", rand::random::<u32>()));
    ([(header::SET_COOKIE, cookie)], Redirect::to(&format!("{path}?{settings}"))).into_response()
}

async fn find(
    State((site, _)): Shared,
    Query(form): Query<HashMap<String, String>>,
    request: Request,
) -> Response {
    // People paste the whole link as well.
    let typed =
        form.get("code").and_then(|text| text.trim().trim_end_matches('/').rsplit('/').next());
    match typed.and_then(Code::read) {
        Some(code) => Redirect::to(&format!("/room/{code}")).into_response(),
        None => pages::page(State(site), request).await,
    }
}

async fn page(State((site, _)): Shared, Path(text): Path<String>, request: Request) -> Response {
    let Some(code) = Code::read(&text) else { return pages::page(State(site), request).await };
    // The cookie, and a proxy's choice of process, depend on one spelling.
    if request.uri().path() != format!("/room/{code}") {
        return Redirect::to(&format!("/room/{code}")).into_response();
    }
    let mut visit = pages::visit(site, Page::room(), &request);
    visit.room = Some(RoomVisit {
        code: code.to_string(),
        is_host: secret(request.headers(), code).is_some(),
    });
    pages::render(visit, request).await
}

async fn connect(
    State((site, rooms)): Shared,
    Path((code, version)): Path<(String, String)>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(code) = Code::read(&code) else { return StatusCode::NOT_FOUND.into_response() };
    if !is_same_origin(&site, &headers) {
        return (StatusCode::FORBIDDEN, "Rooms take sockets only from this site's own pages.\n")
            .into_response();
    }
    socket::accept(
        upgrade,
        rooms,
        Caller { code, secret: secret(&headers, code), is_current: version.parse() == Ok(VERSION) },
    )
}

/// A program that is not a browser sends no origin, and has no visitor's cookie to misuse.
fn is_same_origin(site: &Site, headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let is_this_host = |(_, host)| headers.get(header::HOST).is_some_and(|ours| ours == host);
    site.public_url.as_deref() == Some(origin) || origin.split_once("://").is_some_and(is_this_host)
}

fn secret(headers: &HeaderMap, code: Code) -> Option<Secret> {
    let cookies = headers
        .get_all(header::COOKIE)
        .iter()
        .filter_map(|line| line.to_str().ok())
        .flat_map(|line| line.split(';'));
    cookies
        .filter_map(|cookie| Secret::read(cookie.trim().strip_prefix(COOKIE)?))
        .find(|secret| secret.code() == code)
}
