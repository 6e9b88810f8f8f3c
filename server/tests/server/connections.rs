//! The limits and timeouts of one connection.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::timeout;

use crate::support::network::RunningServer;

/// Sends `request`, and gives all that arrives before the server closes the connection.
async fn exchange(server: &RunningServer, request: &str) -> String {
    let mut connection = server.connect();
    connection.write_all(request.as_bytes()).await.unwrap();
    let mut response = String::new();
    let read = timeout(Duration::from_secs(11), connection.read_to_string(&mut response)).await;
    read.expect("the connection stayed open").unwrap();
    response
}

#[tokio::test(start_paused = true)]
async fn oversized_headers_are_refused_and_the_server_goes_on() {
    let server = RunningServer::start(&[]);
    let request =
        format!("GET /doom HTTP/1.1\r\nHost: a\r\nCookie: {}\r\n\r\n", "a".repeat(40_000));
    assert!(exchange(&server, &request).await.starts_with("HTTP/1.1 431 "));
    let health = exchange(&server, "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n").await;
    assert!(health.starts_with("HTTP/1.1 200 "));
}

#[tokio::test(start_paused = true)]
async fn a_client_that_never_finishes_its_request_is_dropped() {
    let server = RunningServer::start(&[]);
    let response = exchange(&server, "GET /doom HTTP/1.1\r\nHost: a").await;
    assert!(!response.contains("200"), "{response}");
}
