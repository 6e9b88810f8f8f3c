//! The Drossel–Schwabl forest, in which lightning burns a whole cluster at once.

pub mod settings;
pub mod sizes;

use std::ops::Range;

use super::{Experiment, Extent, NEIGHBOURS, Readings, SIZE};
use crate::forest::planes::Cell;
use crate::forest::rule::Neighbours;
use crate::random::{Random, Stream};
use crate::settings::Values;
use settings::{STRIKES, THETA, WARMUP};

const CENSUS_POINTS: usize = 600;
const PICTURE_SIDE: usize = 256;

pub static FIRE_SIZES: Experiment = Experiment {
    name: "fire-sizes",
    title: "Fire sizes",
    page: &settings::PAGE,
    command: &settings::COMMAND,
    presets: settings::PRESETS,
    length: STRIKES.name(),
    unit: "strikes",
    settle: |_| {},
    extent,
    trials: |values| {
        let (mut forest, extent) = (InstantForest::new(values), extent(values));
        Box::new(move |strikes| forest.record(strikes, extent))
    },
};

fn extent(values: &Values) -> Extent {
    let [warm_up, rounds] = [WARMUP, STRIKES].map(|key| key.read(values) as usize);
    Extent { warm_up, rounds, round: 1, is_serial: true }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    /// Zero for a miss.
    pub burned: u32,
    /// Standing after the fire.
    pub trees: u32,
}

/// A forest with wrapping edges, bare at first.
pub struct InstantForest {
    side: usize,
    diagonals: bool,
    theta: u32,
    random: Random,
    /// 1 for a tree, and 0 for bare ground.
    cells: Vec<u8>,
    trees: u32,
    /// Begins with the cells of the latest fire, as x and y. It is also that fire's queue.
    fire: Vec<[u16; 2]>,
    fire_size: usize,
    strikes: usize,
}

impl InstantForest {
    pub fn new(settings: &Values) -> Self {
        let side = SIZE.read(settings);
        Self {
            side,
            diagonals: NEIGHBOURS.read(settings) == Neighbours::Eight,
            theta: THETA.read(settings),
            random: Random::new(settings.seed(), Stream::Steps),
            cells: vec![0; side * side],
            trees: 0,
            fire: vec![[0; 2]; side * side + 1],
            fire_size: 0,
            strikes: 0,
        }
    }

    /// No forest is stored, so going on from a later strike means growing it again first.
    fn record(&mut self, strikes: Range<usize>, extent: Extent) -> Readings {
        (self.strikes..strikes.start).for_each(|_| _ = self.strike());
        let gap = (extent.warm_up + extent.rounds).div_ceil(CENSUS_POINTS);
        let (mut readings, mut largest) = (Readings::default(), 0);
        for nth in strikes.clone() {
            let before = if nth > extent.warm_up { self.trees } else { 0 };
            let Strike { burned, trees } = self.strike();
            let is_recorded = nth >= extent.warm_up;
            readings.strikes.extend(is_recorded.then_some((burned, trees as i32 - before as i32)));
            readings.census.extend(((nth + 1) % gap == 0).then_some((nth as u32 + 1, trees)));
            // A late, large fire makes the best picture.
            if strikes.end - nth <= strikes.len().div_ceil(4) && burned >= largest {
                largest = 2 * burned + 1;
                readings.picture = self.picture(PICTURE_SIDE).iter().map(|&it| it as u8).collect();
            }
        }
        readings
    }

    /// Tries θ plantings, then strikes one cell.
    pub fn strike(&mut self) -> Strike {
        let (cells, area) = (&mut self.cells[..], (self.side * self.side) as u32);
        // A local generator stays in registers.
        let (mut random, mut wasted) = (self.random.clone(), 0);
        for _ in 0..self.theta {
            wasted += u32::from(std::mem::replace(&mut cells[random.below(area) as usize], 1));
        }
        let struck = random.below(area) as usize;
        self.random = random;
        self.strikes += 1;
        self.fire_size = self.burn(struck);
        self.trees = self.trees + self.theta - wasted - self.fire_size as u32;
        Strike { burned: self.fire_size as u32, trees: self.trees }
    }

    fn burn(&mut self, struck: usize) -> usize {
        let (cells, fire, side) = (&mut self.cells[..], &mut self.fire[..], self.side);
        // Every cell is written to the queue, but only a tree lengthens it: there is no branch to mispredict.
        let mut light = |fire: &mut [[u16; 2]], size: usize, x: usize, y: usize| {
            fire[size] = [x as u16, y as u16];
            size + usize::from(std::mem::take(&mut cells[y * side + x]))
        };
        let beside = |at: usize| {
            (if at == 0 { side } else { at } - 1, if at + 1 == side { 0 } else { at + 1 })
        };
        let (mut size, mut done) = (light(fire, 0, struck % side, struck / side), 0);
        while done < size {
            let (x, y) = (usize::from(fire[done][0]), usize::from(fire[done][1]));
            let ((left, right), (up, down)) = (beside(x), beside(y));
            size = light(fire, size, left, y);
            size = light(fire, size, right, y);
            size = light(fire, size, x, up);
            size = light(fire, size, x, down);
            if self.diagonals {
                for (x, y) in [(left, up), (right, up), (left, down), (right, down)] {
                    size = light(fire, size, x, y);
                }
            }
            done += 1;
        }
        size
    }

    /// A square of cells with the latest fire still burning, sampled down to at most `most_side`.
    pub fn picture(&self, most_side: usize) -> Vec<Cell> {
        let gap = self.side.div_ceil(most_side);
        let side = self.side.div_ceil(gap);
        let sample = |at: usize| {
            Cell::ALL[usize::from(self.cells[(at / side * self.side + at % side) * gap])]
        };
        let mut picture: Vec<Cell> = (0..side * side).map(sample).collect();
        for &[x, y] in &self.fire[..self.fire_size] {
            picture[usize::from(y) / gap * side + usize::from(x) / gap] = Cell::Burning;
        }
        picture
    }
}
