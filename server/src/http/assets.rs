//! The files embedded by the build script, shown to `tower-http` as a folder so that it does the
//! content negotiation.

use std::future::{Ready, ready};
use std::io::{self, Cursor};
use std::path::PathBuf;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::SystemTime;

use app::Site;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Router, middleware};
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::ServeDir;
use tower_http::services::fs::{Backend, File, Metadata};

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The headers that let another site's page use a file.
pub const FOR_ANY_SITE: [(&str, &str); 2] =
    [("access-control-allow-origin", "*"), ("cross-origin-resource-policy", "cross-origin")];

/// The folder is named by a hash of everything in it, so its files never change. The policy is for
/// the worker, which obeys that of its own script.
const HEADERS: [(&str, &str); 2] = [
    ("cache-control", "public, max-age=31536000, immutable"),
    (
        "content-security-policy",
        "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'; frame-ancestors 'none'",
    ),
];

/// A file that the build always makes.
pub fn file(name: &str) -> &'static [u8] {
    FILES.iter().find(|(known, _)| *known == name).map_or(&[], |(_, bytes)| bytes)
}

pub fn routes(site: &Site) -> Router {
    let files = ServeDir::with_backend("", Embedded).precompressed_br().precompressed_gzip();
    let routes = Router::new()
        .nest_service(FOLDER, files)
        .route_layer(middleware::map_response(add_headers))
        .route("/favicon.ico", get(async || Redirect::temporary(&format!("{FOLDER}/favicon.svg"))));
    match &site.hot_reload {
        Some(leptos) => {
            routes.nest_service("/pkg", ServeDir::new(format!("{}/pkg", leptos.site_root)))
        }
        None => routes,
    }
}

async fn add_headers(response: Response) -> Response {
    let is_found = response.status().is_success() || response.status().is_redirection();
    if is_found { (HEADERS, FOR_ANY_SITE, response).into_response() } else { response }
}

#[derive(Clone)]
struct Embedded;

#[derive(Clone)]
struct Asset(Cursor<&'static [u8]>);

impl Backend for Embedded {
    type File = Asset;
    type Metadata = Asset;
    type OpenFuture = Ready<io::Result<Asset>>;
    type MetadataFuture = Ready<io::Result<Asset>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let file =
            FILES.iter().find(|(name, _)| path.strip_prefix(".").is_ok_and(|path| path == *name));
        ready(
            file.map(|(_, bytes)| Asset(Cursor::new(bytes))).ok_or(io::ErrorKind::NotFound.into()),
        )
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        self.open(path)
    }
}

impl Metadata for Asset {
    fn is_dir(&self) -> bool {
        false
    }

    /// Any fixed time will do, since the file at an address never changes.
    fn modified(&self) -> io::Result<SystemTime> {
        Ok(SystemTime::UNIX_EPOCH)
    }

    fn len(&self) -> u64 {
        self.0.get_ref().len() as u64
    }
}

impl File for Asset {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for Asset {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(cx, into)
    }
}

impl AsyncSeek for Asset {
    fn start_seek(mut self: Pin<&mut Self>, to: io::SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(to)
    }

    fn poll_complete(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(cx)
    }
}
