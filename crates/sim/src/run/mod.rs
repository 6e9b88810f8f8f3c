//! One run of a model. The stage, rooms, the worker and the command line all drive this.
//!
//! A run is its first settings and its edits. `editing` plays and records those, `links` spells
//! them, and with a `timeline` the run can go to any of its steps and `undo`.

mod editing;
mod links;
mod pictures;
mod snapshots;
mod timeline;
mod undo;

use std::sync::Arc;

use crate::edits::{Edit, Edits};
use crate::geometry::Size;
use crate::history::{History, Record};
use crate::model::{Instance, Model};
use crate::settings::common::START;
use crate::settings::{Problem, Settings};
use crate::simulation::{Event, Measures, Simulation, Time};
pub use editing::Configured;
pub use snapshots::MAX_SNAPSHOT_BYTES;
use timeline::Timeline;

/// The most work that [`Run::advance`] spends on edits, which takes a few milliseconds.
const EDIT_WORK: u64 = 1_000_000;

pub struct Run {
    model: &'static Model,
    /// The rules that the run began with, and the present looks.
    first: Settings,
    /// The settings that the run's owner has, against which its changes are found.
    given: Settings,
    /// Those in force, and those that led to this step.
    settings: Arc<Settings>,
    stepped_with: Arc<Settings>,
    /// The size of the grid, which only a restart changes.
    size: Size,
    instance: Box<dyn Instance>,
    time: Time,
    /// The step to reach before anything is shown.
    goal: u64,
    edits: Vec<Edit>,
    /// How many of the edits the state has had.
    played: usize,
    /// The first step that an edit has changed.
    edited_from: Option<u64>,
    revision: u32,
    history: History,
    timeline: Option<Timeline>,
}

/// How far a run that is computed elsewhere has moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moved {
    /// Its cells have changed without a step.
    Nowhere,
    OneStep,
    /// It is at this step, with nothing known of those before.
    To(u64),
}

impl Run {
    /// A run at step 0, before its warm-up. `settings` must be `model`'s own.
    #[inline(never)]
    pub fn new(model: &'static Model, settings: Settings) -> Self {
        let time = Time { step: 0, first_step: (model.first_step)(&settings) };
        let Edits { opening, list } = Edits::of(&settings);
        let in_force = Arc::new(settings.clone());
        Self {
            model,
            size: settings.grid(),
            instance: (model.begin)(&settings, time),
            first: settings.clone(),
            given: settings,
            settings: in_force.clone(),
            stepped_with: in_force,
            time,
            goal: time.first_step + opening,
            edits: list,
            played: 0,
            edited_from: None,
            revision: 0,
            history: History::default(),
            timeline: None,
        }
    }

