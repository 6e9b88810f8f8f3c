//! Each day's puzzle is lost by doing nothing and won by its solution, and simple plans seldom win.

use sha2::{Digest, Sha256};
use sim::geometry::{Point, Stroke};
use sim::wildfire::challenge::date::Date;
use sim::wildfire::{Plot, WILDFIRE};
use sim::{Brush, Run};

use crate::challenges::{finish, fire};
use crate::warmed_up;

const SIDE: usize = 80;

/// So many days, which end with 2029.
fn dates(count: usize) -> impl Iterator<Item = u32> {
    std::iter::successors(Date::of_seed(20291231), |it| Some(it.day_before()))
        .take(count)
        .map(Date::seed)
}

fn puzzle(seed: u32) -> Run {
    warmed_up(&WILDFIRE, &format!("challenge=daily&seed={seed}"))
}

fn point(at: usize) -> Point {
    Point::new((at % SIDE) as f64 + 0.5, (at / SIDE) as f64 + 0.5)
}

fn burned(run: &Run) -> Vec<Point> {
    let is_burned = |&at: &usize| matches!(fire(run).plots()[at], Plot::Burned { .. });
    (0..SIDE * SIDE).filter(is_burned).map(point).collect()
}

fn nearest(from: &[Point], to: &[Point]) -> (Point, Point) {
    let pairs = from.iter().flat_map(|&one| to.iter().map(move |&other| (one, other)));
    pairs.min_by(|a, b| a.0.distance(a.1).total_cmp(&b.0.distance(b.1))).expect("neither is empty")
}

fn draw(run: &mut Run, from: Point, to: Point) {
    run.stroke(Brush::Line, Stroke { from, to, radius: 1.0 });
}

/// A straight line grows both ways from its middle, until the supply runs out.
fn straight(run: &mut Run, middle: Point, [across, down]: [f64; 2]) {
    let at = |cells: f64| Point::new(middle.x + cells * across, middle.y + cells * down);
    for (cells, side) in (0..SIDE).flat_map(|cells| [(cells as f64, 1.0), (cells as f64, -1.0)]) {
        draw(run, at(side * cells), at(side * (cells + 1.0)));
    }
}

/// A square with its corners cut, two cells clear of these points.
fn ring(run: &mut Run, around: &[Point]) {
    let is_near = |at: usize| around.iter().any(|it| it.distance(point(at)) < 2.9);
    let near: Vec<bool> = (0..SIDE * SIDE).map(is_near).collect();
    for at in (0..SIDE * SIDE).filter(|&at| !near[at]) {
        if [at.wrapping_sub(1), at + 1, at.wrapping_sub(SIDE), at + SIDE]
            .iter()
            .any(|&side| near.get(side) == Some(&true))
        {
            draw(run, point(at), point(at));
        }
    }
}

const PLANS: [&str; 5] = [
    "a straight line half way to the nearest town",
    "a straight line across the wind, ahead of the fire",
    "a ring round the nearest town",
    "rings round the towns in danger",
    "a ring round the fire",
];

/// Whether each of the [`PLANS`] wins.
fn simple_wins(seed: u32) -> [bool; 5] {
    let (at_first, mut unchecked) = (puzzle(seed), puzzle(seed));
    finish(&mut unchecked);
    let houses: Vec<Point> = fire(&unchecked).lost_houses().map(|it| point(it.0)).collect();
    let flames = burned(&at_first);
    let (flame, house) = nearest(&flames, &houses);
    let [east, south] = fire(&at_first).weather().downwind().map(f64::from);
    let downwind = |it: &Point| it.x * east + it.y * south;
    let head = *flames.iter().max_by(|a, b| downwind(a).total_cmp(&downwind(b))).expect("it burns");
    let town: Vec<Point> = houses.iter().copied().filter(|it| it.distance(house) < 12.0).collect();
    [0, 1, 2, 3, 4].map(|plan| {
        let (mut run, gap) = (puzzle(seed), flame.distance(house));
        match plan {
            0 => straight(
                &mut run,
                flame.towards(house, 0.5),
                [(flame.y - house.y) / gap, (house.x - flame.x) / gap],
            ),
            1 => straight(
                &mut run,
                Point::new(head.x + 3.0 * east, head.y + 3.0 * south),
                [-south, east],
            ),
            2 => ring(&mut run, &town),
            3 => ring(&mut run, &houses),
            _ => ring(&mut run, &flames),
        }
        finish(&mut run).is_win()
    })
}

