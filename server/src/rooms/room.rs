//! One room: its run, its rules, and the updates that keep every viewer's copy the same.

use std::mem;

use formats::room::{
    HOST, InitialState, Phase, Round, Rules, ServerMessage, UPDATES_A_SECOND, Update, model_of,
};
use sim::edits::{Action, Edit, Edits};
use sim::remote::{Journal, Recipe};
use sim::settings::common::{EDITS, PAUSED, SPEED};
use sim::settings::{Role, Settings};
use sim::wildfire::Wildfire;
use sim::{Brush, Run};

use super::fleet::Fleet;
use super::referee::{self, Referee};

/// One update may compute this many cells of a warm-up.
const WARM_UP_CELLS: usize = 5_000_000;
/// The cell-steps of the past that a room may be opened with.
const MAX_PAST_WORK: u64 = 400_000_000;
const MAX_ROUNDS: usize = 12;

pub struct Room {
    pub fleet: Fleet,
    pub rules: Rules,
    /// The settings of the rules.
    link: Settings,
    journal: Journal,
    referee: Option<Referee>,
    rounds: Vec<Round>,
    /// The host's changes wait for the next update, so that a burst of them costs one restart.
    pending_settings: Option<Settings>,
    pending_reset: bool,
    pending_start: bool,
    /// A step is taken when this reaches one.
    steps_due: f64,
    update_number: u32,
    /// As viewers were last sent them.
    sent_rules: Rules,
}

impl Room {
    /// `link` and the settings of any recipe must be those that a room takes.
    pub fn new(link: Settings, initial_state: InitialState) -> Result<Self, String> {
        let InitialState { mut rules, recipe, pilots, mut rounds } = initial_state;
        let recipe = recipe.filter(|recipe| is_of(recipe, &link));
        let mut journal = Journal::new(
            model_of(&rules.settings),
            recipe.unwrap_or_else(|| Recipe::of_link(&link)),
        )?;
        let run = journal.run();
        let is_ahead = |edit: &Edit| run.time().first_step + edit.after > run.position();
        if journal.work() > MAX_PAST_WORK || journal.edits().iter().any(is_ahead) {
            return Err(
                "This fire has too long a past for a room. Press Reset, and try again.".into()
            );
        }
        journal.take_looks(&link);
        rules.settings = link.to_query();
        rules.forbidden.truncate(journal.run().model().brushes.len());
        rounds.drain(..rounds.len().saturating_sub(MAX_ROUNDS));
        Ok(Self {
            fleet: Fleet::awaiting(pilots, link.grid()),
            sent_rules: rules.clone(),
            rules,
            link,
            referee: journal.run().state::<Wildfire>().map(|_| Referee::default()),
            journal,
            rounds,
            pending_settings: None,
            pending_reset: false,
            pending_start: false,
            steps_due: 0.0,
            update_number: 0,
        })
    }

    pub fn run(&self) -> &Run {
        self.journal.run()
    }

    pub fn update_number(&self) -> u32 {
        self.update_number
    }

    pub fn configure(&mut self, settings: Settings) {
        self.pending_settings = Some(settings);
    }

    pub fn reset(&mut self) {
        (self.pending_reset, self.pending_start) = (true, false);
    }

    pub fn start(&mut self) {
        self.pending_start = true;
    }

    pub fn request_step(&mut self) {
        self.steps_due = 1.0;
    }

    pub fn allow(&mut self, tool: Brush, is_allowed: bool) {
        self.rules.forbidden.retain(|&other| other != tool);
        self.rules.forbidden.extend((!is_allowed).then_some(tool));
    }

    /// Moves on by one update, unless it must rest, and gives what every viewer is sent.
    pub fn update(&mut self, is_resting: bool) -> ServerMessage {
        self.update_number = self.update_number.wrapping_add(1);
        let mut update = Update::default();
        let list = if is_resting { Vec::new() } else { self.advance(&mut update) };
        self.fleet.list_changes(&mut update);
        let sent = mem::replace(&mut self.sent_rules, self.rules.clone());
        if sent.run != self.rules.run {
            return self.snapshot();
        }
        let is_checked =
            self.update_number.is_multiple_of(UPDATES_A_SECOND) && !self.run().is_warming_up();
        ServerMessage::Update(Update {
            number: self.update_number,
            step: self.run().position(),
            edits: Edits { list, ..Edits::default() }.pack().unwrap_or_default(),
            fingerprint: is_checked.then(|| self.run().fingerprint()),
            rules: (sent != self.rules).then(|| self.rules.clone()),
            ..update
        })
    }

