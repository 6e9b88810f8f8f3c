//! How much rooms may use. The defaults fit one core and 512 MB.

use clap::value_parser;
use formats::room::{Capacity, MAX_COMMAND_BYTES};
use sim::edits::Edits;
use sim::forest::FOREST;
use sim::settings::Settings;
use sim::settings::common::START;

/// The cells that a set-up may visit, which a minute of drawing does on the largest forest.
const MAX_SET_UP_WORK: u64 = 20_000_000;

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Rooms")]
pub struct Limits {
    /// Rooms open at once. 0 turns rooms off
    #[arg(long, default_value_t = 100, value_name = "N")]
    pub max_rooms: u16,
    /// Viewers in all rooms together
    #[arg(long, default_value_t = 3000, value_name = "N")]
    pub max_viewers: u16,
    /// Viewers in one room
    #[arg(long, default_value_t = 300, value_name = "N")]
    pub max_room_viewers: u16,
    /// Width × height of one room's forest
    #[arg(long, default_value_t = 150_000, value_name = "N")]
    pub max_room_cells: u32,
    /// Cells in all rooms together, which bounds their work
    #[arg(long, default_value_t = 4_000_000, value_name = "N")]
    pub max_total_cells: u32,
    /// The largest `start` of a room's forest
    #[arg(long, default_value_t = 2000, value_name = "STEPS")]
    pub max_room_start: u32,
    /// Messages a second from one viewer, with bursts of twice as many
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = value_parser!(u32).range(10..))]
    pub max_message_rate: u32,
    /// Close a room that has been empty this long
    #[arg(long, default_value_t = 900, value_name = "SECONDS")]
    pub room_empty_timeout: u32,
    /// Close a room in which nobody has joined or acted for this long
    #[arg(long, default_value_t = 7200, value_name = "SECONDS")]
    pub room_idle_timeout: u32,
}

impl Limits {
    pub fn capacity(&self) -> Option<Capacity> {
        let (cells, start) = (self.max_room_cells as usize, self.max_room_start.into());
        (self.max_rooms > 0).then_some(Capacity { cells, start })
    }

    pub fn host_message_bytes(&self) -> usize {
        MAX_COMMAND_BYTES + routes::MAX_LINK_BYTES + self.max_room_cells as usize / 4
    }

    /// Reads a host's settings, or says why a room cannot have them.
    pub fn read_settings(&self, query: &str) -> Result<Settings, String> {
        let (mut settings, problems) = FOREST.settings(query);
        let cells = settings.grid().area();
        let most_cells = self.max_room_cells;
        let most_start = self.max_room_start;
        let edits = Edits::of(&settings);
        if let Some(problem) = problems.first() {
            Err(problem.to_string())
        } else if cells > most_cells as usize {
            Err(format!("width × height is {cells}, and a room takes at most {most_cells} cells."))
        } else if settings.get(START).is_some_and(|start| start > most_start.into()) {
            Err(format!("In a room, start takes at most {most_start} steps."))
        } else if !edits.is_set_up() || edits.work(settings.grid()) > MAX_SET_UP_WORK {
            Err("In a room, edits takes only a set-up, of up to about a minute’s drawing.".into())
        } else {
            (FOREST.suit_page)(&mut settings);
            Ok(settings)
        }
    }
}
