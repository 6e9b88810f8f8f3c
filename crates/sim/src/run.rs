//! One run of a model. The stage, rooms, the worker and the command line all drive this.

use std::sync::Arc;

use crate::colour::Pixel;
use crate::geometry::{Size, Stroke, Window};
use crate::history::{History, Record};
use crate::model::{Instance, Model};
use crate::scenery::Scene;
use crate::settings::common::START;
use crate::settings::{Problem, Role, Settings};
use crate::simulation::{Brush, Event, Measures, Simulation, Time};

pub struct Run {
    model: &'static Model,
    settings: Arc<Settings>,
    /// The size of the grid, which only a restart changes.
    size: Size,
    instance: Box<dyn Instance>,
    time: Time,
    edited: bool,
    history: History,
}

/// What new settings did to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Configured {
    Restarted,
    Continued,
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
    pub fn new(model: &'static Model, settings: Settings) -> Self {
        let time = Time { step: 0, first_step: (model.first_step)(&settings) };
        Self {
            model,
            size: settings.grid(),
            instance: (model.begin)(&settings, time),
            settings: Arc::new(settings),
            time,
            edited: false,
            history: History::default(),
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

    /// Runs on to the first picture.
    pub fn warmed_up(mut self) -> Self {
        while self.is_warming_up() {
            self.step();
        }
        self
    }

    pub fn model(&self) -> &'static Model {
        self.model
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn time(&self) -> Time {
        self.time
    }

    pub fn is_warming_up(&self) -> bool {
        self.time.is_warming_up()
    }

    /// Whether further steps would change nothing.
    pub fn is_still(&self) -> bool {
        self.instance.is_still(self.time)
    }

    /// What the run has come to, in a few words, once it is still.
    pub fn outcome(&self) -> Option<String> {
        self.is_still().then(|| self.instance.outcome())
    }

    /// Whether a brush or a rule has made this another run than its link's.
    pub fn is_edited(&self) -> bool {
        self.edited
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
        let settings = self.settings.clone();
        Record { step: self.time.step, measures: self.measure(), settings, edited: self.edited }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes one step, even if nothing will change.
    pub fn step(&mut self) {
        self.instance.step(self.time);
        self.time.step += 1;
        self.instance.observe(self.time, Event::Change);
        self.remember();
    }

    /// Takes up to `most` steps, and says how many. A warm-up stops at the first picture, and
    /// after that a run stops when it is still.
    pub fn advance(&mut self, most: u32) -> u32 {
        let is_warm_up = self.is_warming_up();
        for taken in 0..most {
            if if is_warm_up { !self.is_warming_up() } else { self.is_still() } {
                return taken;
            }
            self.step();
        }
        most
    }

    /// Follows new settings. The run begins again only if one that defines it has changed.
    pub fn configure(&mut self, settings: Settings) -> Configured {
        let before = std::mem::replace(&mut self.settings, Arc::new(settings));
        if self.settings.differs_in(Role::Start, &before) {
            self.restart();
            return Configured::Restarted;
        }
        self.edited |= self.settings.differs_in(Role::Rule, &before);
        // A rule can shorten a warm-up, but never calls for another.
        self.time.first_step = self.time.first_step.min((self.model.first_step)(&self.settings));
        self.instance.configure(&self.settings, self.time);
        Configured::Continued
    }

    /// Begins again from the present settings.
    pub fn restart(&mut self) {
        let history = std::mem::take(&mut self.history);
        *self = Self { history, ..Self::new(self.model, Settings::clone(&self.settings)) };
        self.remember();
    }

    /// Makes the present step the first picture, as if `start` had always said so.
    pub fn end_warm_up(&mut self) -> Result<(), Problem> {
        if self.is_warming_up() {
            Arc::make_mut(&mut self.settings).try_set(START, Some(self.time.step))?;
            self.time.first_step = self.time.step;
            self.instance.configure(&self.settings, self.time);
            self.remember();
        }
        Ok(())
    }

    /// A brush that the model lacks does nothing.
    pub fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        if self.model.brushes.contains(&brush) {
            self.instance.stroke(brush, stroke);
            self.instance.observe(self.time, Event::Stroke(brush, stroke));
            self.edited = true;
        }
    }

    /// Runs on until the pictures repeat exactly every `period` steps, if this run can.
    pub fn enter_loop(&mut self, period: u64) {
        if self.instance.make_periodic(period) {
            while !(self.time.step.is_multiple_of(period) && self.instance.closes_loop()) {
                self.step();
            }
        }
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
        let is_jump = matches!(moved, Moved::To(_));
        self.instance.observe(self.time, if is_jump { Event::Jump } else { Event::Change });
        if is_jump {
            self.history.clear();
        }
        if moved != Moved::Nowhere {
            self.remember();
        }
    }

    /// Fills `pixels`, row by row, with the cells in `window`.
    pub fn paint(&mut self, window: Window, pixels: &mut [Pixel]) {
        self.instance.paint(self.time, window, pixels);
    }

    /// The whole grid, in a new buffer.
    pub fn picture(&mut self) -> Vec<Pixel> {
        let mut pixels = vec![Pixel::default(); self.size.area()];
        self.paint(Window::whole(self.size), &mut pixels);
        pixels
    }

    /// Whether there is decoration to show above the cells.
    pub fn has_overlay(&self) -> bool {
        self.instance.has_overlay()
    }

    pub fn paint_overlay(&mut self, window: Window, pixels: &mut [Pixel]) {
        self.instance.paint_overlay(self.time, window, pixels);
    }

    /// Whether the run is to be shown as scenery, in place of its cells and their overlay.
    pub fn has_scenery(&self) -> bool {
        self.instance.has_scenery()
    }

    pub fn paint_scenery(&mut self, scene: Scene, pixels: &mut [Pixel]) {
        self.instance.paint_scenery(self.time, scene, pixels);
    }

    /// The scenery of `scene`, in a new buffer.
    pub fn scenery(&mut self, scene: Scene) -> Vec<Pixel> {
        let mut pixels = vec![Pixel::default(); scene.pixels().area()];
        self.paint_scenery(scene, &mut pixels);
        pixels
    }

    fn remember(&mut self) {
        let mut history = std::mem::take(&mut self.history);
        history.push(|| self.record());
        self.history = history;
    }
}
