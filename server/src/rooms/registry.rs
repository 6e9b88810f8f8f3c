//! Which rooms are open, and the clock that drives each.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use formats::room::{CloseCode, Hello, InitialState, UPDATES_A_SECOND};
use parking_lot::Mutex;
use sim::Model;
use tokio::sync::Semaphore;
use tokio::time::MissedTickBehavior;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::close::CloseReason;
use super::code::{Code, Secret};
use super::limits::{Limits, cells_of};
use super::member::Member;
use super::open_room::{OpenRoom, SharedRoom, Version};

/// A room that has been empty for longer gives way to a new one. A host's reload takes less.
const EVICTION_DELAY: Duration = Duration::from_secs(30);
/// Sockets have this long to close when the server stops.
const STOP_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Rooms {
    pub(super) limits: Limits,
    /// Code that needs both this lock and a room's must take this one first.
    open: Mutex<HashMap<Code, SharedRoom>>,
    /// Each socket has one of these permits.
    pub(super) viewers: Semaphore,
    /// Each cell of each room has one of these permits.
    cells: Arc<Semaphore>,
    pub(super) stopping: CancellationToken,
    pub(super) sockets: TaskTracker,
}

impl Rooms {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            limits,
            open: Mutex::default(),
            viewers: Semaphore::new(limits.max_viewers.into()),
            cells: Arc::new(Semaphore::new(limits.max_total_cells as usize)),
            stopping: CancellationToken::new(),
            sockets: TaskTracker::new(),
        })
    }

    /// Closes every socket, and waits a moment for the viewers to answer.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.sockets.close();
        _ = tokio::time::timeout(STOP_TIMEOUT, self.sockets.wait()).await;
    }

    /// The model of a room that is open.
    pub fn model(&self, code: Code) -> Option<&'static Model> {
        Some(self.open.lock().get(&code)?.lock().room.run().model())
    }

    /// Adds a viewer to a room. With its secret and an `initial_state`, first opens the room if need be.
    pub(super) fn join(
        self: &Arc<Self>,
        code: Code,
        secret: Option<Secret>,
        mut hello: Hello,
        version: Version,
    ) -> Result<Member, CloseReason> {
        let mut open = self.open.lock();
        let room = match (open.get(&code).cloned(), secret.zip(hello.initial_state.take())) {
            (Some(room), _) => room,
            (None, Some((secret, initial_state))) => self
                .open_room(&mut open, secret, initial_state)
                .map_err(|text| CloseReason::new(CloseCode::Refused, text))?,
            (None, None) => return Err(CloseReason::room_not_open()),
        };
        Member::join(room, secret, &hello, version, self.limits)
    }

    fn open_room(
        self: &Arc<Self>,
        open: &mut HashMap<Code, SharedRoom>,
        secret: Secret,
        initial_state: InitialState,
    ) -> Result<SharedRoom, String> {
        let settings = self.limits.read_settings(&initial_state.rules.settings)?;
        let most = usize::from(self.limits.max_rooms);
        while open.len() >= most || self.cells.available_permits() < cells_of(&settings) {
            let Some(evicted) = longest_abandoned(open).and_then(|code| open.remove(&code)) else {
                break;
            };
            evicted.lock().close();
        }
        if open.len() >= most {
            return Err(format!("The server has its limit of {most} rooms open. Try later."));
        }
        let room = OpenRoom::new(settings, initial_state, secret, &self.cells)?;
        let room = Arc::new(Mutex::new(room));
        open.insert(secret.code(), room.clone());
        tokio::spawn(self.clone().drive(room.clone()));
        tracing::info!(rooms = open.len(), "room opened");
        Ok(room)
    }

    /// Sends the room's updates until it expires or is evicted.
    async fn drive(self: Arc<Self>, room: SharedRoom) {
        let mut clock = tokio::time::interval(Duration::from_secs(1) / UPDATES_A_SECOND);
        clock.set_missed_tick_behavior(MissedTickBehavior::Skip);
        loop {
            clock.tick().await;
            let mut room = room.lock();
            if room.is_closed() {
                return;
            }
            if room.has_expired(&self.limits) {
                break;
            }
            room.broadcast_update();
        }
        // The room is found by identity, since its host may have opened another with its code.
        self.open.lock().retain(|_, other| !Arc::ptr_eq(other, &room));
        room.lock().close();
        tracing::info!("room expired");
    }
}

fn longest_abandoned(open: &HashMap<Code, SharedRoom>) -> Option<Code> {
    let empty = open.iter().filter_map(|(code, room)| Some((room.lock().empty_for()?, *code)));
    let abandoned = empty.filter(|(time, _)| *time > EVICTION_DELAY);
    abandoned.max_by_key(|(time, _)| *time).map(|(_, code)| code)
}
