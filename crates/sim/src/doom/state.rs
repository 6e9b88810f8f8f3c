//! One Doom fire: its heat, its dice, and what keeps it burning.

use super::dice::{Dice, Lean};
use super::grid::{HeatGrid, MAX_HEAT};
use super::kernel;
use super::settings::{self, DoomScope, DoomSettings, FLAME, LIT, TEXT, TEXT_MODE, TextMode, WIND};
use super::words::Words;
use crate::geometry::{Point, Size, Stroke};
use crate::settings::{Preset, Problem};
use crate::{Brush, Simulation, Time};

/// Once the fire is put out, this many rows at the bottom cool by themselves.
const DOUSED_ROWS: usize = 7;

#[derive(Clone)]
pub struct Doom {
    grid: HeatGrid,
    dice: Dice,
    wind: i8,
    lit: bool,
    /// Whether every cell is known to be at heat 0.
    cold: bool,
    words: Option<Words>,
    repeat: Option<Repeat>,
}

/// The dice of a loop, which come round again every `period` steps.
#[derive(Clone)]
struct Repeat {
    period: u64,
    dice: Dice,
    /// The heat when they last did.
    heat: Vec<u8>,
}

impl Doom {
    pub fn grid(&self) -> &HeatGrid {
        &self.grid
    }

    pub(super) fn words(&self) -> Option<&Words> {
        self.words.as_ref()
    }

    /// The warm-up always runs lit, so that `lit=0` opens on flames that then die.
    fn is_fuelled(&self, time: Time) -> bool {
        let title_is_up = self.words.as_ref().is_some_and(|words| words.have_risen(time.step));
        (self.lit && !title_is_up) || time.is_warming_up()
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
    fn write(&mut self, settings: &DoomSettings, time: Time, relit: bool) {
        let text = settings.get(TEXT);
        let rises = settings.get(TEXT_MODE) == TextMode::Rise;
        let now = time.step.max(time.first_step);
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
    type Scope = DoomScope;

    const TITLE: &str = "Doom fire";
    const PRESETS: &[Preset] = settings::PRESETS;
    const BRUSHES: &[Brush] = &[Brush::Ignite];

    fn first_step(settings: &DoomSettings) -> u64 {
        settings::first_step(settings)
    }

    fn opening(stage: Point) -> String {
        settings::opening(stage)
    }

    /// In a low frame, the usual flames would be cut off.
    fn suit_height(settings: &mut DoomSettings) -> Result<(), Problem> {
        let tenths = (settings.grid().height / 14).clamp(1, 10);
        if settings.is_given(FLAME) {
            Ok(())
        } else {
            settings.try_set(FLAME, tenths as f64 / 10.0)
        }
    }

    fn new(settings: &DoomSettings, time: Time) -> Self {
        let size = settings.grid();
        let mut doom = Self {
            grid: HeatGrid::new(size),
            dice: Dice::new(settings.seed(), size.height),
            wind: 0,
            lit: true,
            cold: true,
            words: None,
            repeat: None,
        };
        doom.configure(settings, time);
        if doom.is_fuelled(time) {
            doom.fuel();
        }
        doom
    }

    fn configure(&mut self, settings: &DoomSettings, time: Time) {
        self.wind = settings.get(WIND);
        let was_lit = std::mem::replace(&mut self.lit, settings.get(LIT));
        self.write(settings, time, self.lit && !was_lit);
        self.dice.weight(self.wind, settings.get(FLAME));
    }

    fn step(&mut self, time: Time) {
        let fuelled = self.is_fuelled(time);
        if fuelled {
            self.fuel();
        } else {
            self.douse();
        }
        let mut phase = time.step;
        if let Some(Repeat { period, dice, .. }) = &self.repeat {
            phase %= period;
            if phase == 0 {
                self.dice = dice.clone();
            }
        }
        kernel::step(&mut self.grid, Lean::of(self.wind, phase), &mut self.dice);
        self.cold = !fuelled && self.grid.is_cold();
    }

    fn is_still(&self, time: Time) -> bool {
        let is_rising =
            self.words.as_ref().is_some_and(|words| words.rises && !words.have_risen(time.step));
        self.cold && !self.is_fuelled(time) && !is_rising
    }

    fn stroke(&mut self, _: Brush, stroke: Stroke) {
        stroke.for_each_cell(self.grid.size(), |x, y| self.grid.set(x, y, MAX_HEAT));
        self.cold = false;
    }

    /// Heat only rises, so a fire forgets its past. Once the same dice have come round for as long
    /// as flames take to climb, every round is the same, cell for cell.
    fn make_periodic(&mut self, period: u64) -> bool {
        let can_loop = self.lit && !self.words.as_ref().is_some_and(|words| words.rises);
        self.repeat =
            can_loop.then(|| Repeat { period, dice: self.dice.clone(), heat: Vec::new() });
        can_loop
    }

    fn closes_loop(&mut self) -> bool {
        let Some(Repeat { heat, .. }) = &mut self.repeat else { return true };
        let is_same = *heat == self.grid.heat;
        heat.clone_from(&self.grid.heat);
        is_same
    }
}
