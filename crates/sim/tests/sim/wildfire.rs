//! The wildfire, held to Behave's figures and to exact ellipses.

use sim::Brush;
use sim::Run;
use sim::geometry::{Point, Stroke};
use sim::wildfire::cover::Cover;
use sim::wildfire::{Plot, Spot, WILDFIRE, Wildfire};

use crate::{assert_near, warmed_up};

pub const PLANE: &str = "seed=1&land=plane&towns=0&fires=centre";

pub fn wildfire(query: &str) -> Run {
    warmed_up(&WILDFIRE, query)
}

pub fn state(run: &Run) -> &Wildfire {
    run.state().expect("a wildfire")
}

/// Each burned cell, from the middle of the grid.
fn burned(run: &Run) -> Vec<(f64, f64)> {
    let size = run.size();
    let from_middle = |at: usize| {
        (
            (at % size.width) as f64 - (size.width / 2) as f64,
            (at / size.width) as f64 - (size.height / 2) as f64,
        )
    };
    let plots = state(run).plots().iter().enumerate();
    plots
        .filter(|(_, plot)| matches!(plot, Plot::Burned { .. }))
        .map(|(at, _)| from_middle(at))
        .collect()
}

/// How far the fire has got in a direction, in degrees clockwise from up.
fn run_towards(run: &Run, degrees: f64) -> f64 {
    let (sine, cosine) = libm::sincos(degrees.to_radians());
    burned(run).into_iter().map(|(x, y)| x * sine - y * cosine).fold(0.0, f64::max)
}

pub fn run_for(run: &mut Run, minutes: f64) {
    (0..(6.0 * minutes).round() as u32).for_each(|_| run.step());
}

pub fn line(run: &mut Run, brush: Brush, from: (i32, i32), to: (i32, i32)) {
    let point = |(x, y): (i32, i32)| Point::new(x.into(), y.into());
    run.stroke(brush, Stroke { from: point(from), to: point(to), radius: 3.0 });
}

pub fn rows(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().map(|row| row.split(',').collect())
}

/// The first `count` columns of a reference table's row, to go at the end of a query.
pub fn inputs(names: &[&str], row: &[&str], count: usize) -> String {
    names.iter().zip(row).take(count).map(|(name, value)| format!("&{name}={value}")).collect()
}

/// The US Forest Service's Behave library, through pyrothermel 0.1.5.
#[test]
fn rate_flame_and_heading_are_behaves() {
    let mut rows = rows(include_str!("reference/surface-fire.csv"));
    let names = rows.next().unwrap();
    for row in rows {
        let inputs = inputs(&names, &row, 6);
        let run = wildfire(&format!("{PLANE}&width=9&height=9{inputs}"));
        let [.., rate, flame] = run.measure();
        for (found, expected) in [(rate, row[6]), (flame, row[7])] {
            let expected: f64 = expected.parse().unwrap();
            assert_near(found, expected, 0.002 * expected + 0.0006, &inputs);
        }
        if let (Ok(expected), Some(fire)) =
            (row[8].parse::<f64>(), state(&run).spot(4, 4).unwrap().fire)
        {
            let heading =
                libm::atan2(fire.heading[0].into(), -f64::from(fire.heading[1])).to_degrees();
            assert_near((heading - expected + 540.0) % 360.0, 180.0, 0.2, &inputs);
        }
    }
}

/// With wind alone, an ellipse's length over its width depends only on the wind's speed.
fn length_to_width(kmh: f64) -> f64 {
    let mph = kmh / 1.609_344;
    0.936 * libm::exp(0.1147 * mph) + 0.461 * libm::exp(-0.0692 * mph) - 0.397
}

#[test]
fn fire_grows_as_an_ellipse_in_every_wind() {
    // These winds give length-to-width ratios of 1, 1.5, 2.5 and 4. The tolerances are the manual's.
    for (kmh, tolerance) in [(0.0, 0.01), (7.2, 0.01), (14.7, 0.01), (21.2, 0.021)] {
        for degrees in (0..360).step_by(if kmh == 0.0 { 360 } else { 13 }).map(f64::from) {
            let query =
                format!("{PLANE}&width=221&height=221&fuel=2&wind-speed={kmh}&wind-to={degrees}");
            let rate = wildfire(&query).measure()[3];
            // A cell of this size gives the head a run of 100 cells in 600 steps, or as near as it can.
            let cell = rate.clamp(1.0, 100.0);
            let mut run = wildfire(&format!("{query}&cell={cell}"));
            run_for(&mut run, 100.0 * cell / rate);
            let ratio = length_to_width(kmh);
            let half_length = 100.0 / (1.0 + (1.0 - 1.0 / (ratio * ratio)).max(0.0).sqrt());
            let area = std::f64::consts::PI * half_length * half_length / ratio;
            for share in [burned(&run).len() as f64 / area, run_towards(&run, degrees) / 100.0] {
                assert_near(share, 1.0, tolerance + 1e-9, &format!("{kmh} km/h to {degrees}°"));
            }
        }
    }
}

