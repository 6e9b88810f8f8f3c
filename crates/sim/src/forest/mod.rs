//! The forest-fire automaton: trees grow, catch fire, turn to ash and make room for more.

pub mod changes;
pub mod history;
pub mod kernel;
mod paint;
pub mod palettes;
pub mod plain;
pub mod planes;
pub mod planting;
pub mod rule;
pub mod settings;
mod shifts;
pub mod sky;
pub mod wind;

use crate::colour::Pixel;
use crate::geometry::{Size, Stroke, Window};
use crate::random::{Random, Stream};
use crate::settings::{Settings, common};
use crate::{Automaton, Brush, Simulation};
use changes::Change;
use history::{History, Record};
use kernel::Kernel;
use paint::Painter;
use planes::{Cell, Counts, GLOW_STEPS, Planes};
use planting::Fires;
use rule::Rule;
use sky::Sky;

pub const FOREST: Automaton =
    Automaton { schema: &settings::SCHEMA, begin: |settings| Box::new(Forest::new(settings)) };

pub struct Forest {
    planes: Planes,
    kernel: Kernel,
    random: Random,
    counts: Counts,
    steps: u64,
    warm_up_steps: u64,
    /// Steps until the last fire has left no ash and no afterglow.
    steps_to_fade: usize,
    edited: bool,
    history: History,
    painter: Painter,
    sky: Sky,
}

impl Forest {
    pub fn new(settings: &Settings) -> Self {
        let (seed, rule) = (settings.seed(), Rule::from(settings));
        let mut planes = Planes::new(settings.grid());
        planting::plant(
            &mut planes,
            seed,
            settings.number(&settings::DENSITY),
            Fires::from(settings),
        );
        let mut forest = Self {
            counts: planes.count(),
            planes,
            kernel: Kernel::new(rule),
            random: Random::new(seed, Stream::Steps),
            steps: 0,
            warm_up_steps: 0,
            steps_to_fade: 0,
            edited: false,
            history: History::default(),
            painter: Painter::new(),
            sky: Sky::new(seed, settings.grid(), rule.wind),
        };
        forest.configure(settings);
        forest.history.push(forest.record());
        forest
    }

    pub fn planes(&self) -> &Planes {
        &self.planes
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Becomes the forest that `changes` make of bare ground, at `step`.
    pub fn restore(&mut self, step: u64, changes: &[Change]) {
        self.planes.clear();
        (self.steps, self.history) = (step, History::default());
        self.follow(false, changes);
        self.history.push(self.record());
    }

    /// Follows a forest computed elsewhere, which has taken one step or none.
    pub fn follow(&mut self, stepped: bool, changes: &[Change]) {
        if stepped {
            self.planes.age();
        }
        self.planes.apply(changes);
        self.counts = self.planes.count();
        if stepped {
            self.steps += 1;
            self.history.push(self.record());
        }
    }

    /// The present step, as the history holds it.
    pub fn record(&self) -> Record {
        let rule = self.kernel.rule();
        Record { step: self.steps, counts: self.counts, rule, edited: self.edited }
    }
}

impl Simulation for Forest {
    fn size(&self) -> Size {
        self.planes.size()
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn warm_up_steps(&self) -> u64 {
        self.warm_up_steps
    }

    fn step(&mut self) {
        self.steps_to_fade = match self.counts.burning {
            0 => self.steps_to_fade.saturating_sub(1),
            _ => 1 + GLOW_STEPS,
        };
        self.kernel.step(&mut self.planes, &mut self.random);
        self.counts = self.planes.count_after(self.counts);
        self.steps += 1;
        self.history.push(self.record());
    }

    fn is_still(&self) -> bool {
        let (rule, counts) = (self.kernel.rule(), self.counts);
        counts.burning == 0
            && self.steps_to_fade == 0
            && (rule.growth == 0.0 || counts.empty == 0)
            && (rule.spark() == 0.0 || counts.trees == 0)
    }

    fn configure(&mut self, settings: &Settings) {
        let rule = Rule::from(settings);
        if rule != self.kernel.rule() {
            self.kernel = Kernel::new(rule);
            self.edited = true;
        }
        self.warm_up_steps = settings.number(&common::START) as u64;
        self.painter.use_colours(palettes::cell_colours(settings), settings.flag(&settings::GLOW));
        self.sky.configure(settings, rule.wind);
    }

    fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        stroke.for_each_cell(self.size(), |x, y| self.planes.brush(brush, x, y));
        self.counts = self.planes.count();
        self.edited = true;
    }

    fn paint(&mut self, window: Window, pixels: &mut [Pixel]) {
        self.painter.paint(&self.planes, window, pixels);
    }

    fn has_overlay(&self) -> bool {
        self.sky.is_cloudy()
    }

    fn paint_overlay(&mut self, window: Window, pixels: &mut [Pixel]) {
        self.sky.follow(self.steps);
        self.sky.paint(window, pixels);
    }

    fn tallies(&self, report: &mut dyn FnMut(&'static str, u32)) {
        report("trees", self.counts.of(Cell::Tree));
        report("burning", self.counts.of(Cell::Burning));
    }
}
