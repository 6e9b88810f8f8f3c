//! One viewer's WebSocket. Whatever goes wrong here ends this socket alone.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::response::Response;
use formats::packed::{pack, unpack};
use formats::room::{Command, Ending, MAX_COMMAND_BYTES, ServerMessage};
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{MissedTickBehavior, interval_at, timeout};

use super::{Code, Farewell, GONE, Rooms, Seat, Secret};

/// For the first message, and for saying goodbye.
const PATIENCE: Duration = Duration::from_secs(5);
/// A viewer that has answered nothing for two of these is dropped.
const PING_GAP: Duration = Duration::from_secs(15);
/// A snapshot counts as this many messages.
const REFRESH_COST: f64 = 10.0;
/// The longest reason that a close frame can carry.
const REASON_BYTES: usize = 123;

/// What the request for the socket showed.
pub struct Caller {
    pub code: Code,
    pub secret: Option<Secret>,
    pub is_current: bool,
}

pub fn accept(upgrade: WebSocketUpgrade, rooms: Arc<Rooms>, caller: Caller) -> Response {
    // Each send is awaited, so the write buffer never holds more than one message.
    let upgrade = upgrade.read_buffer_size(MAX_COMMAND_BYTES).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MAX_COMMAND_BYTES).max_frame_size(MAX_COMMAND_BYTES);
    upgrade.on_upgrade(move |socket| {
        let rate = f64::from(rooms.limits.max_message_rate);
        let viewer = Viewer { socket, rate, allowance: 2.0 * rate, last_heard: Instant::now() };
        rooms.sockets.track_future(viewer.serve(rooms.clone(), caller))
    })
}

struct Viewer {
    socket: WebSocket,
    rate: f64,
    /// Messages that it may still send. They come back at `rate` a second.
    allowance: f64,
    last_heard: Instant,
}

/// Why a conversation ended. None if there is nobody left to tell.
type End = Option<Farewell>;

fn misbehaved(reason: &str) -> End {
    Some((Ending::Misbehaved, reason.into()))
}

impl Viewer {
    async fn serve(mut self, rooms: Arc<Rooms>, caller: Caller) {
        let end = tokio::select! {
            Err(end) = self.converse(&rooms, caller) => end,
            () = rooms.stopping.cancelled() => Some((Ending::Gone, "The server has stopped.".into())),
        };
        let goodbye = async {
            if let Some((ending, reason)) = end {
                let reason = reason[..reason.floor_char_boundary(REASON_BYTES)].into();
                _ = self
                    .socket
                    .send(Message::Close(Some(CloseFrame { code: ending as u16, reason })))
                    .await;
            }
            // Closing with messages unread would reset the connection, and lose the reason.
            for _ in 0..1000 {
                let Some(Ok(_)) = self.socket.recv().await else { break };
            }
        };
        _ = timeout(PATIENCE, goodbye).await;
    }

    async fn converse(&mut self, rooms: &Arc<Rooms>, caller: Caller) -> Result<Infallible, End> {
        if !caller.is_current {
            return Err(Some((
                Ending::Outdated,
                "Kindling has been updated. Reload this page.".into(),
            )));
        }
        let full = || {
            (
                Ending::Refused,
                format!("The server has its limit of {} viewers.", rooms.limits.max_viewers),
            )
        };
        let _place = rooms.viewers.try_acquire().map_err(|_| full())?;
        let Ok(Command::Join { settings }) =
            timeout(PATIENCE, self.hear()).await.map_err(|_| None)?
        else {
            return Err(misbehaved("The first message must be Join."));
        };
        let seat = rooms.enter(caller.code, caller.secret, settings.as_deref())?;
        self.tell(&ServerMessage::Welcome { id: seat.id }).await?;
        let mut updates = self.catch_up(&seat).await?;
        let mut pings = interval_at((Instant::now() + PING_GAP).into(), PING_GAP);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                update = updates.recv() => match update {
                    Ok(update) => self.send(Message::Binary(update)).await?,
                    Err(RecvError::Lagged(_) | RecvError::Closed) => updates = self.catch_up(&seat).await?,
                },
                command = self.hear() => match command? {
                    Command::Refresh => {
                        self.allowance -= REFRESH_COST - 1.0;
                        updates = self.catch_up(&seat).await?;
                    }
                    command => if let Err(reason) = seat.command(&command) {
                        self.tell(&ServerMessage::Refused(reason)).await?;
                    },
                },
                _ = pings.tick() => {
                    if self.last_heard.elapsed() > 2 * PING_GAP {
                        return Err(None);
                    }
                    self.send(Message::Ping(Bytes::new())).await?;
                }
            }
        }
    }

    async fn catch_up(&mut self, seat: &Seat) -> Result<Receiver<Bytes>, End> {
        let (snapshot, updates) = seat.catch_up().ok_or_else(|| (Ending::Gone, GONE.into()))?;
        self.send(Message::Binary(snapshot)).await?;
        Ok(updates)
    }

    async fn tell(&mut self, news: &ServerMessage) -> Result<(), End> {
        self.send(Message::Binary(pack(news).into())).await
    }

    /// The connection's own write timeout ends this for a viewer that has stopped reading.
    async fn send(&mut self, message: Message) -> Result<(), End> {
        self.socket.send(message).await.map_err(|_| None)
    }

    /// The next command. Nothing is lost if the wait is cancelled.
    async fn hear(&mut self) -> Result<Command, End> {
        loop {
            let message = self.socket.recv().await.ok_or(None)?;
            let rest =
                std::mem::replace(&mut self.last_heard, Instant::now()).elapsed().as_secs_f64();
            self.allowance = (self.allowance + rest * self.rate).min(2.0 * self.rate) - 1.0;
            match message {
                _ if self.allowance < 0.0 => return Err(misbehaved("Too many messages.")),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Close(_)) => return Err(None),
                Ok(Message::Binary(bytes)) if let Some(command) = unpack(&bytes) => {
                    return Ok(command);
                }
                _ => return Err(misbehaved("A message was malformed or too large.")),
            }
        }
    }
}
