//! The Doom fire's tongues, what burns away in it, and its scenery.

use sim::colour::Pixel;
use sim::doom::DOOM;
use sim::geometry::{Point, Stroke};
use sim::scenery::Scene;
use sim::{Brush, Command, Controller, Driver, Run, Visitor, opening_settings};

use crate::{arrive, doom, heat_grid, settings};

const SOURCES: [&str; 6] = ["floor", "torch", "candle", "campfire", "logs", "none"];

fn row(fire: &Run, y: usize) -> Vec<f64> {
    (0..fire.size().width).map(|x| heat_grid(fire).get(x, y).into()).collect()
}

/// Of one row with another, that many columns to the right.
fn correlation(one: &[f64], other: &[f64], shift: isize) -> f64 {
    let centred = |row: &[f64]| {
        let mean = row.iter().sum::<f64>() / row.len() as f64;
        row.iter().map(|heat| heat - mean).collect::<Vec<_>>()
    };
    let (one, mut other) = (centred(one), centred(other));
    other.rotate_left(shift.rem_euclid(one.len() as isize) as usize);
    let dot = |one: &[f64], other: &[f64]| {
        one.iter().zip(other).map(|(one, other)| one * other).sum::<f64>()
    };
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

fn scenery(fire: &Run) -> Vec<Pixel> {
    fire.scenery(Scene::whole(fire.size(), 2))
}

fn steps(fire: &mut Run, count: u32) {
    (0..count).for_each(|_| fire.step());
}

#[test]
fn tongues_are_broad_have_cold_gaps_and_change_as_they_rise() {
    let [classic, mut tongues] =
        ["0", "1"].map(|swirl| doom(&format!("seed=1&width=2000&wind=0&swirl={swirl}")));
    let [grain, before] = [&classic, &tongues].map(|fire| row(fire, 127));
    assert!(correlation(&grain, &grain, 3) < 0.5 && correlation(&before, &before, 3) > 0.65);
    let spread = |row: &[f64]| [row.contains(&0.0), row.iter().any(|&heat| heat > 26.0)];
    assert_eq!(spread(&before), [true, true]);
    // Heat rises 2½ rows a step. A texture that only slid upwards would still be the same there.
    steps(&mut tongues, 2);
    assert!(correlation(&before, &row(&tongues, 122), 0) > 0.9);
    steps(&mut tongues, 14);
    assert!(correlation(&before, &row(&tongues, 87), 0) < 0.7);
}

#[test]
fn tongues_lean_with_the_wind_and_follow_the_flames_height() {
    for wind in [-4_isize, -2, 0, 2, 4] {
        let fire = doom(&format!("seed=1&width=3000&swirl=1&wind={wind}"));
        let likeness = |shift| correlation(&row(&fire, 140), &row(&fire, 128), shift);
        let lean =
            (-12..=12).max_by(|&one, &other| likeness(one).total_cmp(&likeness(other))).unwrap();
        assert_eq!((lean / 2).signum(), wind.signum(), "wind {wind}");
    }
    for (flame, rows) in [(0.3, 30.0), (1.0, 100.0), (4.0, 400.0)] {
        let fire = doom(&format!("seed=1&width=900&height=900&swirl=1&flame={flame}"));
        let warm = (0..900).flat_map(|y| row(&fire, y)).filter(|&heat| heat > 0.0).count();
        crate::assert_near(warm as f64 / 900.0, rows, 0.25 * rows, "the height of the flames");
    }
}

#[test]
fn every_source_loops_exactly_in_cells_and_in_scenery_and_goes_out() {
    for (nth, source) in SOURCES.into_iter().enumerate() {
        let (period, wind) = ([24, 60, 7][nth % 3], nth as i8 - 2);
        let link = format!(
            "seed=1&width=90&height=70&flame=0.5&swirl=1&view=scenery&text=Hi&source={source}&wind={wind}"
        );
        let mut fire = doom(&link);
        fire.enter_loop(period.into(), &|_| {});
        let first = (fire.picture(), scenery(&fire));
        fire.step();
        assert!(fire.picture() != first.0, "{source}");
        steps(&mut fire, period - 1);
        assert!((fire.picture(), scenery(&fire)) == first, "{source}");

        let mut doused = doom(&format!("{link}&lit=0"));
        steps(&mut doused, 400);
        assert!(doused.is_still(), "{source}");
    }
}

/// The cells of a fire whose flames are all black, and so of whatever stands unburned in it.
fn unburned(fire: &Run) -> usize {
    fire.picture().iter().filter(|pixel| pixel[0] > 100).count()
}

const NOTE: &str = "width=240&height=150&text=Burn+after+reading&palette=000-000";

#[test]
fn paper_is_read_and_then_gone_in_seconds_and_wood_in_about_a_minute() {
    for (seed, rule) in
        ["swirl=1&flame=0.3", "swirl=1&flame=1.5", "swirl=0", "swirl=1&source=candle"]
            .iter()
            .enumerate()
    {
        for (material, seconds) in [("paper", 5..22), ("wood", 30..100)] {
            let mut fire = doom(&format!("{NOTE}&seed={seed}&{rule}&material={material}"));
            let whole = unburned(&fire);
            steps(&mut fire, 4 * 27);
            assert!(whole > 1000 && unburned(&fire) == whole, "{material}, {rule}");
            let is_gone = |_: &u32| {
                steps(&mut fire, 27);
                fire.picture().iter().all(|pixel| pixel[..3] == [0; 3])
            };
            let taken = (5..300).find(is_gone);
            assert!(taken.is_some_and(|it| seconds.contains(&it)), "{material}, {rule}: {taken:?}");
        }
    }
}

#[test]
fn with_no_fire_it_waits_for_a_finger_creeps_from_there_and_comes_back_on_a_rewind() {
    let mut page = Controller::new(
        &DOOM,
        settings(&DOOM, &format!("{NOTE}&swirl=1&source=none&material=wood")),
    );
    arrive(&mut page);
    let (first, whole) = (page.run().time().step, page.run().picture());
    page.advance(500);
    assert!(page.run().picture() == whole);
    let at = whole.iter().position(|pixel| pixel[0] > 100).unwrap();
    let finger = Point::new((at % 240) as f64, (at / 240) as f64);
    page.apply(Command::Stroke(Brush::Ignite, Stroke { from: finger, to: finger, radius: 2.0 }));
    let left = [0, 200, 400].map(|more| {
        page.advance(more);
        unburned(page.run())
    });
    assert!(left[0] > left[1] && left[1] > left[2] && 2 * left[1] > left[0], "{left:?}");
    page.apply(Command::Seek(first + 400));
    arrive(&mut page);
    assert!(page.run().picture() == whole);
}

#[test]
fn scenery_takes_its_palette_is_clear_away_from_a_transparent_fire_and_changes_no_cell() {
    let link = "seed=1&width=160&height=100&swirl=1&source=torch&flame=0.6&palette=000-00f";
    let [opaque, clear] =
        ["0", "1"].map(|it| doom(&format!("{link}&view=scenery&transparent={it}")));
    assert!(scenery(&opaque).iter().all(|pixel| pixel[3] == 255));
    assert!(scenery(&opaque).iter().any(|pixel| pixel[2] > 200 && pixel[0] == 0));
    let mut alphas: Vec<u8> = scenery(&clear).iter().map(|pixel| pixel[3]).collect();
    assert_eq!(
        [alphas[0], alphas[199 * 320], alphas[199 * 320 + 156]],
        [0, 0, 255],
        "two corners, and the handle"
    );
    alphas.sort_unstable();
    alphas.dedup();
    assert!(alphas.len() > 100);
    assert!(opaque.picture() == doom(link).picture());
}

#[test]
fn scenery_of_any_shape_is_the_same_in_part_as_in_whole() {
    for (nth, (width, height)) in
        [(8, 8), (8, 900), (900, 8), (61, 47), (47, 61), (200, 120)].into_iter().enumerate()
    {
        for (source, material) in
            SOURCES.into_iter().zip(["lasting", "wood", "paper"].into_iter().cycle())
        {
            let link = format!(
                "width={width}&height={height}&swirl={}&source={source}&material={material}",
                nth % 2
            );
            let fire = doom(&format!("{link}&text=Hi&view=scenery"));
            let cells = sim::geometry::Size::new(width - 3, height - 2);
            let (whole, part) = (
                scenery(&fire),
                fire.scenery(Scene { left: 3, top: 2, cells, detail: 2, lag: 0.0 }),
            );
            let cut = whole.chunks(2 * width).skip(4).flat_map(|line| &line[6..]);
            let differing = cut
                .zip(&part)
                .filter(|(one, other)| (0..4).any(|at| one[at].abs_diff(other[at]) > 8));
            assert!(differing.count() <= part.len() / 200, "{link}");
        }
    }
}

#[test]
fn a_message_that_fills_the_screen_takes_its_shape_once() {
    let phone = Visitor { stage: Point::new(390.0, 844.0), ..Visitor::UNKNOWN };
    let opened = opening_settings(&DOOM, "width=256&height=144&flame=0.5&fill=1", phone);
    // 36,864 cells at 390 to 844 are 130 by 282, and the flames grow with the rows.
    assert_eq!(opened.to_given_query(), "width=130&height=282&flame=0.98&fill=1");
    assert_eq!(opening_settings(&DOOM, &opened.to_given_query(), phone), opened);
    assert_eq!(opening_settings(&DOOM, "width=256&height=144", phone).grid().width, 256);
}
