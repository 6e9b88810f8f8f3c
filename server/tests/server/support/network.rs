//! A running server whose connections are pipes in memory, so that tests can pause time.

use std::{future, io};

use axum::serve::Listener;
use tokio::io::DuplexStream;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;

use super::site::{Site, server};

/// A writer blocks when this much is unread.
const PIPE_BYTES: usize = 64 * 1024;

pub struct RunningServer {
    pub site: Site,
    connections: mpsc::UnboundedSender<DuplexStream>,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl RunningServer {
    pub fn start(flags: &[&str]) -> Self {
        let server = server(sim::MODELS, flags);
        let site = Site(server.router());
        let (connections, incoming) = mpsc::unbounded_channel();
        let (stop, stopped) = oneshot::channel();
        let task = tokio::spawn(server.run(PipeListener(incoming), async { _ = stopped.await }));
        Self { site, connections, stop, task }
    }

    pub fn connect(&self) -> DuplexStream {
        let (client_end, server_end) = tokio::io::duplex(PIPE_BYTES);
        self.connections.send(server_end).unwrap();
        client_end
    }

    /// Asks the server to stop, and waits until it has.
    pub async fn stop(self) {
        self.stop.send(()).unwrap();
        self.task.await.unwrap();
    }
}

struct PipeListener(mpsc::UnboundedReceiver<DuplexStream>);

impl Listener for PipeListener {
    type Io = DuplexStream;
    type Addr = ();

    async fn accept(&mut self) -> (DuplexStream, ()) {
        match self.0.recv().await {
            Some(stream) => (stream, ()),
            None => future::pending().await,
        }
    }

    fn local_addr(&self) -> io::Result<()> {
        Ok(())
    }
}
