//! Scenery shows what the cells mean and what has happened to them, and changes none of them.

use sim::colour::Pixel;
use sim::forest::palettes::PALETTES;
use sim::forest::{FOREST, Forest};
use sim::geometry::{Point, Size, Stroke};
use sim::random::{Random, Stream};
use sim::scenery::Scene;
use sim::{Brush, Run};

const DETAIL: usize = 8;
/// A full forest that nothing disturbs.
const QUIET: &str = "seed=1&width=60&height=40&density=1&fires=0&growth=0&ignition=0&clouds=0";

/// Later settings in `query` replace earlier ones.
fn run(query: &str) -> Run {
    Run::new(&FOREST, FOREST.settings(&format!("view=scenery&speed=5&{query}")).0).warmed_up()
}

fn picture(run: &Run) -> Vec<Pixel> {
    run.scenery(Scene::whole(run.size(), DETAIL))
}

/// The mean colour of the cells within `reach` of one.
fn colour(run: &Run, x: usize, y: usize, reach: usize) -> [f64; 3] {
    let (pixels, width) = (picture(run), run.size().width * DETAIL);
    let span = |at: usize| (at - reach) * DETAIL..(at + reach + 1) * DETAIL;
    let patch: Vec<Pixel> = span(y).flat_map(|y| pixels[y * width..][span(x)].to_vec()).collect();
    [0, 1, 2]
        .map(|at| patch.iter().map(|pixel| f64::from(pixel[at])).sum::<f64>() / patch.len() as f64)
}

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|at| (a[at] - b[at]).powi(2)).sum::<f64>().sqrt()
}

fn difference(a: &[Pixel], b: &[Pixel]) -> f64 {
    let gaps =
        a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| f64::from(a.abs_diff(*b)));
    gaps.sum::<f64>() / a.len() as f64
}

fn dab(run: &mut Run, brush: Brush, x: f64, y: f64) {
    run.stroke(brush, Stroke { from: Point::new(x, y), to: Point::new(x, y), radius: 6.0 });
}

fn steps(run: &mut Run, count: u32) {
    (0..count).for_each(|_| run.step());
}

#[test]
fn scenery_changes_no_cell_and_does_not_depend_on_what_was_painted_before() {
    let query = (FOREST.showpiece)(Point::new(500.0, 300.0));
    let (mut watched, mut unwatched) = (run(&query), run(&query));
    let mut plain = run(&format!("{query}&view=cells"));
    for step in 0..30 {
        watched.scenery(Scene { lag: 0.5, ..Scene::whole(watched.size(), 3 + step % 2) });
        [&mut watched, &mut unwatched, &mut plain].into_iter().for_each(Run::step);
    }
    assert_eq!(watched.picture(), plain.picture());
    assert!(picture(&watched) == picture(&unwatched));
}

#[test]
fn in_every_palette_trees_fire_scars_and_firebreaks_look_different() {
    for palette in PALETTES {
        let mut forest = run(&format!("{QUIET}&spread=0&palette={}", palette.name));
        dab(&mut forest, Brush::Ignite, 10.0, 10.0);
        dab(&mut forest, Brush::Firebreak, 50.0, 10.0);
        steps(&mut forest, 40);
        dab(&mut forest, Brush::Ignite, 10.0, 30.0);
        let things =
            [(10, 10), (50, 10), (10, 30), (50, 30)].map(|(x, y)| colour(&forest, x, y, 2));
        for (nth, a) in things.iter().enumerate() {
            assert!(
                things[..nth].iter().all(|b| distance(*a, *b) > 25.0),
                "{}: {things:?}",
                palette.name
            );
        }
    }
}

#[test]
fn a_scar_and_a_firebreak_green_again_only_where_trees_can_grow() {
    for brush in [Brush::Ignite, Brush::Firebreak] {
        let greenness = |growth: f64| {
            let mut forest = run(&format!("{QUIET}&spread=0&growth={growth}"));
            dab(&mut forest, brush, 30.0, 20.0);
            steps(&mut forest, 150);
            let [red, green, _] = colour(&forest, 30, 20, 2);
            green - red
        };
        assert!(greenness(0.0) < 0.0 && greenness(0.01) > 20.0, "{brush:?}");
    }
}

