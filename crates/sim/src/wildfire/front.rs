//! How fire crosses the land: each cell catches at the earliest time that any neighbour offers.
//!
//! From a point, fire grows as an ellipse, so the minutes that it takes to go a way `v` are
//! `a |v| − b · v`. Adding those up from cell to cell would allow only eight directions, and give
//! an octagon. So each cell also hands on the straight ray by which the fire came, and a neighbour is
//! timed along that ray if it runs through one fuel. Fire still moves only between touching cells,
//! so nothing jumps a line, and only the fire's edge is ever looked at.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::behaviour::{Bed, Behaviour, Weather, length};
use super::fuel::FUELS;
use super::land::Land;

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
    },
    Line,
    Wet {
        until: f32,
    },
}

/// The `a` and `b` of an ellipse, for a way in metres. They average along a path.
#[derive(Clone, Copy, Debug, Default)]
struct Slowness([f32; 3]);

impl Slowness {
    fn new(fire: &Behaviour, gradient: [f32; 2]) -> Self {
        let eccentricity = (1.0 - 1.0 / (fire.length_to_width * fire.length_to_width)).sqrt();
        let all_round = 1.0 / (fire.rate * (1.0 - eccentricity));
        // Up and down a slope, a metre of the map is more than a metre of ground.
        let stretch = (gradient[0] * fire.heading[0] + gradient[1] * fire.heading[1])
            / (1.0 + length([length(gradient), 1.0]));
        let along = |axis: usize| {
            all_round * eccentricity * (fire.heading[axis] + stretch * gradient[axis])
        };
        Self([all_round, along(0), along(1)])
    }

    #[inline]
    fn towards(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|nth| self.0[nth] + (other.0[nth] - self.0[nth]) * share))
    }

    /// To go so many cells across the map, and so many metres up.
    #[inline]
    fn minutes(self, cells: [i32; 2], climb: f32, cell: f32) -> f32 {
        let [x, y] = cells.map(|along| along as f32 * cell);
        let distance = (x * x + y * y + climb * climb).sqrt();
        // A climb that the slopes at its ends do not show must not make the time negative.
        (self.0[0] * distance - self.0[1] * x - self.0[2] * y).max(self.0[0] * distance * 0.005)
    }
}

/// A cell that fire is entering.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub at: u32,
    pub time: f32,
    pub fire: Behaviour,
    /// Cells from where its ray began.
    pub ray: [i32; 2],
    /// Whether an ember is on its way there, rather than a flame.
    pub is_ember: bool,
    own: Slowness,
    along_ray: Slowness,
    ray_began: f32,
}

#[derive(Clone)]
pub struct Front {
    pub land: Arc<Land>,
    pub plots: Vec<Plot>,
    pub entries: Vec<Entry>,
    beds: [Bed; FUELS.len()],
    /// The entries that catch in this step, earliest first. Times that are not negative order as their bits do.
    due: BinaryHeap<Reverse<(u32, u32)>>,
    /// The time that the front has reached, or is on its way to.
    pub now: f32,
}

impl Front {
    pub fn new(land: Arc<Land>, weather: &Weather) -> Self {
        let room = 8 * (land.size().width + land.size().height);
        Self {
            plots: vec![Plot::Untouched; land.size().area()],
            land,
            entries: Vec::with_capacity(room),
            beds: FUELS.each_ref().map(|fuel| Bed::new(fuel, weather)),
            due: BinaryHeap::with_capacity(room),
            now: 0.0,
        }
    }

    #[inline]
    pub fn place(&self, at: usize) -> [usize; 2] {
        [at % self.land.size().width, at / self.land.size().width]
    }

    #[inline]
    pub fn beside(&self, [x, y]: [usize; 2], [across, down]: [i32; 2]) -> Option<usize> {
        let size = self.land.size();
        let (x, y) = (x.wrapping_add_signed(across as isize), y.wrapping_add_signed(down as isize));
        (x < size.width && y < size.height).then(|| y * size.width + x)
    }

    #[inline]
    fn bed(&self, at: usize) -> Option<&Bed> {
        self.land.cover[at].fuel().map(|nth| &self.beds[nth]).filter(|bed| bed.calm_rate > 0.0)
    }

    /// What a fire would do at a cell, if it can burn.
    pub fn behaviour(&self, at: usize) -> Option<Behaviour> {
        let [x, y] = self.place(at);
        Some(self.bed(at)?.on_slope(self.land.gradient(x, y)))
    }

