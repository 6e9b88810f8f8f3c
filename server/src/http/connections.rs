//! Accepting connections, with the timeouts and limits that `axum::serve` lacks.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// Further connections wait in the system's queue.
const MAX_CONNECTIONS: usize = 10_000;
/// The request line and all headers together.
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// For a whole request head to arrive, and so also for an idle connection.
const READ_TIMEOUT: Duration = Duration::from_secs(10);
/// For a client that has stopped reading.
const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
/// For responses in flight when the server is asked to stop.
const STOP_TIMEOUT: Duration = Duration::from_secs(3);

pub async fn serve(mut listener: TcpListener, routes: Router, stop: impl Future<Output = ()>) {
    let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let accept = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            // axum's `accept` waits and tries again after an error, such as too many open files.
            let (stream, _) = Listener::accept(&mut listener).await;
            let connection = converse(stream, routes.clone(), stopping.clone());
            tasks.spawn(async move {
                connection.await;
                drop(place);
            });
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    stopping.cancel();
    tasks.close();
    _ = tokio::time::timeout(STOP_TIMEOUT, tasks.wait()).await;
}

async fn converse(stream: TcpStream, routes: Router, stopping: CancellationToken) {
    _ = stream.set_nodelay(true);
    // Or the system would queue megabytes of stale updates for a slow viewer.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&stream).set_tcp_notsent_lowat(32 * 1024);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(WRITE_TIMEOUT));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(READ_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(routes))
        .with_upgrades();
    let mut connection = pin!(connection);
    let outcome = tokio::select! {
        outcome = &mut connection => outcome,
        () = stopping.cancelled() => {
            connection.as_mut().graceful_shutdown();
            connection.await
        }
    };
    if let Err(error) = outcome {
        tracing::debug!(%error, "connection ended");
    }
}
