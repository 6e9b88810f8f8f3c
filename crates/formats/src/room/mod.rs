//! What a room's server and its viewers say to each other. `docs/reference/rooms.md` describes it.

mod capacity;
pub mod version_1;

use serde::{Deserialize, Serialize};
use sim::forest::FOREST;
use sim::remote::Recipe;
use sim::wildfire::WILDFIRE;
use sim::wildfire::challenge::{Score, Supplies};
use sim::wildfire::settings::WildfireSettings;
use sim::{Brush, Model};

pub use capacity::Capacity;

/// Raised when a message changes, and not when a command is added. It is the last part of the socket's address.
pub const VERSION: u32 = 2;

pub const UPDATES_A_SECOND: u32 = 20;

/// Helicopters are placed in sixteenths of a cell.
pub const PARTS_OF_A_CELL: f64 = 16.0;

/// The limit for a guest. A host's is larger, to hold an [`InitialState`].
pub const MAX_COMMAND_BYTES: usize = 2048;
pub const MAX_NAME_CHARACTERS: usize = 20;

/// The id of the host, in however many windows.
pub const HOST: u32 = 1;

/// Where `/forest` leaves an [`InitialState`] in its tab, for the room's page.
pub const HANDOVER_KEY: &str = "kindling/room/opening/2";

/// The style sheet has a colour for each.
const COLOURS: [&str; 8] = ["Yellow", "Sky", "Pink", "White", "Lime", "Violet", "Mint", "Coral"];

pub fn colour(id: u32) -> &'static str {
    COLOURS[(id as usize + COLOURS.len() - 1) % COLOURS.len()]
}

/// A wildfire in a room is always a challenge, which tells its settings from a forest's.
pub fn model_of(query: &str) -> &'static Model {
    if WildfireSettings::from_query(query).0.is_challenge() { &WILDFIRE } else { &FOREST }
}

pub fn tools_of(model: &Model) -> &'static [Brush] {
    match model.name() == WILDFIRE.name() {
        true => &[Brush::Ignite, Brush::Line, Brush::Drop],
        false => model.brushes,
    }
}

/// A viewer's first message.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub seat: Seat,
    /// The name that they had, or none.
    pub name: String,
    /// A number of the page's own choosing, under which its requests are counted.
    pub page: u32,
    /// With this, a host opens a room that is not open.
    pub initial_state: Option<InitialState>,
}

/// What lets a viewer who comes back be who they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Their helicopter's, or 0 the first time.
    pub id: u32,
    /// A number of their own choosing, which claims that helicopter.
    pub token: u32,
}

/// All that a room needs to begin, or to go on after a restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InitialState {
    pub rules: Rules,
    /// Without it, the run begins as its settings do.
    pub recipe: Option<Recipe>,
    pub pilots: Vec<Pilot>,
    pub rounds: Vec<Round>,
}

/// A new room waits in its lobby, and its guests cannot light fires.
impl From<String> for InitialState {
    fn from(settings: String) -> Self {
        Self {
            rules: Rules { settings, forbidden: vec![Brush::Ignite], ..Rules::default() },
            ..Self::default()
        }
    }
}

/// Every later message from a viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// One more than the page's last. A request that is sent again is carried out once.
    pub number: u32,
    /// That of the [`Rules`] on the page's screen. An order for another run is dropped.
    pub run: u32,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Asks for a fresh snapshot.
    Refresh,
    /// Flies to a cell, after any orders that are waiting, and uses a tool there if one is given.
    Fly {
        x: u16,
        y: u16,
        tool: Option<Brush>,
    },
    /// Flies to a cell, using a tool all the way.
    Sweep {
        x: u16,
        y: u16,
        tool: Brush,
    },
    /// Only the host can name somebody else.
    Name {
        id: u32,
        name: String,
    },
    /// The rest are the host's alone. Settings are a query of the model's page, and include pause.
    Configure(String),
    Reset,
    Step,
    Lock(bool),
    Allow(Brush, bool),
    Start,
    Remove(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// The viewer's own helicopter, and the page's latest request that was carried out. A snapshot follows.
    Welcome {
        id: u32,
        done: u32,
    },
    /// The update has the rules and the rounds, and lists everybody.
    Snapshot(Recipe, Update),
    Update(Update),
    /// It follows the update that shows what came of this request, and of those before it.
    Done {
        number: u32,
        refusal: Option<String>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// One more than that of the update or snapshot before.
    pub number: u32,
    pub step: u64,
    /// Those since the last update, packed.
    pub edits: String,
    /// That of the run, after those edits, once a second.
    pub fingerprint: Option<u32>,
    /// The rest are given only as they change.
    pub helicopters: Vec<Helicopter>,
    pub pilots: Vec<Pilot>,
    pub rules: Option<Rules>,
    pub rounds: Option<Vec<Round>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// Those that Reset begins with.
    pub settings: String,
    /// It differs each time that the fire begins again.
    pub run: u32,
    pub phase: Phase,
    /// Whether guests may use no tool at all.
    pub locked: bool,
    /// The tools that they may not use anyway.
    pub forbidden: Vec<Brush>,
}

impl Rules {
    /// Why a tool cannot be used just now, if it cannot.
    pub fn objection(&self, tool: Brush, is_host: bool) -> Option<&'static str> {
        match self.phase {
            Phase::Lobby => Some("The round has not started yet. You can still fly."),
            Phase::Over => Some("This round is over."),
            _ if is_host => None,
            _ if self.locked => Some("The host has locked the tools."),
            _ => self.forbidden.contains(&tool).then_some("The host has turned that tool off."),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Lobby,
    Playing,
    /// Only a wildfire comes to an end.
    Over,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Helicopter {
    pub id: u32,
    pub x: u16,
    pub y: u16,
    /// What it is on its way to use.
    pub tool: Option<Brush>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pilot {
    pub id: u32,
    pub name: String,
    /// A name that the host gave is not the guest's to change.
    pub is_renamed: bool,
    pub is_here: bool,
    /// None unless they have been in this round.
    pub contribution: Option<Contribution>,
}

/// What one pilot has done in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contribution {
    pub used: Supplies,
    pub fires_lit: u32,
}

/// What a wildfire's round came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub score: Score,
    /// The houses that doing nothing would have left.
    pub saved_by_nobody: u32,
    /// By the pilot's id.
    pub contributions: Vec<(u32, Contribution)>,
    /// A query of `/wildfire`, or none if that would be too long for a link.
    pub replay: Option<String>,
}

/// Why the server closed a socket. The close reason says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseCode {
    /// The room is not open. Its host can open it again.
    Gone = 4000,
    /// A limit stands in the way, perhaps not for long.
    Refused = 4001,
    /// The page speaks another version, and must be reloaded.
    Outdated = 4002,
    /// A malformed or oversized message, or too many.
    Misbehaved = 4003,
    Removed = 4004,
}
