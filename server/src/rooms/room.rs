//! One room: its run, and the updates that keep every viewer's copy the same.

use std::mem;

use axum::body::Bytes;
use formats::packed::pack;
use formats::room::{Changes, Rules, Seat, ServerMessage, Standing, UPDATES_A_SECOND, Update};
use sim::capability::Event;
use sim::forest::planes::Planes;
use sim::forest::{FOREST, Forest};
use sim::settings::Settings;
use sim::settings::common::{PAUSED, SPEED};
use sim::{Configured, Run};

use super::fleet::Fleet;

/// One update may compute this many cells of a warm-up.
const WARM_UP_CELLS: usize = 5_000_000;
/// A room may send this many bytes in an update, on average. A busier forest is slowed down.
const BYTES_AN_UPDATE: usize = 400_000;
/// Working out a byte of change costs about as much as sending it to this many viewers.
const ENCODING_COST: usize = 40;

pub struct Room {
    pub fleet: Fleet,
    run: Run,
    /// The host's changes wait for the next update, so that a burst of them costs one restart.
    pending_settings: Option<Settings>,
    pending_reset: bool,
    locked: bool,
    /// A step is taken when this reaches one.
    steps_due: f64,
    /// The run waits while any bytes sent are still over the budget.
    excess_bytes: usize,
    viewed: Viewed,
}

/// What every viewer has after the latest update.
struct Viewed {
    update_number: u32,
    step: u64,
    planes: Planes,
    rules: Rules,
    /// Whether viewers still await the first picture of the present run.
    is_stale: bool,
    /// The snapshot is encoded at most once an update, however many ask for it.
    snapshot: Option<Bytes>,
}

impl Room {
    /// `settings` must be the forest's.
    pub fn new(settings: Settings, standing: Option<Standing>) -> Self {
        let mut run = Run::new(&FOREST, settings);
        if let Some(Standing { step, forest }) = standing {
            run.take_over(step.into(), Event::Jump, |own: &mut Forest| own.take_over(forest));
        }
        let viewed = Viewed {
            update_number: 0,
            step: run.time().step,
            planes: planes(&run).clone(),
            rules: Rules { settings: run.settings().to_query(), locked: false },
            is_stale: run.is_warming_up(),
            snapshot: None,
        };
        Self {
            fleet: Fleet::default(),
            run,
            pending_settings: None,
            pending_reset: false,
            locked: false,
            steps_due: 0.0,
            excess_bytes: 0,
            viewed,
        }
    }

    pub fn add_helicopter(&mut self, is_host: bool, seat: Seat) -> u32 {
        self.fleet.add(is_host, seat, self.viewed.planes.size())
    }

    pub fn configure(&mut self, settings: Settings) {
        self.pending_settings = Some(settings);
    }

    pub fn reset(&mut self) {
        self.pending_reset = true;
    }

    pub fn request_step(&mut self) {
        self.steps_due = 1.0;
    }

    /// Whether guests may not use their tools.
    pub fn is_locked(&self) -> bool {
        self.locked
    }

    pub fn set_locked(&mut self, locked: bool) {
        self.locked = locked;
        if locked {
            self.fleet.remove_guest_tools();
        }
    }

    /// Moves on by one update, and gives the message that every viewer is sent.
    pub fn update(&mut self) -> Bytes {
        self.viewed.update_number = self.viewed.update_number.wrapping_add(1);
        self.viewed.snapshot = None;
        self.excess_bytes = self.excess_bytes.saturating_sub(BYTES_AN_UPDATE);
        let mut update = Update { number: self.viewed.update_number, ..Update::default() };
        let needs_snapshot = self.excess_bytes == 0 && self.advance(&mut update);
        update.helicopters = self.fleet.take_changed();
        update.departed = self.fleet.take_departed();
        let message = if needs_snapshot {
            self.snapshot()
        } else {
            pack(&ServerMessage::Update(update)).into()
        };
        self.excess_bytes += message.len() * (self.fleet.len() + ENCODING_COST);
        message
    }

    pub fn snapshot(&mut self) -> Bytes {
        let viewed = &mut self.viewed;
        let encode = || {
            let bare_ground = Planes::new(viewed.planes.size());
            let state = Update {
                number: viewed.update_number,
                changes: Changes::new(&bare_ground.changes_to(&viewed.planes)),
                helicopters: self.fleet.all(),
                rules: Some(viewed.rules.clone()),
                ..Update::default()
            };
            pack(&ServerMessage::Snapshot { step: viewed.step, state }).into()
        };
        viewed.snapshot.get_or_insert_with(encode).clone()
    }

    /// Fills in `update`, and says whether viewers need a snapshot of a new run instead.
    fn advance(&mut self, update: &mut Update) -> bool {
        self.apply_pending();
        if self.run.is_warming_up() {
            self.run.advance(WARM_UP_CELLS.div_ceil(self.run.size().area()) as u32);
        }
        if self.run.is_warming_up() {
            return false;
        }
        let is_first_picture = mem::take(&mut self.viewed.is_stale);
        if is_first_picture {
            self.viewed.planes = planes(&self.run).clone();
        } else {
            self.play(update);
        }
        let rules = Rules { settings: self.run.settings().to_query(), locked: self.locked };
        update.rules = (rules != self.viewed.rules).then(|| rules.clone());
        self.viewed.rules = rules;
        self.viewed.step = self.run.time().step;
        is_first_picture
    }

    fn apply_pending(&mut self) {
        let configured = self
            .pending_settings
            .take()
            .map(|settings| self.run.configure(&self.run.settings().clone(), &settings));
        let has_restarted = configured == Some(Configured::Restarted);
        let is_reset = mem::take(&mut self.pending_reset);
        if is_reset && !has_restarted {
            self.run = Run::new(&FOREST, self.run.settings().clone());
        }
        self.viewed.is_stale |= is_reset || has_restarted;
    }

    /// Takes a step if one is due, lets the helicopters act, and records the cells that changed.
    fn play(&mut self, update: &mut Update) {
        let settings = self.run.settings();
        if !settings.get(PAUSED) && !self.run.is_still() {
            let steps_an_update = |speed: f64| (speed / f64::from(UPDATES_A_SECOND)).min(1.0);
            self.steps_due += settings.get(SPEED).map_or(1.0, steps_an_update);
        }
        update.stepped = self.steps_due >= 1.0;
        if update.stepped {
            self.steps_due = self.steps_due.fract();
            self.run.step();
            self.viewed.planes.age();
        }
        for (tool, stroke) in self.fleet.fly(self.run.size()) {
            self.run.stroke(tool, stroke);
        }
        let changes = self.viewed.planes.changes_to(planes(&self.run));
        self.viewed.planes.apply(&changes);
        update.changes = Changes::new(&changes);
    }
}

fn planes(run: &Run) -> &Planes {
    run.state::<Forest>().expect("a room runs the forest").planes()
}
