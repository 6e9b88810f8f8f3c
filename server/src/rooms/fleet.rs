//! The helicopters of one room.

use std::collections::{BTreeMap, VecDeque};

use formats::room::{Helicopter, PARTS_OF_A_CELL, Seat, UPDATES_A_SECOND};
use sim::Brush;
use sim::geometry::{Point, Size, Stroke};

/// A helicopter flies the length of the map in this time.
const CROSSING_SECONDS: f64 = 3.0;
/// A tool's radius is this share of the map's length.
const TOOL_RADIUS: f64 = 0.035;
/// The orders that one helicopter remembers.
const MAX_LEGS: usize = 200;
/// A viewer who comes back is not given a higher id, which keeps names short.
const MAX_CLAIMED_ID: u32 = 100_000;

#[derive(Default)]
pub struct Fleet {
    craft: BTreeMap<u32, Craft>,
    last_id: u32,
    departed: Vec<u32>,
}

struct Craft {
    is_host: bool,
    at: Point,
    route: VecDeque<Leg>,
    token: u32,
    /// A viewer's old socket can outlast the start of their new one.
    viewers: usize,
    /// Whether it has changed since viewers were last sent it.
    has_changed: bool,
}

#[derive(Clone, Copy)]
pub struct Leg {
    goal: Point,
    tool: Option<Brush>,
    /// Whether the tool is used on the way too.
    sweeps: bool,
}

impl Leg {
    pub fn to(x: u16, y: u16, tool: Option<Brush>, sweeps: bool) -> Self {
        Self { goal: Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5), tool, sweeps }
    }
}

impl Fleet {
    /// The number of viewers.
    pub fn len(&self) -> usize {
        self.craft.values().map(|craft| craft.viewers).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.craft.is_empty()
    }

    /// Gives a viewer the id that they had, unless it is somebody else's now.
    pub fn add(&mut self, is_host: bool, seat: Seat, grid: Size) -> u32 {
        let id = match self.craft.get_mut(&seat.id) {
            Some(own) if seat.token != 0 && (own.token, own.is_host) == (seat.token, is_host) => {
                own.viewers += 1;
                return seat.id;
            }
            None if (1..=MAX_CLAIMED_ID).contains(&seat.id) => seat.id,
            _ => self.last_id + 1,
        };
        self.last_id = self.last_id.max(id);
        self.departed.retain(|&other| other != id);
        // Multiples of two irrational numbers scatter the newcomers evenly.
        let along =
            |cells: usize, ratio: f64| cells as f64 * (0.1 + 0.8 * (f64::from(id) * ratio).fract());
        let at = Point::new(along(grid.width, 0.754_877), along(grid.height, 0.569_840));
        let (route, token) = (VecDeque::new(), seat.token);
        self.craft.insert(id, Craft { is_host, at, route, token, viewers: 1, has_changed: true });
        id
    }

    pub fn remove(&mut self, id: u32) {
        match self.craft.get_mut(&id) {
            Some(craft) if craft.viewers > 1 => craft.viewers -= 1,
            _ => self.departed.extend(self.craft.remove(&id).map(|_| id)),
        }
    }

    /// Adds a leg after those that have a tool to use, in place of any that has none.
    pub fn order(&mut self, id: u32, leg: Leg) -> Result<(), String> {
        let Some(craft) = self.craft.get_mut(&id) else { return Ok(()) };
        craft.route.pop_back_if(|last| last.tool.is_none());
        if craft.route.len() >= MAX_LEGS {
            return Err(format!("Your helicopter already has {MAX_LEGS} orders. Let it catch up."));
        }
        craft.route.push_back(leg);
        craft.has_changed = true;
        Ok(())
    }

    /// Takes their tools from the guests who are already on their way.
    pub fn remove_guest_tools(&mut self) {
        for craft in self.craft.values_mut().filter(|craft| !craft.is_host) {
            let last = craft.route.back().map(|&leg| Leg { tool: None, ..leg });
            (craft.route, craft.has_changed) = (last.into_iter().collect(), true);
        }
    }

    /// Flies for one update, and gives the strokes that are made in it.
    pub fn fly(&mut self, grid: Size) -> Vec<(Brush, Stroke)> {
        let length = grid.width.max(grid.height) as f64;
        let reach = length / CROSSING_SECONDS / f64::from(UPDATES_A_SECOND);
        let inside = |to: Point| {
            Point::new(to.x.min(grid.width as f64 - 0.5), to.y.min(grid.height as f64 - 0.5))
        };
        let mut strokes = Vec::new();
        for craft in self.craft.values_mut() {
            let from = inside(craft.at);
            craft.has_changed |= from != craft.at || !craft.route.is_empty();
            craft.at = from;
            let Some(&Leg { goal, tool, sweeps }) = craft.route.front() else { continue };
            let distance = from.distance(inside(goal));
            let has_arrived = craft.route.pop_front_if(|_| distance <= reach).is_some();
            craft.at = from.towards(inside(goal), if has_arrived { 1.0 } else { reach / distance });
            let from = if sweeps { from } else { craft.at };
            let stroke = Stroke { from, to: craft.at, radius: length * TOOL_RADIUS };
            strokes.extend(tool.filter(|_| has_arrived || sweeps).map(|tool| (tool, stroke)));
        }
        strokes
    }

    pub fn all(&self) -> Vec<Helicopter> {
        self.craft.iter().map(|(&id, craft)| craft.report(id)).collect()
    }

    /// The helicopters that have changed since the last call.
    pub fn take_changed(&mut self) -> Vec<Helicopter> {
        let if_changed = |(&id, craft): (&u32, &mut Craft)| {
            std::mem::take(&mut craft.has_changed).then(|| craft.report(id))
        };
        self.craft.iter_mut().filter_map(if_changed).collect()
    }

    /// The ids of those that have left since the last call.
    pub fn take_departed(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.departed)
    }
}

impl Craft {
    fn report(&self, id: u32) -> Helicopter {
        let in_parts = |cells: f64| (cells * PARTS_OF_A_CELL) as u16;
        Helicopter {
            id,
            is_host: self.is_host,
            x: in_parts(self.at.x),
            y: in_parts(self.at.y),
            tool: self.route.front().and_then(|leg| leg.tool),
        }
    }
}
