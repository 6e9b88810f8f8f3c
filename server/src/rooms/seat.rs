//! One viewer's place in a room, given up when it is dropped.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use formats::room::Command;
use parking_lot::Mutex;
use tokio::sync::broadcast::Receiver;

use super::{NO_CELLS, OpenRoom, Rooms};

pub struct Seat {
    pub(super) rooms: Arc<Rooms>,
    pub(super) shared: Arc<Mutex<OpenRoom>>,
    pub id: u32,
    pub is_host: bool,
}

impl Seat {
    /// A snapshot, and exactly the updates that follow it. Nothing if the room has closed.
    pub fn catch_up(&self) -> Option<(Bytes, Receiver<Bytes>)> {
        let mut open = self.shared.lock();
        let updates = open.updates.as_ref()?.subscribe();
        Some((open.room.snapshot(), updates))
    }

    /// Carries out a command, or says why not.
    pub fn command(&self, command: &Command) -> Result<(), String> {
        if !self.is_host && !matches!(command, Command::Fly { .. }) {
            return Err("Only the host can do that.".into());
        }
        let mut open = self.shared.lock();
        open.last_used = Instant::now();
        let Command::Configure(query) = command else {
            return open.room.obey(self.id, self.is_host, command);
        };
        let settings = self.rooms.limits.read(query)?;
        let (held, wanted) = (open.cells.num_permits(), settings.grid().area());
        let more =
            self.rooms.cells.clone().try_acquire_many_owned(wanted.saturating_sub(held) as u32);
        open.cells.merge(more.map_err(|_| NO_CELLS)?);
        open.cells.split(held.saturating_sub(wanted));
        open.room.configure(settings);
        Ok(())
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut open = self.shared.lock();
        open.room.fleet.remove(self.id);
        if open.room.fleet.len() == 0 {
            open.last_used = Instant::now();
        }
    }
}
