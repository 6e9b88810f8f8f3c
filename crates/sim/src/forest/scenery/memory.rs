//! What has happened to each cell, which the rule forgets and scenery shows.
//!
//! It is worked out by comparing the cells with those last seen, so it serves as well for a forest
//! that is computed elsewhere.

use crate::forest::planes::{Cell, Planes};
use crate::forest::rule::EMBER_REACH;
use crate::geometry::{Point, Size};

/// The drift of the air is kept for this many steps, which is longer than any smoke lasts.
const DRIFT_STEPS: usize = 64;
/// A moment before anything that could still be seen.
const LONG_AGO: u32 = 0_u32.wrapping_sub(1 << 20);
/// The growth clock counts this much while a cell could expect to grow one tree.
const GROWTH_UNIT: f32 = 65_536.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    Burnt,
    /// Open ground that a fire has passed.
    Scorched,
    Cut,
    Wet,
}

/// One cell's past. Its steps and its growth clock wrap round.
#[derive(Clone, Copy)]
pub struct Plot {
    pub mark: Mark,
    /// The age of the tree that burned, up to 255 steps.
    pub burnt_tree_age: u8,
    pub marked_at: u32,
    growth_when_marked: u32,
    pub sprouted_at: u32,
}

/// A tree that caught by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub x: usize,
    pub y: usize,
    pub step: u64,
}

/// What moves on with every step.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub growth: f64,
    /// Cells a step.
    pub wind: Point,
    /// The fewest steps from one strike to the next, if any are to be noted.
    pub steps_between_strikes: Option<u64>,
}

#[derive(Clone)]
pub struct Memory {
    size: Size,
    pub plots: Vec<Plot>,
    trees: Vec<u64>,
    burning: Vec<u64>,
    step: u64,
    growth_clock: u32,
    /// The air's speed, which follows the wind's with a lag, so that smoke and clouds turn smoothly.
    pub breeze: Point,
    /// How far the air had moved at each of the latest steps.
    drifts: [Point; DRIFT_STEPS],
    pub strike: Option<Strike>,
    /// The latest step at which a tree sprouted or a cell was marked.
    pub changed_at: Option<u64>,
}

