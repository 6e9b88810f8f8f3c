//! The Doom fire against figures measured elsewhere.

use sim::doom::dice::{Dice, Lean};
use sim::doom::grid::HeatGrid;
use sim::doom::kernel;
use sim::geometry::{Point, Size, Stroke};
use sim::{Brush, Configured, Run};

use crate::{assert_near, doom, heat_grid};

/// Rows above the source, mean heat and share of warm cells for the classic rule at 320 × 168,
/// from an independent one-cell-at-a-time program: 20,000 steps after 400.
const PROFILE: [(usize, f64, f64); 14] = [
    (0, 36.00, 1.000),
    (10, 31.68, 1.000),
    (20, 27.44, 1.000),
    (30, 23.20, 1.000),
    (40, 18.96, 1.000),
    (50, 14.73, 1.000),
    (60, 10.50, 0.997),
    (70, 6.62, 0.956),
    (80, 3.79, 0.827),
    (90, 1.98, 0.596),
    (100, 0.81, 0.307),
    (110, 0.22, 0.098),
    (120, 0.04, 0.019),
    (130, 0.00, 0.002),
];

/// The mean heat and the share of warm cells, some rows above the source.
fn row(fire: &Run, above: usize) -> (f64, f64) {
    let Size { width, height } = fire.size();
    let grid = heat_grid(fire);
    let heats = || (0..width).map(|x| f64::from(grid.get(x, height - 1 - above)));
    let warm = heats().filter(|&heat| heat > 0.0).count();
    (heats().sum::<f64>() / width as f64, warm as f64 / width as f64)
}

#[test]
fn the_heat_profile_is_the_classic_one_in_either_mirror() {
    for query in ["seed=1&start=400", "seed=2&start=400&wind=1"] {
        let mut fire = doom(query);
        let mut means = [(0.0, 0.0); PROFILE.len()];
        for _ in 0..2000 {
            fire.step();
            for (mean, (above, ..)) in means.iter_mut().zip(PROFILE) {
                let (heat, share) = row(&fire, above);
                *mean = (mean.0 + heat / 2000.0, mean.1 + share / 2000.0);
            }
        }
        for (mean, (above, heat, share)) in means.into_iter().zip(PROFILE) {
            assert_near(mean.0, heat, 0.25, &format!("heat of row {above}"));
            assert_near(mean.1, share, 0.04, &format!("warm share of row {above}"));
        }
    }
}

#[test]
fn the_first_picture_is_in_full_flame() {
    for (query, above) in [("seed=3", 90), ("seed=3&width=640&height=600&flame=4", 300)] {
        let mut fire = doom(query);
        let first = row(&fire, above).0;
        let later = (0..500)
            .map(|_| {
                fire.step();
                row(&fire, above).0 / 500.0
            })
            .sum();
        assert_near(first, later, 1.0, query);
    }
}

/// Columns a row that the plume above a narrow source drifts, by its centre of heat.
fn lean(wind: i8) -> f64 {
    let size = Size::new(256, 61);
    let (mut grid, mut dice) = (HeatGrid::new(size), Dice::new(7, size.height));
    dice.weight(wind, 1.0);
    (108..=148).for_each(|x| grid.set(x, 60, 36));
    let (mut moment, mut mass) = (0.0, 0.0);
    for step in 0..6000 {
        kernel::step(&mut grid, Lean::of(wind, step), &mut dice);
        for x in 0..256 {
            let heat = f64::from(grid.get(x, 20));
            (moment, mass) = (moment + heat * (x as f64 - 128.0), mass + heat);
        }
    }
    moment / mass / 40.0
}

#[test]
fn each_unit_of_wind_leans_a_quarter_cell_more_and_none_stands_upright() {
    for wind in -4..=4_i8 {
        let expected = f64::from(wind.signum()) * 0.02 + 0.25 * f64::from(wind);
        assert_near(lean(wind), expected, 0.03, &format!("lean at wind {wind}"));
    }
}

#[test]
fn flame_scales_the_height() {
    for (flame, above) in [(0.25, 10), (2.0, 80), (10.0, 400)] {
        let mut fire = doom(&format!("seed=4&width=128&height=420&flame={flame}&start=500"));
        let heat = (0..400)
            .map(|_| {
                fire.step();
                row(&fire, above).0 / 400.0
            })
            .sum();
        assert_near(heat, PROFILE[4].1, 0.6, &format!("flame {flame}"));
    }
}

#[test]
fn put_out_it_dies_and_sleeps_until_relit_or_drawn_on() {
    let mut fire = doom("seed=5&lit=0");
    assert_eq!(row(&fire, 0).0, 36.0, "the warm-up runs lit");
    let steps = (0..1000)
        .take_while(|_| {
            fire.step();
            !fire.is_still()
        })
        .count();
    assert!((30..250).contains(&steps), "died in {steps} steps");
    assert!((0..168).all(|above| row(&fire, above).0 == 0.0));

    let spot = Point::new(100.0, 100.0);
    fire.stroke(Brush::Ignite, Stroke { from: spot, to: spot, radius: 3.0 });
    assert!(!fire.is_still());
    assert_eq!(crate::configure(&mut fire, "seed=5"), Configured::Continued);
    (0..100).for_each(|_| fire.step());
    assert_near(row(&fire, 40).0, PROFILE[4].1, 1.5, "relit");
}
