//! The random choices come up as often as they should, and as they always have.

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

/// From `random_range(0..count)` of rand 0.10.5 on the same stream, which released links used.
/// The largest counts take a second draw, which sometimes carries. The next word shows how many.
#[test]
fn whole_numbers_are_those_that_released_links_drew() {
    for (count, numbers, next_word) in [
        (1, [0, 0, 0, 0, 0], 0x97299fcae7202345),
        (6, [4, 4, 0, 4, 1], 0x97299fcae7202345),
        (1000, [811, 747, 100, 746, 184], 0x97299fcae7202345),
        (16777216, [13616592, 12534337, 1680253, 12519441, 3098392], 0x97299fcae7202345),
        (
            2147483648,
            [1742923839, 1604395161, 215072427, 1602488527, 396594213],
            0x97299fcae7202345,
        ),
        (
            2147483649,
            [1742923840, 1604395161, 1602488528, 396594213, 2119295947],
            0x85fea5c90363f221,
        ),
        (3000000000, [2434836476, 300452710, 554035716, 2960622236, 289805477], 0xeb9e0ef9dccfe649),
        (u32::MAX, [3485847678, 430144855, 793188427, 4238591892, 414901683], 0xeb9e0ef9dccfe649),
    ] {
        let mut random = Random::new(1, Stream::Steps);
        assert_eq!(numbers.map(|_| random.below(count)), numbers, "below {count}");
        assert_eq!(random.word(), next_word, "after those below {count}");
    }
}
