//! How fire crosses the land: each cell catches at the earliest time that any neighbour offers.
//!
//! From a point, fire grows as an ellipse. Adding up its times from cell to cell would allow only eight
//! directions, and give an octagon. So each cell also hands on the straight ray by which the fire came,
//! and a neighbour is timed along that ray, over whatever fuels and slopes it crosses. Fire still moves
//! only between touching cells, so nothing jumps a line, and only the fire's edge is ever looked at.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::behaviour::{Behaviour, Flames};
use super::ellipse::laid_flat;
use super::fuel_bed::FuelBed;
use super::land::Land;
use super::ray::Ray;
use super::weather::Weather;

/// A ray is begun afresh after this many cells, so that it can bend with the ground.
const LONGEST_RAY: i32 = 48;
const NEIGHBOURS: [[i32; 2]; 8] =
    [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// What has become of a cell. Times are minutes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plot {
    Untouched,
    /// Fire is on its way in. This is its place in the front.
    Catching(u32),
    Burned {
        at: f32,
        flame_in_tenths: u8,
        has_crowned: bool,
    },
    Line,
    Wet {
        until: f32,
    },
}

impl Plot {
    #[inline]
    pub fn is_burned(self) -> bool {
        matches!(self, Self::Burned { .. })
    }

    #[inline]
    pub fn burned_at(self) -> Option<f32> {
        if let Self::Burned { at, .. } = self { Some(at) } else { None }
    }
}

/// A cell that fire is entering.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub at: u32,
    /// When its ellipse covers it. One that is thinner than a cell can do so before any neighbour burns.
    pub time: f32,
    pub fire: Behaviour,
    /// Whether an ember is on its way there, rather than a flame.
    pub is_ember: bool,
    pub ray: Ray,
}

#[derive(Clone)]
pub struct Front {
    pub bed: FuelBed,
    pub plots: Vec<Plot>,
    pub entries: Vec<Entry>,
    /// The entries that catch in this step, earliest first. Times that are not negative order as their bits do.
    due: BinaryHeap<Reverse<(u32, u32)>>,
    /// The time that the front has reached, or is on its way to.
    pub now: f32,
    /// No cell burns earlier than the one before it, or in a step that is over.
    pub last_arrival: f32,
    /// No entry catches before this, which spares a slow fire most of its searches.
    soonest: f32,
    /// Whether the entries have yet to follow a change of weather.
    is_behind: bool,
}

fn reach(cells: [i32; 2]) -> i32 {
    cells[0].abs().max(cells[1].abs())
}

impl Front {
    pub fn new(land: Arc<Land>, weather: &Weather) -> Self {
        let room = 8 * (land.size().width + land.size().height);
        Self {
            plots: vec![Plot::Untouched; land.size().area()],
            bed: FuelBed::new(land, weather),
            entries: Vec::with_capacity(room),
            due: BinaryHeap::with_capacity(room),
            now: 0.0,
            last_arrival: 0.0,
            soonest: 0.0,
            is_behind: false,
        }
    }

    #[inline]
    pub fn land(&self) -> &Land {
        &self.bed.land
    }

    #[inline]
    pub fn place(&self, at: usize) -> [usize; 2] {
        [at % self.land().size().width, at / self.land().size().width]
    }

    #[inline]
    pub fn beside(&self, [x, y]: [usize; 2], [across, down]: [i32; 2]) -> Option<usize> {
        let size = self.land().size();
        let (x, y) = (x.wrapping_add_signed(across as isize), y.wrapping_add_signed(down as isize));
        (x < size.width && y < size.height).then(|| y * size.width + x)
    }

    /// Whether a cell has a house, or is in the garden round one.
    pub fn is_in_town(&self, at: usize) -> bool {
        let around = NEIGHBOURS.into_iter().filter_map(|step| self.beside(self.place(at), step));
        around.chain([at]).any(|at| self.land().has_house(at))
    }

