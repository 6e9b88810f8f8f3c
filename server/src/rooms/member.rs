//! One viewer's membership of a room, which ends when it is dropped.

use formats::room::{CloseCode, Command, HOST, Hello, Request, tools_of};
use sim::Brush;
use sim::forest::Forest;
use tokio::sync::broadcast::Receiver;

use super::close::CloseReason;
use super::code::Secret;
use super::fleet::REMOVED;
use super::flight::Leg;
use super::limits::Limits;
use super::open_room::{Broadcast, OpenRoom, SharedRoom, Version};
use super::room::Room;

/// A full room still lets its host in, from this many windows.
const EXTRA_HOST_VIEWERS: usize = 4;

pub struct Member {
    /// The id of the viewer's helicopter.
    pub id: u32,
    page: u32,
    version: Version,
    room: SharedRoom,
    limits: Limits,
}

/// What came of a command.
pub struct Outcome {
    /// The update that will show it.
    pub update: u32,
    pub refusal: Option<String>,
}

impl Member {
    pub fn join(
        room: SharedRoom,
        secret: Option<Secret>,
        hello: &Hello,
        version: Version,
        limits: Limits,
    ) -> Result<Self, CloseReason> {
        let mut open = room.lock();
        let is_host = secret == Some(open.secret);
        let most = usize::from(limits.max_room_viewers);
        if version == Version::First && open.room.run().state::<Forest>().is_none() {
            return Err(CloseReason::outdated());
        }
        if open.room.fleet.viewers() >= most + if is_host { EXTRA_HOST_VIEWERS } else { 0 } {
            let text = format!("This room is full: it takes {most} viewers.");
            return Err(CloseReason::new(CloseCode::Refused, text));
        }
        let grid = open.room.run().size();
        let id = open.room.fleet.add(is_host, hello.seat, &hello.name, grid);
        let id = id.map_err(|text| CloseReason::new(CloseCode::Removed, text))?;
        open.mark_used();
        drop(open);
        Ok(Self { id, page: hello.page, version, room, limits })
    }

    /// A snapshot, and exactly the updates that follow it.
    pub fn subscribe(&self) -> Result<(Broadcast, Receiver<Broadcast>), CloseReason> {
        self.room.lock().subscribe(self.version).ok_or_else(CloseReason::room_not_open)
    }

    pub fn check_still_welcome(&self) -> Result<(), CloseReason> {
        let is_removed =
            self.room.lock().room.fleet.get_mut(self.id).is_some_and(|it| it.is_removed());
        if is_removed { Err(CloseReason::new(CloseCode::Removed, REMOVED)) } else { Ok(()) }
    }

    /// The number of its page's latest request.
    pub fn last_request(&self) -> u32 {
        self.room
            .lock()
            .room
            .fleet
            .get_mut(self.id)
            .map_or(0, |craft| *craft.last_request(self.page))
    }

    /// Carries out a request, unless that has been done already, or its run is over.
    pub fn request(&self, Request { number, run, command }: &Request) -> Outcome {
        let mut open = self.room.lock();
        let is_order = matches!(command, Command::Fly { .. } | Command::Sweep { .. });
        let is_stale = is_order && *run != open.room.rules.run;
        let done = open.room.fleet.get_mut(self.id).map(|craft| craft.last_request(self.page));
        let is_new = done.filter(|done| **done < *number).map(|done| *done = *number).is_some();
        let refusal =
            (is_new && !is_stale).then(|| self.carry_out(&mut open, command).err()).flatten();
        Outcome { update: open.room.update_number().wrapping_add(1), refusal }
    }

    /// Carries out a command that has no number, or says why not.
    pub fn execute(&self, command: &Command) -> Result<(), String> {
        self.carry_out(&mut self.room.lock(), command)
    }

    fn carry_out(&self, open: &mut OpenRoom, command: &Command) -> Result<(), String> {
        if open.room.fleet.get_mut(self.id).is_none_or(|craft| craft.is_removed()) {
            return Err(REMOVED.into());
        }
        open.mark_used();
        let room = &mut open.room;
        match *command {
            Command::Refresh => {}
            Command::Fly { x, y, tool } => self.order(room, tool, Leg::to(x, y, tool, false))?,
            Command::Sweep { x, y, tool } => {
                self.order(room, Some(tool), Leg::to(x, y, Some(tool), true))?
            }
            Command::Name { id, ref name } if id == self.id => {
                if room.fleet.get_mut(id).is_some_and(|craft| craft.pilot.is_renamed) {
                    return Err("The host has chosen your name.".into());
                }
                room.fleet.name(id, name)?;
            }
            _ if self.id != HOST => return Err("Only the host can do that.".into()),
            Command::Name { id, ref name } => {
                room.fleet.name(id, name)?;
                room.fleet.get_mut(id).into_iter().for_each(|craft| craft.pilot.is_renamed = true);
            }
            Command::Configure(ref query) => open.configure(self.limits.read_settings(query)?)?,
            Command::Reset => room.reset(),
            Command::Step => room.request_step(),
            Command::Lock(locked) => room.rules.locked = locked,
            Command::Allow(tool, is_allowed) => room.allow(tool, is_allowed),
            Command::Start => room.start(),
            Command::Remove(id) => room.fleet.remove(id),
        }
        Ok(())
    }

    fn order(&self, room: &mut Room, tool: Option<Brush>, leg: Leg) -> Result<(), String> {
        if tool.is_some_and(|tool| !tools_of(room.run().model()).contains(&tool)) {
            return Err("This fire has no such tool.".into());
        }
        match tool.and_then(|tool| room.rules.objection(tool, self.id == HOST)) {
            Some(objection) => Err(objection.into()),
            None => room.fleet.get_mut(self.id).map_or(Ok(()), |craft| craft.flight.order(leg)),
        }
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        let mut open = self.room.lock();
        open.room.fleet.leave(self.id);
        if open.room.fleet.is_empty() {
            open.mark_used();
        }
    }
}
