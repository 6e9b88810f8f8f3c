//! The Doom fire's random choices: one byte a cell, and the odds that give it a meaning.

use wide::{u8x16, u64x2};

use super::grid::{LANES, moving_cells};
use crate::random::{Random, Stream};

/// The classic rule leans left. Its mirror image, offsets and column order both, leans right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lean {
    Left,
    Right,
}

impl Lean {
    /// Without wind the two take turns, and the flames stand upright.
    pub fn of(wind: i8, step: u64) -> Self {
        if wind < 0 || (wind == 0 && step.is_multiple_of(2)) { Self::Left } else { Self::Right }
    }
}

/// What one cell does: move up a row and `1 − r` columns across, losing `cooling`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub r: u8,
    pub cooling: u8,
}

/// How a byte becomes a [`Choice`]. The weights are 1:2:2:1 in 256ths, and the odd values of r,
/// which cool, share the upper half:
///
/// ```text
/// 0         43                  128                  213           256
/// |  r = 0  |       r = 2        |       r = 1        |    r = 3    |
///                                              |  cools 1 more |
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Odds {
    /// What every odd r loses.
    pub cooling: u8,
    /// The bytes that lose one more: `extra_count` of them, from `extra_from`.
    pub extra_from: u8,
    pub extra_count: u8,
}

impl Odds {
    pub const R2_FROM: u8 = 43;
    pub const R1_FROM: u8 = 128;
    pub const R3_FROM: u8 = 213;

    pub fn choice(self, die: u8) -> Choice {
        let cooling = self.cooling + u8::from(die.wrapping_sub(self.extra_from) < self.extra_count);
        match die {
            0..Self::R2_FROM => Choice { r: 0, cooling: 0 },
            Self::R2_FROM..Self::R1_FROM => Choice { r: 2, cooling: 0 },
            Self::R1_FROM..Self::R3_FROM => Choice { r: 1, cooling },
            Self::R3_FROM.. => Choice { r: 3, cooling },
        }
    }
}

/// The chance of a gust, in 256ths, for each strength of wind. It is fitted so that a unit leans
/// the flames 0.25 cell a row more.
const GUSTS: [u8; 5] = [0, 0, 50, 108, 169];

#[derive(Clone, Debug)]
pub struct Dice {
    random: Random,
    cooling: u8,
    /// The share of odd moves that cool one more, in 2²³rds: 128 bytes and 16 bits of fraction.
    extra_share: u32,
    gust_bytes: u8,
    column: Vec<[u8; LANES]>,
}

impl Dice {
    /// Dice for the classic rule.
    pub fn new(seed: u32, height: usize) -> Self {
        let column = vec![[0; LANES]; moving_cells(height) / LANES];
        let random = Random::new(seed, Stream::Steps);
        Self { random, cooling: 1, extra_share: 0, gust_bytes: 0, column }
    }

    /// Half of all moves are odd, so those lose 1 / `flame` for a mean of 0.5 / `flame`.
    pub fn weight(&mut self, wind: i8, flame: f64) {
        let loss = 1.0 / flame;
        self.cooling = loss as u8;
        self.extra_share = ((loss - loss.trunc()) * f64::from(1 << 23)) as u32;
        self.gust_bytes = GUSTS[usize::from(wind.unsigned_abs())];
    }

    /// Rolls for the moves of one column. The last byte is for its bottom cell.
    pub fn roll_column(&mut self) -> (Odds, &[[u8; LANES]]) {
        let odds = self.roll_odds();
        self.roll();
        (odds, &self.column)
    }

    /// The first half of that. The caller then takes each [`register`] of the column.
    #[inline]
    pub fn roll_odds(&mut self) -> Odds {
        // Rounding up or down at random keeps the mean exact, even for a flame of 30.
        let extra_count = (self.extra_share + (self.random.word() >> 48) as u32) >> 16;
        // The extra cooling straddles r = 1 and r = 3 in proportion, so it favours neither.
        let extra_from = Odds::R3_FROM - ((2 * extra_count + 1) / 3) as u8;
        Odds { cooling: self.cooling, extra_from, extra_count: extra_count as u8 }
    }

    /// In a strong wind, picks the rows that a gust slides a cell downwind: 255 for those, and 0
    /// for the rest. The last byte is for the row above the bottom one.
    pub fn roll_gusts(&mut self) -> Option<&[[u8; LANES]]> {
        if self.gust_bytes == 0 {
            return None;
        }
        self.roll();
        for die in self.column.as_flattened_mut() {
            *die = if *die < self.gust_bytes { u8::MAX } else { 0 };
        }
        Some(&self.column)
    }

    /// With swirl, a byte for each cell of a column. The last is for the row above the bottom one.
    #[inline]
    pub fn roll_bytes(&mut self) -> &[u8] {
        self.roll();
        self.column.as_flattened()
    }

    pub fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    #[inline]
    fn roll(&mut self) {
        // A local generator stays in registers.
        let mut random = self.random.clone();
        self.column.fill_with(|| register(&mut random).to_array());
        self.random = random;
    }

    /// How a new gust sways and swells a narrow source's flame.
    pub fn gust(&mut self) -> [i8; 2] {
        let [sway, swell, ..] = self.random.word().to_be_bytes();
        [sway as i8, swell as i8]
    }

    /// How much a cell at the foot of a fire that was put out cools: 0 to 3.
    pub fn dousing(&mut self) -> u8 {
        (self.random.word() >> 62) as u8
    }
}

/// The dice of sixteen cells.
#[inline]
pub fn register(random: &mut Random) -> u8x16 {
    wide::bytemuck::cast(u64x2::from([random.word().to_le(), random.word().to_le()]))
}
