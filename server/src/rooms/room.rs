//! One room: its forest, and the updates that keep every viewer's copy the same.

use axum::body::Bytes;
use formats::packed::pack;
use formats::room::{Changes, Command, ServerMessage, Rules, UPDATES_A_SECOND, Update};
use sim::Simulation;
use sim::forest::Forest;
use sim::forest::planes::Planes;
use sim::geometry::Point;
use sim::settings::common::{PAUSED, SPEED};
use sim::settings::{Role, Settings};

use super::fleet::Fleet;

/// Cells of a warm-up that one update may compute.
const WARM_UP_CELLS: usize = 500_000;
/// Bytes that a room may send in an update, on average. A busier forest is slowed down.
const ALLOWANCE: usize = 400_000;
/// Working out a byte of change costs about as much as sending it to this many viewers.
const ENCODING_COST: usize = 40;

pub struct Room {
    pub fleet: Fleet,
    settings: Settings,
    locked: bool,
    /// None from a reset until the next update begins it again.
    forest: Option<Forest>,
    /// The fraction of a step that is due, or a whole one that the host has asked for.
    owed: f64,
    /// Bytes sent beyond the allowance.
    debt: usize,
    shown: Shown,
}

/// What viewers hold after the latest update.
struct Shown {
    number: u32,
    step: u64,
    planes: Planes,
    rules: Rules,
    /// Whether it is of a run that has since been reset.
    is_stale: bool,
    /// Encoded at most once an update, however many ask for it.
    snapshot: Option<Bytes>,
}

impl Room {
    pub fn new(settings: Settings) -> Self {
        let forest = Forest::new(&settings);
        let rules = Rules { settings: settings.to_query(), locked: false };
        let (planes, is_stale) = (forest.planes().clone(), forest.warm_up_steps() > 0);
        let shown = Shown { number: 0, step: 0, planes, rules, is_stale, snapshot: None };
        Self {
            fleet: Fleet::default(),
            settings,
            locked: false,
            forest: Some(forest),
            owed: 0.0,
            debt: 0,
            shown,
        }
    }

    pub fn admit(&mut self, is_host: bool) -> u32 {
        self.fleet.add(is_host, self.shown.planes.size())
    }

    pub fn configure(&mut self, settings: Settings) {
        self.forest.take_if(|_| settings.differs_in(Role::Start, &self.settings));
        if let Some(forest) = &mut self.forest {
            forest.configure(&settings);
        }
        self.settings = settings;
    }

    /// Carries out the commands that need nothing beyond the room.
    pub fn obey(&mut self, id: u32, is_host: bool, command: &Command) -> Result<(), String> {
        match *command {
            Command::Fly { tool: Some(_), .. } if self.locked && !is_host => {
                return Err("The host has locked the tools.".into());
            }
            Command::Fly { x, y, tool } => {
                self.fleet.send(id, Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5), tool)
            }
            Command::Reset => self.forest = None,
            Command::Step => self.owed = 1.0,
            Command::Lock(locked) => self.locked = locked,
            Command::Join { .. } | Command::Refresh | Command::Configure(_) => {}
        }
        if self.locked {
            self.fleet.disarm_guests();
        }
        Ok(())
    }

    /// Moves on by one update, and gives the message that every viewer is sent.
    pub fn update(&mut self) -> Bytes {
        self.shown.number = self.shown.number.wrapping_add(1);
        self.shown.snapshot = None;
        let mut update = Update { number: self.shown.number, ..Update::default() };
        self.debt = self.debt.saturating_sub(ALLOWANCE);
        let restarted = self.debt == 0 && self.advance(&mut update);
        (update.helicopters, update.departed) = self.fleet.take_news();
        let message = if restarted { self.snapshot() } else { pack(&ServerMessage::Update(update)).into() };
        self.debt += message.len() * (self.fleet.len() + ENCODING_COST);
        message
    }

    /// Says whether viewers now need a whole new forest, instead of `update`.
    fn advance(&mut self, update: &mut Update) -> bool {
        let shown = &mut self.shown;
        shown.is_stale |= self.forest.is_none();
        let forest = self.forest.get_or_insert_with(|| Forest::new(&self.settings));
        if shown.is_stale {
            let steps_left = forest.warm_up_steps() - forest.steps();
            (0..steps_left.min(WARM_UP_CELLS.div_ceil(forest.size().area()) as u64))
                .for_each(|_| forest.step());
            if forest.steps() < forest.warm_up_steps() {
                return false;
            }
            shown.planes = forest.planes().clone();
        } else {
            if !self.settings.flag(&PAUSED) && !forest.is_still() {
                let speed = self.settings.value(&SPEED).number();
                self.owed +=
                    speed.map_or(1.0, |speed| (speed / f64::from(UPDATES_A_SECOND)).min(1.0));
            }
            update.stepped = self.owed >= 1.0;
            if update.stepped {
                self.owed = self.owed.fract();
                forest.step();
                shown.planes.age();
            }
            for (tool, stroke) in self.fleet.fly(forest.size()) {
                forest.stroke(tool, stroke);
            }
            let changes = shown.planes.changes_to(forest.planes());
            shown.planes.apply(&changes);
            update.changes = Changes::new(&changes);
        }
        let rules = Rules { settings: self.settings.to_query(), locked: self.locked };
        update.rules = (rules != shown.rules).then(|| rules.clone());
        (shown.rules, shown.step) = (rules, forest.steps());
        std::mem::take(&mut shown.is_stale)
    }

    pub fn snapshot(&mut self) -> Bytes {
        let Shown { number, step, planes, rules, snapshot, .. } = &mut self.shown;
        let encode = || {
            let changes = Changes::new(&Planes::new(planes.size()).changes_to(planes));
            let (helicopters, rules) = (self.fleet.all(), Some(rules.clone()));
            let state =
                Update { number: *number, changes, helicopters, rules, ..Update::default() };
            pack(&ServerMessage::Snapshot { step: *step, state }).into()
        };
        snapshot.get_or_insert_with(encode).clone()
    }
}
