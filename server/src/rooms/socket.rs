//! One viewer's WebSocket. Whatever goes wrong here ends this socket alone.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use formats::packed::{pack, unpack};
use formats::room::version_1::ServerMessage as FirstMessage;
use formats::room::{
    CloseCode, Command, MAX_COMMAND_BYTES, Request, ServerMessage, UPDATES_A_SECOND,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::close::CloseReason;
use super::code::{Code, Secret};
use super::member::{Member, Outcome};
use super::open_room::{Broadcast, Version};
use super::rate_limit::TokenBucket;
use super::registry::Rooms;
use super::version_1;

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
    /// As the address has it.
    pub version: Option<u32>,
}

pub fn accept(upgrade: WebSocketUpgrade, rooms: Arc<Rooms>, handshake: Handshake) -> Response {
    // Each send is awaited, so the write buffer never holds more than one message.
    let upgrade = upgrade.read_buffer_size(MAX_COMMAND_BYTES).write_buffer_size(0);
    let most = handshake.secret.map_or(MAX_COMMAND_BYTES, |_| rooms.limits.host_message_bytes());
    let upgrade = upgrade.max_message_size(most).max_frame_size(most);
    upgrade.on_upgrade(move |socket| {
        let rate_limit = TokenBucket::new(rooms.limits.max_message_rate);
        let viewer = Viewer {
            socket,
            rate_limit,
            last_received: Instant::now(),
            unanswered: VecDeque::new(),
        };
        rooms.sockets.track_future(viewer.serve(rooms.clone(), handshake))
    })
}

struct Viewer {
    socket: WebSocket,
    rate_limit: TokenBucket,
    last_received: Instant,
    /// Each request's number, until the update that shows its outcome has been sent.
    unanswered: VecDeque<(u32, Outcome)>,
}

enum Disconnect {
    /// The viewer has left or fallen silent, so no reason can reach it.
    ByViewer,
    ByServer(CloseReason),
}

impl Disconnect {
    fn by_server(code: CloseCode, text: impl Into<String>) -> Self {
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
                Disconnect::by_server(CloseCode::Gone, "The server has stopped.")
            }
        };
        _ = timeout(CLOSE_TIMEOUT, self.close(disconnect)).await;
    }

    async fn join_and_relay(
        &mut self,
        rooms: &Arc<Rooms>,
        handshake: Handshake,
    ) -> Result<Infallible, Disconnect> {
        let version = match handshake.version {
            Some(1) => Version::First,
            Some(formats::room::VERSION) => Version::Current,
            _ => return Err(CloseReason::outdated().into()),
        };
        let Ok(_permit) = rooms.viewers.try_acquire() else {
            let text = format!("The server has its limit of {} viewers.", rooms.limits.max_viewers);
            return Err(Disconnect::by_server(CloseCode::Refused, text));
        };
        let first = timeout(JOIN_TIMEOUT, self.recv_bytes()).await;
        let hello = match (version, first.map_err(|_| Disconnect::ByViewer)?) {
            (Version::First, Ok(bytes)) => unpack(&bytes).and_then(version_1::hello),
            (Version::Current, Ok(bytes)) => unpack(&bytes),
            _ => None,
        };
        let text = "The first message must be one that joins the room.";
        let hello = hello.ok_or(Disconnect::by_server(CloseCode::Misbehaved, text))?;
        let member = rooms.join(handshake.code, handshake.secret, hello, version)?;
        match (version, member.id) {
            (Version::First, id) => self.send_message(&FirstMessage::Welcome { id }).await?,
            (Version::Current, id) => {
                self.send_message(&ServerMessage::Welcome { id, done: member.last_request() })
                    .await?
            }
        }
        self.relay(&member, version).await
    }

    /// Passes the room's updates to the viewer, and the viewer's commands to the room.
    async fn relay(&mut self, member: &Member, version: Version) -> Result<Infallible, Disconnect> {
        let mut updates = self.resubscribe(member).await?;
        let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                update = updates.recv() => match update {
                    Ok(update) => self.send_update(member, update).await?,
                    Err(RecvError::Lagged(_) | RecvError::Closed) => {
                        updates = self.resubscribe(member).await?;
                    }
                },
                bytes = self.recv_bytes() => {
                    if self.take_command(member, version, &bytes?).await? == Some(Command::Refresh) {
                        self.rate_limit.spend(REFRESH_COST - 1);
                        updates = self.resubscribe(member).await?;
                    }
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

    /// Has the room carry out a message, and gives its command.
    async fn take_command(
        &mut self,
        member: &Member,
        version: Version,
        bytes: &[u8],
    ) -> Result<Option<Command>, Disconnect> {
        if version == Version::Current {
            let request: Request = decode(bytes)?;
            self.unanswered.push_back((request.number, member.request(&request)));
            return Ok(Some(request.command));
        }
        let command = version_1::command(decode(bytes)?);
        if let Some(Err(reason)) = command.as_ref().map(|command| member.execute(command)) {
            self.send_message(&FirstMessage::Refused(reason)).await?;
        }
        Ok(command)
    }

    /// Sends a snapshot, and gives the updates that follow it.
    async fn resubscribe(&mut self, member: &Member) -> Result<Receiver<Broadcast>, Disconnect> {
        let (snapshot, updates) = member.subscribe()?;
        self.send_update(member, snapshot).await?;
        Ok(updates)
    }

    async fn send_update(
        &mut self,
        member: &Member,
        (update, bytes): Broadcast,
    ) -> Result<(), Disconnect> {
        // Only now and then, since every viewer would otherwise take the room's lock at every update.
        if update.is_multiple_of(UPDATES_A_SECOND / 2) {
            member.check_still_welcome()?;
        }
        self.send_frame(Message::Binary(bytes)).await?;
        let is_shown = |(_, outcome): &mut (u32, Outcome)| outcome.update <= update;
        while let Some((number, Outcome { refusal, .. })) = self.unanswered.pop_front_if(is_shown) {
            self.send_message(&ServerMessage::Done { number, refusal }).await?;
        }
        Ok(())
    }

    async fn send_message(&mut self, message: &(impl Serialize + Sync)) -> Result<(), Disconnect> {
        self.send_frame(Message::Binary(pack(message).into())).await
    }

    /// The connection's own write timeout ends this for a viewer that has stopped reading.
    async fn send_frame(&mut self, frame: Message) -> Result<(), Disconnect> {
        self.socket.send(frame).await.map_err(|_| Disconnect::ByViewer)
    }

    /// The next message. Nothing is lost if the wait is cancelled.
    async fn recv_bytes(&mut self) -> Result<Bytes, Disconnect> {
        loop {
            let frame = self.socket.recv().await.ok_or(Disconnect::ByViewer)?;
            self.last_received = Instant::now();
            self.rate_limit.spend(1);
            if self.rate_limit.is_overdrawn() {
                return Err(Disconnect::by_server(CloseCode::Misbehaved, "Too many messages."));
            }
            match frame {
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Close(_)) => return Err(Disconnect::ByViewer),
                Ok(Message::Binary(bytes)) => return Ok(bytes),
                _ => return Err(malformed()),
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

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Disconnect> {
    unpack(bytes).ok_or_else(malformed)
}

fn malformed() -> Disconnect {
    Disconnect::by_server(CloseCode::Misbehaved, "A message was malformed or too large.")
}
