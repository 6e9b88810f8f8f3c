//! Seeded random choices that come out the same on every platform.

use std::f64::consts::LN_2;
use std::sync::{Arc, LazyLock};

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
}

/// −ln(u) to within 10⁻⁹, where a random word stands for a u above 0 and at most 1.
///
/// The digits of u pick a nearby logarithm from a table, and three terms of a series make up
/// the rest. That is much faster than `libm`, and uses only arithmetic that is the same everywhere.
#[inline(always)]
fn exponential(word: u64, logs: &LogTable) -> f64 {
    let bits = (((word >> 11) as i64 + 1) as f64).to_bits();
    let halvings = 1023 + 53 - (bits >> 52) as i32;
    let (inverse, log) = logs[usize::from((bits >> 44) as u8)];
    let rest = f64::from_bits(bits & ((1 << 52) - 1) | 1.0_f64.to_bits()) * inverse - 1.0;
    (f64::from(halvings) * LN_2 - log) - rest * (1.0 - rest * (0.5 - rest * (1.0 / 3.0)))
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

/// The gaps between rare picks. A gap is geometric: ln(u) / ln(1 − p), rounded down.
#[derive(Clone, Debug)]
pub struct Gaps {
    per_log: f64,
    /// The gap for a random word's leading bits, wherever the rest of the word cannot change it.
    known: Arc<[u16; 1 << Self::LEADING_BITS]>,
}

impl Gaps {
    const LEADING_BITS: u32 = 13;
    const OTHER_BITS: u32 = 64 - Self::LEADING_BITS;
    const UNKNOWN: u16 = u16::MAX;

    fn new(probability: f64) -> Self {
        let per_log = (-1.0 / libm::log1p(-probability)).min(f64::MAX);
        let mut known = [Self::UNKNOWN; 1 << Self::LEADING_BITS];
        // The table goes from the last word down. The margin is wider than the logarithm's error.
        let (logs, margin, mut low) = (&*LOGS, 1e-8, 0.0);
        for (leading, known) in known.iter_mut().enumerate().rev() {
            let high = exponential((leading as u64) << Self::OTHER_BITS, logs);
            // From here on, each entry would span more than one gap.
            if (high - low) * per_log > 1.0 {
                break;
            }
            let [least, most] = [low - margin, high + margin].map(|end| (end * per_log) as u16);
            *known = if least == most { least } else { Self::UNKNOWN };
            low = high;
        }
        Self { per_log, known: Arc::new(known) }
    }

    #[inline(always)]
    fn of(&self, word: u64, logs: &LogTable) -> u32 {
        match self.known[(word >> Self::OTHER_BITS) as usize] {
            Self::UNKNOWN => self.worked_out(word, logs),
            gap => gap.into(),
        }
    }

    #[inline(always)]
    fn worked_out(&self, word: u64, logs: &LogTable) -> u32 {
        // The signed conversion is the fast one in WebAssembly.
        ((exponential(word, logs) * self.per_log) as i32).unsigned_abs()
    }
}

/// Picks each bit of a plane independently, at a cost that falls with the probability.
#[derive(Clone, Debug)]
pub enum Scatter {
    Never,
    /// Rare picks: draw the gap to the next.
    Gaps(Gaps),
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
            Self::Gaps(Gaps::new(probability))
        } else {
            Self::Words(Chance::new(probability))
        }
    }

    /// Calls `pick` with a word's index and bits picked in it, for a plane of `words` words.
    #[inline]
    pub fn over(&self, words: usize, random: &mut Random, mut pick: impl FnMut(usize, u64)) {
        match self {
            Self::Never => {}
            Self::Words(chance) => (0..words).for_each(|at| pick(at, chance.among(!0, random))),
            Self::Gaps(gaps) => {
                let (mut bit, logs) = (0_u64, &*LOGS);
                loop {
                    bit += u64::from(gaps.of(random.word(), logs));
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
            let word = random.word();
            let unit = ((word >> 11) + 1) as f64 / 2_f64.powi(53);
            assert!((exponential(word, &LOGS) + unit.ln()).abs() < 1e-9);
        }
    }

    #[test]
    fn a_known_gap_is_the_one_that_would_be_worked_out() {
        let mut random = Random::new(1, Stream::Steps);
        for probability in [0.059, 0.01, 0.003, 0.0002, 1e-5, 1e-300] {
            let gaps = Gaps::new(probability);
            for leading in 0..1 << Gaps::LEADING_BITS {
                for rest in [0, random.word(), u64::MAX] {
                    let word = leading << Gaps::OTHER_BITS | rest >> Gaps::LEADING_BITS;
                    assert_eq!(gaps.of(word, &LOGS), gaps.worked_out(word, &LOGS), "{probability}");
                }
            }
        }
    }
}
