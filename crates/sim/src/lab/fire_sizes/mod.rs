//! The Drossel–Schwabl forest, in which lightning burns a whole cluster at once.

pub mod settings;
pub mod sizes;

use super::{NEIGHBOURS, SIZE};
use crate::forest::planes::Cell;
use crate::forest::rule::Neighbours;
use crate::random::{Random, Stream};
use settings::{FireSizesSettings, THETA};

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
}

impl InstantForest {
    pub fn new(settings: &FireSizesSettings) -> Self {
        let side = settings.get(SIZE);
        Self {
            side,
            diagonals: settings.get(NEIGHBOURS) == Neighbours::Eight,
            theta: settings.get(THETA),
            random: Random::new(settings.seed(), Stream::Steps),
            cells: vec![0; side * side],
            trees: 0,
            fire: vec![[0; 2]; side * side + 1],
            fire_size: 0,
        }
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
