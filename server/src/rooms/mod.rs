//! Shared rooms: which are open, who may enter, and the clock that drives each.

mod code;
mod fleet;
mod limits;
mod room;
mod seat;
pub mod socket;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use formats::room::{Ending, UPDATES_A_SECOND};
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, broadcast};
use tokio::time::MissedTickBehavior;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use code::{Code, Secret};
pub use limits::Limits;
use room::Room;
use seat::Seat;

/// A viewer this many updates behind is sent a snapshot instead.
const BACKLOG: usize = 32;
/// A full room still lets its host in, from this many windows.
const HOST_SEATS: usize = 4;
/// A room that has been empty for longer gives way to a new one. A host's reload takes less.
const RELOAD_TIME: Duration = Duration::from_secs(30);

const GONE: &str =
    "This room is not open. It has expired, or the server has restarted, or the code is wrong.";
const NO_CELLS: &str =
    "The server is busy with other rooms. Choose a smaller forest, or try later.";

type Farewell = (Ending, String);

pub struct Rooms {
    pub limits: Limits,
    open: Mutex<HashMap<Code, Arc<Mutex<OpenRoom>>>>,
    viewers: Arc<Semaphore>,
    cells: Arc<Semaphore>,
    stopping: CancellationToken,
    sockets: TaskTracker,
}

/// Lock [`Rooms::open`] first, if both are needed.
struct OpenRoom {
    room: Room,
    /// Only this very secret makes a host, not any that has the same code.
    secret: Secret,
    /// None once the room has closed, which ends every viewer's subscription.
    updates: Option<broadcast::Sender<Bytes>>,
    /// The room's share of all cells.
    cells: OwnedSemaphorePermit,
    last_used: Instant,
}

impl Rooms {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            limits,
            open: Mutex::default(),
            viewers: Arc::new(Semaphore::new(limits.max_viewers.into())),
            cells: Arc::new(Semaphore::new(limits.max_total_cells as usize)),
            stopping: CancellationToken::new(),
            sockets: TaskTracker::new(),
        })
    }

    /// Tells every viewer, and waits a moment for them to hear.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.sockets.close();
        _ = tokio::time::timeout(Duration::from_secs(2), self.sockets.wait()).await;
    }

    /// Seats a viewer. With the room's secret and `settings`, first opens it if need be.
    fn enter(
        self: &Arc<Self>,
        code: Code,
        secret: Option<Secret>,
        settings: Option<&str>,
    ) -> Result<Seat, Farewell> {
        let mut open = self.open.lock();
        let shared = match (open.get(&code).cloned(), secret.zip(settings)) {
            (Some(shared), _) => shared,
            (None, Some((secret, query))) => {
                let room = self
                    .prepare(&mut open, secret, query)
                    .map_err(|reason| (Ending::Refused, reason))?;
                let shared = Arc::new(Mutex::new(room));
                open.insert(code, shared.clone());
                tokio::spawn(self.clone().drive(code, shared.clone()));
                tracing::info!(rooms = open.len(), "room opened");
                shared
            }
            (None, None) => return Err((Ending::Gone, GONE.into())),
        };
        let mut entered = shared.lock();
        let (is_host, most) =
            (secret == Some(entered.secret), usize::from(self.limits.max_room_viewers));
        if entered.room.fleet.len() >= most + if is_host { HOST_SEATS } else { 0 } {
            return Err((Ending::Refused, format!("This room is full: it takes {most} viewers.")));
        }
        entered.last_used = Instant::now();
        let id = entered.room.admit(is_host);
        drop(entered);
        Ok(Seat { rooms: self.clone(), shared, id, is_host })
    }

    fn prepare(
        &self,
        open: &mut HashMap<Code, Arc<Mutex<OpenRoom>>>,
        secret: Secret,
        query: &str,
    ) -> Result<OpenRoom, String> {
        let settings = self.limits.read(query)?;
        let (area, most) = (settings.grid().area(), usize::from(self.limits.max_rooms));
        while open.len() >= most || self.cells.available_permits() < area {
            let abandoned =
                open.iter().filter_map(|(code, room)| Some((room.lock().empty_for()?, *code)));
            let oldest =
                abandoned.filter(|(time, _)| *time > RELOAD_TIME).max_by_key(|(time, _)| *time);
            let Some(closed) = oldest.and_then(|(_, code)| open.remove(&code)) else { break };
            closed.lock().close();
        }
        if open.len() >= most {
            return Err(format!("The server has its limit of {most} rooms open. Try later."));
        }
        let cells = self.cells.clone().try_acquire_many_owned(area as u32).map_err(|_| NO_CELLS)?;
        let updates = Some(broadcast::Sender::new(BACKLOG));
        Ok(OpenRoom {
            room: Room::new(settings),
            secret,
            updates,
            cells,
            last_used: Instant::now(),
        })
    }

    /// Sends the room's updates until it closes. An empty room computes nothing.
    async fn drive(self: Arc<Self>, code: Code, shared: Arc<Mutex<OpenRoom>>) {
        let mut clock = tokio::time::interval(Duration::from_secs(1) / UPDATES_A_SECOND);
        clock.set_missed_tick_behavior(MissedTickBehavior::Skip);
        loop {
            clock.tick().await;
            let mut open = shared.lock();
            let is_empty = open.empty_for().is_some();
            let patience = if is_empty {
                self.limits.room_empty_timeout
            } else {
                self.limits.room_idle_timeout
            };
            if open.last_used.elapsed().as_secs() >= patience.into() {
                break;
            }
            let OpenRoom { room, updates: Some(updates), .. } = &mut *open else { return };
            if !is_empty {
                _ = updates.send(room.update());
            }
        }
        // By now the code may belong to the same room, opened again.
        self.open.lock().retain(|other, room| *other != code || !Arc::ptr_eq(room, &shared));
        shared.lock().close();
        tracing::info!("room expired");
    }
}

impl OpenRoom {
    fn empty_for(&self) -> Option<Duration> {
        (self.room.fleet.len() == 0).then(|| self.last_used.elapsed())
    }

    fn close(&mut self) {
        self.updates = None;
        self.cells.split(self.cells.num_permits());
    }
}
