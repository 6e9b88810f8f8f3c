//! The embedded files, shown to `tower-http` as a folder so that it does the content negotiation.

use std::future::{Ready, ready};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Router, middleware};
use routes::Route;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::ServeDir;
use tower_http::services::fs::{Backend, File, Metadata};

use crate::assets::Assets;

/// The headers that let another site's page use a file.
pub const FOR_ANY_SITE: [(&str, &str); 2] =
    [("access-control-allow-origin", "*"), ("cross-origin-resource-policy", "cross-origin")];

/// The folder is named by a hash of everything in it, so its files never change. The policy is for
/// the worker, which follows that of its own script.
const HEADERS: [(&str, &str); 2] = [
    ("cache-control", "public, max-age=31536000, immutable"),
    (
        "content-security-policy",
        "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'; frame-ancestors 'none'",
    ),
];

pub fn routes(assets: Assets) -> Router {
    let files = ServeDir::with_backend("", Folder(assets)).precompressed_br().precompressed_gzip();
    let favicon = Redirect::temporary(&assets.path_of("favicon.svg"));
    Router::new()
        .nest_service(&assets.folder(), files)
        .route_layer(middleware::map_response(add_headers))
        .route(&Route::Favicon.path(), get(favicon))
}

async fn add_headers(response: Response) -> Response {
    let is_found = response.status().is_success() || response.status().is_redirection();
    if is_found { (HEADERS, FOR_ANY_SITE, response).into_response() } else { response }
}

#[derive(Clone)]
struct Folder(Assets);

#[derive(Clone)]
struct Asset(Cursor<&'static [u8]>);

impl Backend for Folder {
    type File = Asset;
    type Metadata = Asset;
    type OpenFuture = Ready<io::Result<Asset>>;
    type MetadataFuture = Ready<io::Result<Asset>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let name = path.strip_prefix(".").ok().and_then(Path::to_str);
        let bytes = name.and_then(|name| self.0.get(name));
        ready(bytes.map(|bytes| Asset(Cursor::new(bytes))).ok_or(io::ErrorKind::NotFound.into()))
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