    pub fn snapshot(&self) -> ServerMessage {
        let mut update = Update {
            number: self.update_number,
            step: self.run().position(),
            rules: Some(self.sent_rules.clone()),
            rounds: Some(self.rounds.clone()),
            ..Update::default()
        };
        self.fleet.list(&mut update);
        ServerMessage::Snapshot(self.journal.recipe(), update)
    }

    /// Gives the edits that were made.
    fn advance(&mut self, update: &mut Update) -> Vec<Edit> {
        let run = self.rules.run;
        let mut edits = self.apply_pending();
        if self.rules.run != run || self.run().is_warming_up() {
            self.journal.catch_up(WARM_UP_CELLS.div_ceil(self.run().size().area()) as u32);
            return edits;
        }
        if self.rules.phase != Phase::Lobby {
            self.take_any_step();
        }
        if self.rules.phase == Phase::Playing && self.referee.is_some() {
            edits.extend(referee::enlist(&mut self.journal, &mut self.fleet));
        }
        self.fly(&mut edits);
        if let Some(referee) = self.referee.as_mut().filter(|_| self.rules.phase == Phase::Playing)
            && let Some(round) = referee.judge(&self.link, &self.journal, &mut self.fleet)
        {
            let number = self.rounds.last().map_or(1, |last| last.number.wrapping_add(1));
            self.rounds.push(Round { number, ..round });
            self.rounds.drain(..self.rounds.len().saturating_sub(MAX_ROUNDS));
            (self.rules.phase, update.rounds) = (Phase::Over, Some(self.rounds.clone()));
        }
        edits
    }

    fn apply_pending(&mut self) -> Vec<Edit> {
        let restarts =
            self.pending_settings.as_ref().is_some_and(|it| it.differs_in(Role::Start, &self.link));
        let restarts = mem::take(&mut self.pending_reset) || restarts;
        // A rule cannot change in the past, so it waits for a warm-up to end.
        if !restarts && self.run().is_warming_up() {
            return Vec::new();
        }
        let mut link = self.pending_settings.take();
        let starts = mem::take(&mut self.pending_start);
        if starts {
            link.get_or_insert_with(|| self.link.clone()).set_paused(false);
        }
        let before = link.map(|link| mem::replace(&mut self.link, link));
        let mut edits = Vec::new();
        if restarts {
            self.begin_again();
        } else if let Some(before) = &before {
            edits = self.journal.configure(before, &self.link);
        }
        if before.is_some() {
            self.rules.settings = self.link.to_query();
        }
        if starts && self.rules.phase == Phase::Lobby {
            self.rules.phase = Phase::Playing;
        }
        edits
    }

    /// A wildfire goes back to its lobby, where the class can make a plan.
    fn begin_again(&mut self) {
        let journal = Journal::new(self.run().model(), Recipe::of_link(&self.link));
        self.journal = journal.expect("the link has been checked");
        (self.rules.run, self.steps_due) = (self.rules.run.wrapping_add(1), 0.0);
        for craft in self.fleet.iter_mut() {
            craft.flight.cancel(|_| true);
            craft.pilot.contribution = None;
        }
        if let Some(referee) = &mut self.referee {
            (*referee, self.rules.phase) = (Referee::default(), Phase::Lobby);
        }
    }

    fn take_any_step(&mut self) {
        if !self.link.get(PAUSED) && !self.run().is_still() {
            let steps_an_update = |speed: f64| (speed / f64::from(UPDATES_A_SECOND)).min(1.0);
            self.steps_due += self.link.get(SPEED).map_or(1.0, steps_an_update);
        }
        if self.steps_due >= 1.0 {
            self.steps_due = self.steps_due.fract();
            self.journal.step();
        }
    }

    fn fly(&mut self, edits: &mut Vec<Edit>) {
        let grid = self.run().size();
        for craft in self.fleet.iter_mut() {
            craft
                .flight
                .cancel(|tool| self.rules.objection(tool, craft.pilot.id == HOST).is_some());
            let Some(stroke) = craft.flight.fly(grid) else { continue };
            if self.referee.is_none() {
                edits.push(self.journal.edit(Action::Stroke(stroke)));
            } else if !referee::spend(&mut self.journal, &mut craft.pilot, stroke, edits) {
                craft.flight.cancel(|tool| tool == stroke.brush);
            }
        }
    }
}

/// A host may have corrected the link since the recipe was made.
fn is_of(recipe: &Recipe, link: &Settings) -> bool {
    let (mut own, _) = model_of(&recipe.settings).settings(&recipe.settings);
    own.schema().name == link.schema().name && {
        own.copy(EDITS.name(), link);
        !own.differs_in(Role::Start, link)
    }
}
