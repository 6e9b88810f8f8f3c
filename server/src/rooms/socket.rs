//! One viewer's WebSocket. Whatever goes wrong here ends this socket alone.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use formats::packed::{pack, unpack};
use formats::room::{Command, Ending, MAX_COMMAND_BYTES, Opening, Seat, ServerMessage};
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::close::CloseReason;
use super::code::{Code, Secret};
use super::member::Member;
use super::rate_limit::TokenBucket;
use super::registry::Rooms;

/// The first message must arrive within this time.
const JOIN_TIMEOUT: Duration = Duration::from_secs(5);
/// A viewer has this long to answer a close frame.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(5);
/// A viewer that has sent nothing for two of these is dropped.
const PING_INTERVAL: Duration = Duration::from_secs(15);
/// A request for a snapshot counts as this many messages.
const REFRESH_COST: u32 = 10;
/// A closing socket reads and discards at most this many messages.
const MAX_DRAINED_MESSAGES: usize = 1000;

/// What the request for the socket showed.
pub struct Handshake {
    pub code: Code,
    pub secret: Option<Secret>,
    pub is_current_version: bool,
}

pub fn accept(upgrade: WebSocketUpgrade, rooms: Arc<Rooms>, handshake: Handshake) -> Response {
    // Each send is awaited, so the write buffer never holds more than one message.
    let upgrade = upgrade.read_buffer_size(MAX_COMMAND_BYTES).write_buffer_size(0);
    let most = handshake.secret.map_or(MAX_COMMAND_BYTES, |_| rooms.limits.host_message_bytes());
    let upgrade = upgrade.max_message_size(most).max_frame_size(most);
    upgrade.on_upgrade(move |socket| {
        let rate_limit = TokenBucket::new(rooms.limits.max_message_rate);
        let viewer = Viewer { socket, rate_limit, last_received: Instant::now() };
        rooms.sockets.track_future(viewer.serve(rooms.clone(), handshake))
    })
}

struct Viewer {
    socket: WebSocket,
    rate_limit: TokenBucket,
    last_received: Instant,
}

enum Disconnect {
    /// The viewer has left or fallen silent, so no reason can reach it.
    ByViewer,
    ByServer(CloseReason),
}

impl Disconnect {
    fn by_server(code: Ending, text: impl Into<String>) -> Self {
        Self::ByServer(CloseReason::new(code, text))
    }
}

impl From<CloseReason> for Disconnect {
    fn from(reason: CloseReason) -> Self {
        Self::ByServer(reason)
    }
}

impl Viewer {
    async fn serve(mut self, rooms: Arc<Rooms>, handshake: Handshake) {
        let disconnect = tokio::select! {
            Err(disconnect) = self.join_and_relay(&rooms, handshake) => disconnect,
            () = rooms.stopping.cancelled() => {
                Disconnect::by_server(Ending::Gone, "The server has stopped.")
            }
        };
        _ = timeout(CLOSE_TIMEOUT, self.close(disconnect)).await;
    }

    async fn join_and_relay(
        &mut self,
        rooms: &Arc<Rooms>,
        handshake: Handshake,
    ) -> Result<Infallible, Disconnect> {
        if !handshake.is_current_version {
            let text = "Kindling has been updated. Reload this page.";
            return Err(Disconnect::by_server(Ending::Outdated, text));
        }
        let Ok(_permit) = rooms.viewers.try_acquire() else {
            let text = format!("The server has its limit of {} viewers.", rooms.limits.max_viewers);
            return Err(Disconnect::by_server(Ending::Refused, text));
        };
        let first = timeout(JOIN_TIMEOUT, self.recv_command()).await;
        let (seat, opening) = match first.map_err(|_| Disconnect::ByViewer)? {
            Ok(Command::Join { settings }) => (Seat::default(), settings.map(Opening::from)),
            Ok(Command::Enter { seat, opening }) => (seat, opening),
            _ => {
                let text = "The first message must be Join or Enter.";
                return Err(Disconnect::by_server(Ending::Misbehaved, text));
            }
        };
        let member = rooms.join(handshake.code, handshake.secret, seat, opening)?;
        self.send_message(&ServerMessage::Welcome { id: member.id }).await?;
        self.relay(&member).await
    }

    /// Passes the room's updates to the viewer, and the viewer's commands to the room.
    async fn relay(&mut self, member: &Member) -> Result<Infallible, Disconnect> {
        let mut updates = self.resubscribe(member).await?;
        let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                update = updates.recv() => match update {
                    Ok(update) => self.send_frame(Message::Binary(update)).await?,
                    Err(RecvError::Lagged(_) | RecvError::Closed) => {
                        updates = self.resubscribe(member).await?;
                    }
                },
                command = self.recv_command() => match command? {
                    Command::Refresh => {
                        self.rate_limit.spend(REFRESH_COST - 1);
                        updates = self.resubscribe(member).await?;
                    }
                    command => if let Err(reason) = member.execute(&command) {
                        self.send_message(&ServerMessage::Refused(reason)).await?;
                    },
                },
                _ = pings.tick() => {
                    if self.last_received.elapsed() > 2 * PING_INTERVAL {
                        return Err(Disconnect::ByViewer);
                    }
                    self.send_frame(Message::Ping(Bytes::new())).await?;
                }
            }
        }
    }

    /// Sends a snapshot, and gives the updates that follow it.
    async fn resubscribe(&mut self, member: &Member) -> Result<Receiver<Bytes>, Disconnect> {
        let (snapshot, updates) = member.subscribe()?;
        self.send_frame(Message::Binary(snapshot)).await?;
        Ok(updates)
    }

    async fn send_message(&mut self, message: &ServerMessage) -> Result<(), Disconnect> {
        self.send_frame(Message::Binary(pack(message).into())).await
    }

    /// The connection's own write timeout ends this for a viewer that has stopped reading.
    async fn send_frame(&mut self, frame: Message) -> Result<(), Disconnect> {
        self.socket.send(frame).await.map_err(|_| Disconnect::ByViewer)
    }

    /// The next command. Nothing is lost if the wait is cancelled.
    async fn recv_command(&mut self) -> Result<Command, Disconnect> {
        loop {
            let frame = self.socket.recv().await.ok_or(Disconnect::ByViewer)?;
            self.last_received = Instant::now();
            self.rate_limit.spend(1);
            if self.rate_limit.is_overdrawn() {
                return Err(Disconnect::by_server(Ending::Misbehaved, "Too many messages."));
            }
            match frame {
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Close(_)) => return Err(Disconnect::ByViewer),
                Ok(Message::Binary(bytes)) if let Some(command) = unpack(&bytes) => {
                    return Ok(command);
                }
                _ => {
                    let text = "A message was malformed or too large.";
                    return Err(Disconnect::by_server(Ending::Misbehaved, text));
                }
            }
        }
    }

    async fn close(&mut self, disconnect: Disconnect) {
        if let Disconnect::ByServer(reason) = disconnect {
            _ = self.socket.send(Message::Close(Some(reason.into_frame()))).await;
        }
        // Closing with messages unread would reset the connection, and lose the reason.
        for _ in 0..MAX_DRAINED_MESSAGES {
            let Some(Ok(_)) = self.socket.recv().await else { break };
        }
    }
}