impl Memory {
    /// Begins with grown trees, and with no mark but the fires that the cells still show.
    pub fn new(planes: &Planes, step: u64, wind: Point) -> Self {
        let long_ago = (step as u32).wrapping_add(LONG_AGO);
        let untouched = Plot {
            mark: Mark::None,
            burnt_tree_age: 0,
            marked_at: long_ago,
            growth_when_marked: 0,
            sprouted_at: long_ago,
        };
        let mut memory = Self {
            size: planes.size(),
            plots: vec![untouched; planes.size().area()],
            trees: planes.trees.clone(),
            burning: planes.fires[0].clone(),
            step,
            growth_clock: 0,
            breeze: wind,
            drifts: [Point::default(); DRIFT_STEPS],
            strike: None,
            changed_at: None,
        };
        for age in 0..DRIFT_STEPS as u64 {
            let back = -(age as f64);
            memory.drifts[step.wrapping_sub(age) as usize % DRIFT_STEPS] =
                Point::new(back * wind.x, back * wind.y);
        }
        for (age, cell) in [(0, Cell::Burning), (1, Cell::Ash)] {
            for word in planes.words() {
                for (x, y) in planes.cells_in(word, planes.plane(cell)[word]) {
                    let plot = memory.mark(x, y, Mark::Burnt);
                    plot.marked_at = plot.marked_at.wrapping_sub(age);
                }
            }
        }
        memory
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.plots[..]) + 2 * size_of_val(&self.trees[..])
    }

    /// Notes whatever has changed, in one step or none.
    pub fn follow(&mut self, planes: &Planes, step: u64, pace: Pace) {
        let stepped = step != self.step;
        if stepped {
            self.tick(step, pace);
            self.look_for_strike(planes, pace);
        }
        for word in planes.words() {
            let (trees, burning, ash) =
                (planes.trees[word], planes.fires[0][word], planes.fires[1][word]);
            let was_tree = std::mem::replace(&mut self.trees[word], trees);
            let was_burning = std::mem::replace(&mut self.burning[word], burning);
            let cells = |bits: u64| planes.cells_in(word, bits);
            for (x, y) in cells(trees & !was_tree & !was_burning) {
                self.plots[y * self.size.width + x].sprouted_at = step as u32;
                self.changed_at = Some(step);
            }
            for (x, y) in cells(burning & !was_burning) {
                self.mark(x, y, Mark::Burnt);
                self.mark_beside(planes, x, y, Mark::Scorched);
            }
            for (x, y) in cells(trees & was_burning) {
                self.mark(x, y, Mark::Wet);
            }
            for (x, y) in cells((was_tree | was_burning) & !(trees | burning | ash)) {
                self.mark(x, y, Mark::Cut);
                self.mark_beside(planes, x, y, Mark::Cut);
            }
        }
    }

    pub fn mark(&mut self, x: usize, y: usize, mark: Mark) -> &mut Plot {
        self.changed_at = Some(self.step);
        let plot = &mut self.plots[y * self.size.width + x];
        let burnt_tree_age = (self.step as u32).wrapping_sub(plot.sprouted_at).min(255) as u8;
        *plot = Plot {
            mark,
            burnt_tree_age,
            marked_at: self.step as u32,
            growth_when_marked: self.growth_clock,
            ..*plot
        };
        plot
    }

    /// Keeps a firebreak looking newly cut.
    pub fn keep_bare(&mut self, x: usize, y: usize) {
        let plot = &mut self.plots[y * self.size.width + x];
        (plot.mark, plot.growth_when_marked) = (Mark::Cut, self.growth_clock);
    }

    /// How many trees a cell could expect to have grown since it was marked.
    #[inline]
    pub fn growth_since(&self, plot: &Plot) -> f32 {
        self.growth_clock.wrapping_sub(plot.growth_when_marked) as f32 / GROWTH_UNIT
    }

    /// How far the air had moved `age` steps ago, which may be a fraction.
    #[inline]
    pub fn drift(&self, age: f32) -> Point {
        let whole = (age as u64).min(DRIFT_STEPS as u64 - 2);
        let at = |age: u64| self.drifts[self.step.wrapping_sub(age) as usize % DRIFT_STEPS];
        at(whole).towards(at(whole + 1), f64::from(age) - whole as f64)
    }

    fn tick(&mut self, step: u64, pace: Pace) {
        const TURN: f64 = 0.2;
        let before = self.drift(0.0);
        self.breeze = self.breeze.towards(pace.wind, TURN);
        self.step = step;
        self.drifts[step as usize % DRIFT_STEPS] =
            Point::new(before.x + self.breeze.x, before.y + self.breeze.y);
        self.growth_clock =
            self.growth_clock.wrapping_add((pace.growth as f32 * GROWTH_UNIT) as u32);
    }

    /// A new fire beyond the reach of the last step's must have begun by itself.
    fn look_for_strike(&mut self, planes: &Planes, pace: Pace) {
        let Some(gap) = pace.steps_between_strikes else { return };
        if self.strike.is_some_and(|last| self.step < last.step + gap) {
            return;
        }
        let Size { width, height } = self.size;
        let was_burning = |x: usize, y: usize| {
            let (word, bit) = planes.locate(x % width, y % height);
            self.burning[word] & bit != 0
        };
        let around = |at: usize, cells: usize| at + cells - EMBER_REACH..=at + cells + EMBER_REACH;
        let is_alone = |&(x, y): &(usize, usize)| {
            !around(y, height).any(|y| around(x, width).any(|x| was_burning(x, y)))
        };
        let fires = planes.words().flat_map(|word| planes.cells_in(word, planes.fires[0][word]));
        // Only some are tried in each step, since a large forest has thousands.
        let gap = 1 + planes.population(Cell::Burning) as usize / 128;
        let found = fires.step_by(gap).find(is_alone);
        self.strike = found.map(|(x, y)| Strike { x, y, step: self.step }).or(self.strike);
    }

    /// The fire or the axe that took a tree has also passed over the open ground beside it.
    fn mark_beside(&mut self, planes: &Planes, x: usize, y: usize, mark: Mark) {
        for (x, y) in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
            if x >= self.size.width || y >= self.size.height {
                continue;
            }
            let (word, bit) = planes.locate(x, y);
            let plot = &self.plots[y * self.size.width + x];
            // Bare earth does not scorch, and neither mark replaces a fire that still shows.
            let is_kept =
                matches!(plot.mark, Mark::Cut | Mark::Burnt) && self.growth_since(plot) < 0.4;
            if planes.empty[word] & bit != 0 && !is_kept {
                self.mark(x, y, mark);
            }
        }
    }
}
