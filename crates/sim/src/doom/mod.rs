//! The PlayStation Doom fire: heat rises from the bottom row, wanders and cools.

pub mod dice;
pub mod grid;
pub mod kernel;
mod paint;
pub mod palettes;
pub mod plain;
pub mod settings;

use crate::colour::Pixel;
use crate::geometry::{Size, Stroke, Window};
use crate::settings::Settings;
use crate::{Automaton, Brush, Simulation};
use dice::{Dice, Lean};
use grid::HeatGrid;
use paint::Painter;

pub const MAX_HEAT: u8 = 36;
pub const HEATS: usize = MAX_HEAT as usize + 1;

/// Once the fire is put out, this many rows at the bottom cool by themselves.
const DOUSED_ROWS: usize = 7;

pub const DOOM: Automaton =
    Automaton { schema: &settings::SCHEMA, begin: |settings| Box::new(Doom::new(settings)) };

pub struct Doom {
    grid: HeatGrid,
    dice: Dice,
    painter: Painter,
    wind: i8,
    lit: bool,
    steps: u64,
    warm_up_steps: u64,
    /// Whether every cell is known to be at heat 0.
    cold: bool,
}

impl Doom {
    pub fn new(settings: &Settings) -> Self {
        let size = settings.grid();
        let mut doom = Self {
            grid: HeatGrid::new(size),
            dice: Dice::new(settings.seed(), size.height),
            painter: Painter::new(size),
            wind: 0,
            lit: true,
            steps: 0,
            warm_up_steps: settings::warm_up_steps(settings),
            cold: true,
        };
        doom.configure(settings);
        if doom.is_fuelled() {
            doom.fuel();
        }
        doom
    }

    pub fn grid(&self) -> &HeatGrid {
        &self.grid
    }

    /// The warm-up always runs lit, so that `lit=0` opens on flames that then die.
    fn is_fuelled(&self) -> bool {
        self.lit || self.steps < self.warm_up_steps
    }

    fn fuel(&mut self) {
        let Size { width, height } = self.grid.size();
        (0..width).for_each(|x| self.grid.set(x, height - 1, MAX_HEAT));
        self.cold = false;
    }

    fn douse(&mut self) {
        let Size { width, height } = self.grid.size();
        for x in 0..width {
            for y in height - DOUSED_ROWS..height {
                self.grid.set(x, y, self.grid.get(x, y).saturating_sub(self.dice.dousing()));
            }
        }
    }
}

impl Simulation for Doom {
    fn size(&self) -> Size {
        self.grid.size()
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn warm_up_steps(&self) -> u64 {
        self.warm_up_steps
    }

    fn step(&mut self) {
        let fuelled = self.is_fuelled();
        if fuelled {
            self.fuel();
        } else {
            self.douse();
        }
        kernel::step(&mut self.grid, Lean::of(self.wind, self.steps), &mut self.dice);
        self.cold = !fuelled && self.grid.is_cold();
        self.steps += 1;
    }

    fn is_still(&self) -> bool {
        self.cold && !self.is_fuelled()
    }

    fn configure(&mut self, settings: &Settings) {
        self.wind = settings.number(&settings::WIND) as i8;
        self.lit = settings.flag(&settings::LIT);
        // A warm-up can be cut short, but a taller flame does not call for another.
        self.warm_up_steps = self.warm_up_steps.min(settings::warm_up_steps(settings));
        self.dice.weight(self.wind, settings.number(&settings::FLAME));
        self.painter.use_colours(palettes::heat_colours(settings));
    }

    fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        let heat = if brush == Brush::Ignite { MAX_HEAT } else { 0 };
        stroke.for_each_cell(self.grid.size(), |x, y| self.grid.set(x, y, heat));
        self.cold = false;
    }

    fn paint(&mut self, window: Window, pixels: &mut [Pixel]) {
        self.painter.paint(&self.grid, window, pixels);
    }
}