#[test]
fn fire_runs_up_a_slope_and_backs_down_it() {
    let mut run =
        wildfire(&format!("{PLANE}&width=241&height=241&fuel=1&wind-speed=0&slope=50&cell=10"));
    let (rate, ratio) = (
        run.measure()[3],
        f64::from(state(&run).spot(0, 0).unwrap().fire.unwrap().length_to_width),
    );
    run_for(&mut run, 75.0);
    // The rate is along the ground, of which a cell of the map holds √1.25 times its side.
    let (head, eccentricity) =
        (rate * 75.0 / 10.0 / 1.25_f64.sqrt(), (1.0 - 1.0 / (ratio * ratio)).sqrt());
    assert!(head > 90.0 && eccentricity > 0.5);
    assert_near(run_towards(&run, 0.0), head, 1.5, "uphill");
    assert_near(
        run_towards(&run, 180.0),
        head * (1.0 - eccentricity) / (1.0 + eccentricity),
        1.0,
        "downhill",
    );
}

/// By Huygens' principle, the fire after a change is the sum of the two ellipses, so its reach in any
/// direction is the sum of theirs.
#[test]
fn after_a_change_of_wind_the_fire_is_the_sum_of_two_ellipses() {
    let query = format!("{PLANE}&width=261&height=261&fuel=2&wind-speed=11&cell=10");
    let mut run = wildfire(&format!("{query}&wind-to=90"));
    let (head, ratio) = (run.measure()[3] * 40.0 / 10.0, length_to_width(11.0));
    run_for(&mut run, 40.0);
    crate::configure(&mut run, &format!("{query}&wind-to=20"));
    run_for(&mut run, 40.0);
    let eccentricity = (1.0 - 1.0 / (ratio * ratio)).sqrt();
    let long = head / (1.0 + eccentricity);
    let reach = |off: f64| {
        let (sine, cosine) = libm::sincos(off.to_radians());
        long * (eccentricity * cosine + libm::hypot(cosine, sine / ratio))
    };
    for degrees in (0..360).step_by(30).map(f64::from) {
        let expected = reach(degrees - 90.0) + reach(degrees - 20.0);
        assert_near(
            run_towards(&run, degrees),
            expected,
            1.5 + 0.03 * expected,
            &format!("towards {degrees}°"),
        );
    }
}

#[test]
fn a_line_one_cell_wide_stops_it_at_any_angle_and_only_embers_cross() {
    for (wind_to, spotting) in [(0, 0), (45, 0), (110, 0), (225, 0), (45, 1)] {
        let weather = format!("wind-speed=25&wind-to={wind_to}&spotting={spotting}");
        let mut run = wildfire(&format!("{PLANE}&width=61&height=61&fuel=4&{weather}"));
        // A diamond, whose cells touch only at their corners.
        let corners = [(30, 18), (42, 30), (30, 42), (18, 30), (30, 18)];
        corners.windows(2).for_each(|ends| line(&mut run, Brush::Firebreak, ends[0], ends[1]));
        assert_eq!(state(&run).plots().iter().filter(|plot| **plot == Plot::Line).count(), 48);
        run_for(&mut run, 200.0);
        let outside = burned(&run).into_iter().filter(|(x, y)| x.abs() + y.abs() >= 12.0).count();
        assert_eq!(outside > 0, spotting == 1, "{weather}");
        assert!(spotting == 1 || burned(&run).len() == 265 && run.is_still());
    }
}

#[test]
fn fire_takes_the_long_way_round_the_end_of_a_line() {
    let mut run = wildfire(&format!("{PLANE}&width=81&height=81&fuel=1&wind-speed=0&cell=1"));
    let rate = run.measure()[3];
    line(&mut run, Brush::Firebreak, (45, 0), (45, 60));
    run_for(&mut run, 60.0);
    let Plot::Burned { at, .. } = state(&run).plots()[40 * 81 + 50] else {
        panic!("it has not come round")
    };
    assert_near(
        f64::from(at) * rate,
        2.0 * libm::hypot(5.0, 21.0),
        1.5,
        "metres by the line's end",
    );
}

