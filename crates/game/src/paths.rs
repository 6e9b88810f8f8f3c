//! Shortest paths on a grid, by breadth-first search over four neighbours.

use std::collections::VecDeque;

use crate::Place;

pub const STEPS: [Place; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// How many steps each place is from a goal.
pub struct Distances {
    size: Place,
    steps: Vec<Option<u32>>,
    /// The last place reached.
    pub farthest: Place,
}

impl Distances {
    /// The goal itself need not be open.
    pub fn to(goal: Place, size: Place, is_open: impl Fn(Place) -> bool) -> Self {
        let mut distances =
            Self { size, steps: vec![None; (size.0 * size.1) as usize], farthest: goal };
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((place, steps)) = queue.pop_front() {
            let Some(at) = index(place, size).filter(|&at| distances.steps[at].is_none()) else {
                continue;
            };
            if place == goal || is_open(place) {
                (distances.steps[at], distances.farthest) = (Some(steps), place);
                queue.extend(STEPS.map(|step| (moved(place, step), steps + 1)));
            }
        }
        distances
    }

    pub fn from(&self, place: Place) -> Option<u32> {
        self.steps[index(place, self.size)?]
    }

    /// The first step of a shortest path from `place`, which need not be open.
    pub fn step_from(&self, place: Place) -> Option<Place> {
        let steps_after = |step: Place| Some((self.from(moved(place, step))?, step));
        let (_, step) = STEPS.into_iter().filter_map(steps_after).min()?;
        (self.from(place) != Some(0)).then_some(step)
    }
}

pub fn moved(place: Place, step: Place) -> Place {
    (place.0 + step.0, place.1 + step.1)
}

/// Where a place is in reading order, if it is on the grid.
pub fn index((x, y): Place, (width, height): Place) -> Option<usize> {
    ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
}

/// Every place of a grid, in reading order.
pub fn places((width, height): Place) -> impl Iterator<Item = Place> {
    (0..width * height).map(move |at| (at % width, at / width))
}

pub fn squared_distance(from: Place, to: Place) -> i32 {
    (from.0 - to.0).pow(2) + (from.1 - to.1).pow(2)
}
