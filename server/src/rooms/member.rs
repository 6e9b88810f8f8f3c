//! One viewer's membership of a room, which ends when it is dropped.

use axum::body::Bytes;
use formats::room::{Command, Ending, Seat};
use tokio::sync::broadcast::Receiver;

use super::close::CloseReason;
use super::code::Secret;
use super::fleet::Leg;
use super::limits::Limits;
use super::open_room::SharedRoom;

/// A full room still lets its host in, from this many windows.
const EXTRA_HOST_VIEWERS: usize = 4;

pub struct Member {
    /// The id of the viewer's helicopter.
    pub id: u32,
    is_host: bool,
    room: SharedRoom,
    limits: Limits,
}

impl Member {
    pub fn join(
        room: SharedRoom,
        secret: Option<Secret>,
        seat: Seat,
        limits: Limits,
    ) -> Result<Self, CloseReason> {
        let mut open = room.lock();
        let is_host = secret == Some(open.secret);
        let most = usize::from(limits.max_room_viewers);
        if open.room.fleet.len() >= most + if is_host { EXTRA_HOST_VIEWERS } else { 0 } {
            let text = format!("This room is full: it takes {most} viewers.");
            return Err(CloseReason::new(Ending::Refused, text));
        }
        open.mark_used();
        let id = open.room.add_helicopter(is_host, seat);
        drop(open);
        Ok(Self { id, is_host, room, limits })
    }

    /// A snapshot, and exactly the updates that follow it.
    pub fn subscribe(&self) -> Result<(Bytes, Receiver<Bytes>), CloseReason> {
        self.room.lock().subscribe().ok_or_else(CloseReason::room_not_open)
    }

    /// Carries out a command, or says why not.
    pub fn execute(&self, command: &Command) -> Result<(), String> {
        if !self.is_host && !matches!(command, Command::Fly { .. } | Command::Sweep { .. }) {
            return Err("Only the host can do that.".into());
        }
        let mut open = self.room.lock();
        open.mark_used();
        match *command {
            Command::Fly { tool: Some(_), .. } | Command::Sweep { .. }
                if open.room.is_locked() && !self.is_host =>
            {
                return Err("The host has locked the tools.".into());
            }
            Command::Fly { x, y, tool } => {
                open.room.fleet.order(self.id, Leg::to(x, y, tool, false))?
            }
            Command::Sweep { x, y, tool } => {
                open.room.fleet.order(self.id, Leg::to(x, y, Some(tool), true))?
            }
            Command::Configure(ref query) => open.configure(self.limits.read_settings(query)?)?,
            Command::Reset => open.room.reset(),
            Command::Step => open.room.request_step(),
            Command::Lock(locked) => open.room.set_locked(locked),
            Command::Join { .. } | Command::Enter { .. } | Command::Refresh => {}
        }
        Ok(())
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        let mut open = self.room.lock();
        open.room.fleet.remove(self.id);
        if open.room.fleet.is_empty() {
            open.mark_used();
        }
    }
}
