//! The lab's experiments.
//!
//! Each is a batch of numbered trials. A trial follows from its number alone, so any worker can do
//! any of them. A [`Schedule`] hands them out, and puts their [`Readings`] back in order.

pub mod chance;
pub mod fire_sizes;
mod limits;
pub mod percolation;
mod readings;
mod schedule;
pub mod statistics;
pub mod sweep;

use std::ops;

pub use readings::Readings;
pub use schedule::{Extent, Schedule};

use crate::forest::rule::Neighbours;
use crate::random::{Random, Stream};
use crate::settings::{Key, Preset, Range, Role, Schema, Setting, Slider, Values};

pub static EXPERIMENTS: [&Experiment; 5] = [
    &percolation::PERCOLATION,
    &fire_sizes::FIRE_SIZES,
    &sweep::FOREST_SWEEP,
    &sweep::WILDFIRE_SWEEP,
    &chance::BURN_CHANCE,
];

/// Does the trials with these numbers. It keeps whatever saves work on later ones.
pub type Trials = Box<dyn FnMut(ops::Range<usize>) -> Readings + Send>;

pub struct Experiment {
    /// What it is called in addresses.
    pub name: &'static str,
    pub title: &'static str,
    /// Its settings within the page's limits, and within the command line's.
    pub page: &'static Schema,
    pub command: &'static Schema,
    pub presets: &'static [Preset],
    /// The setting that says how many rounds there are.
    pub length: &'static str,
    /// What its trials are called.
    pub unit: &'static str,
    /// Spells out whatever a link left to be decided. The other functions take settings that have had this.
    pub settle: fn(&mut Values),
    pub extent: fn(&Values) -> Extent,
    pub trials: fn(&Values) -> Trials,
}

impl Experiment {
    pub fn named(name: &str) -> Option<&'static Self> {
        EXPERIMENTS.into_iter().find(|experiment| experiment.name == name)
    }

    /// The settings of a page's query, without whatever is wrong with it.
    pub fn settings(&self, query: &str) -> Values {
        let mut values = Values::from_query(self.page, query).0;
        (self.settle)(&mut values);
        values
    }
}

/// The scope of the keys that percolation and fire sizes share.
pub enum SquareForest {}

pub const SIZE: Key<usize, SquareForest> =
    Key::number("size", Role::Start, Range::whole(8.0, 2048.0, Slider::Logarithmic(8.0)), 100.0)
        .labelled("Forest size, L", "Cells along each side.");

pub const NEIGHBOURS: Key<Neighbours, SquareForest> = Key::choice("neighbours", Role::Start, "4")
    .labelled("Neighbours", "With eight, fire also crosses corners.");

const COMMAND_SIZE: f64 = 4096.0;

/// They begin at a scrambled number, or students with seeds 1 and 2 would share nearly all their trials.
fn trial_seed(seed: u32, nth: usize) -> u32 {
    (Random::new(seed, Stream::Trials).word() as u32).wrapping_add(nth as u32)
}

/// A model's settings, and then an experiment's own.
const fn joined<const COUNT: usize>(model: &[Setting], own: &[Setting]) -> [Setting; COUNT] {
    assert!(COUNT == model.len() + own.len());
    let (mut all, mut nth) = ([own[0]; COUNT], 0);
    while nth < COUNT {
        all[nth] = if nth < model.len() { model[nth] } else { own[nth - model.len()] };
        nth += 1;
    }
    all
}