    /// Keeps a record of each step from here on, if the model measures anything.
    pub fn with_history(mut self) -> Self {
        if !self.model.columns.is_empty() {
            self.history = History::kept();
            self.remember();
        }
        self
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
    /// opening of a replay, or one that was sought.
    #[inline(never)]
    pub fn is_warming_up(&self) -> bool {
        self.time.step < self.goal || self.due_edit().is_some()
    }

    /// Whether further steps would change nothing.
    pub fn is_still(&self) -> bool {
        self.played == self.edits.len() && self.instance.is_still(self.time)
    }

    /// What the run has come to, in a few words, once it is still.
    pub fn outcome(&self) -> Option<String> {
        self.is_still().then(|| self.instance.outcome())
    }

    /// Whether a brush or a rule has changed the run since it began.
    pub fn is_edited(&self) -> bool {
        self.edited_from.is_some()
    }

    /// Changes whenever the edits, or the settings that they lead to, may have.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The model's state, if it is an `S`.
    pub fn state<S: Simulation>(&self) -> Option<&S> {
        self.instance.state().downcast_ref()
    }

    pub fn measure(&self) -> Measures {
        self.instance.measure()
    }

    /// The present step, as a row of the model's table.
    pub fn record(&self) -> Record {
        let Time { step, .. } = self.time;
        let edited = self.edited_from.is_some_and(|first| first <= step);
        Record { step, measures: self.measure(), settings: self.stepped_with.clone(), edited }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes one step with its edits, even if nothing will change.
    pub fn step(&mut self) {
        let mut unlimited = u64::MAX;
        self.play_edits(&mut unlimited);
        self.take_step();
        self.play_edits(&mut unlimited);
    }

    /// Takes up to `most` steps, and says how many. A warm-up stops at its end, and after that a
    /// run stops when it is still. Much work on edits stops it too, and counts as a warm-up.
    pub fn advance(&mut self, most: u32) -> u32 {
        let is_warm_up = self.is_warming_up();
        let (mut taken, mut allowance) = (0, EDIT_WORK);
        while self.play_edits(&mut allowance)
            && taken < most
            && if is_warm_up { self.time.step < self.goal } else { !self.is_still() }
        {
            self.take_step();
            taken += 1;
        }
        taken
    }

    #[inline(never)]
    fn take_step(&mut self) {
        self.instance.step(self.time);
        self.time.step += 1;
        self.instance.observe(self.time, Event::Change);
        if !Arc::ptr_eq(&self.stepped_with, &self.settings) {
            self.stepped_with = self.settings.clone();
        }
        self.remember();
        if let Some(Timeline { note_step, .. }) = self.timeline {
            note_step(self);
        }
    }

    /// Begins again from the settings that were last given.
    #[inline(never)]
    pub fn restart(&mut self) {
        self.note_change(undo::Cut::Restart);
        self.begin(self.given.clone());
    }

    /// Becomes a new run, keeping only what outlives one.
    #[inline(never)]
    fn begin(&mut self, settings: Settings) {
        let before = std::mem::replace(self, Self::new(self.model, settings));
        (self.history, self.timeline) = (before.history, before.timeline);
        self.revision = before.revision.wrapping_add(1);
        self.history.clear();
        self.remember();
        if let Some(Timeline { note_step, .. }) = self.timeline {
            note_step(self);
        }
    }

    /// Shows the present step. Before the first picture, it is as if `start` had always said so.
    pub fn end_warm_up(&mut self) -> Result<(), Problem> {
        if self.time.is_warming_up() {
            for settings in [&mut self.first, &mut self.given, Arc::make_mut(&mut self.settings)] {
                settings.try_set(START, Some(self.time.step))?;
            }
            self.time.first_step = self.time.step;
            self.stepped_with = self.settings.clone();
            self.instance.configure(&self.settings, self.time);
            self.remember();
            self.forget_after(self.time.step);
        }
        self.goal = self.time.step;
        Ok(())
    }

    /// Runs on until the pictures repeat exactly every `period` steps, if this run can.
    /// `progress` is told the steps taken.
    pub fn enter_loop(&mut self, period: u64, progress: &dyn Fn(u64)) {
        let first = self.time.step;
        if self.edits.is_empty() && !self.is_edited() && self.instance.make_periodic(period) {
            while !(self.time.step.is_multiple_of(period) && self.instance.closes_loop()) {
                self.step();
                progress(self.time.step - first);
            }
        }
    }

    /// The steps from here until the last edit has been made, and whatever happens only once is over.
    pub fn steps_of_story(&self) -> u64 {
        let last_edit = self.edits.last().map_or(0, |edit| self.time.first_step + edit.after);
        last_edit.max(self.instance.story_end()).saturating_sub(self.position())
    }

    /// Follows a run that is computed elsewhere: `change` brings the state up to date.
    pub fn follow<S: Simulation>(&mut self, moved: Moved, change: impl FnOnce(&mut S)) {
        let Some(state) = self.instance.state_mut().downcast_mut() else { return };
        change(state);
        self.time.step = match moved {
            Moved::Nowhere => self.time.step,
            Moved::OneStep => self.time.step + 1,
            Moved::To(step) => step,
        };
        self.time.first_step = self.time.first_step.min(self.time.step);
        (self.goal, self.edits, self.played) = (0, Vec::new(), 0);
        self.stepped_with = self.settings.clone();
        let is_jump = matches!(moved, Moved::To(_));
        self.instance.observe(self.time, if is_jump { Event::Jump } else { Event::Change });
        if is_jump {
            self.history.clear();
        }
        self.remember();
    }

    #[inline(never)]
    fn remember(&mut self) {
        if let Some(push) = self.history.push {
            let record = self.record();
            push(&mut self.history, record);
        }
    }
}
