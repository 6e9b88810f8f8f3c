//! The forest that a run begins with.

use super::planes::{Cell, Planes};
use crate::geometry::Size;
use crate::random::{Chance, Random, Stream};
use crate::settings::{Number, Range, Setting, SettingType, Slider, Value};

/// What burns at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fires {
    /// This many distinct trees, or all there are.
    Scattered(u32),
    /// The trees on the left edge.
    Left,
    /// The centre cell, tree or not.
    Centre,
}

impl Fires {
    const LEFT: &str = "left";
    const CENTRE: &str = "centre";
    pub(super) const RANGE: Range =
        Range::whole(0.0, 16_777_216.0, Slider::None).or(&[Self::LEFT, Self::CENTRE]);
}

impl Number for Fires {}

impl SettingType for Fires {
    fn from_value(value: &Value, setting: &Setting) -> Self {
        match *value {
            Value::Word(Self::LEFT) => Self::Left,
            Value::Word(Self::CENTRE) => Self::Centre,
            _ => Self::Scattered(u32::from_value(value, setting)),
        }
    }

    fn to_value(&self, setting: &Setting) -> Value {
        match self {
            Self::Left => Value::Word(Self::LEFT),
            Self::Centre => Value::Word(Self::CENTRE),
            Self::Scattered(count) => count.to_value(setting),
        }
    }
}

/// Gives each cell of bare ground a tree with probability `density`, then lights the fires.
pub fn plant(planes: &mut Planes, seed: u32, density: f64, fires: Fires) {
    let mut random = Random::new(seed, Stream::Planting);
    let chance = Chance::new(density);
    for (trees, empty) in planes.trees.iter_mut().zip(&mut planes.empty) {
        *trees = chance.among(*empty, &mut random);
        *empty ^= *trees;
    }
    let Size { width, height } = planes.size();
    match fires {
        Fires::Scattered(count) => light_scattered(planes, count, &mut random),
        Fires::Centre => planes.set(width / 2, height / 2, Cell::Burning),
        Fires::Left => (0..height).for_each(|y| {
            let (word, bit) = planes.locate(0, y);
            light(planes, word, bit);
        }),
    }
}

fn light(planes: &mut Planes, word: usize, bits: u64) {
    planes.fires[0][word] |= planes.trees[word] & bits;
    planes.trees[word] &= !bits;
}

/// Selection sampling: each tree in turn is lit with probability fires left / trees left.
fn light_scattered(planes: &mut Planes, mut fires_left: u32, random: &mut Random) {
    let mut trees_left = planes.population(Cell::Tree);
    for word in planes.words() {
        let mut unvisited = planes.trees[word];
        while unvisited != 0 && fires_left > 0 {
            let bit = unvisited & unvisited.wrapping_neg();
            if random.below(trees_left) < fires_left {
                light(planes, word, bit);
                fires_left -= 1;
            }
            trees_left -= 1;
            unvisited ^= bit;
        }
    }
}