    #[inline]
    fn is_barrier(&self, at: usize) -> bool {
        match self.plots[at] {
            Plot::Line => true,
            Plot::Wet { until } if until > self.now => true,
            _ => !self.bed.can_burn(at),
        }
    }

    /// Fire passes between two barriers that touch at a corner no more than through them.
    #[inline]
    fn can_cross(&self, place: [usize; 2], [across, down]: [i32; 2]) -> bool {
        let is_open = |step| self.beside(place, step).is_some_and(|at| !self.is_barrier(at));
        across == 0 || down == 0 || is_open([across, 0]) || is_open([0, down])
    }

    /// The time that an offer to a cell has to beat, unless it cannot catch.
    #[inline]
    fn time_to_beat(&self, at: usize) -> Option<f32> {
        match self.plots[at] {
            Plot::Catching(nth) => Some(self.entries[nth as usize].time),
            Plot::Burned { .. } => None,
            _ => (!self.is_barrier(at)).then_some(f32::INFINITY),
        }
    }

    fn offer(&mut self, at: usize, time: f32, ray: Ray, is_ember: bool) {
        if let Plot::Catching(nth) = self.plots[at] {
            let entry = &mut self.entries[nth as usize];
            *entry = Entry { time, ray, is_ember, ..*entry };
        } else if let Some(fire) = self.bed.behaviour(self.place(at)) {
            self.plots[at] = Plot::Catching(self.entries.len() as u32);
            self.entries.push(Entry { at: at as u32, time, fire, is_ember, ray });
        }
        self.soonest = self.soonest.min(time);
        if time <= self.now {
            self.due.push(Reverse((time.to_bits(), at as u32)));
        }
    }

    /// Lights a cell at `time`, if it can burn and would not have caught by then.
    pub fn light(&mut self, at: usize, time: f32, is_ember: bool) {
        if self.time_to_beat(at).is_some_and(|known| time < known)
            && let Some(slowness) = self.bed.slowness(self.place(at), [0.0; 2])
        {
            self.offer(at, time, Ray::new([0, 0], time, slowness), is_ember);
        }
    }

    /// Changes a cell, and forgets any fire that was on its way in.
    pub fn replace(&mut self, at: usize, plot: Plot) {
        let Plot::Catching(nth) = std::mem::replace(&mut self.plots[at], plot) else { return };
        self.entries.swap_remove(nth as usize);
        if let Some(moved) = self.entries.get(nth as usize) {
            self.plots[moved.at as usize] = Plot::Catching(nth);
        }
    }

    /// Moves the clock on. The cells that have caught by then are for [`Self::burn_next`].
    pub fn run_to(&mut self, time: f32) {
        self.follow_weather();
        self.last_arrival = std::mem::replace(&mut self.now, time).next_up();
        if self.soonest > time {
            return;
        }
        self.soonest = f32::INFINITY;
        for entry in &self.entries {
            if entry.time <= time {
                self.due.push(Reverse((entry.time.to_bits(), entry.at)));
            } else if entry.time < self.soonest {
                self.soonest = entry.time;
            }
        }
    }

    /// Burns the earliest cell that is due, and gives it with its flames.
    pub fn burn_next(&mut self) -> Option<(Entry, Flames)> {
        loop {
            let at = self.due.pop()?.0.1 as usize;
            // A cell that was offered an earlier time has burned already.
            let Plot::Catching(nth) = self.plots[at] else { continue };
            let entry = self.entries[nth as usize];
            let flames = self.flames(&entry);
            self.last_arrival = self.last_arrival.max(entry.time);
            let flame_in_tenths = (10.0 * flames.metres + 0.5) as u8;
            let has_crowned = flames.are_in_crowns;
            self.replace(at, Plot::Burned { at: self.last_arrival, flame_in_tenths, has_crowned });
            self.spread_from(&entry);
            return Some((entry, flames));
        }
    }

