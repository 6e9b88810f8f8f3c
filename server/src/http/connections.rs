//! Accepting connections, with the timeouts and limits that `axum::serve` lacks.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// Further connections wait in the system's queue.
const MAX_CONNECTIONS: usize = 10_000;
/// This bounds the request line and all headers together.
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// A whole request head must arrive in this time, which therefore also ends an idle connection.
const READ_TIMEOUT: Duration = Duration::from_secs(10);
/// A client that reads nothing for this long is dropped.
const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
/// Responses in flight have this long to finish when the server is asked to stop.
const STOP_TIMEOUT: Duration = Duration::from_secs(3);

pub async fn serve(mut listener: impl Listener, routes: Router, stop: impl Future<Output = ()>) {
    let tasks = TaskTracker::new();
    let stopping = CancellationToken::new();
    let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let accept = async {
        while let Ok(permit) = permits.clone().acquire_owned().await {
            // axum's `accept` waits and tries again after an error, such as too many open files.
            let (stream, _) = listener.accept().await;
            let connection = serve_connection(stream, routes.clone(), stopping.clone());
            tasks.spawn(async move {
                connection.await;
                drop(permit);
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

async fn serve_connection(
    stream: impl AsyncRead + AsyncWrite + Send + 'static,
    routes: Router,
    stopping: CancellationToken,
) {
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(WRITE_TIMEOUT));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(READ_TIMEOUT)
        .max_header_size(MAX_HEADER_BYTES)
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
