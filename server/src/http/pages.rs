//! Renders the page that a path names.

use std::sync::Arc;

use app::{Page, Site, Visit};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use sim::settings::tidy_path;

use super::guard::permissions;

pub async fn page(State(site): State<Arc<Site>>, request: Request) -> Response {
    let (path, query) = (request.uri().path(), request.uri().query());
    // A link may have taken a full stop or a bracket from the sentence around it.
    let tidy = tidy_path(path);
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-.".contains(&byte);
    if tidy != path && tidy.bytes().all(is_plain) && !tidy.starts_with("//") {
        let query = query.map(|query| format!("?{query}")).unwrap_or_default();
        return Redirect::temporary(&(tidy + &query)).into_response();
    }
    render(visit(site, Page::at(path), &request))
}

pub fn visit(site: Arc<Site>, page: &'static Page, request: &Request) -> Visit {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    Visit {
        origin: site
            .origin
            .clone()
            .unwrap_or_else(|| format!("http://{}", host.unwrap_or("localhost"))),
        site,
        page,
        query: request.uri().query().unwrap_or_default().to_owned(),
        room: None,
    }
}

pub fn render(visit: Visit) -> Response {
    let status = if visit.page.exists() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    let policy = app::security_policy(visit.page) + "; frame-ancestors 'none'";
    let policies = ([(header::CONTENT_SECURITY_POLICY, policy)], permissions(visit.page.model()));
    (status, policies, Html(app::render(visit))).into_response()
}