#[test]
fn water_puts_a_fire_out_and_wet_fuel_does_not_burn() {
    let mut run = wildfire(&format!("{PLANE}&width=41&height=41&fuel=10&wind-speed=0&cell=5"));
    run_for(&mut run, 20.0);
    line(&mut run, Brush::Water, (20, 20), (20, 20));
    assert!(state(&run).is_out() && run.measure()[1] > 0.0);
    assert_eq!(
        wildfire(&format!("{PLANE}&fuel=1&moisture=12%&start=9")).measure(),
        [1.5, 0.0, 0.0, 0.0, 0.0]
    );
}

#[test]
fn every_landscape_has_a_river_that_falls_and_a_fire_that_keeps_to_its_own_side() {
    for (seed, land) in (0..12).zip(["hills", "valley", "coast"].into_iter().cycle()) {
        let (width, height) = [(160, 100), (60, 90), (200, 200), (90, 40)][seed % 4];
        let weather = "fires=centre&moisture=2&wind-speed=9&cell=5";
        let mut run =
            wildfire(&format!("seed={seed}&land={land}&width={width}&height={height}&{weather}"));
        run_for(&mut run, 900.0);
        let (land, plots) = (state(&run).land(), state(&run).plots());
        let water =
            |y: usize| (y * width..(y + 1) * width).filter(|&at| land.cover[at] == Cover::WATER);
        let levels: Vec<f32> = (0..height)
            .filter_map(|y| water(y).map(|at| land.heights[at]).reduce(f32::min))
            .collect();
        assert!(levels.len() >= height - 2, "seed {seed}: only bridges break the river");
        assert!(
            levels.is_sorted_by(|above, below| *below <= above + 1e-3)
                && levels[0] > levels[levels.len() - 1],
            "seed {seed}"
        );
        let is_burned = |at: usize| matches!(plots[at], Plot::Burned { .. });
        assert!((0..plots.len()).all(|at| !is_burned(at) || land.cover[at].fuel().is_some()));
        assert!(
            (0..height / 2).all(|y| !is_burned((y + 1) * width - 1)),
            "seed {seed}: it crossed"
        );
        assert!(run.measure()[1] > 1.0 && land.houses.len() >= 8, "seed {seed}");
    }
}

fn houses_lost(query: &str) -> f64 {
    let mut run = wildfire(query);
    run_for(&mut run, 151.0);
    assert!(state(&run).is_out(), "{query}");
    run.measure()[2]
}

#[test]
fn in_each_challenge_doing_nothing_loses_and_a_stored_replay_wins() {
    let replays = include_str!("winning-replays.txt");
    assert_eq!(replays.lines().count(), 3);
    for (row, houses) in replays.lines().zip([9.0, 6.0, 19.0]) {
        let (challenge, _) = row.split_once("&edits=").unwrap();
        assert_eq!(houses_lost(&format!("seed=7&{challenge}")), houses, "{challenge}");
        assert_eq!(houses_lost(&format!("seed=8&{row}")), 0.0, "{challenge}");
    }
}

#[test]
fn embers_beat_a_line_that_has_no_water_behind_it() {
    let mut run = wildfire("challenge=embers");
    line(&mut run, Brush::Firebreak, (0, 59), (74, 59));
    run_for(&mut run, 120.0);
    assert!(run.measure()[2] >= 8.0);
}

#[test]
fn a_firebreak_over_the_houses_saves_none() {
    for reach in [0, 1] {
        let mut run = wildfire("challenge=embers");
        for house in state(&run).land().houses.clone() {
            let (x, y) = (house as i32 % 110, house as i32 / 110);
            for y in y - reach..=y + reach {
                line(&mut run, Brush::Firebreak, (x - reach, y), (x + reach, y));
            }
        }
        assert_eq!(state(&run).supplies().unwrap().line, 80);
        run_for(&mut run, 120.0);
        assert_eq!(run.measure()[2], 19.0);
    }
}

