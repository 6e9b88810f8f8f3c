//! One run of a model: its first settings, its edits, and the state that they lead to.
//!
//! A run only goes forward. Embeds, rooms, the worker and the command line drive one directly, and
//! a page drives one through its [`Timeline`](crate::Timeline).

mod editing;
mod pictures;
mod rewinding;

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use crate::capability::{Event, Measures, Raster, own_mut};
use crate::deadline;
use crate::edits::{Edit, Edits};
use crate::geometry::Size;
use crate::history::Record;
use crate::live::{Across, Live};
use crate::model::Model;
use crate::settings::Settings;
use crate::simulation::{Simulation, Time};
pub use editing::Configured;
pub(crate) use editing::changed_rules;
pub(crate) use rewinding::Snapshot;

/// The most work that [`Run::advance`] spends on edits, which takes a few milliseconds.
const EDIT_WORK: u64 = 1_000_000;

pub struct Run {
    model: &'static Model,
    /// The rules that the run began with, and the present looks.
    first: Settings,
    /// The settings in force, and those that led to this step.
    settings: Arc<Settings>,
    stepped_with: Arc<Settings>,
    size: Size,
    state: Box<dyn Simulation>,
    /// Painting fills its caches, but changes nothing that can be seen.
    painter: RefCell<Box<dyn Any + Send>>,
    time: Time,
    /// The step to reach before anything is shown.
    goal: u64,
    /// The step at which the sender of its link stopped.
    stop: Option<u64>,
    edits: Vec<Edit>,
    /// How many of the edits the state has had.
    played: usize,
    /// The first step that an edit has changed.
    edited_from: Option<u64>,
}

/// Sees a run at each state that it passes through.
pub(crate) trait Watcher {
    /// The step's edits have yet to be played.
    fn stepped(&mut self, _run: &Run) {}

    fn edited(&mut self, _run: &Run) {}
}

impl Watcher for () {}

impl Run {
    /// A run at step 0, before its warm-up. `settings` must be `model`'s own.
    pub fn new(model: &'static Model, settings: Settings) -> Self {
        let mut run = Self::unprepared(model, settings);
        while !run.prepare(&mut ()) {}
        run
    }

    /// The same at once, for a page. Any slow part of the first state is left to the warm-up.
    pub fn unprepared(model: &'static Model, settings: Settings) -> Self {
        let time = Time { step: 0, first_step: (model.first_step)(&settings) };
        let Edits { opens_at, stop, list } = Edits::of(&settings);
        let state = (model.erased.new_state)(&settings, time);
        let in_force = Arc::new(settings.clone());
        let mut run = Self {
            model,
            size: settings.grid(),
            painter: RefCell::new((model.erased.new_painter)(&settings, &*state)),
            state,
            first: settings,
            settings: in_force.clone(),
            stepped_with: in_force,
            time,
            goal: time.first_step + opens_at,
            stop: stop.map(|stop| time.first_step + stop),
            edits: list,
            played: 0,
            edited_from: None,
        };
        run.configure_painter();
        run
    }

    /// Works a little on the first state, and says whether it is complete.
    fn prepare(&mut self, watcher: &mut impl Watcher) -> bool {
        deadline::check();
        if !self.state.is_prepared() {
            self.state.prepare();
            if self.state.is_prepared() {
                self.painter = (self.model.erased.new_painter)(&self.first, &*self.state).into();
                self.configure_painter();
                watcher.stepped(self);
            }
        }
        self.state.is_prepared()
    }

    /// Whether the first state is complete.
    pub fn is_prepared(&self) -> bool {
        self.state.is_prepared()
    }

    /// Runs on to the step that is to be shown.
    pub fn warmed_up(mut self) -> Self {
        while self.is_warming_up() {
            self.advance(u32::MAX);
        }
        self
    }

