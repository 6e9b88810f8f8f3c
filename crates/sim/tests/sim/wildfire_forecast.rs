//! The 40 fuels, a forecast's wind and crown fire, held to Behave and pyretechnics.

use sim::wildfire::fuel::FUELS;
use sim::wildfire::{Plot, WILDFIRE};

use crate::assert_near;
use crate::wildfire::{PLANE, inputs, rows, run_for, state, wildfire};

const WOODS: &str =
    "wind-at=10m&fuel=165&moisture=5&live-moisture=70&canopy-cover=60&canopy-height=20";

#[test]
fn the_forty_fuels_are_behaves() {
    let published: Vec<_> = rows(include_str!("reference/fuel-models-40.csv")).skip(1).collect();
    assert_eq!(published.len(), 40);
    for (row, fuel) in published.iter().zip(&FUELS[13..]) {
        let own = [
            [fuel.depth, fuel.extinction, fuel.heat()].as_slice(),
            &fuel.loads,
            &fuel.ratios.map(f64::from),
        ]
        .concat();
        // A name can have commas in it, so the figures are counted from the end.
        for (found, expected) in own.iter().zip(&row[row.len() - own.len()..]) {
            assert_near(*found, expected.parse().unwrap(), 1e-6, row[1]);
        }
        let by_code = WILDFIRE.settings(&format!("fuel={}", row[1])).0;
        assert_eq!(by_code.to_given_query(), format!("fuel={}", row[0]));
    }
}

#[test]
fn every_forecast_fire_is_within_one_per_cent() {
    let mut rows = rows(include_str!("reference/forecast-fire.csv"));
    let (names, mut worst) = (rows.next().unwrap(), 0.0_f64);
    for row in rows {
        let inputs = inputs(&names, &row, 8);
        let run = wildfire(&format!("{PLANE}&width=9&height=9&wind-at=10m{inputs}"));
        let (spot, weather) = (state(&run).spot(4, 4).unwrap(), state(&run).weather());
        let (fire, depth) = (spot.fire.unwrap(), FUELS[spot.cover.fuel().unwrap()].depth);
        let wind = weather.wind_under(spot.canopy).unwrap_or(weather.wind_over(depth));
        let [.., rate, flame] = run.measure();
        for (found, column) in [(wind, 8), (fire.rate.into(), 9), (flame, 10), (rate, 12)] {
            let expected: f64 = row[column].parse().unwrap();
            assert_near(
                found,
                expected,
                0.01 * expected,
                &format!("{} in {inputs}", names[column]),
            );
            worst = worst.max((found / expected - 1.0).abs());
        }
        let kind =
            fire.crown.map_or("surface", |it| if it.is_active { "active" } else { "passive" });
        assert_eq!(kind, row[11], "{inputs}");
    }
    println!("The worst is off by {:.2}%.", 100.0 * worst);
}

#[test]
fn a_crown_fire_grows_as_its_own_ellipse() {
    // With branches at the ground it crowns on every side, and on every side the crown is faster.
    for degrees in [0, 20, 45, 200] {
        let query = format!(
            "{PLANE}&{WOODS}&canopy-base=0&canopy-density=0.2&wind-speed=25&wind-to={degrees}"
        );
        let mut run = wildfire(&format!("{query}&width=221&height=221&cell=20"));
        run_for(&mut run, 30.0);
        // The reference gives this fire 62.8598 m/min.
        let ratio = 1.0 + 0.125 * 25.0 / 1.15 / 1.609_344_f64;
        let half_length = 30.0 * 62.8598 / (1.0 + (1.0 - ratio.powi(-2)).sqrt());
        let hectares = std::f64::consts::PI * half_length * half_length / ratio / 1e4;
        assert_near(run.measure()[1] / hectares, 1.0, 0.02, &query);
    }
}

#[test]
fn fire_crowns_only_where_it_is_fierce_enough() {
    let crowned = |more: &str| {
        let mut run =
            wildfire(&format!("{PLANE}&{WOODS}&wind-speed=45&width=61&height=61&cell=2&{more}"));
        run_for(&mut run, 60.0);
        let at = |x: usize| match state(&run).plots()[30 * 61 + x] {
            Plot::Burned { has_crowned, .. } => has_crowned,
            other => panic!("{other:?} at {x} with {more}"),
        };
        [at(27), at(50)]
    };
    // Behave's flames of 1.765 m are 893 kW/m at the head, and the back has about a quarter of that.
    // It takes 476 kW/m to reach branches at 2 m, and 1,354 at 4 m.
    assert_eq!(crowned("canopy-base=0.3"), [true, true]);
    assert_eq!(crowned("canopy-base=2"), [false, true]);
    assert_eq!(crowned("canopy-base=4"), [false, false]);
    assert_eq!(crowned("canopy-base=0.3&crown=0"), [false, false]);
}

#[test]
fn without_crown_fire_the_canopy_still_shelters() {
    let run = wildfire(&format!("{PLANE}&{WOODS}&wind-speed=45&canopy-base=0.4&crown=0"));
    assert_near(run.measure()[3], 1.7224, 0.017, "the reference's surface fire");
}

#[test]
fn a_puzzle_takes_none_of_these() {
    let plain = wildfire("challenge=embers");
    let (settings, problems) = WILDFIRE
        .settings("challenge=embers&wind-at=10m&canopy-cover=80&fire-at=3x3&land=elsewhere");
    assert_eq!(problems.len(), 4);
    assert_eq!(sim::Run::new(&WILDFIRE, settings).warmed_up().fingerprint(), plain.fingerprint());
}
