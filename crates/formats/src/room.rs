//! What a room's server and its viewers say to each other. `docs/rooms.md` describes it.

use serde::{Deserialize, Serialize};
use sim::Brush;
use sim::forest::Transplant;
use sim::forest::changes::Change;
use sim::forest::planes::Cell;
use sim::settings::Settings;
use sim::settings::common::{HEIGHT, START, WIDTH};

/// Raised when a message changes, and not when a command is added. It is the last part of the socket's address.
pub const VERSION: u32 = 1;

pub const UPDATES_A_SECOND: u32 = 20;

/// Helicopters are placed in sixteenths of a cell.
pub const PARTS_OF_A_CELL: f64 = 16.0;

/// A guest's. A host also has room for a link and for an [`Opening`]'s cells.
pub const MAX_COMMAND_BYTES: usize = 2048;

/// Where `/forest` leaves an [`Opening`] in its tab, for the room's page.
pub const HANDOVER_KEY: &str = "kindling/room/opening/1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// The first message. The host sends settings, with which a room that is not open is opened.
    Join {
        settings: Option<String>,
    },
    /// Asks for a fresh snapshot.
    Refresh,
    /// Flies to a cell, after any drops that are waiting, and uses a tool there if one is given.
    Fly {
        x: u16,
        y: u16,
        tool: Option<Brush>,
    },
    /// The rest are the host's alone. Settings are a query of `/forest`, and include wind and pause.
    Configure(String),
    Reset,
    Step,
    Lock(bool),
    /// In place of `Join`. With an opening, a host opens a room that is not open.
    Enter {
        seat: Seat,
        opening: Option<Opening>,
    },
    /// Flies to a cell, using a tool all the way.
    Sweep {
        x: u16,
        y: u16,
        tool: Brush,
    },
}

/// What lets a viewer who comes back be who they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Their helicopter's, or 0 the first time.
    pub id: u32,
    /// A number of their own choosing, which claims a helicopter that is still in the air.
    pub token: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub settings: String,
    pub locked: bool,
    /// Without it, the run begins as its link does.
    pub standing: Option<Standing>,
}

impl From<String> for Opening {
    fn from(settings: String) -> Self {
        Self { settings, locked: false, standing: None }
    }
}

/// A forest that is already under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub step: u32,
    pub forest: Transplant,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// The viewer's own helicopter. A snapshot follows.
    Welcome {
        id: u32,
    },
    /// Everything: the changes are from bare ground, and every helicopter is listed.
    Snapshot {
        step: u64,
        state: Update,
    },
    Update(Update),
    /// A command was not carried out, for this reason.
    Refused(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// One more than that of the update or snapshot before.
    pub number: u32,
    pub stepped: bool,
    pub changes: Changes,
    /// Those that have arrived or moved.
    pub helicopters: Vec<Helicopter>,
    pub departed: Vec<u32>,
    /// Only when they have changed.
    pub rules: Option<Rules>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub settings: String,
    /// Whether guests may not use their tools.
    pub locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Helicopter {
    pub id: u32,
    pub is_host: bool,
    pub x: u16,
    pub y: u16,
    /// What it is on its way to use.
    pub tool: Option<Brush>,
}

/// For each changed cell, four times the cells skipped since the last, plus its new state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Changes(Vec<u32>);

impl Changes {
    /// `changes` are in reading order.
    pub fn new(changes: &[Change]) -> Self {
        let mut next = 0;
        Self(
            changes
                .iter()
                .map(|&(at, cell)| (at - std::mem::replace(&mut next, at + 1)) << 2 | cell as u32)
                .collect(),
        )
    }

    pub fn to_vec(&self) -> Vec<Change> {
        let mut next = 0_u32;
        let change = |&number: &u32| {
            let at = next.saturating_add(number >> 2);
            next = at.saturating_add(1);
            (at, Cell::ALL[number as usize & 3])
        };
        self.0.iter().map(change).collect()
    }
}

/// Why the server closed a socket, as its close code. The close reason says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The room is not open. Its host can open it again.
    Gone = 4000,
    /// A limit stands in the way, perhaps not for long.
    Refused = 4001,
    /// The page speaks another version, and must be reloaded.
    Outdated = 4002,
    /// A malformed or oversized message, or too many.
    Misbehaved = 4003,
}

/// The largest forest that a server's rooms take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capacity {
    pub cells: usize,
    pub start: u64,
}

impl Capacity {
    /// The nearest settings that a room takes, unless it takes these.
    pub fn fitted(self, settings: &Settings) -> Option<Settings> {
        let (grid, start) = (settings.grid(), settings.get(START).unwrap_or_default());
        if grid.area() <= self.cells && start <= self.start {
            return None;
        }
        let shrink = (self.cells as f64 / grid.area() as f64).sqrt().min(1.0);
        let height = ((grid.height as f64 * shrink) as usize).max(8);
        let width = ((grid.width as f64 * shrink) as usize).min(self.cells / height).max(8);
        let mut fitted = settings.clone();
        // Less is never refused.
        _ = fitted.try_set(START, Some(start.min(self.start)));
        _ = fitted
            .try_set(WIDTH, width)
            .and(fitted.try_set(HEIGHT, height.min(self.cells / width)));
        Some(fitted)
    }
}