    /// The flames where the fire moves as it does here. The flanks and the back are lower than the head.
    pub fn flames(&self, entry: &Entry) -> Flames {
        if entry.ray.cells == [0, 0] {
            return entry.fire.flames_at(1.0);
        }
        let [x, y] = self.place(entry.at as usize);
        let way = laid_flat(entry.ray.way(), self.land().gradient(x, y));
        entry.fire.flames_at(entry.fire.share_towards(way))
    }

    fn spread_from(&mut self, from: &Entry) {
        let (place, cell) = (self.place(from.at as usize), self.land().plan.cell);
        for step in NEIGHBOURS {
            let Some(at) = self.beside(place, step) else { continue };
            let Some(known) = self.time_to_beat(at).filter(|_| self.can_cross(place, step)) else {
                continue;
            };
            let end = [0, 1].map(|axis| place[axis].wrapping_add_signed(step[axis] as isize));
            let mut best = Ray::new(step, from.time, self.bed.along(end, step, |_, _| {}));
            let mut time = best.arrive(cell);

            let cells = [0, 1].map(|axis| from.ray.cells[axis] + step[axis]);
            if reach(cells) > LONGEST_RAY {
                best.lead = from.ray.cells;
            } else if reach(cells) > reach(from.ray.cells).max(1) {
                let (plots, mut is_clear) = (&self.plots, true);
                let slowness = self.bed.along(end, cells, |at, can_burn| {
                    is_clear &= can_burn && !matches!(plots[at], Plot::Line | Plot::Wet { .. });
                });
                let mut ray = from.ray.turned(cells, slowness);
                let along_ray = ray.arrive(cell);
                // Straight on, the two are equal but for rounding, and the ray is the one to keep.
                if is_clear && along_ray <= time * 1.000_01 && along_ray < known {
                    (best, time) = (ray, along_ray);
                }
            }
            if time < known {
                self.offer(at, time, best, false);
            }
        }
    }

    /// Readings follow at once, and the fire when time next passes, so a change that is taken back does no harm.
    pub fn change_weather(&mut self, weather: &Weather) {
        self.bed.change_weather(weather);
        self.is_behind = true;
    }

    /// What the head of a fire would do at each cell that flames are entering.
    pub fn edge(&self) -> impl Iterator<Item = (usize, Behaviour)> {
        self.entries.iter().filter(|entry| !entry.is_ember).filter_map(|entry| {
            let at = entry.at as usize;
            Some((
                at,
                if self.is_behind { self.bed.behaviour(self.place(at))? } else { entry.fire },
            ))
        })
    }

    pub fn follow_weather(&mut self) {
        if !std::mem::take(&mut self.is_behind) {
            return;
        }
        self.soonest = 0.0;
        for nth in (0..self.entries.len()).rev() {
            let (at, cell) = (self.entries[nth].at as usize, self.land().plan.cell);
            let place = self.place(at);
            let Some(fire) = self.bed.behaviour(place) else {
                self.replace(at, Plot::Untouched);
                continue;
            };
            let entry = &mut self.entries[nth];
            entry.fire = fire;
            let slowness = self.bed.along(place, entry.ray.cells, |_, _| {});
            if !entry.is_ember && slowness != entry.ray.slowness {
                entry.ray = entry.ray.in_new_weather(self.now, slowness);
                entry.time = entry.ray.arrive(cell);
            }
        }
        self.drop_cut_off();
    }

    /// Forgets the cells that a new barrier has cut off from the fire.
    pub fn drop_cut_off(&mut self) {
        if self.is_behind {
            return;
        }
        for nth in (0..self.entries.len()).rev() {
            let (at, is_ember) = (self.entries[nth].at as usize, self.entries[nth].is_ember);
            let place = self.place(at);
            let is_burned = |at: usize| self.plots[at].is_burned();
            let feeds = |back| {
                self.beside(place, back).is_some_and(is_burned) && self.can_cross(place, back)
            };
            if !is_ember && !NEIGHBOURS.into_iter().any(feeds) {
                self.replace(at, Plot::Untouched);
            }
        }
    }
}