    pub fn model(&self) -> &'static Model {
        self.model
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Those still to come, and in a timeline those that have been played too.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The step at which the sender of its link stopped.
    pub fn stop(&self) -> Option<u64> {
        self.stop
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn time(&self) -> Time {
        self.time
    }

    /// The step that is shown, or that will be when the warm-up ends.
    pub fn position(&self) -> u64 {
        self.goal.max(self.time.step)
    }

    /// Whether the run is still on its way to the step that it is to show: its first picture, the
    /// step at which a replay opens, or one that was sought.
    pub fn is_warming_up(&self) -> bool {
        self.time.step < self.goal || self.due_edit().is_some() || !self.is_prepared()
    }

    /// Whether further steps would change nothing.
    pub fn is_still(&self) -> bool {
        self.played == self.edits.len()
            && self.is_prepared()
            && self.state.is_still(self.time)
            && self.with_scenery(|painter| painter.is_moving(&*self.state, self.time)) != Some(true)
    }

    /// What the run has come to, in a few words, once it is still.
    pub fn outcome(&self) -> Option<String> {
        self.is_still().then(|| self.state.outcome())
    }

    /// Whether a brush or a rule has changed the run since it began.
    pub fn is_edited(&self) -> bool {
        self.edited_from.is_some()
    }

    /// The model's state, if it is an `S`.
    pub fn state<S: Simulation>(&self) -> Option<&S> {
        (&*self.state as &dyn Any).downcast_ref()
    }

    pub fn into_state<S: Simulation>(self) -> Option<S> {
        (self.state as Box<dyn Any>).downcast().ok().map(|state| *state)
    }

    /// A hash of the cells, by which two copies of a run can be seen to differ.
    pub fn fingerprint(&self) -> u32 {
        let mut hash = 0_u64;
        self.state.each_word(&mut |word| {
            hash = (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        (hash >> 32) as u32
    }

    pub fn measure(&self) -> Measures {
        self.model.table.as_ref().map(|table| (table.measure)(&*self.state)).unwrap_or_default()
    }

    /// The present step, as a row of the model's table.
    pub fn record(&self) -> Record {
        let Time { step, .. } = self.time;
        let edited = self.edited_from.is_some_and(|first| first <= step);
        Record { step, measures: self.measure(), settings: self.stepped_with.clone(), edited }
    }

    pub fn arrivals(&self) -> Option<Raster> {
        self.model.arrivals.map(|arrivals| arrivals(&*self.state))
    }

    pub fn burning(&self) -> Across {
        self.model.burning.map(|burning| burning(&*self.state)).unwrap_or_default()
    }

    /// A model that takes no live input ignores it.
    pub fn feed(&mut self, live: Live) {
        self.model.live.inspect(|feed| feed(&mut *self.state, live));
    }

    /// Takes one step with its edits, even if nothing will change.
    pub fn step(&mut self) {
        self.step_watched(&mut ());
    }

    pub(crate) fn step_watched(&mut self, watcher: &mut impl Watcher) {
        while !self.prepare(watcher) {}
        let mut unlimited = u64::MAX;
        self.play_edits(&mut unlimited, watcher);
        self.take_step(watcher);
        self.play_edits(&mut unlimited, watcher);
    }

    /// Takes up to `most` steps, and says how many. A warm-up stops at its end, and after that a
    /// run stops when it is still. Much work on edits stops it too, and counts as a warm-up.
    pub fn advance(&mut self, most: u32) -> u32 {
        self.advance_watched(most, &mut ())
    }

    pub(crate) fn advance_watched(&mut self, most: u32, watcher: &mut impl Watcher) -> u32 {
        let is_warm_up = self.is_warming_up();
        let (mut taken, mut allowance) = (0, EDIT_WORK);
        while self.prepare(watcher)
            && self.play_edits(&mut allowance, watcher)
            && taken < most
            && if is_warm_up { self.time.step < self.goal } else { !self.is_still() }
        {
            self.take_step(watcher);
            taken += 1;
        }
        taken
    }

    fn take_step(&mut self, watcher: &mut impl Watcher) {
        self.state.step(self.time);
        self.time.step += 1;
        self.observe(Event::Step);
        if !Arc::ptr_eq(&self.stepped_with, &self.settings) {
            self.stepped_with = self.settings.clone();
        }
        watcher.stepped(self);
    }

    /// Runs on until the pictures repeat exactly every `period` steps, if this run can.
    /// `progress` is told the steps taken.
    pub fn enter_loop(&mut self, period: u64, progress: &dyn Fn(u64)) {
        let first = self.time.step;
        if let Some(looping) = &self.model.looping
            && self.edits.is_empty()
            && !self.is_edited()
            && (looping.make_periodic)(&mut *self.state, period)
        {
            while !(self.time.step.is_multiple_of(period) && (looping.is_closed)(&mut *self.state))
            {
                self.step();
                progress(self.time.step - first);
            }
        }
    }

    /// The steps from here until the last edit has been made, and whatever happens only once is
    /// over. A run that does not loop goes on to its stop.
    pub fn steps_of_story(&self) -> u64 {
        let last_edit = self.edits.last().map_or(0, |edit| self.time.first_step + edit.after);
        let end = match &self.model.looping {
            Some(looping) => (looping.story_end)(&*self.state, self.time),
            None => self.stop.unwrap_or(0),
        };
        last_edit.max(end).saturating_sub(self.position())
    }

    /// Goes on from a state that was computed elsewhere, which `change` makes of this one, an `S`.
    pub(crate) fn take_over<S: Simulation>(&mut self, step: u64, change: impl FnOnce(&mut S)) {
        change(own_mut(&mut *self.state));
        self.time = Time { step, first_step: self.time.first_step.min(step) };
        (self.goal, self.edits, self.played) = (0, Vec::new(), 0);
        self.stepped_with = self.settings.clone();
        self.observe(Event::Jump);
    }
}