#[test]
fn coals_die_down_and_then_the_run_is_still() {
    // The wind takes the smoke off the coals.
    let mut forest = run(&format!("{QUIET}&spread=0&embers=0&wind=right"));
    dab(&mut forest, Brush::Ignite, 30.0, 20.0);
    let glowing = |forest: &Run| {
        picture(forest).iter().filter(|pixel| pixel[0] > 150 && pixel[2] < 60).count()
    };
    steps(&mut forest, 6);
    let coals = glowing(&forest);
    assert!(coals > 100 && !forest.is_still(), "{coals}");
    steps(&mut forest, 5);
    assert!((1..coals / 2).contains(&glowing(&forest)));
    assert!(forest.advance(100) < 30);
    assert_eq!(glowing(&forest), 0);
    let last = colour(&forest, 30, 20, 3);
    steps(&mut forest, 5);
    assert_eq!(colour(&forest, 30, 20, 3), last);
}

#[test]
fn a_planted_tree_grows_from_a_sapling() {
    let mut forest = run(&format!("{QUIET}&density=0"));
    let bare = picture(&forest);
    dab(&mut forest, Brush::Plant, 30.0, 20.0);
    let cover = [0, 8, 20].map(|count| {
        steps(&mut forest, count);
        picture(&forest).iter().zip(&bare).filter(|(now, before)| now != before).count()
    });
    assert!(cover[0] > 0 && cover.is_sorted() && cover[2] > 2 * cover[0], "{cover:?}");
}

#[test]
fn smoke_drifts_where_the_wind_points() {
    for (wind, across, down) in
        [("right", 1, 0), ("left", -1, 0), ("up", 0, -1), ("down-left", -1, 1)]
    {
        let mut forest = run(&format!("{QUIET}&height=60&spread=0&embers=0&wind={wind}"));
        dab(&mut forest, Brush::Ignite, 30.0, 30.0);
        steps(&mut forest, 6);
        let blue = |way: isize| {
            let [x, y] = [across, down].map(|along| 30_usize.wrapping_add_signed(12 * way * along));
            colour(&forest, x, y, 3)[2]
        };
        assert!(blue(1) > blue(-1) + 20.0, "{wind}");
    }
}

#[test]
fn an_overcast_sky_darkens_the_trees_but_not_the_fire() {
    let [clear, overcast] = [0, 1].map(|clouds| {
        let mut forest = run(&format!("{QUIET}&clouds={clouds}"));
        dab(&mut forest, Brush::Ignite, 10.0, 20.0);
        (colour(&forest, 10, 20, 2)[0], colour(&forest, 45, 20, 8)[1])
    });
    assert!(overcast.0 > 0.97 * clear.0 && overcast.1 < clear.1, "{clear:?} {overcast:?}");
}

#[test]
fn a_bolt_reaches_down_to_a_tree_that_caught_by_itself() {
    let query = format!("{QUIET}&height=80&spread=0&ignition=0.0002&humidity=0");
    let (mut stormy, mut calm) = (run(&query), run(&format!("{query}&lightning=0")));
    while stormy.measure()[2] == 0.0 {
        [&mut stormy, &mut calm].into_iter().for_each(Run::step);
    }
    let (with, without) = (picture(&stormy), picture(&calm));
    let rows = with.chunks(60 * DETAIL).zip(without.chunks(60 * DETAIL));
    let struck: Vec<usize> =
        (0..).zip(rows).filter(|(_, (a, b))| a != b).map(|(y, _)| y / DETAIL).collect();
    let planes = stormy.state::<Forest>().unwrap().planes();
    let foot = *struck.last().unwrap();
    let burns = |y: usize| (0..60).any(|x| planes.get(x, y) == sim::forest::planes::Cell::Burning);
    assert!((foot.saturating_sub(1)..(foot + 3).min(80)).any(burns));
    assert!(foot - struck[0] >= foot.min(20));
}

#[test]
fn pictures_between_steps_join_up() {
    let mut forest = run(&(FOREST.showpiece)(Point::new(500.0, 300.0)));
    let before = picture(&forest);
    forest.step();
    let at = |lag: f32| forest.scenery(Scene { lag, ..Scene::whole(forest.size(), DETAIL) });
    let gaps = [1.0, 0.9, 0.5, 0.0].map(|lag| difference(&before, &at(lag)));
    assert!(gaps.is_sorted() && gaps[0] < gaps[3] / 4.0, "{gaps:?}");
}

#[test]
fn a_firebreak_cut_among_cells_is_bare_earth_too() {
    let mut leader = run(QUIET);
    dab(&mut leader, Brush::Firebreak, 30.0, 20.0);
    let earth = colour(&leader, 30, 20, 2);

    let mut switched = run(&format!("{QUIET}&view=cells"));
    dab(&mut switched, Brush::Firebreak, 30.0, 20.0);
    switched.configure(&switched.settings().clone(), leader.settings());
    assert_eq!(colour(&switched, 30, 20, 2), earth);
}