    #[inline]
    fn is_barrier(&self, at: usize) -> bool {
        match self.plots[at] {
            Plot::Line => true,
            Plot::Wet { until } if until > self.now => true,
            _ => self.bed(at).is_none(),
        }
    }

    /// An entry that nothing has been offered to yet.
    fn entry(&self, at: usize) -> Option<Entry> {
        let ([x, y], fire) = (self.place(at), self.behaviour(at)?);
        let own = Slowness::new(&fire, self.land.gradient(x, y));
        let time = f32::INFINITY;
        Some(Entry {
            at: at as u32,
            time,
            fire,
            ray: [0, 0],
            is_ember: false,
            own,
            along_ray: own,
            ray_began: time,
        })
    }

    /// The cell's entry, new or not, unless it cannot catch.
    #[inline]
    fn open(&self, at: usize) -> Option<Entry> {
        match self.plots[at] {
            Plot::Catching(nth) => Some(self.entries[nth as usize]),
            Plot::Burned { .. } => None,
            _ if self.is_barrier(at) => None,
            _ => self.entry(at),
        }
    }

    fn offer(&mut self, entry: Entry) {
        match self.plots[entry.at as usize] {
            Plot::Catching(nth) => self.entries[nth as usize] = entry,
            _ => {
                self.plots[entry.at as usize] = Plot::Catching(self.entries.len() as u32);
                self.entries.push(entry);
            }
        }
        if entry.time <= self.now {
            self.due.push(Reverse((entry.time.to_bits(), entry.at)));
        }
    }

    /// Lights a cell at `time`, if it can burn and would not have caught by then.
    pub fn light(&mut self, at: usize, time: f32, is_ember: bool) {
        if let Some(entry) = self.open(at).filter(|entry| time < entry.time) {
            self.offer(Entry {
                time,
                ray: [0, 0],
                ray_began: time,
                along_ray: entry.own,
                is_ember,
                ..entry
            });
        }
    }

    /// Changes a cell, and gives its entry if fire was on its way in.
    pub fn replace(&mut self, at: usize, plot: Plot) -> Option<Entry> {
        let Plot::Catching(nth) = std::mem::replace(&mut self.plots[at], plot) else { return None };
        let entry = self.entries.swap_remove(nth as usize);
        if let Some(moved) = self.entries.get(nth as usize) {
            self.plots[moved.at as usize] = Plot::Catching(nth);
        }
        Some(entry)
    }

    /// Moves the clock on. The cells that have caught by then are for [`Self::burn_next`].
    pub fn run_to(&mut self, time: f32) {
        self.now = time;
        let due = self.entries.iter().filter(|entry| entry.time <= time);
        self.due.extend(due.map(|entry| Reverse((entry.time.to_bits(), entry.at))));
    }

    /// Burns the earliest cell that is due, and gives it with the length of its flames.
    pub fn burn_next(&mut self) -> Option<(Entry, f32)> {
        loop {
            let at = self.due.pop()?.0.1 as usize;
            // A cell that was offered an earlier time has burned already.
            let Plot::Catching(nth) = self.plots[at] else { continue };
            let entry = self.entries[nth as usize];
            let flame = self.flame(&entry);
            self.replace(
                at,
                Plot::Burned { at: entry.time, flame_in_tenths: (10.0 * flame + 0.5) as u8 },
            );
            self.spread_from(&entry);
            return Some((entry, flame));
        }
    }

    /// The flames' length where the fire moves as it does here. The flanks and the back are lower than the head.
    pub fn flame(&self, entry: &Entry) -> f32 {
        if entry.ray == [0, 0] {
            return entry.fire.flame;
        }
        let cell = self.land.plan.cell;
        let metres = length(entry.ray.map(|along| along as f32 * cell));
        let share_of_head = metres / entry.own.minutes(entry.ray, 0.0, cell) / entry.fire.rate;
        entry.fire.flame * libm::powf(share_of_head.min(1.0), 0.46)
    }

    /// Fire passes between two barriers that touch at a corner no more than through them.
    #[inline]
    fn can_cross(&self, place: [usize; 2], [across, down]: [i32; 2]) -> bool {
        let is_open = |step| self.beside(place, step).is_some_and(|at| !self.is_barrier(at));
        across == 0 || down == 0 || is_open([across, 0]) || is_open([0, down])
    }

