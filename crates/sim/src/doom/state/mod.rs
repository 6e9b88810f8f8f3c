//! One Doom fire: its heat, its dice, and what keeps it burning.

mod live;

use super::air::{Air, Phase};
use super::bellows::Bellows;
use super::dice::{Dice, Lean};
use super::fuel::Fuel;
use super::grid::{HeatGrid, MAX_HEAT, Pairs};
use super::kernel;
use super::page_text::PageText;
use super::settings::{
    DoomScope, DoomSettings, FLAME, LIT, MATERIAL, SHAPE, SOURCE, SWIRL, TEXT, TEXT_MODE, TextMode,
    WIND,
};
use super::source::{Outline, Source};
use super::tinder::{Material, Tinder};
use super::words::Words;
use crate::geometry::{Size, Stroke};
use crate::{Brush, Simulation, Time};

/// Once the fire is put out, this many rows at the bottom cool by themselves.
const DOUSED_ROWS: usize = 7;

/// Without `FULL` it ignores `swirl`, `material`, sound and a page's text, so that a program need not
/// download their code.
#[derive(Clone)]
pub struct Doom<const FULL: bool = true> {
    grid: HeatGrid,
    dice: Dice,
    wind: i8,
    flame: f64,
    lit: bool,
    source: Source,
    outline: Option<Outline>,
    /// With swirl, the air and the heat of the step before.
    air: Option<(Air, Pairs)>,
    swirl: f32,
    /// Whether every cell is known to be at heat 0.
    cold: bool,
    words: Option<Words>,
    fuel: Fuel,
    /// The words and the fuel as one thing, unless they last, and whether that is still their shape.
    tinder: Option<Tinder>,
    is_tinder_shaped: bool,
    repeat: Option<Repeat>,
    bellows: Bellows,
    page_text: PageText,
    /// Flames from outside, each with the steps for which it has yet to burn.
    thrown: Vec<(Stroke, u8)>,
}

/// The dice of a loop, which come round again every `period` steps.
#[derive(Clone)]
struct Repeat {
    period: u64,
    dice: Dice,
    /// The heat when they last did.
    heat: Vec<u8>,
}

impl<const FULL: bool> Doom<FULL> {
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

    pub(super) fn tinder(&self) -> Option<&Tinder> {
        self.tinder.as_ref().filter(|_| FULL)
    }

    pub(super) fn source(&self) -> (Source, Option<&Outline>) {
        (self.source, self.outline.as_ref())
    }

    pub(super) fn heat_before(&self) -> Option<&Pairs> {
        self.air.as_ref().map(|(_, before)| before)
    }

    pub(super) fn phase(&self, time: Time) -> Phase {
        Phase { step: time.step, period: self.repeat.as_ref().map(|repeat| repeat.period) }
    }

    /// The warm-up always runs lit, so that `lit=0` opens on flames that then die.
    pub fn is_fuelled(&self, time: Time) -> bool {
        let title_is_up = self.words.as_ref().is_some_and(|words| words.have_risen(time.step));
        (self.lit && !title_is_up) || time.is_warming_up()
    }

    /// Once a title is up, the flames take about a step for each row to die down. Wood or paper
    /// has to burn away.
    pub(super) fn story_end(&self, time: Time) -> u64 {
        let rows = (100.0 * self.flame).min(self.grid.size().height as f64) as u64;
        let risen = self.words.as_ref().and_then(Words::risen_at).map_or(0, |step| step + rows);
        let burning = self.tinder.as_ref().map_or(0, Tinder::steps_to_burn);
        risen.max(if burning > 0 { time.step.max(time.first_step) + burning } else { 0 })
    }

    /// Heat only rises, so a fire forgets its past. Once the same dice have come round for as long
    /// as flames take to climb, every round is the same, cell for cell.
    pub(super) fn make_periodic(&mut self, period: u64) -> bool {
        let can_loop = self.lit
            && self.tinder.as_ref().is_none_or(Tinder::is_gone)
            && !self.words.as_ref().is_some_and(|words| words.rises);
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
        let swirl = settings.get(SWIRL);
        self.swirl = swirl as f32;
        self.air = (FULL && swirl > 0.0).then(|| {
            let narrow = self.outline.as_ref().map(|it| (it.height.into(), it.lasting()));
            let (flame, lasting) = narrow.unwrap_or((100.0 * self.flame, 1.0));
            let air = Air::new(settings.seed(), self.grid.size(), swirl, self.wind, flame, lasting);
            let mut before = Pairs::new(&self.grid, air.draught.rise);
            before.take(&self.grid);
            (air, before)
        });
    }

    fn new_tinder(&mut self, settings: &DoomSettings) {
        let material = Some(settings.get(MATERIAL)).filter(|&it| FULL && it != Material::Lasting);
        self.tinder = material.map(|material| Tinder::new(material, self.grid.size()));
        self.is_tinder_shaped = false;
    }

    /// The heat of a drawing, whose flames are about a fifth of the grid tall, or as low as still
    /// looks like fire. With swirl they are taller, and it has to reach as far as heat rises in a step.
    fn fuel_heat(&self) -> (u8, usize) {
        let heat = self.grid.size().height as f64 / 12.0 / self.flame;
        match &self.air {
            Some((air, _)) => (((1.3 * heat) as u8).clamp(21, 27), air.draught.rise),
            None => ((heat as u8).clamp(14, MAX_HEAT), 0),
        }
    }

