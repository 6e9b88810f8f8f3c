//! The search for a day's puzzle. It tries fires on a rocky land, builds towns in their path, and
//! keeps the first that can be solved, but not by a ring. Links depend on it, so it must never change.

use std::sync::Arc;

use super::forecast::SIDE;
use super::puzzle::Puzzle;
use super::solution::{Solution, ring_cost};
use super::{Supplies, Trial};
use crate::random::{Random, Stream};
use crate::scenery::noise::smooth;
use crate::wildfire::Wildfire;
use crate::wildfire::behaviour::length;
use crate::wildfire::cover::Cover;
use crate::wildfire::land::{Land, Plan};
use crate::wildfire::landscape::{Survey, build_town};

const TRIES_ON_A_LAND: u32 = 6;
/// The cells that have burned by the first picture.
const FIRST_BURN: std::ops::Range<usize> = 200..900;
/// The dearest solution, and the least line in one.
const MOST: Supplies = Supplies { line: 60, drops: 4 };
const LEAST_LINE: u32 = 30;
/// A drop on the fire's edge puts out about as much of it as this many cells of line.
const LINE_A_DROP: u32 = 9;
/// A ring lies within this many cells of what it encloses.
const RING_REACH: usize = 6;
/// The page's readings cover the top and bottom rows, so no town or fire begins there.
const TOP_MARGIN: usize = 16;
const BOTTOM_MARGIN: usize = 12;
const MARGIN: usize = 7;
/// Cells from a town's middle to the next town's, and to the fire at the first picture.
const TOWNS_APART: f32 = 22.0;
const FIRE_APART: f32 = 14.0;

#[derive(Clone)]
pub struct Search {
    random: Random,
    tries: u32,
    land: Option<Arc<Land>>,
}

impl Search {
    pub fn new(seed: u32) -> Self {
        Self { random: Random::new(seed, Stream::Planting), tries: 0, land: None }
    }

    /// Takes a few milliseconds, and usually fails.
    pub fn try_once(&mut self, trial: &Trial, fire_count: u32) -> Option<Puzzle> {
        if self.tries.is_multiple_of(TRIES_ON_A_LAND) {
            self.land = Some(self.rocky_land(trial.plan).into());
        }
        self.tries += 1;
        let wild = self.land.clone()?;
        let fires: Vec<usize> = (0..fire_count).map(|_| self.fire_place(trial, &wild)).collect();
        let at_first = trial.first_picture(wild.clone(), &fires);
        let first_burn = burned(&at_first);
        if !FIRST_BURN.contains(&first_burn.len()) {
            return None;
        }
        let land = self.settled(&wild, &first_burn, &trial.unchecked(&at_first))?;

        // Gardens are fuel too, so the towns have changed the fire.
        let at_first = trial.first_picture(land.clone(), &fires);
        let unchecked = trial.unchecked(&at_first);
        let solution = Solution::find(&at_first, trial.first_step, &unchecked, MOST)?;
        let Supplies { line, drops } = solution.cost;
        let drops = drops + 1 + u32::from(trial.spotting > 0.0);
        let lost: Vec<usize> =
            burned(&unchecked).into_iter().filter(|&at| land.has_house(at)).collect();
        // A person's plan is dearer than the best, so they get as much more as makes no ring affordable.
        let (generous, in_water) = (line + line / 2 + 6, LINE_A_DROP * drops);
        let round_houses = ring_cost(&at_first, &lost, RING_REACH, generous);
        let round_fire = ring_cost(&at_first, &burned(&at_first), RING_REACH, generous + in_water);
        let too_much = round_houses.min(round_fire.saturating_sub(in_water));
        let supplies = Supplies { line: too_much.saturating_sub(1), drops };
        // A land that is slow to give a puzzle settles for a shorter one.
        let least = LEAST_LINE.saturating_sub(self.tries / 2).max(LEAST_LINE / 3);
        let is_puzzle = line >= least && supplies.line >= line + line / 4 + 4;
        is_puzzle.then_some(Puzzle { land, fires, supplies, solution: Some(solution) })
    }

