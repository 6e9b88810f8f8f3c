//! The forest rule, 64 cells at a time.
//!
//! Shifting the plane of fire finds the trees in danger. Only those roll dice, and sparks and
//! seedlings are placed by drawing the gap to the next, so most cells cost no random number.

use super::planes::Planes;
use super::rule::{EMBER_REACH, Rule};
use crate::random::{Chance, Random, Scatter};

pub struct Kernel {
    rule: Rule,
    sparks: Scatter,
    seedlings: Scatter,
    /// The chance of catching fire. The low four bits of the index count the burning neighbours,
    /// and the next three say which cells upwind are burning, nearest first.
    danger: [Chance; 128],
}

impl Kernel {
    pub fn new(rule: Rule) -> Self {
        let danger = std::array::from_fn(|index| {
            let mut escape = (0..index % 16).fold(1.0, |escape, _| escape * (1.0 - rule.spread));
            let mut ember = 1.0;
            for nth in 0..EMBER_REACH {
                ember *= rule.embers;
                if index & (16 << nth) != 0 {
                    escape *= 1.0 - ember;
                }
            }
            Chance::new(1.0 - escape)
        });
        let (sparks, seedlings) = (Scatter::new(rule.spark()), Scatter::new(rule.growth));
        Self { rule, sparks, seedlings, danger }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn step(&self, planes: &mut Planes, random: &mut Random) {
        // A local generator stays in registers.
        let mut local = random.clone();
        if self.rule.wrap {
            planes.wrap_fire_into_margins();
        }
        self.spread(planes, &mut local);
        if self.rule.wrap {
            planes.clear_fire_margins();
        }
        self.age_and_grow(planes, &mut local);
        *random = local;
    }

    /// Fills the scratch plane with the trees that a neighbour or an ember lights.
    #[inline]
    fn spread(&self, planes: &mut Planes, random: &mut Random) {
        let (words, stride) = (planes.words(), planes.stride as isize);
        let [fire, .., lit] = &mut planes.fires;
        let (trees, lit) = (&planes.trees[words.clone()], &mut lit[words.clone()]);
        let rows = |down: isize| {
            Rows::new(fire, words.start.wrapping_add_signed(down * stride), lit.len())
        };
        let diagonals = if self.rule.diagonals { !0 } else { 0 };
        let around = Around { above: rows(-1), level: rows(0), below: rows(1), diagonals };
        let upwind = self.rule.throws_embers().then(|| {
            [1, 2, 3].map(|cells: isize| {
                let (across, down) = (self.rule.wind.across as isize, self.rule.wind.down as isize);
                rows(-cells * down).shifted(-cells * across)
            })
        });

        for (at, (lit, trees)) in lit.iter_mut().zip(trees).enumerate() {
            *lit = trees & around.any(at);
        }
        for source in upwind.iter().flatten() {
            for (at, (lit, trees)) in lit.iter_mut().zip(trees).enumerate() {
                *lit |= trees & source.word(at);
            }
        }
        let certain = self.danger[1] == Chance::ALWAYS;
        if certain && upwind.is_none() {
            return;
        }
        for (chunk, lit) in lit.chunks_mut(64).enumerate() {
            // Finding the words in danger first avoids a branch on each, which would mispredict.
            let mut busy = lit.iter().rev().fold(0, |busy, &word| busy << 1 | u64::from(word != 0));
            while busy != 0 {
                let nth = busy.trailing_zeros() as usize;
                let at = chunk * 64 + nth;
                let embers =
                    upwind.as_ref().map_or([0; 3], |from| from.each_ref().map(|s| s.word(at)));
                let unsure = if certain { lit[nth] & !around.any(at) } else { lit[nth] };
                lit[nth] ^= self.escapes(unsure, around.count(at), embers, random);
                busy &= busy - 1;
            }
        }
    }

    /// Rolls for each of `trees`, and returns those that do not catch.
    #[inline]
    fn escapes(
        &self,
        mut trees: u64,
        count: [u64; 4],
        embers: [u64; 3],
        random: &mut Random,
    ) -> u64 {
        let index_bits = [count[0], count[1], count[2], count[3], embers[0], embers[1], embers[2]];
        let mut escaped = 0;
        while trees != 0 {
            let bit = trees.trailing_zeros();
            let index =
                index_bits.iter().rev().fold(0, |index, word| index * 2 + (word >> bit & 1));
            escaped |= u64::from(!self.danger[index as usize].happens(random)) << bit;
            trees &= trees - 1;
        }
        escaped
    }

    #[inline]
    fn age_and_grow(&self, planes: &mut Planes, random: &mut Random) {
        let words = planes.words();
        let [_, ash, .., lit] = &mut planes.fires;
        let (ash, lit) = (&ash[words.clone()], &mut lit[words.clone()]);
        let (trees, empty) = (&mut planes.trees[words.clone()], &mut planes.empty[words.clone()]);

        self.sparks.over(words.len(), random, |at, bits| lit[at] |= trees[at] & bits);
        self.seedlings.over(words.len(), random, |at, bits| trees[at] |= empty[at] & bits);
        for (((empty, trees), ash), lit) in empty.iter_mut().zip(trees).zip(ash).zip(lit) {
            *empty = *empty & !*trees | ash;
            *trees &= !*lit;
        }
        planes.fires.rotate_right(1);
    }
}

/// A run of words, with the word before and the word after each.
#[derive(Clone, Copy)]
struct Rows<'a> {
    before: &'a [u64],
    here: &'a [u64],
    after: &'a [u64],
}

