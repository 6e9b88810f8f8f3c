//! The forest rule, one cell at a time. Read this first: [`super::kernel`] must equal it.
//!
//! Both draw their random choices in one order: a roll for each tree in danger, in reading order;
//! then the sparks; then the seedlings.

use super::planes::{Cell, Planes};
use super::rule::{EMBER_REACH, Rule};
use super::wind::Wind;
use crate::geometry::Size;
use crate::random::{Chance, Random, Scatter};

/// The forest one step after `before`.
pub fn step(before: &Planes, rule: &Rule, random: &mut Random) -> Planes {
    let Size { width, height } = before.size();
    let cells = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));

    let catches = |(x, y)| {
        before.get(x, y) == Cell::Tree && Chance::new(danger(before, rule, x, y)).happens(random)
    };
    let caught: Vec<bool> = cells().map(catches).collect();
    let sparked = scatter(before, rule.spark(), random);
    let seeded = scatter(before, rule.growth, random);

    let mut after = before.clone();
    for ((x, y), caught) in cells().zip(caught) {
        let next = match before.get(x, y) {
            Cell::Burning => Cell::Ash,
            Cell::Ash => Cell::Empty,
            Cell::Empty if seeded(x, y) => Cell::Tree,
            Cell::Tree if caught || sparked(x, y) => Cell::Burning,
            unchanged => unchanged,
        };
        after.set(x, y, next);
    }
    after
}

/// The probability that a neighbour or an ember lights the tree at (x, y).
fn danger(forest: &Planes, rule: &Rule, x: usize, y: usize) -> f64 {
    let Size { width, height } = forest.size();
    let burns = |across: isize, down: isize| {
        let (x, y) = (x as isize + across, y as isize + down);
        let (wrapped_x, wrapped_y) = (x.rem_euclid(width as isize), y.rem_euclid(height as isize));
        (rule.wrap || (x, y) == (wrapped_x, wrapped_y))
            && forest.get(wrapped_x as usize, wrapped_y as usize) == Cell::Burning
    };

    let mut escape = 1.0;
    let neighbours = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
    for &(across, down) in &neighbours[..if rule.diagonals { 8 } else { 4 }] {
        if burns(across, down) {
            escape *= 1.0 - rule.spread;
        }
    }
    let Wind { across, down } = rule.wind;
    let mut ember = 1.0;
    for cells in 1..=EMBER_REACH as isize {
        ember *= rule.embers;
        if rule.wind != Wind::CALM && burns(-cells * across as isize, -cells * down as isize) {
            escape *= 1.0 - ember;
        }
    }
    1.0 - escape
}

/// Picks each cell with this probability, and tells which were picked.
fn scatter<'a>(
    forest: &'a Planes,
    probability: f64,
    random: &mut Random,
) -> impl Fn(usize, usize) -> bool + use<'a> {
    let words = forest.words();
    let mut picked = vec![0; words.len()];
    Scatter::new(probability).over(words.len(), random, |word, bits| picked[word] |= bits);
    move |x, y| {
        let (word, bit) = forest.locate(x, y);
        picked[word - words.start] & bit != 0
    }
}