/// Andrews, Cruz and Rothermel (2013). Without their cap, short grass in 60 km/h runs at 116 km/h.
#[test]
fn no_fire_gains_more_than_the_speed_of_its_wind() {
    let rate = |fuel: u32, moisture: u32, kmh: u32| {
        let weather = format!("fuel={fuel}&moisture={moisture}&wind-speed={kmh}");
        wildfire(&format!("{PLANE}&width=9&height=9&{weather}")).measure()[3] * 0.06
    };
    assert_near(rate(1, 6, 60), 60.0 + rate(1, 6, 0), 0.01, "short grass");
    for (fuel, moisture) in (1..=13).flat_map(|fuel| [(fuel, 1), (fuel, 8)]) {
        let calm = rate(fuel, moisture, 0);
        assert!(calm > 0.0);
        for kmh in (5..=60).step_by(5) {
            assert!(rate(fuel, moisture, kmh) - calm <= f64::from(kmh) + 0.01, "{fuel} in {kmh}");
        }
    }
}

/// At its widest point an ellipse's edge moves at its half width, and flames go as speed to the 0.46.
#[test]
fn a_flank_burns_as_low_as_behaves() {
    let mut run = wildfire(&format!("{PLANE}&width=301&height=101&fuel=4&wind-speed=16&cell=30"));
    let head = run.measure()[4];
    run_for(&mut run, 50.0);
    let cells = burned(&run);
    let widest = cells.iter().map(|(_, y)| *y).fold(0.0, f64::max);
    let flame =
        |(x, _): &(f64, f64)| match state(&run).spot(150 + *x as usize, 50 + widest as usize) {
            Some(Spot { plot: Plot::Burned { flame_in_tenths, .. }, .. }) => {
                f64::from(flame_in_tenths) / 10.0
            }
            _ => unreachable!(),
        };
    let flank: Vec<f64> = cells.iter().filter(|(_, y)| *y == widest).map(flame).collect();
    assert!(flank.is_sorted(), "the flames rise steadily towards the head: {flank:?}");
    let ratio = length_to_width(16.0);
    let share = 1.0 / ratio / (1.0 + (1.0 - 1.0 / (ratio * ratio)).sqrt());
    assert_near(head * libm::pow(share, 0.46), 4.4, 0.05, "Behave's flank");
    assert_near(flank[flank.len() / 2], 4.4, 0.15, "ours");
}

/// The links and the answers are read from the manual itself.
#[test]
fn the_lesson_has_the_answers_that_the_manual_gives() {
    let manual = include_str!("../../../../docs/teach.md");
    let links = manual.split("`/wildfire?").filter(|rest| rest.starts_with("seed=1&land=plane"));
    let table = manual.split_once("| Test | Hectares").unwrap().1.lines().skip(2);
    let tests = [
        ("wind-speed", [2, 4, 8]),
        ("moisture", [3, 6, 12]),
        ("fuel", [1, 4, 10]),
        ("slope", [0, 30, 60]),
    ];
    let mut checked = 0;
    for ((link, row), (name, values)) in links.zip(table).zip(tests) {
        let answers = row.split('|').nth(2).unwrap().split([' ', ',', ':']);
        let answers = answers.map(|it| it.trim_end_matches('.')).filter(|it| it.contains('.'));
        for (value, answer) in values.into_iter().zip(answers) {
            let mut settings = crate::settings(&WILDFIRE, link.split_once('`').unwrap().0);
            settings.set_text(name, &value.to_string()).unwrap();
            let hectares = Run::new(&WILDFIRE, settings).warmed_up().measure()[1];
            let places = answer.split_once('.').unwrap().1.len();
            assert_eq!(format!("{hectares:.places$}"), answer, "{name}={value}");
            checked += 1;
        }
    }
    assert_eq!(checked, 12);
    assert_eq!(wildfire(&format!("{PLANE}&fuel=2&moisture=15&start=120")).measure()[1], 0.0);
}

#[test]
fn a_challenge_limits_the_tools_and_keeps_its_own_weather() {
    let mut run = wildfire("challenge=uphill");
    (0..9).for_each(|row| line(&mut run, Brush::Firebreak, (0, 100 + row), (50, 100 + row)));
    (0..9).for_each(|nth| line(&mut run, Brush::Water, (9 * nth, 80), (9 * nth, 80)));
    let count = |is: fn(&&Plot) -> bool| state(&run).plots().iter().filter(is).count();
    // A drop covers the 49 cells within four of its middle, but the first is half off the map.
    assert_eq!(
        (count(|plot| **plot == Plot::Line), count(|plot| matches!(plot, Plot::Wet { .. }))),
        (60, 29 + 49)
    );
    let (read, problems) = WILDFIRE.settings("challenge=uphill&wind-speed=30");
    assert_eq!(problems[0].to_string(), "wind-speed is fixed at 0 by the other settings.");
    assert_eq!(read.value("wind-speed").to_string(), "0");
}
