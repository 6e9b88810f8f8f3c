//! Serving under a sub-path. The routes know nothing of it: it comes off each request on the way
//! in, and goes on each redirect on the way out.

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use routes::Base;

pub fn mount(routes: Router, base: &Base) -> Router {
    if base.prefix.is_empty() {
        return routes;
    }
    // A layer of `routes` itself would run only after a route was chosen.
    let layer = middleware::from_fn_with_state(base.clone(), translate);
    Router::new().fallback_service(routes).layer(layer)
}

/// A path without the prefix is served as it is, for health checks and for proxies that strip it.
async fn translate(State(base): State<Base>, mut request: Request, next: Next) -> Response {
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    let stripped = base.strip(request.uri().path()).map(|path| format!("{path}{query}").parse());
    if let Some(Ok(uri)) = stripped {
        *request.uri_mut() = uri;
    }
    let mut response = next.run(request).await;
    if let Some(location) = response.headers_mut().get_mut(header::LOCATION) {
        let prefixed = [base.prefix.as_bytes(), location.as_bytes()].concat();
        *location = HeaderValue::from_bytes(&prefixed).expect("both parts are header text");
    }
    response
}