    fn spread_from(&mut self, from: &Entry) {
        let (place, cell) = (self.place(from.at as usize), self.land.plan.cell);
        let reach = |ray: [i32; 2]| ray[0].abs().max(ray[1].abs());
        let origin = self.beside(place, from.ray.map(|along| -along)).unwrap_or(from.at as usize);
        for step in NEIGHBOURS {
            let Some(at) = self.beside(place, step) else { continue };
            let Some(known) = self.open(at).filter(|_| self.can_cross(place, step)) else {
                continue;
            };
            let climb = |from: usize| self.land.heights[at] - self.land.heights[from];
            let along_ray = from.own.towards(known.own, 0.5);
            let time = from.time + along_ray.minutes(step, climb(from.at as usize), cell);
            let mut best = Entry {
                time,
                ray: step,
                ray_began: from.time,
                along_ray,
                is_ember: false,
                ..known
            };

            let ray = [from.ray[0] + step[0], from.ray[1] + step[1]];
            if reach(ray) > reach(from.ray).max(1) && reach(ray) <= LONGEST_RAY {
                let along_ray = from.along_ray.towards(known.own, 1.0 / reach(ray) as f32);
                let time = from.ray_began + along_ray.minutes(ray, climb(origin), cell);
                // Straight on, the two are equal but for rounding, and the ray is the one to keep.
                if time <= best.time * 1.000_01
                    && time < known.time
                    && self.is_one_fuel(origin, ray)
                {
                    best = Entry { time, ray, ray_began: from.ray_began, along_ray, ..best };
                }
            }
            if best.time < known.time {
                self.offer(best);
            }
        }
    }

    /// Whether every cell along a ray has the fuel of its first, and none has been cleared or wetted.
    fn is_one_fuel(&self, origin: usize, ray: [i32; 2]) -> bool {
        const ONE: i32 = 1 << 16;
        let (cells, width) = (ray[0].abs().max(ray[1].abs()), self.land.size().width as i32);
        let [across, down] = ray.map(|along| along * ONE / cells);
        (1..=cells).all(|nth| {
            let offset = ((nth * down + ONE / 2) >> 16) * width + ((nth * across + ONE / 2) >> 16);
            let at = origin.wrapping_add_signed(offset as isize);
            self.land.cover[at] == self.land.cover[origin]
                && !matches!(self.plots[at], Plot::Line | Plot::Wet { .. })
        })
    }

    /// The quickest that a burned neighbour could light a cell, and the step that it would take.
    fn quickest_step(&self, entry: &Entry) -> Option<(f32, [i32; 2])> {
        let place = self.place(entry.at as usize);
        let from_burned = NEIGHBOURS.into_iter().filter_map(|back| {
            let from = self
                .beside(place, back)
                .filter(|&at| matches!(self.plots[at], Plot::Burned { .. }))?;
            let (step, climb) = (
                back.map(|along| -along),
                self.land.heights[entry.at as usize] - self.land.heights[from],
            );
            self.can_cross(place, back)
                .then(|| (entry.own.minutes(step, climb, self.land.plan.cell), step))
        });
        from_burned.min_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// Each cell that is catching keeps the share of the way that the fire has come, and goes on at its new pace.
    pub fn change_weather(&mut self, weather: &Weather) {
        self.beds = FUELS.each_ref().map(|fuel| Bed::new(fuel, weather));
        for nth in (0..self.entries.len()).rev() {
            let old = self.entries[nth];
            let retimed = self.entry(old.at as usize).and_then(|new| {
                let pace = if old.is_ember {
                    1.0
                } else {
                    self.quickest_step(&new)?.0 / self.quickest_step(&old)?.0
                };
                let time = self.now + (old.time - self.now).max(0.0) * pace;
                Some(Entry { time, ray_began: time, is_ember: old.is_ember, ..new })
            });
            match retimed {
                Some(entry) => self.entries[nth] = entry,
                None => _ = self.replace(old.at as usize, Plot::Untouched),
            }
        }
    }

    /// Forgets the cells that a new barrier has cut off from the fire.
    pub fn drop_cut_off(&mut self) {
        for nth in (0..self.entries.len()).rev() {
            let entry = self.entries[nth];
            if !entry.is_ember && entry.time > self.now && self.quickest_step(&entry).is_none() {
                self.replace(entry.at as usize, Plot::Untouched);
            }
        }
    }

    /// The way back to where the fire is coming from, for drawing its flames.
    pub fn way_in(&self, entry: &Entry) -> [i32; 2] {
        if entry.ray == [0, 0] {
            self.quickest_step(entry).map_or([0, 0], |(_, step)| step)
        } else {
            entry.ray
        }
    }
}