    /// Crags and ponds give a line something to end on. The land is turned, or its river would always be in the east.
    fn rocky_land(&mut self, plan: Plan) -> Land {
        let plan = Plan { seed: self.random.word() as u32, ..plan };
        let (mut land, turns) = (Survey::new(plan).finish(), self.random.below(4));
        for _ in 0..turns {
            let from = |at: usize| (SIDE - 1 - at % SIDE) * SIDE + at / SIDE;
            land.heights = (0..SIDE * SIDE).map(|at| land.heights[from(at)]).collect();
            land.cover = (0..SIDE * SIDE).map(|at| land.cover[from(at)]).collect();
        }
        let (sine, cosine) = libm::sincosf(self.random.below(32) as f32 / 10.0);
        for at in 0..SIDE * SIDE {
            let [x, y] = place(at);
            let noise =
                |layer: u32, x: f32, y: f32| smooth(plan.seed.wrapping_add(layer), x, y, 64);
            let (along, across) = (x * cosine + y * sine, y * cosine - x * sine);
            let roughness = 0.14 * (noise(0, x / 3.0, y / 3.0) - 0.5);
            let is_level = length(land.gradient(at % SIDE, at / SIDE)) < 0.12;
            if land.cover[at] == Cover::WATER
                || is_level && noise(1, x / 10.0, y / 10.0) + roughness > 0.8
            {
                land.cover[at] = Cover::WATER;
            } else if noise(2, along / 13.0, across / 6.0) + roughness > 0.76 {
                land.cover[at] = Cover::ROCK;
            }
        }
        close_chinks(&mut land);
        land
    }

    fn any_place(&mut self) -> usize {
        let x = MARGIN + self.random.below((SIDE - 2 * MARGIN) as u32) as usize;
        x + SIDE
            * (TOP_MARGIN + self.random.below((SIDE - BOTTOM_MARGIN - TOP_MARGIN) as u32) as usize)
    }

    /// The furthest upwind of a few places, in a fuel that it will take hold in.
    fn fire_place(&mut self, trial: &Trial, land: &Land) -> usize {
        let [east, south] = trial.weather.downwind();
        let rank = |&at: &usize| {
            let is_slow = matches!(land.cover[at], Cover::TIMBER | Cover::LEAF_LITTER);
            let [x, y] = place(at);
            (land.cover[at].fuel().is_none() || is_slow, (x * east + y * south) as i32)
        };
        [(); 4].map(|()| self.any_place()).into_iter().min_by_key(rank).unwrap_or_default()
    }

    /// The land with two or three towns in the fire's path, and one that it spares.
    fn settled(
        &mut self,
        wild: &Land,
        first_burn: &[usize],
        unchecked: &Wildfire,
    ) -> Option<Arc<Land>> {
        let apart = |one: usize, other: usize| {
            let (one, other) = (place(one), place(other));
            length([one[0] - other[0], one[1] - other[1]])
        };
        let is_burned = |at: usize| unchecked.plots()[at].is_burned();
        let mut towns = Vec::new();
        for (is_in_path, is_needed) in [(true, true), (true, true), (true, false), (false, false)] {
            let is_site = |&at: &usize| {
                let around = [at, at - 3, at + 3, at - 3 * SIDE, at + 3 * SIDE];
                around.iter().all(|&at| wild.cover[at].fuel().is_some())
                    && is_burned(at) == is_in_path
                    && towns.iter().all(|&town| apart(at, town) >= TOWNS_APART)
                    && first_burn.iter().all(|&fire| apart(at, fire) >= FIRE_APART)
            };
            match (0..200).map(|_| self.any_place()).find(is_site) {
                None if is_needed => return None,
                site => towns.extend(site),
            }
        }
        let mut land = wild.clone();
        towns.iter().for_each(|&at| build_town(&mut land, at % SIDE, at / SIDE));
        Some(land.into())
    }
}

/// A gap of a cell or two between crags cannot be seen on a phone, and would let fire through.
fn close_chinks(land: &mut Land) {
    let around = |at: usize| {
        let near = |along: usize| along.saturating_sub(1)..(along + 2).min(SIDE);
        near(at / SIDE).flat_map(move |y| near(at % SIDE).map(move |x| y * SIDE + x))
    };
    let barrier_near = |at: usize| {
        around(at).map(|at| land.cover[at]).filter(|it| it.fuel().is_none()).max_by_key(|it| it.0)
    };
    let barriers: Vec<Option<Cover>> = (0..SIDE * SIDE).map(barrier_near).collect();
    for (at, cover) in land.cover.iter_mut().enumerate().filter(|it| it.1.fuel().is_some()) {
        *cover =
            barriers[at].filter(|_| around(at).all(|at| barriers[at].is_some())).unwrap_or(*cover);
    }
}

fn place(at: usize) -> [f32; 2] {
    [(at % SIDE) as f32, (at / SIDE) as f32]
}

fn burned(fire: &Wildfire) -> Vec<usize> {
    (0..SIDE * SIDE).filter(|&at| fire.plots()[at].is_burned()).collect()
}
