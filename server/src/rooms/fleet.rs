//! The helicopters of one room.

use std::collections::BTreeMap;

use formats::room::{Helicopter, PARTS_OF_A_CELL, UPDATES_A_SECOND};
use sim::Brush;
use sim::geometry::{Point, Size, Stroke};

/// A helicopter flies the length of the map in this time.
const CROSSING_SECONDS: f64 = 3.0;
/// A tool's radius is this share of the map's length.
const TOOL_RADIUS: f64 = 0.035;

#[derive(Default)]
pub struct Fleet {
    craft: BTreeMap<u32, Craft>,
    last_id: u32,
    departed: Vec<u32>,
}

struct Craft {
    is_host: bool,
    at: Point,
    goal: Point,
    tool: Option<Brush>,
    /// Whether it has changed since viewers were last sent it.
    has_changed: bool,
}

impl Fleet {
    pub fn len(&self) -> usize {
        self.craft.len()
    }

    pub fn is_empty(&self) -> bool {
        self.craft.is_empty()
    }

    pub fn add(&mut self, is_host: bool, grid: Size) -> u32 {
        self.last_id += 1;
        // Multiples of two irrational numbers scatter the newcomers evenly.
        let along = |cells: usize, ratio: f64| {
            cells as f64 * (0.1 + 0.8 * (f64::from(self.last_id) * ratio).fract())
        };
        let at = Point::new(along(grid.width, 0.754_877), along(grid.height, 0.569_840));
        self.craft
            .insert(self.last_id, Craft { is_host, at, goal: at, tool: None, has_changed: true });
        self.last_id
    }

    pub fn remove(&mut self, id: u32) {
        self.departed.extend(self.craft.remove(&id).map(|_| id));
    }

    pub fn set_goal(&mut self, id: u32, goal: Point, tool: Option<Brush>) {
        if let Some(craft) = self.craft.get_mut(&id) {
            craft.goal = goal;
            craft.tool = tool;
            craft.has_changed = true;
        }
    }

    /// Takes their tools from the guests who are already on their way.
    pub fn remove_guest_tools(&mut self) {
        for craft in self.craft.values_mut().filter(|craft| !craft.is_host) {
            craft.has_changed |= craft.tool.take().is_some();
        }
    }

    /// Flies for one update, and gives the strokes of those that have arrived.
    pub fn fly(&mut self, grid: Size) -> Vec<(Brush, Stroke)> {
        let length = grid.width.max(grid.height) as f64;
        let reach = length / CROSSING_SECONDS / f64::from(UPDATES_A_SECOND);
        let inside = |to: Point| {
            Point::new(to.x.min(grid.width as f64 - 0.5), to.y.min(grid.height as f64 - 0.5))
        };
        let mut strokes = Vec::new();
        for craft in self.craft.values_mut() {
            let from = craft.at;
            let goal = inside(craft.goal);
            let distance = inside(from).distance(goal);
            craft.at =
                if distance > reach { inside(from).towards(goal, reach / distance) } else { goal };
            let used = craft.tool.take_if(|_| distance <= reach);
            strokes.extend(
                used.map(|tool| {
                    (tool, Stroke { from: goal, to: goal, radius: length * TOOL_RADIUS })
                }),
            );
            craft.has_changed |= craft.at != from || used.is_some();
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
            tool: self.tool,
        }
    }
}
