//! A room with what it holds of the server: its subscribers, and its share of all cells.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use formats::room::Standing;
use parking_lot::Mutex;
use sim::settings::Settings;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, broadcast};
use tokio::time::Instant;

use super::code::Secret;
use super::limits::Limits;
use super::room::Room;

/// A viewer this many updates behind is sent a snapshot instead.
const BACKLOG: usize = 32;

const NO_CELLS: &str =
    "The server is busy with other rooms. Choose a smaller forest, or try later.";

pub type SharedRoom = Arc<Mutex<OpenRoom>>;

pub struct OpenRoom {
    pub room: Room,
    /// Only this very secret makes a host, not any that has the same code.
    pub secret: Secret,
    /// The sender is dropped when the room closes, which ends every viewer's subscription.
    updates: Option<broadcast::Sender<Bytes>>,
    /// The room has a permit for each of its cells.
    cells: OwnedSemaphorePermit,
    last_used: Instant,
}

impl OpenRoom {
    /// Fails if `all_cells` has too few permits left.
    pub fn new(
        settings: Settings,
        standing: Option<Standing>,
        secret: Secret,
        all_cells: &Arc<Semaphore>,
    ) -> Result<Self, String> {
        Ok(Self {
            cells: reserve_cells(all_cells, settings.grid().area())?,
            room: Room::new(settings, standing),
            secret,
            updates: Some(broadcast::Sender::new(BACKLOG)),
            last_used: Instant::now(),
        })
    }

    /// Fails, and changes nothing, if the server cannot spare the cells of a larger forest.
    pub fn configure(&mut self, settings: Settings) -> Result<(), String> {
        let reserved = self.cells.num_permits();
        let needed = settings.grid().area();
        self.cells.merge(reserve_cells(self.cells.semaphore(), needed.saturating_sub(reserved))?);
        drop(self.cells.split(reserved.saturating_sub(needed)));
        self.room.configure(settings);
        Ok(())
    }

    /// A snapshot, and exactly the updates that follow it. A closed room gives nothing.
    pub fn subscribe(&mut self) -> Option<(Bytes, broadcast::Receiver<Bytes>)> {
        let updates = self.updates.as_ref()?.subscribe();
        Some((self.room.snapshot(), updates))
    }

    /// Sends every viewer the next update. An empty room computes nothing.
    pub fn broadcast_update(&mut self) {
        if let Some(updates) = &self.updates
            && !self.room.fleet.is_empty()
        {
            // Sending fails only if no viewer has subscribed yet.
            _ = updates.send(self.room.update());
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
        self.updates.is_none()
    }

    pub fn close(&mut self) {
        self.updates = None;
        drop(self.cells.split(self.cells.num_permits()));
    }
}

fn reserve_cells(all_cells: &Arc<Semaphore>, count: usize) -> Result<OwnedSemaphorePermit, String> {
    all_cells.clone().try_acquire_many_owned(count as u32).map_err(|_| NO_CELLS.into())
}
