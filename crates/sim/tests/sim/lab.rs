//! The lab against published figures, worked cases and `/forest`.

use sim::forest::planes::Cell;
use sim::lab::fire_sizes::settings::FireSizesScope;
use sim::lab::fire_sizes::sizes::Sizes;
use sim::lab::fire_sizes::{self, InstantForest};
use sim::lab::percolation::curve::{Tally, threshold};
use sim::lab::percolation::settings::{COMMAND, PercolationScope, PercolationSettings};
use sim::lab::percolation::{Burner, Outcome, Percolation};
use sim::lab::statistics::chance_interval;
use sim::random::{Chance, Random, Stream};
use sim::settings::Values;

use crate::{assert_near, counts, forest, planes, typed};

fn sweep(query: &str) -> Percolation {
    Percolation::of(&typed::<PercolationScope>(query))
}

#[test]
fn thresholds_match_the_published_ones() {
    for (query, published) in [
        ("size=128&from=0.55&to=0.64", 0.592746),
        ("size=128&from=0.36&to=0.45&neighbours=8", 0.407254),
        ("size=48&from=0.44&to=0.56&vary=spread", 0.5),
    ] {
        let sweep = sweep(&format!("seed=1&points=10&trials=400&{query}"));
        let mut curve = sweep.tallies();
        let mut burner = Burner::new(sweep.clone());
        (0..sweep.trial_count()).for_each(|nth| curve[nth % 10].add_outcome(burner.burn(nth)));
        assert_near(threshold(&curve).unwrap().value, published, 0.003, query);
    }
}

#[test]
fn every_trial_is_the_forest_at_its_link() {
    for size in [8, 13, 59, 64, 65, 130] {
        for rule in ["", "neighbours=8", "spread=0.8", "vary=spread&density=0.9&neighbours=8"] {
            let sweep =
                sweep(&format!("seed={size}&size={size}&from=0&to=1&points=11&trials=2&{rule}"));
            let mut burner = Burner::new(sweep.clone());
            for nth in 0..sweep.trial_count() {
                let mut run = forest(&sweep.forest_query(nth));
                let mut seen = Outcome {
                    planted: counts(&run).trees + counts(&run).burning,
                    ..Outcome::default()
                };
                while counts(&run).burning > 0 {
                    seen.crossed |=
                        (0..size).any(|y| planes(&run).get(size - 1, y) == Cell::Burning);
                    seen.burned += counts(&run).burning;
                    seen.steps += 1;
                    run.step();
                }
                assert_eq!(burner.burn(nth), seen, "{}", sweep.forest_query(nth));
            }
        }
    }
}

fn tally(value: f64, crossings: f64, trials: f64) -> Tally {
    Tally { value, crossings, trials, ..Tally::default() }
}

#[test]
fn intervals_and_thresholds_of_worked_cases() {
    // With no crossing, Wilson's upper end is z² / (n + z²).
    assert_near(chance_interval(0.0, 10.0).1, 3.8415 / 13.8415, 1e-4, "upper end");
    assert_near(chance_interval(50.0, 100.0).0, 0.4038, 1e-4, "lower end");
    let jump =
        threshold(&[tally(0.4, 0.0, 9.0), tally(0.5, 0.0, 9.0), tally(0.7, 9.0, 9.0)]).unwrap();
    assert_near(jump.value, 0.6, 1e-9, "middle of a jump");
    assert_near(jump.margin, 0.1, 1e-9, "half of a jump");
    assert_eq!(threshold(&[tally(0.4, 0.0, 9.0), tally(0.5, 2.0, 9.0)]), None);
}

#[test]
fn the_thresholds_interval_holds_the_truth_19_times_in_20() {
    let mut random = Random::new(1, Stream::Steps);
    let mut holds = || {
        let curve = [0.5, 0.54, 0.58, 0.62].map(|value: f64| {
            let chance = Chance::new(1.0 / (1.0 + (-40.0 * (value - 0.58)).exp()));
            tally(value, (0..100).filter(|_| chance.happens(&mut random)).count() as f64, 100.0)
        });
        threshold(&curve).is_some_and(|found| (found.value - 0.58).abs() <= found.margin)
    };
    assert_near((0..600).filter(|_| holds()).count() as f64 / 600.0, 0.95, 0.03, "coverage");
}

#[test]
fn instant_burn_density_matches_grassberger() {
    let mut forest = InstantForest::new(&typed::<FireSizesScope>("seed=1&size=1024&theta=125"));
    (0..200_000).for_each(|_| _ = forest.strike());
    let trees: f64 = (0..600_000).map(|_| f64::from(forest.strike().trees)).sum();
    assert_near(trees / 600_000.0 / 1024.0 / 1024.0, 0.379804, 0.0005, "density");
}

#[test]
fn a_full_instant_forest_burns_whole() {
    let mut forest = InstantForest::new(&typed::<FireSizesScope>("size=9&theta=5000&neighbours=8"));
    assert_eq!(forest.strike(), fire_sizes::Strike { burned: 81, trees: 0 });
    assert_eq!(forest.picture(4), [Cell::Burning; 9]);
}

#[test]
fn the_slope_of_a_known_power_law_is_recovered() {
    for slope in [-0.7, -1.14, -2.0] {
        let weights = (1..=20_000).scan(0.0, |sum, size| {
            *sum += f64::from(size).powf(slope);
            Some(*sum)
        });
        let (weights, mut sizes): (Vec<f64>, _) = (weights.collect(), Sizes::default());
        let mut random = Random::new(3, Stream::Steps);
        for _ in 0..200_000 {
            let drawn = random.word() as f64 / 2_f64.powi(64) * weights[19_999];
            sizes.add(1 + weights.partition_point(|&sum| sum < drawn) as u32, 1);
        }
        for (from, to) in [(1, 20_000), (3, 50), (10, 5000)] {
            let found = sizes.fit(from, to).unwrap().slope;
            assert!(found.margin < 0.03);
            assert_near(found.value, slope, 2.0 * found.margin, "slope");
        }
        assert_eq!(sizes.fit(9, 3), None);
    }
}

#[test]
fn bins_of_a_worked_case() {
    let mut sizes = Sizes::default();
    [0, 1, 4, 5, 11].into_iter().for_each(|burned| sizes.add(burned, 1));
    let bins: Vec<_> = sizes.bins().iter().map(|bin| (bin.from, bin.to, bin.frequency)).collect();
    assert_eq!(
        bins,
        [(1, 1, 0.25), (2, 2, 0.0), (3, 3, 0.0), (4, 5, 0.25), (6, 7, 0.0), (8, 11, 0.0625)]
    );
}

#[test]
fn too_much_work_is_refused_by_name_and_the_command_line_allows_more() {
    let query = "size=2048&trials=5000&neighbours=8";
    let (kept, problems) = PercolationSettings::from_query(query);
    assert!(problems[0].to_string().starts_with("size × size × points × trials is 859832320000"));
    assert_eq!(kept.to_given_query(), "size=2048&neighbours=8");
    assert_eq!(Values::from_query(&COMMAND, query).1, []);
}
