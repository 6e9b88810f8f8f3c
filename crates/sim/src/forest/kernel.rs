//! The forest rule, 64 cells at a time.
//!
//! Shifting the plane of fire finds the trees in danger. Only those roll dice, and sparks and
//! seedlings are placed by drawing the gap to the next, so most cells cost no random number.

use super::planes::Planes;
use super::rule::{EMBER_REACH, Rule};
use super::shifts::{Around, Rows};
use crate::random::{Chance, Random, Scatter};

#[derive(Clone)]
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
        if let Some([near, middle, far]) = &upwind {
            for (at, (lit, trees)) in lit.iter_mut().zip(trees).enumerate() {
                *lit |= trees & (near.word(at) | middle.word(at) | far.word(at));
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
                let embers = match &upwind {
                    Some([near, middle, far]) => [near.word(at), middle.word(at), far.word(at)],
                    None => [0; 3],
                };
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
        let mut escaped = 0;
        while trees != 0 {
            let bit = trees.trailing_zeros();
            // Spelled out, since the compiler unrolls no loops for WebAssembly.
            let digit = |word: u64, place: u32| (word >> bit & 1) << place;
            let fires =
                digit(count[0], 0) | digit(count[1], 1) | digit(count[2], 2) | digit(count[3], 3);
            let index = fires | digit(embers[0], 4) | digit(embers[1], 5) | digit(embers[2], 6);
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
