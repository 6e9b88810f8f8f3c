//! The random choices come up as often as they should.

use sim::doom::dice::Dice;
use sim::random::{Chance, Random, Scatter, Stream};

use crate::assert_near;

/// Four standard deviations of a share of `trials` events.
fn tolerance(probability: f64, trials: f64) -> f64 {
    4.0 * (probability * (1.0 - probability) / trials).sqrt()
}

#[test]
fn doom_offsets_are_weighted_1_2_2_1_and_cooling_follows_flame() {
    for flame in [0.1, 0.3, 1.0, 7.0, 30.0] {
        let mut dice = Dice::new(1, 1025);
        dice.weight(-1, flame);
        let (mut shares, mut cooling, each) = ([0.0; 4], 0.0, 1.0 / (2000.0 * 1024.0));
        for _ in 0..2000 {
            let (odds, rolls) = dice.roll_column();
            for choice in rolls.as_flattened().iter().map(|&die| odds.choice(die)) {
                assert!(flame != 1.0 || choice.cooling == choice.r & 1);
                shares[usize::from(choice.r)] += each;
                cooling += f64::from(choice.cooling) * each;
            }
        }
        for (share, sixths) in shares.into_iter().zip([1.0, 2.0, 2.0, 1.0]) {
            assert_near(share, sixths / 6.0, 0.003, "share of r");
        }
        assert_near(cooling * flame, 0.5, 0.01, "mean cooling times flame");
    }
}

#[test]
fn scatter_picks_each_bit_with_its_probability() {
    for probability in [0.0, 1e-300, 1e-5, 0.003, 0.059, 0.061, 0.5927, 1.0] {
        let mut random = Random::new(2, Stream::Steps);
        let (mut picked, mut first, mut last) = (0.0, 0.0, 0.0);
        for _ in 0..50_000 {
            Scatter::new(probability).over(5, &mut random, |word, bits| {
                picked += f64::from(bits.count_ones());
                first += f64::from(word == 0 && bits & 1 == 1);
                last += f64::from(word == 4 && bits >> 63 == 1);
            });
        }
        for (count, trials) in [(picked, 16e6), (first, 5e4), (last, 5e4)] {
            assert_near(
                count / trials,
                probability,
                tolerance(probability, trials),
                "share picked",
            );
        }
    }
}

#[test]
fn consecutive_seeds_are_independent() {
    let coin = |seed| Chance::new(0.5).happens(&mut Random::new(seed, Stream::Steps));
    let alike = (0..40_000).filter(|&seed| coin(seed) == coin(seed + 1)).count();
    assert_near(alike as f64 / 4e4, 0.5, tolerance(0.5, 4e4), "first flips alike");
}