impl<'a> Rows<'a> {
    #[inline]
    fn new(plane: &'a [u64], start: usize, len: usize) -> Self {
        let from = |start: usize| &plane[start..][..len];
        Self { before: from(start - 1), here: from(start), after: from(start + 1) }
    }

    /// For each cell of a word: the cell to its left, itself, and the cell to its right.
    #[inline]
    fn three(&self, at: usize) -> [u64; 3] {
        let here = self.here[at];
        [here << 1 | self.before[at] >> 63, here, here >> 1 | self.after[at] << 63]
    }

    /// For each cell, the one `across` columns to its right.
    #[inline]
    fn shifted(self, across: isize) -> Shifted<'a> {
        let (low, high) =
            if across < 0 { (self.before, self.here) } else { (self.here, self.after) };
        Shifted { low, high, shift: across.rem_euclid(64) as u32 }
    }
}

struct Shifted<'a> {
    low: &'a [u64],
    high: &'a [u64],
    shift: u32,
}

impl Shifted<'_> {
    #[inline]
    fn word(&self, at: usize) -> u64 {
        // In two moves, because a shift by 64 is not allowed.
        self.low[at] >> self.shift | self.high[at] << 1 << (63 - self.shift)
    }
}

/// The fire around each cell.
struct Around<'a> {
    above: Rows<'a>,
    level: Rows<'a>,
    below: Rows<'a>,
    /// All ones with eight neighbours, and zero with four.
    diagonals: u64,
}

impl Around<'_> {
    #[inline]
    fn neighbours(&self, at: usize) -> [u64; 8] {
        let [up_left, up, up_right] = self.above.three(at);
        let [left, _, right] = self.level.three(at);
        let [down_left, down, down_right] = self.below.three(at);
        let corners = [up_left, up_right, down_left, down_right].map(|word| word & self.diagonals);
        [up, down, left, right, corners[0], corners[1], corners[2], corners[3]]
    }

    #[inline]
    fn any(&self, at: usize) -> u64 {
        self.neighbours(at).into_iter().fold(0, |any, word| any | word)
    }

    /// How many neighbours burn, as four binary digits, lowest first: 64 sums by one circuit.
    #[inline]
    fn count(&self, at: usize) -> [u64; 4] {
        let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | c & (a ^ b));
        let [a, b, c, d, e, f, g, h] = self.neighbours(at);
        let (first, second, third) = (add(a, b, c), add(d, e, f), add(g, h, 0));
        let (ones, carry) = add(first.0, second.0, third.0);
        let (twos, fours) = add(first.1, second.1, third.1);
        [ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry]
    }
}