    /// Whether there is nothing to burn, as in an overlay that waits for a pointer.
    fn is_bare(&self) -> bool {
        self.source == Source::None
            && self.words.is_none()
            && self.fuel.cells().next().is_none()
            && self.page_text.is_empty()
    }

    fn feed(&mut self) {
        let Size { width, height } = self.grid.size();
        for x in 0..width {
            let outlined =
                self.outline.as_ref().map(|outline| MAX_HEAT * u8::from(outline.feeds(x)));
            self.grid.set(x, height - 1, outlined.unwrap_or_else(|| self.source.heat(x, width)));
        }
        let (heat, rise) = self.fuel_heat();
        if FULL {
            self.page_text.burn(&mut self.grid, rise);
        }
        if self.tinder.is_none() {
            self.fuel.burn(&mut self.grid, heat, rise);
            if let Some(words) = &self.words {
                words.burn(
                    &mut self.grid,
                    if self.air.is_some() { heat } else { words.heat() },
                    rise,
                );
            }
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
        self.words = (!text.is_empty()).then(|| {
            Words::new(
                &text,
                lettering,
                rises,
                FULL && settings.get(SWIRL) > 0.0,
                self.grid.size(),
                since,
            )
        });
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

impl<const FULL: bool> Simulation for Doom<FULL> {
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
            air: None,
            swirl: 0.0,
            tinder: None,
            is_tinder_shaped: false,
            cold: true,
            words: None,
            fuel: Fuel::new(&settings.get(SHAPE), settings.placing(), size),
            repeat: None,
            bellows: Bellows::IDLE,
            page_text: PageText::default(),
            thrown: Vec::new(),
        };
        doom.use_rules(settings, time);
        doom.new_tinder(settings);
        doom.settle();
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
        // Whatever is made anew, or lit anew, is whole and unlit.
        let is_relit = settings.get(LIT) && !self.lit;
        // Words are set differently with swirl than without.
        let is_swirl_toggled = (settings.get(SWIRL) > 0.0) != self.air.is_some();
        let makers = [SHAPE.name(), TEXT.name(), TEXT_MODE.name(), MATERIAL.name()];
        if is_relit || is_swirl_toggled || makers.contains(&changed) || changed.starts_with("logo")
        {
            self.new_tinder(settings);
        }
        self.use_rules(settings, time);
    }

    fn step(&mut self, time: Time) {
        let fuelled = self.is_fuelled(time);
        if fuelled {
            self.feed();
        } else {
            self.douse();
        }
        let (heat, rise) = self.fuel_heat();
        if let Some(tinder) =
            self.tinder.as_mut().filter(|_| FULL && fuelled && !time.is_warming_up())
        {
            tinder.step(
                &mut self.grid,
                self.dice.random(),
                heat,
                rise,
                self.source != Source::None,
            );
        }
        self.burn_thrown();
        if FULL {
            self.blow(time);
        }
        let mut step_in_loop = time.step;
        if let Some(Repeat { period, dice, .. }) = &self.repeat {
            step_in_loop %= period;
            if step_in_loop == 0 {
                self.dice = dice.clone();
            }
        }
        let (phase, grid, dice) = (self.phase(time), &mut self.grid, &mut self.dice);
        match &mut self.air {
            Some((air, before)) if FULL => kernel::swirl(grid, before, air, phase, dice),
            _ => kernel::step(grid, Lean::of(self.wind, step_in_loop), dice),
        }
        if let Some(outline) = &mut self.outline {
            kernel::taper(&mut self.grid, outline.columns(), outline.roll(&mut self.dice));
            if FULL && fuelled && self.air.is_some() {
                outline.fill(&mut self.grid);
            }
        }
        self.cold = (!fuelled || self.is_bare()) && self.grid.is_cold();
    }

    fn is_still(&self, time: Time) -> bool {
        let is_rising =
            self.words.as_ref().is_some_and(|words| words.rises && !words.have_risen(time.step));
        self.cold && (!self.is_fuelled(time) || self.is_bare()) && !is_rising
    }

    fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        let size = self.grid.size();
        self.is_tinder_shaped &= brush == Brush::Ignite;
        match (self.tinder.as_mut().filter(|_| FULL), brush) {
            (Some(tinder), Brush::Ignite) => tinder.light(stroke),
            (Some(tinder), Brush::Fuel) => {
                tinder.renew(Stroke { radius: stroke.radius / 2.0, ..stroke })
            }
            _ => {}
        }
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
        let size = self.grid.size();
        self.fuel.lay(size);
        if let Some(tinder) = self.tinder.as_mut().filter(|_| FULL)
            && !std::mem::replace(&mut self.is_tinder_shaped, true)
        {
            let mut is_body = vec![false; size.area()];
            self.fuel.cells().for_each(|(x, y)| is_body[y * size.width + x] = true);
            if let Some(words) = self.words.as_ref().filter(|words| !words.rises) {
                words.for_each_cover(0, &mut |x, y, cover| {
                    is_body[y * size.width + x] |= cover >= 0.5
                });
            }
            tinder.reshape(&is_body);
        }
    }

    fn bytes(&self) -> usize {
        self.grid.heat.len() * (1 + usize::from(self.air.is_some()))
            + self.tinder.as_ref().map_or(0, Tinder::bytes)
            + self.fuel.bytes()
            + self.words.as_ref().map_or(0, Words::bytes)
    }
}