fn check(seed: u32) {
    let idle = finish(&mut puzzle(seed));
    assert!(idle.saved + 2 <= idle.houses, "{seed}: {idle:?}");
    let mut solved = warmed_up(&WILDFIRE, &format!("challenge=daily&seed={seed}&solution=1"));
    let score = finish(&mut solved);
    assert!(score.is_win(), "{seed}: {score:?}");
    assert_eq!(Some(score.left), fire(&solved).par(), "{seed}");
    let line = fire(&solved).plots().iter().filter(|&&plot| plot == Plot::Line).count();
    assert_eq!(line as u32 + score.left.line, idle.left.line, "{seed}: the line is paid for");
}

fn survey(days: usize) {
    let (mut wins, mut any) = ([0; 5], 0);
    for seed in dates(days) {
        check(seed);
        let won = simple_wins(seed);
        wins.iter_mut().zip(won).for_each(|(wins, won)| *wins += usize::from(won));
        any += usize::from(won.contains(&true));
    }
    PLANS.iter().zip(wins).for_each(|(plan, wins)| println!("{wins} of {days}: {plan}"));
    println!("{any} of {days}: any of them");
    assert!(any < days / 4);
}

/// The plans would be no measure if they could never win.
#[test]
fn a_ring_does_save_a_town_where_there_is_line_enough() {
    let query = "challenge=own&seed=1&width=80&height=80&land=plane&fuel=2&fires=centre&towns=1&wind-speed=10&start=1&line=9000";
    assert!(!finish(&mut warmed_up(&WILDFIRE, query)).is_win());
    for plan in 0..3 {
        let mut run = warmed_up(&WILDFIRE, query);
        let houses: Vec<Point> =
            fire(&run).land().houses.iter().map(|&at| point(at as usize)).collect();
        let flames = burned(&run);
        match plan {
            0 => straight(&mut run, Point::new(43.5, 40.5), [0.0, 1.0]),
            1 => ring(&mut run, &houses),
            _ => ring(&mut run, &flames),
        }
        assert!(finish(&mut run).is_win(), "{plan}");
    }
}

#[test]
fn a_month_of_puzzles_can_be_won_but_seldom_simply() {
    survey(31);
}

#[test]
#[ignore = "takes minutes"]
fn so_can_four_years_of_them() {
    survey(1461);
}

/// Never change this: people have these dates' results, and links to them.
#[test]
fn a_dates_puzzle_never_changes() {
    let mut hash = Sha256::new();
    for seed in dates(1461).step_by(37).chain([0, u32::MAX]) {
        let mut run = warmed_up(&WILDFIRE, &format!("challenge=daily&seed={seed}&view=fuel"));
        let land = fire(&run).land();
        hash.update(land.cover.iter().map(|cover| cover.0).collect::<Vec<_>>());
        let (houses, par) = (land.houses.clone(), fire(&run).par().unwrap());
        let idle = finish(&mut run);
        let figures = [idle.saved, idle.left.line, idle.left.drops, par.line, par.drops];
        houses.iter().chain(&figures).for_each(|it| hash.update(it.to_le_bytes()));
        hash.update(idle.hectares.to_le_bytes());
    }
    assert_eq!(format!("{:.16x}", hash.finalize()), "d6f60ca1982b7940");
}
