//! How much rooms may use. The defaults fit one core and 512 MB.

use clap::value_parser;
use formats::room::{Capacity, model_of};
use sim::edits::Edits;
use sim::settings::Settings;
use sim::settings::common::{PAUSED, START};
use sim::wildfire::settings::{CREW, SOLUTION, real_name};
use sim::wildfire::{WILDFIRE, challenge, real};

/// The cells that a set-up may visit, which a minute of drawing does on the largest forest.
const MAX_SET_UP_WORK: u64 = 20_000_000;
/// A cell of a wildfire counts as this many of a forest.
const WILDFIRE_WEIGHT: usize = 4;
/// The latest minute at which a round can end.
const MAX_RAIN: f64 = 600.0;
/// An initial state's link, edits, names and rounds.
const INITIAL_STATE_BYTES: usize = 400_000;

/// The share of all rooms' cells that one with these settings takes.
pub fn cells_of(settings: &Settings) -> usize {
    settings.grid().area() * weight(settings)
}

fn weight(settings: &Settings) -> usize {
    if settings.schema().name == WILDFIRE.name() { WILDFIRE_WEIGHT } else { 1 }
}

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
    /// Width × height of one room's forest. A wildfire may have a quarter as many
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
        INITIAL_STATE_BYTES + self.max_room_cells as usize / 2
    }

    /// Reads a host's settings, or says why a room cannot have them.
    pub fn read_settings(&self, query: &str) -> Result<Settings, String> {
        let model = model_of(query);
        let (mut settings, problems) = model.settings(query);
        let is_wildfire = model.name() == WILDFIRE.name();
        let cells = settings.grid().area();
        let most_cells = self.max_room_cells as usize / weight(&settings);
        let most_start = self.max_room_start;
        let edits = Edits::of(&settings);
        if query.len() > routes::MAX_QUERY_BYTES {
            Err("These settings are more than a link can hold.".into())
        } else if let Some(problem) = problems.first() {
            Err(problem.to_string())
        } else if is_wildfire && real_name(&settings).is_some() {
            Err(real::NOT_IN_ROOMS.into())
        } else if cells > most_cells {
            Err(format!("width × height is {cells}, and a room takes at most {most_cells} cells."))
        } else if settings.get(START).is_some_and(|start| start > most_start.into()) {
            Err(format!("In a room, start takes at most {most_start} steps."))
        } else if !edits.is_set_up() || edits.work(settings.grid()) > MAX_SET_UP_WORK {
            Err("In a room, edits takes only a set-up, of up to about a minute’s drawing.".into())
        } else if is_wildfire && challenge::rain(&settings) > MAX_RAIN {
            Err(format!("In a room, the rain comes by minute {MAX_RAIN}."))
        } else if is_wildfire && (SOLUTION.read(&settings) || CREW.read(&settings) > 1) {
            Err("A room plays no solution, and counts its crew by itself.".into())
        } else {
            // A page would open today's fire paused, but a room is paused only by its host.
            let is_paused = settings.get(PAUSED);
            (model.suit_page)(&mut settings);
            settings.set_paused(is_paused);
            Ok(settings)
        }
    }
}
