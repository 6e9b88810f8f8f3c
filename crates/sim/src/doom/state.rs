//! One Doom fire: its heat, its dice, and what keeps it burning.

use super::dice::{Dice, Lean};
use super::fuel::Fuel;
use super::grid::{HeatGrid, MAX_HEAT};
use super::kernel;
use super::settings::{
    DoomScope, DoomSettings, FLAME, LIT, SHAPE, SOURCE, TEXT, TEXT_MODE, TextMode, WIND,
};
use super::source::{Outline, Source};
use super::words::Words;
use crate::geometry::{Size, Stroke};
use crate::{Brush, Simulation, Time};

/// Once the fire is put out, this many rows at the bottom cool by themselves.
const DOUSED_ROWS: usize = 7;

#[derive(Clone)]
pub struct Doom {
    grid: HeatGrid,
    dice: Dice,
    wind: i8,
    flame: f64,
    lit: bool,
    source: Source,
    outline: Option<Outline>,
    /// Whether every cell is known to be at heat 0.
    cold: bool,
    words: Option<Words>,
    fuel: Fuel,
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

    /// Whether what a brush has drawn, if anything, had to give up detail to become this `shape`.
    pub fn is_simplified_in(&self, shape: &str) -> Option<bool> {
        self.fuel.is_drawn_on.then(|| self.fuel.shape.is_simplified_in(shape))
    }

    pub(super) fn fuel(&self) -> &Fuel {
        &self.fuel
    }

    pub(super) fn words(&self) -> Option<&Words> {
        self.words.as_ref()
    }

    /// The warm-up always runs lit, so that `lit=0` opens on flames that then die.
    pub fn is_fuelled(&self, time: Time) -> bool {
        let title_is_up = self.words.as_ref().is_some_and(|words| words.have_risen(time.step));
        (self.lit && !title_is_up) || time.is_warming_up()
    }

    /// Once a title is up, the flames take about a step for each row to die down.
    pub(super) fn story_end(&self) -> u64 {
        let rows = (100.0 * self.flame).min(self.grid.size().height as f64) as u64;
        self.words.as_ref().and_then(Words::risen_at).map_or(0, |step| step + rows)
    }

    /// Heat only rises, so a fire forgets its past. Once the same dice have come round for as long
    /// as flames take to climb, every round is the same, cell for cell.
    pub(super) fn make_periodic(&mut self, period: u64) -> bool {
        let can_loop = self.lit && !self.words.as_ref().is_some_and(|words| words.rises);
        self.repeat =
            can_loop.then(|| Repeat { period, dice: self.dice.clone(), heat: Vec::new() });
        can_loop
    }

    pub(super) fn closes_loop(&mut self) -> bool {
        let Some(Repeat { heat, .. }) = &mut self.repeat else { return true };
        let is_same = *heat == self.grid.heat;
        heat.clone_from(&self.grid.heat);
        is_same
    }

    fn use_rules(&mut self, settings: &DoomSettings, time: Time) {
        self.wind = settings.get(WIND);
        self.flame = settings.get(FLAME);
        let was_lit = std::mem::replace(&mut self.lit, settings.get(LIT));
        self.write(settings, time, self.lit && !was_lit);
        self.dice.weight(self.wind, self.flame);
        self.source = settings.get(SOURCE);
        let outline = Outline::new(self.source, self.grid.size(), self.flame, self.wind);
        // The gusts carry over, so that a change of another rule leaves them alone.
        if let (Some(before), Some(outline)) =
            (std::mem::replace(&mut self.outline, outline), &mut self.outline)
        {
            outline.rolls = before.rolls;
        }
    }

    fn feed(&mut self) {
        let Size { width, height } = self.grid.size();
        match &self.outline {
            Some(outline) => (0..width)
                .for_each(|x| self.grid.set(x, height - 1, MAX_HEAT * u8::from(outline.feeds(x)))),
            None => {
                let heat = MAX_HEAT * u8::from(self.source == Source::Floor);
                (0..width).for_each(|x| self.grid.set(x, height - 1, heat));
            }
        }
        self.fuel.burn(&mut self.grid, self.flame);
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
        let before =
            self.words.take().filter(|words| !relit && words.text == text && words.rises == rises);
        let since = before.map_or(now, |words| words.since.min(now));
        let lettering = self.fuel.shape.lettering(&text);
        self.words = (!text.is_empty())
            .then(|| Words::new(&text, lettering, rises, self.grid.size(), since));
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

    fn new(settings: &DoomSettings, time: Time) -> Self {
        let size = settings.grid();
        let mut doom = Self {
            grid: HeatGrid::new(size),
            dice: Dice::new(settings.seed(), size.height),
            wind: 0,
            flame: 1.0,
            lit: true,
            source: Source::Floor,
            outline: None,
            cold: true,
            words: None,
            fuel: Fuel::new(&settings.get(SHAPE), settings.placing(), size),
            repeat: None,
        };
        doom.use_rules(settings, time);
        if doom.is_fuelled(time) {
            doom.feed();
        }
        doom
    }

    fn configure(&mut self, settings: &DoomSettings, changed: &str, time: Time) {
        // A new shape takes the place of any strokes, even if it is the one that they began from.
        if changed == SHAPE.name() {
            self.fuel = Fuel::new(&settings.get(SHAPE), settings.placing(), self.grid.size());
        }
        self.fuel.place(settings.placing());
        self.use_rules(settings, time);
    }

    fn step(&mut self, time: Time) {
        let fuelled = self.is_fuelled(time);
        if fuelled {
            self.feed();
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
        if let Some(outline) = &mut self.outline {
            kernel::taper(&mut self.grid, outline.columns(), outline.roll(&mut self.dice));
        }
        self.cold = !fuelled && self.grid.is_cold();
    }

    fn is_still(&self, time: Time) -> bool {
        let is_rising =
            self.words.as_ref().is_some_and(|words| words.rises && !words.have_risen(time.step));
        self.cold && !self.is_fuelled(time) && !is_rising
    }

    fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        let size = self.grid.size();
        match brush {
            // Fuel is a finer line than a flame, so that there is room to write.
            Brush::Fuel => {
                self.fuel.draw(Stroke { radius: stroke.radius / 2.0, ..stroke }, true, size)
            }
            Brush::Erase => {
                self.fuel.draw(Stroke { radius: stroke.radius * 1.5, ..stroke }, false, size)
            }
            _ => {
                stroke.for_each_cell(size, |x, y| self.grid.set(x, y, MAX_HEAT));
                self.cold = false;
            }
        }
    }

    fn settle(&mut self) {
        self.fuel.lay(self.grid.size());
    }

    fn bytes(&self) -> usize {
        self.grid.heat.len() + self.fuel.bytes() + self.words.as_ref().map_or(0, Words::bytes)
    }
}
