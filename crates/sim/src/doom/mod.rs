//! The PlayStation Doom fire: heat rises from the bottom row, wanders and cools.

pub mod dice;
pub mod grid;
pub mod kernel;
mod paint;
pub mod palettes;
pub mod plain;
pub mod settings;
mod words;

use crate::colour::Pixel;
use crate::geometry::{Size, Stroke, Window};
use crate::settings::Settings;
use crate::{Automaton, Brush, Simulation};
use dice::{Dice, Lean};
use grid::HeatGrid;
use paint::Painter;
use words::Words;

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
    words: Option<Words>,
    repeat: Option<Repeat>,
}

/// The dice of a loop, which come round again every `period` steps.
struct Repeat {
    period: u64,
    dice: Dice,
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
            words: None,
            repeat: None,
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
        let title_is_up = self.words.as_ref().is_some_and(|words| words.have_risen(self.steps));
        (self.lit && !title_is_up) || self.steps < self.warm_up_steps
    }

    fn fuel(&mut self) {
        let Size { width, height } = self.grid.size();
        (0..width).for_each(|x| self.grid.set(x, height - 1, MAX_HEAT));
        if let Some(words) = &self.words {
            words.burn(&mut self.grid);
        }
        self.cold = false;
    }

    /// New words, or the same ones relit, rise from the beginning.
    fn write(&mut self, settings: &Settings, relit: bool) {
        let text = settings.value(&settings::TEXT).to_string();
        let rises = settings.word(&settings::TEXT_MODE) == Some("rise");
        let now = self.steps.max(self.warm_up_steps);
        match &mut self.words {
            Some(words) if !relit && words.text == text && words.rises == rises => {
                words.since = words.since.min(now)
            }
            words => {
                *words = (!text.is_empty()).then(|| Words::new(&text, rises, self.grid.size(), now))
            }
        }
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
        let mut phase = self.steps;
        if let Some(Repeat { period, dice }) = &self.repeat {
            phase %= period;
            if phase == 0 {
                self.dice = dice.clone();
            }
        }
        kernel::step(&mut self.grid, Lean::of(self.wind, phase), &mut self.dice);
        self.cold = !fuelled && self.grid.is_cold();
        self.steps += 1;
    }

    fn is_still(&self) -> bool {
        let is_rising =
            self.words.as_ref().is_some_and(|words| words.rises && !words.have_risen(self.steps));
        self.cold && !self.is_fuelled() && !is_rising
    }

    /// Heat only rises, so a fire forgets its past. Once the same dice have come round for as long
    /// as flames take to climb, every round is the same, cell for cell.
    fn settle_into_loop(&mut self, period: u64) {
        if !self.lit || self.words.as_ref().is_some_and(|words| words.rises) {
            return;
        }
        self.repeat = Some(Repeat { period, dice: self.dice.clone() });
        let mut last_round = Vec::new();
        while !self.steps.is_multiple_of(period) || self.grid.heat != last_round {
            if self.steps.is_multiple_of(period) {
                last_round.clone_from(&self.grid.heat);
            }
            self.step();
        }
    }

    fn configure(&mut self, settings: &Settings) {
        self.wind = settings.number(&settings::WIND) as i8;
        let was_lit = std::mem::replace(&mut self.lit, settings.flag(&settings::LIT));
        // A warm-up can be cut short, but a taller flame does not call for another.
        self.warm_up_steps = self.warm_up_steps.min(settings::warm_up_steps(settings));
        self.write(settings, self.lit && !was_lit);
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
        if let Some(words) = &self.words {
            words.paint(self.steps, &self.grid, &self.painter.colours, window, pixels);
        }
    }
}
