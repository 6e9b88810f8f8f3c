//! Certain spread, on tiles of 8 × 8 cells. A step visits only the tiles that the front touches,
//! where the forest's kernel would visit every word.

use super::Outcome;
use crate::forest::planes::{Cell, Planes};

/// In a tile, each byte is a row, and the low bit is on the left.
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

pub(super) struct Tiles {
    size: usize,
    /// Tiles from one row to the next. A border of bare tiles spares every test for an edge.
    stride: usize,
    /// Trees not yet reached.
    trees: Vec<u64>,
    /// Trees that the step in progress has lit.
    lit: Vec<u64>,
    /// The tiles with anything in `lit`, with room for one more.
    next: Vec<u32>,
    /// The tiles that burn now, and their fire.
    front: Vec<(u32, u64)>,
}

impl Tiles {
    pub fn new(size: usize) -> Self {
        let stride = size.div_ceil(8) + 2;
        let count = stride * stride;
        Self {
            size,
            stride,
            trees: vec![0; count],
            lit: vec![0; count],
            next: vec![0; count],
            front: Vec::new(),
        }
    }

    /// Burns a forest whose fires are all on its left edge.
    pub fn burn(&mut self, planes: &Planes, diagonals: bool) -> Outcome {
        self.load(planes);
        let standing = |tiles: &Self| tiles.trees.iter().map(|tile| tile.count_ones()).sum::<u32>();
        let planted = standing(self) + planes.population(Cell::Burning);
        let (edge_trees, mut steps) = (self.right_edge_trees(), 0);
        while !self.front.is_empty() {
            if diagonals {
                self.step::<true>()
            } else {
                self.step::<false>()
            }
            steps += 1;
        }
        Outcome {
            crossed: self.right_edge_trees() < edge_trees,
            planted,
            burned: planted - standing(self),
            steps,
        }
    }

    fn load(&mut self, planes: &Planes) {
        for top in (0..self.size).step_by(8) {
            let first_tile = (top / 8 + 1) * self.stride + 1;
            let rows = |plane: &[u64], word: usize| {
                let row = |nth: usize| {
                    if top + nth < self.size {
                        plane[planes.row_start(top + nth) + word]
                    } else {
                        0
                    }
                };
                transposed(std::array::from_fn(row))
            };
            for (word, tiles) in
                self.trees[first_tile..][..self.stride - 2].chunks_mut(8).enumerate()
            {
                tiles.copy_from_slice(&rows(&planes.trees, word)[..tiles.len()]);
            }
            let [fire, ..] = rows(&planes.fires[0], 0);
            self.front.extend((fire != 0).then_some((first_tile as u32, fire)));
        }
    }

    fn right_edge_trees(&self) -> u32 {
        let column = LEFT_COLUMN << ((self.size - 1) % 8);
        self.trees
            .chunks_exact(self.stride)
            .map(|row| (row[self.stride - 2] & column).count_ones())
            .sum()
    }

    fn step<const DIAGONALS: bool>(&mut self) {
        let Self { trees, lit, next, front, stride, .. } = self;
        let (trees, lit, next, stride) = (&mut trees[..], &mut lit[..], &mut next[..], *stride);
        let mut reached = 0;
        // Without a branch, which the processor could not predict.
        let mut light = |tile: usize, heat: u64| {
            let (before, caught) = (lit[tile], trees[tile] & heat);
            lit[tile] = before | caught;
            next[reached] = tile as u32;
            reached += usize::from((before == 0) & (caught != 0));
        };
        for &(tile, fire) in front.iter() {
            let tile = tile as usize;
            let sideways = (fire & !RIGHT_COLUMN) << 1 | (fire & !LEFT_COLUMN) >> 1;
            let (left, right) = ((fire & LEFT_COLUMN) << 7, (fire & RIGHT_COLUMN) >> 7);
            if DIAGONALS {
                for (tile, heat) in [(tile - 1, left), (tile, fire | sideways), (tile + 1, right)] {
                    light(tile - stride, heat << 56);
                    light(tile, heat | heat << 8 | heat >> 8);
                    light(tile + stride, heat >> 56);
                }
            } else {
                light(tile - stride, fire << 56);
                light(tile - 1, left);
                light(tile, sideways | fire << 8 | fire >> 8);
                light(tile + 1, right);
                light(tile + stride, fire >> 56);
            }
        }
        front.clear();
        front.extend(next[..reached].iter().map(|&tile| {
            let fire = std::mem::take(&mut lit[tile as usize]);
            trees[tile as usize] ^= fire;
            (tile, fire)
        }));
    }
}

/// Eight rows of 64 cells as eight tiles, by swapping ever smaller blocks of bytes.
#[inline]
fn transposed(mut words: [u64; 8]) -> [u64; 8] {
    for (gap, mask) in
        [(4, 0x0000_0000_ffff_ffff), (2, 0x0000_ffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)]
    {
        for upper in (0..8).filter(|row| row & gap == 0) {
            let difference = (words[upper] >> (8 * gap) ^ words[upper + gap]) & mask;
            words[upper] ^= difference << (8 * gap);
            words[upper + gap] ^= difference;
        }
    }
    words
}
