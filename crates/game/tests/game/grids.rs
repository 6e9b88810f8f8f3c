//! Sight and paths, against drawn cases and other people's crates.

use std::collections::BTreeSet;

use game::paths::{Distances, STEPS, index, moved, places};
use game::{Place, sight};
use sim::random::{Random, Stream};

const SIZE: Place = (13, 13);

fn seen(origin: Place, blocks: &dyn Fn(Place) -> bool) -> BTreeSet<Place> {
    let mut seen = BTreeSet::new();
    sight::look(origin, 20, blocks, &mut |place| _ = seen.insert(place));
    seen
}

/// `@` looks, `#` is a wall in sight, and `?` is open ground that must be hidden.
fn check(scene: &[&str]) {
    let size = (scene[0].len() as i32, scene.len() as i32);
    let mark = |place| index(place, size).map(|at| scene.concat().as_bytes()[at]);
    let origin = places(size).find(|&place| mark(place) == Some(b'@')).expect("someone to look");
    let seen = seen(origin, &|place| mark(place).is_none_or(|mark| mark == b'#'));
    for place in places(size) {
        assert_eq!(seen.contains(&place), mark(place) != Some(b'?'), "{place:?} in {scene:#?}");
    }
}

#[test]
#[rustfmt::skip]
fn drawn_scenes() {
    check(&["@..#???"]);
    check(&[
        "...???",
        "@#????",
        "...???",
    ]);
    check(&[
        "@#???",
        "#..??",
        "?....",
    ]);
}

fn random_scenes() -> impl Iterator<Item = (Place, impl Fn(Place) -> bool)> {
    let mut random = Random::new(1, Stream::Steps);
    (0..300).map(move |case| {
        let origin = (random.below(13) as i32, random.below(13) as i32);
        let walls: Vec<bool> =
            places(SIZE).map(|place| place != origin && random.below(100) < case % 45).collect();
        (origin, move |place| index(place, SIZE).is_none_or(|at| walls[at]))
    })
}

#[test]
fn sight_is_symmetric_turns_with_the_map_and_stops_at_its_edge() {
    for (origin, blocks) in random_scenes().take(90) {
        let view = seen(origin, &blocks);
        for place in places(SIZE).filter(|&place| !blocks(place)) {
            assert_eq!(view.contains(&place), seen(place, &blocks).contains(&origin));
        }
        let turned = seen((-origin.1, origin.0), &|(x, y)| blocks((y, -x)));
        assert_eq!(turned, view.iter().map(|&(x, y)| (-y, x)).collect());
        assert!(view.iter().all(|&place| index(moved(place, (1, 1)), (15, 15)).is_some()));
    }
}

#[test]
fn sight_agrees_with_the_symmetric_shadowcasting_crate() {
    for (origin, blocks) in random_scenes() {
        let (mut theirs, ours) = (BTreeSet::new(), |(x, y): (isize, isize)| (x as i32, y as i32));
        let from = (origin.0 as isize, origin.1 as isize);
        symmetric_shadowcasting::compute_fov(from, &mut |at| blocks(ours(at)), &mut |at| {
            _ = theirs.insert(ours(at))
        });
        assert_eq!(seen(origin, &blocks), theirs);
    }
}

#[test]
fn paths_are_as_short_as_the_pathfinding_crates() {
    for (goal, blocks) in random_scenes().take(90) {
        let distances = Distances::to(goal, SIZE, |place| !blocks(place));
        for start in places(SIZE).filter(|&place| !blocks(place)) {
            let next = |&place: &Place| {
                STEPS.map(|step| moved(place, step)).into_iter().filter(|&next| !blocks(next))
            };
            let theirs = pathfinding::prelude::bfs(&start, next, |&place| place == goal)
                .map(|path| path.len() as u32);
            assert_eq!(distances.from(start).map(|steps| steps + 1), theirs);
            let walk = std::iter::successors(Some(start), |&place| {
                Some(moved(place, distances.step_from(place)?))
            });
            assert_eq!(walk.count() as u32, theirs.unwrap_or(1));
        }
    }
}
