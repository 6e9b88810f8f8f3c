//! What an experiment has measured: sent from a worker in pieces, and kept over a reload.

use super::chance::Burns;
use super::fire_sizes::Strike;
use super::percolation::Outcome;
use crate::Measures;

/// An experiment fills only its own fields.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Readings {
    pub outcomes: Vec<Outcome>,
    /// For each recorded strike: the trees burned, and the change in trees standing, which is a
    /// much shorter number than their count.
    pub strikes: Vec<(u32, i32)>,
    /// Trees standing after some evenly spaced strikes, which are numbered with the warm-up.
    pub census: Vec<(u32, u32)>,
    /// A square of cells, as indices into `Cell::ALL`. A piece need not bring a new one.
    pub picture: Vec<u8>,
    /// Those of each trial of a sweep, at its last step.
    pub measures: Vec<Measures>,
    pub burns: Burns,
}

impl Readings {
    /// The trials that they record, which leaves out any warm-up.
    pub fn count(&self) -> usize {
        self.outcomes.len() + self.strikes.len() + self.measures.len() + self.burns.fires as usize
    }

    pub fn append(&mut self, mut later: Self) {
        self.outcomes.append(&mut later.outcomes);
        self.strikes.append(&mut later.strikes);
        self.census.append(&mut later.census);
        self.measures.append(&mut later.measures);
        self.burns.add(later.burns);
        if !later.picture.is_empty() {
            self.picture = later.picture;
        }
    }

    /// The strikes in these pieces, which must begin with the first.
    pub fn each_strike(pieces: impl Iterator<Item = Self>) -> impl Iterator<Item = Strike> {
        pieces.flat_map(|piece| piece.strikes).scan(0_u32, |trees, (burned, change)| {
            *trees = trees.wrapping_add_signed(change);
            Some(Strike { burned, trees: *trees })
        })
    }
}
