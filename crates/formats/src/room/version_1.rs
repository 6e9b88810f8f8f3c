//! The protocol of earlier releases, in which the server sends a forest's cells. It must never change.

use serde::{Deserialize, Serialize};
use sim::Brush;
use sim::forest::PackedForest;
use sim::forest::changes::Change;
use sim::forest::planes::Cell;
use sim::remote::{self, Recipe};

use super::Seat;

/// Where an earlier `/forest` left an [`InitialState`] in its tab, for the room's page.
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
    /// In place of `Join`. With an initial state, a host opens a room that is not open.
    Enter {
        seat: Seat,
        initial_state: Option<InitialState>,
    },
    /// Flies to a cell, using a tool all the way.
    Sweep {
        x: u16,
        y: u16,
        tool: Brush,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InitialState {
    pub settings: String,
    pub locked: bool,
    /// Without it, the run begins as its link does.
    pub standing: Option<Standing>,
}

impl From<String> for InitialState {
    fn from(settings: String) -> Self {
        Self { settings, locked: false, standing: None }
    }
}

/// Such a room has no lobby, and its guests have every tool.
impl From<InitialState> for super::InitialState {
    fn from(InitialState { settings, locked, standing }: InitialState) -> Self {
        let recipe = standing.map(|Standing { step, forest }| Recipe {
            settings: settings.clone(),
            checkpoint: Some(remote::Checkpoint { step, forest, breaks: Vec::new() }),
            ..Recipe::default()
        });
        let rules =
            super::Rules { settings, locked, phase: super::Phase::Playing, ..Default::default() };
        Self { rules, recipe, ..Self::default() }
    }
}

/// A forest that is already under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub step: u32,
    pub forest: PackedForest,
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
