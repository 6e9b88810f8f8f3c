//! What an experiment has measured: sent from the worker in batches, and kept over a reload.

use serde::{Deserialize, Serialize};
use sim::lab::fire_sizes::Strike;
use sim::lab::percolation::Outcome;

/// An experiment fills only its own fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Readings {
    /// In order, and whole rounds only.
    pub outcomes: Vec<Outcome>,
    /// For each recorded strike: the trees burned, and the change in trees standing, which is a
    /// much shorter number than their count.
    pub strikes: Vec<(u32, i32)>,
    /// Trees standing after some evenly spaced strikes, which are numbered with the warm-up.
    pub census: Vec<(u32, u32)>,
    /// A square of cells, as indices into `Cell::ALL`. A batch need not bring a new one.
    pub picture: Vec<u8>,
}

/// How long each list of some readings is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counted {
    pub outcomes: usize,
    pub strikes: usize,
    pub census: usize,
}

impl Readings {
    pub fn count(&self) -> Counted {
        Counted {
            outcomes: self.outcomes.len(),
            strikes: self.strikes.len(),
            census: self.census.len(),
        }
    }

    /// Whether a table of them would have any row.
    pub fn has_rows(&self) -> bool {
        !(self.outcomes.is_empty() && self.strikes.is_empty())
    }

    pub fn append(&mut self, mut batch: Self) {
        self.outcomes.append(&mut batch.outcomes);
        self.strikes.append(&mut batch.strikes);
        self.census.append(&mut batch.census);
        if !batch.picture.is_empty() {
            self.picture = batch.picture;
        }
    }

    pub fn each_strike(&self) -> impl Iterator<Item = Strike> {
        self.strikes.iter().scan(0_u32, |trees, &(burned, change)| {
            *trees = trees.wrapping_add_signed(change);
            Some(Strike { burned, trees: *trees })
        })
    }
}
