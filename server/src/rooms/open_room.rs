//! A room with what it holds of the server: its subscribers, and its share of all cells.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use cpu_time::ThreadTime;
use formats::packed::pack;
use formats::room::InitialState;
use parking_lot::Mutex;
use sim::settings::Settings;
use sim::wildfire::Wildfire;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, broadcast};
use tokio::time::Instant;

use super::code::Secret;
use super::limits::{Limits, cells_of};
use super::room::Room;
use super::version_1::ClientState;

/// A viewer this many updates behind is sent a snapshot instead.
const BACKLOG: usize = 32;
/// A room may send this many bytes in an update, on average. A busier fire is slowed down.
const BYTES_AN_UPDATE: usize = 400_000;
/// Working out a byte costs about as much as sending it to this many viewers.
const ENCODING_COST: usize = 40;
/// A wildfire's step can burn a whole land. It rests for an update after each of these that it takes.
const SLOW_UPDATE: Duration = Duration::from_millis(25);

const NO_CELLS: &str =
    "The server is busy with other rooms. Choose a smaller forest or land, or try later.";

pub type SharedRoom = Arc<Mutex<OpenRoom>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    First,
    Current,
}

/// A message for every viewer, with the number of its update.
pub type Broadcast = (u32, Bytes);

/// What the viewers of one version are sent.
struct Feed {
    updates: broadcast::Sender<Broadcast>,
    /// It is encoded at most once an update, however many ask for it.
    snapshot: Option<Bytes>,
}

impl Feed {
    /// Gives what that cost, in bytes.
    fn send(&mut self, number: u32, message: Vec<u8>) -> usize {
        let cost = message.len() * (self.updates.receiver_count() + ENCODING_COST);
        // Sending fails only if nobody is subscribed.
        _ = self.updates.send((number, message.into()));
        self.snapshot = None;
        cost
    }
}

pub struct OpenRoom {
    pub room: Room,
    /// Only this very secret makes a host, not any that has the same code.
    pub secret: Secret,
    /// One for each version. They are dropped when the room closes, which ends every subscription.
    feeds: Option<[Feed; 2]>,
    /// Kept only while a viewer of the first version is here.
    old_clients: Option<ClientState>,
    /// The run waits while any bytes sent are still over the budget.
    excess_bytes: usize,
    /// The room has a permit for each of its cells.
    cells: OwnedSemaphorePermit,
    last_used: Instant,
}

impl OpenRoom {
    /// Fails if `all_cells` has too few permits left.
    pub fn new(
        settings: Settings,
        initial_state: InitialState,
        secret: Secret,
        all_cells: &Arc<Semaphore>,
    ) -> Result<Self, String> {
        Ok(Self {
            cells: reserve_cells(all_cells, cells_of(&settings))?,
            room: Room::new(settings, initial_state)?,
            secret,
            feeds: Some(
                [(); 2].map(|()| Feed { updates: broadcast::Sender::new(BACKLOG), snapshot: None }),
            ),
            old_clients: None,
            excess_bytes: 0,
            last_used: Instant::now(),
        })
    }

    /// Fails, and changes nothing, if the server cannot spare the cells of a larger forest.
    pub fn configure(&mut self, settings: Settings) -> Result<(), String> {
        if settings.schema().name != self.room.run().model().name() {
            return Err("Those are the settings of another kind of fire.".into());
        }
        let reserved = self.cells.num_permits();
        let needed = cells_of(&settings);
        self.cells.merge(reserve_cells(self.cells.semaphore(), needed.saturating_sub(reserved))?);
        drop(self.cells.split(reserved.saturating_sub(needed)));
        self.room.configure(settings);
        Ok(())
    }

    /// A snapshot, and exactly the updates that follow it. A closed room gives nothing.
    pub fn subscribe(
        &mut self,
        version: Version,
    ) -> Option<(Broadcast, broadcast::Receiver<Broadcast>)> {
        let (feed, room) = (&mut self.feeds.as_mut()?[version as usize], &self.room);
        let encode = || match version {
            Version::Current => pack(&room.snapshot()).into(),
            Version::First => {
                pack(&self.old_clients.get_or_insert_with(|| ClientState::of(room)).snapshot(room))
                    .into()
            }
        };
        let snapshot = feed.snapshot.get_or_insert_with(encode).clone();
        Some(((room.update_number(), snapshot), feed.updates.subscribe()))
    }

    /// Sends every viewer the next update. An empty room computes nothing.
    pub fn broadcast_update(&mut self) {
        let Some([first, current]) = self.feeds.as_mut().filter(|_| !self.room.fleet.is_empty())
        else {
            return;
        };
        self.excess_bytes = self.excess_bytes.saturating_sub(BYTES_AN_UPDATE);
        let began = ThreadTime::now();
        let message = self.room.update(self.excess_bytes > 0);
        if self.room.run().state::<Wildfire>().is_some() {
            self.excess_bytes +=
                began.elapsed().div_duration_f64(SLOW_UPDATE) as usize * BYTES_AN_UPDATE;
        }
        let number = self.room.update_number();
        self.excess_bytes += current.send(number, pack(&message));
        if first.updates.receiver_count() == 0 {
            (self.old_clients, first.snapshot) = (None, None);
        } else if let Some(old_clients) = &mut self.old_clients {
            self.excess_bytes +=
                first.send(number, pack(&old_clients.translate(&self.room, &message)));
        }
    }

    pub fn mark_used(&mut self) {
        self.last_used = Instant::now();
    }

    pub fn empty_for(&self) -> Option<Duration> {
        self.room.fleet.is_empty().then(|| self.last_used.elapsed())
    }

    pub fn has_expired(&self, limits: &Limits) -> bool {
        let is_empty = self.room.fleet.is_empty();
        let seconds = if is_empty { limits.room_empty_timeout } else { limits.room_idle_timeout };
        self.last_used.elapsed() >= Duration::from_secs(seconds.into())
    }

    pub fn is_closed(&self) -> bool {
        self.feeds.is_none()
    }

    pub fn close(&mut self) {
        self.feeds = None;
        drop(self.cells.split(self.cells.num_permits()));
    }
}

fn reserve_cells(all_cells: &Arc<Semaphore>, count: usize) -> Result<OwnedSemaphorePermit, String> {
    all_cells.clone().try_acquire_many_owned(count as u32).map_err(|_| NO_CELLS.into())
}