#[test]
fn any_part_of_any_grid_paints_opaque_and_as_the_whole_does() {
    let random = &mut Random::new(1, Stream::Steps);
    for case in 0..60 {
        let mut below = |count: u32| random.below(count) as usize;
        let grid = Size::new(8 + below(50), 8 + below(50));
        let Size { width, height } = grid;
        let forest = run(&format!(
            "seed={}&width={width}&height={height}&growth=0.1&ignition=0.02&wind=up-left&start={case}",
            u32::MAX - case
        ));
        let from = Point::new(below(width as u32) as f64 - 3.5, below(height as u32) as f64 - 3.5);
        let to = Point::new(from.x + 1.0 + below(30) as f64, from.y + 1.0 + below(30) as f64);
        let scene =
            Scene::covering(grid, from, to, [1.0, 2.0, 3.0, 5.0, 7.0, 13.0][below(6)], 200_000);
        let part = forest.scenery(scene);
        assert!(part.iter().all(|pixel| pixel[3] == 255), "case {case}");
        let whole = forest.scenery(Scene::whole(grid, scene.detail));
        let rows = whole
            .chunks(width * scene.detail)
            .skip(scene.top * scene.detail)
            .take(scene.pixels().height);
        let same: Vec<Pixel> = rows
            .flat_map(|row| row[scene.left * scene.detail..][..scene.pixels().width].to_vec())
            .collect();
        assert!(difference(&part, &same) < 30.0, "case {case}: {}", difference(&part, &same));
    }
}

#[test]
fn a_large_forest_gives_way_to_cells_and_its_control_says_so() {
    let [largest, larger] = ["width=512&height=512", "width=513&height=512"].map(run);
    assert!(largest.has_scenery() && !larger.has_scenery());
    assert!(
        largest.settings().caveat("view").is_none() && larger.settings().caveat("view").is_some()
    );
}

#[test]
fn the_showpiece_has_its_stages_shape_and_a_strong_fire_all_through_its_first_minute() {
    for (width, height) in
        [(390.0, 520.0), (1040.0, 650.0), (660.0, 396.0), (568.0, 200.0), (900.0, 562.0)]
    {
        let query = (FOREST.showpiece)(Point::new(width, height));
        for seed in 0..150 {
            let mut forest = run(&format!("{query}&seed={seed}"));
            let grid = forest.size();
            assert!((grid.width as f64 - grid.height as f64 * width / height).abs() <= 0.5);
            for _ in 0..60 * 5 {
                // A tree is drawn in tall flames for the step that it burns, and the next, as ash.
                let [_, trees, burning, ash, _] = forest.measure();
                assert!(
                    burning + ash >= 12.0 && trees > 0.2 * grid.area() as f64,
                    "{query}&seed={seed}: {burning} {ash} {trees}"
                );
                forest.step();
            }
        }
    }
}

#[test]
fn a_forest_that_has_stopped_says_what_share_burned() {
    let outcome = |query: &str, cut: bool| {
        let mut forest = run(&format!("{QUIET}&width=10&height=10&{query}"));
        if cut {
            // This clears the fifth to seventh columns, so that 40 of the 70 trees left can burn.
            forest.stroke(
                Brush::Firebreak,
                Stroke { from: Point::new(5.5, 0.5), to: Point::new(5.5, 9.5), radius: 1.0 },
            );
        }
        forest.advance(u32::MAX);
        forest.outcome().unwrap()
    };
    assert_eq!(outcome("", false), "nothing is burning");
    assert_eq!(outcome("fires=left", false), "100% of the trees burned");
    assert_eq!(outcome("fires=left", true), "57% of the trees burned");
    assert_eq!(outcome("fires=left&spread=0", false), "10% of the trees burned");
}

#[test]
fn in_the_preset_for_it_the_thinnest_firebreak_holds() {
    let preset = FOREST.presets.iter().find(|preset| preset.label == "Hold the line").unwrap();
    for seed in 0..20 {
        let [open, cut] = [false, true].map(|is_cut| {
            let mut forest = run(&format!("{}&seed={seed}", preset.query));
            if is_cut {
                forest.stroke(
                    Brush::Firebreak,
                    Stroke { from: Point::new(15.0, 0.0), to: Point::new(35.0, 52.0), radius: 0.0 },
                );
            }
            forest.advance(u32::MAX);
            forest.measure()[1] / forest.size().area() as f64
        });
        assert!(open < 0.1 && cut > 0.55, "seed {seed}: {open} {cut}");
    }
}
