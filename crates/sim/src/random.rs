//! Seeded random choices that come out the same on every platform.

use std::f64::consts::LN_2;
use std::sync::LazyLock;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What a generator is for. Each use of a seed has its own, so that none disturbs another.
#[derive(Clone, Copy)]
pub enum Stream {
    Steps = 0,
    Planting = 1,
    Decoration = 2,
    Trials = 3,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The seed is scrambled by SplitMix64, which makes consecutive seeds independent.
    pub fn new(seed: u32, stream: Stream) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64((stream as u64) << 32 | u64::from(seed)))
    }

    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number from 0 up to, but not including, `count`, by Canon's method.
    ///
    /// Links depend on these very values, and `rand` does not promise those of its ranges.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        // A 32-bit fraction times `count` has the answer in its upper half.
        let mut scaled = || (self.word() >> 32) * u64::from(count);
        let mut product = scaled();
        // Further digits of the fraction matter only when they could carry.
        if product as u32 > count.wrapping_neg() {
            product += scaled() >> 32;
        }
        (product >> 32) as u32
    }

    /// −ln(u), for u uniform above 0 and at most 1, to within 10⁻⁹.
    ///
    /// The digits of u pick a nearby logarithm from a table, and three terms of a series make up
    /// the rest. That is much faster than `libm`, and uses only arithmetic that is the same everywhere.
    #[inline(always)]
    fn exponential(&mut self, logs: &LogTable) -> f64 {
        let bits = (((self.word() >> 11) as i64 + 1) as f64).to_bits();
        let halvings = 1023 + 53 - (bits >> 52) as i32;
        let (inverse, log) = logs[usize::from((bits >> 44) as u8)];
        let rest = f64::from_bits(bits & ((1 << 52) - 1) | 1.0_f64.to_bits()) * inverse - 1.0;
        (f64::from(halvings) * LN_2 - log) - rest * (1.0 - rest * (0.5 - rest * (1.0 / 3.0)))
    }
}

/// For 256 even steps from 1 to 2: the inverse, and the logarithm.
type LogTable = [(f64, f64); 256];

static LOGS: LazyLock<LogTable> = LazyLock::new(|| {
    std::array::from_fn(|nth| {
        let number = 1.0 + nth as f64 / 256.0;
        (1.0 / number, libm::log(number))
    })
});

/// A probability, in 2³²nds. Certain and impossible events use up no random numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chance(u64);

impl Chance {
    pub const NEVER: Self = Self(0);
    pub const ALWAYS: Self = Self(1 << 32);

    pub fn new(probability: f64) -> Self {
        Self((probability * Self::ALWAYS.0 as f64 + 0.5) as u64)
    }

    #[inline]
    pub fn happens(self, random: &mut Random) -> bool {
        match self {
            Self::NEVER => false,
            Self::ALWAYS => true,
            Self(threshold) => random.word() >> 32 < threshold,
        }
    }

    /// Keeps each bit of `candidates` with this chance.
    ///
    /// Every bit compares a random number of its own with the threshold, one binary digit at a
    /// time. Each round settles half of the bits, so a full word takes about seven.
    #[inline]
    pub fn among(self, candidates: u64, random: &mut Random) -> u64 {
        if self == Self::ALWAYS {
            return candidates;
        }
        let (mut kept, mut unsettled, mut digits) = (0, candidates, self.0 as u32);
        while unsettled != 0 && digits != 0 {
            let settled = unsettled & random.word();
            kept |= settled & u64::from(digits >> 31).wrapping_neg();
            unsettled ^= settled;
            digits <<= 1;
        }
        kept
    }
}

/// Picks each bit of a plane independently, at a cost that falls with the probability.
#[derive(Clone, Copy, Debug)]
pub enum Scatter {
    Never,
    /// Rare picks: draw the gap to the next. The gap is geometric: ln(u) / ln(1 − p), rounded down.
    Gaps {
        per_log: f64,
    },
    /// Common picks: decide a word at a time.
    Words(Chance),
}

impl Scatter {
    /// About where the two ways cost the same.
    const COMMON: f64 = 0.06;

    pub fn new(probability: f64) -> Self {
        if probability <= 0.0 {
            Self::Never
        } else if probability < Self::COMMON {
            Self::Gaps { per_log: (-1.0 / libm::log1p(-probability)).min(f64::MAX) }
        } else {
            Self::Words(Chance::new(probability))
        }
    }

    /// Calls `pick` with a word's index and bits picked in it, for a plane of `words` words.
    #[inline]
    pub fn over(self, words: usize, random: &mut Random, mut pick: impl FnMut(usize, u64)) {
        match self {
            Self::Never => {}
            Self::Words(chance) => (0..words).for_each(|at| pick(at, chance.among(!0, random))),
            Self::Gaps { per_log } => {
                let (mut bit, logs) = (0_u64, &*LOGS);
                loop {
                    // The signed conversion is the fast one in WebAssembly.
                    bit += u64::from(((random.exponential(logs) * per_log) as i32).unsigned_abs());
                    if bit >= words as u64 * 64 {
                        break;
                    }
                    pick((bit / 64) as usize, 1 << (bit % 64));
                    bit += 1;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_logarithm_agrees_with_the_standard_one() {
        let mut random = Random::new(1, Stream::Steps);
        for _ in 0..100_000 {
            let unit = ((random.clone().word() >> 11) + 1) as f64 / 2_f64.powi(53);
            assert!((random.exponential(&LOGS) + unit.ln()).abs() < 1e-9);
        }
    }
}
