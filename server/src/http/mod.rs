//! `kindling serve`: its options, its routes, and starting and stopping it.

mod assets;
mod cache;
mod connections;
mod embeds;
mod guard;
mod pages;
mod previews;
mod rooms;

use std::convert::Infallible;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;

use app::Site;
use axum::routing::get;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tower_http::limit::RequestBodyLimitLayer;
use tower_http::trace::TraceLayer;
use tracing::level_filters::LevelFilter;

use crate::rooms::{Limits, Rooms};

#[derive(clap::Args)]
pub struct Options {
    /// Where to listen. 0.0.0.0:3000 lets other devices in
    #[arg(long, env = "KINDLING_ADDR", default_value = "127.0.0.1:3000", value_name = "HOST:PORT")]
    addr: String,
    /// The address that visitors see behind a proxy, such as https://fire.example.org
    #[arg(long, env = "KINDLING_PUBLIC_URL", value_name = "URL", value_parser = origin_of)]
    public_url: Option<String>,
    /// How much to log: off, error, warn, info, or debug for every request
    #[arg(long, env = "KINDLING_LOG", default_value = "info", value_name = "LEVEL")]
    log: LevelFilter,
    #[command(flatten)]
    limits: Limits,
}

fn origin_of(text: &str) -> Result<String, &'static str> {
    let url = url::Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("it must be a full address that begins with http:// or https://")?;
    if url.path() != "/" || url.query().is_some() || url.fragment().is_some() {
        return Err("Kindling is served from the root of a host, so leave out the path");
    }
    Ok(url.origin().ascii_serialization())
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "{0} is already in use. Stop the program using it, or choose another port with --addr 127.0.0.1:PORT."
    )]
    PortTaken(String),
    #[error(
        "cannot listen on {0}: {1}. --addr takes a host of this machine and a port, such as 127.0.0.1:3000."
    )]
    Listen(String, io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[tokio::main]
pub async fn serve(options: Options) -> Result<(), Error> {
    tracing_subscriber::fmt().with_max_level(options.log).with_writer(io::stderr).init();
    // Leptos needs an executor. This fails only if it already has one.
    _ = any_spawner::Executor::init_tokio();
    let stop = stop_signal()?;
    // Each viewer is an open file, and systems often begin by allowing only 1,024.
    _ = rlimit::increase_nofile_limit(65_536);

    let listener = TcpListener::bind(&options.addr).await.map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => Error::PortTaken(options.addr.clone()),
        _ => Error::Listen(options.addr.clone(), error),
    })?;
    let address = listener.local_addr()?;
    let site = Site {
        assets: assets::FOLDER,
        public_url: options.public_url,
        listens_on_loopback: address.ip().is_loopback(),
        has_rooms: options.limits.max_rooms > 0,
        hot_reload: hot_reload(),
    };
    let rooms = Rooms::new(options.limits);
    announce(address);
    connections::serve(listener, routes(Arc::new(site), rooms.clone()), stop).await;
    rooms.stop().await;
    tracing::info!("stopped");
    Ok(())
}

fn announce(address: SocketAddr) {
    let line = match address.ip().is_unspecified() {
        true => {
            format!("http://localhost:{}, and on this machine's other addresses", address.port())
        }
        false => format!("http://{address}"),
    };
    // A closed standard output is no reason to stop serving.
    _ = writeln!(io::stdout(), "Kindling is burning at {line}");
    tracing::info!(%address, "listening");
}

/// The settings of `cargo leptos`, when it has built this binary.
fn hot_reload() -> Option<leptos::config::LeptosOptions> {
    option_env!("LEPTOS_OUTPUT_NAME")?;
    leptos::config::get_configuration(None).ok().map(|file| file.leptos_options)
}

fn routes(site: Arc<Site>, rooms: Arc<Rooms>) -> Router {
    let remember = middleware::from_fn_with_state(cache::PageCache::default(), cache::remember);
    let pages = get(pages::page).layer::<_, Infallible>(pages::compression()).layer(remember);
    Router::new()
        .route("/healthz", get(async || "ok\n"))
        .merge(assets::routes(&site))
        .merge(embeds::routes())
        .merge(previews::routes())
        .merge(if site.has_rooms { rooms::routes(site.clone(), rooms) } else { Router::new() })
        .fallback_service(pages.with_state(site.clone()))
        .layer(RequestBodyLimitLayer::new(guard::MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(site, guard::guard))
        .layer(TraceLayer::new_for_http())
}

/// Resolves on Ctrl-C or SIGTERM. The handlers are in place as soon as this returns.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
