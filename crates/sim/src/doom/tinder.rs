//! Words, drawings and logos of wood or paper, which catch fire, char and fall away.

use super::grid::HeatGrid;
use crate::geometry::{Size, Stroke};
use crate::random::Random;
use crate::scenery::noise::{Hash, ramp, smooth};
use crate::scenery::shade::Shade;

crate::choice! {
    pub enum Material {
        Lasting = ("lasting", "Lasting"),
        Wood = ("wood", "Wood"),
        Paper = ("paper", "Paper"),
    }
}

/// For this many steps after it is made, it can be read before any flame but a finger's lights it.
const SHELTER: u64 = 110;
/// A cell's progress: none of it is there, it is unlit, it burns up to `GONE`, and then counts
/// the steps of its fall.
const UNLIT: u16 = 1;
const GONE: u16 = 60_000;
const FALL: u16 = 60;
/// The least heat that can light it.
const KINDLING_HEAT: u8 = 12;

/// Each is a number of steps, or the one in how many that something happens.
struct Nature {
    life: u32,
    /// From a burning neighbour, from a flame, and by a spark from a burning part further off.
    creep: u32,
    catch: u32,
    leap: u32,
    /// By a spark from the fire below.
    spark: u32,
}

#[derive(Clone, Copy)]
struct Splinter {
    x: u16,
    y: u16,
    /// Its progress in a step, which differs from patch to patch.
    pace: u16,
}

#[derive(Clone)]
pub struct Tinder {
    pub material: Material,
    size: Size,
    splinters: Vec<Splinter>,
    /// For each cell of the grid, row by row.
    progress: Vec<u16>,
    shelter: u64,
    /// How many splinters have yet to end their fall.
    left: usize,
}

impl Tinder {
    pub fn new(material: Material, size: Size) -> Self {
        Self {
            material,
            size,
            splinters: Vec::new(),
            progress: vec![0; size.area()],
            shelter: 0,
            left: 0,
        }
    }

    fn nature(&self) -> Nature {
        match self.material {
            Material::Wood => Nature { life: 900, creep: 16, catch: 9000, leap: 6, spark: 45 },
            _ => Nature { life: 75, creep: 2, catch: 2500, leap: 1, spark: 6 },
        }
    }

    /// Takes on these cells. Those that it had already burn on as they were.
    pub fn reshape(&mut self, is_body: &[bool]) {
        let (width, pace) = (self.size.width, f32::from(GONE) / self.nature().life as f32);
        let patch = 14.0 / self.size.height as f32;
        self.splinters.clear();
        for (at, (progress, &is_body)) in self.progress.iter_mut().zip(is_body).enumerate() {
            *progress = if is_body { UNLIT.max(*progress) } else { 0 };
            if is_body {
                let (x, y) = ((at % width) as u16, (at / width) as u16);
                let unevenness =
                    0.8 + 0.5 * smooth(1, f32::from(x) * patch, f32::from(y) * patch, 256);
                self.splinters.push(Splinter { x, y, pace: (pace * unevenness) as u16 });
            }
        }
        (self.shelter, self.left) = (SHELTER, self.splinters.len());
    }

    /// What is drawn here is new, whatever has burned here before.
    pub fn renew(&mut self, stroke: Stroke) {
        stroke.for_each_cell(self.size, |x, y| self.progress[y * self.size.width + x] = 0);
    }

    pub fn light(&mut self, stroke: Stroke) {
        stroke.for_each_cell(self.size, |x, y| self.light_cell(x, y));
    }

    fn light_cell(&mut self, x: usize, y: usize) {
        if x < self.size.width && y < self.size.height {
            let progress = &mut self.progress[y * self.size.width + x];
            *progress += u16::from(*progress == UNLIT);
        }
    }

    /// About how many more steps it takes to burn away, if a fire is under it.
    pub fn steps_to_burn(&self) -> u64 {
        let life = u64::from(self.nature().life);
        if self.left == 0 { 0 } else { self.shelter + 220 + 2 * life }
    }

    pub fn is_gone(&self) -> bool {
        self.left == 0
    }

    /// Its flames have `heat`, and reach `rise` rows up at once. `sparks` is whether a fire below
    /// throws any, so that what its flames never reach still burns.
    pub fn step(
        &mut self,
        grid: &mut HeatGrid,
        random: &mut Random,
        heat: u8,
        rise: usize,
        sparks: bool,
    ) {
        let (Nature { creep, catch, leap, spark, .. }, Size { width, height }) =
            (self.nature(), self.size);
        if self.left == 0 {
            return;
        }
        self.shelter = self.shelter.saturating_sub(1);
        // On a finer grid there are more cells to cross, and more for a flame to touch.
        let stride = 1 + height / 300;
        let catch = catch * (stride * stride) as u32;
        let mut left = 0;
        for &Splinter { x, y, pace } in &self.splinters {
            let (x, y) = (usize::from(x), usize::from(y));
            let at = y * width + x;
            let progress = self.progress[at];
            self.progress[at] = match progress {
                UNLIT => {
                    let is_alight = |at: usize| {
                        self.progress.get(at).is_some_and(|it| (2 * pace..GONE).contains(it))
                    };
                    let beside = [
                        at.wrapping_sub(stride),
                        at + stride,
                        at.wrapping_sub(stride * width),
                        at + stride * width,
                    ];
                    let is_touched = self.shelter == 0 && grid.get(x, y) >= KINDLING_HEAT;
                    let odds = if beside.into_iter().any(is_alight) {
                        creep
                    } else {
                        catch * u32::from(is_touched)
                    };
                    UNLIT + u16::from(odds > 0 && random.below(odds) == 0)
                }
                ..GONE => {
                    let stage = f32::from(progress) / f32::from(GONE);
                    let strength = ramp(0.0, 0.1, stage) * (1.0 - ramp(0.45, 0.95, stage));
                    grid.warm(x, y.saturating_sub(rise)..y + 1, (f32::from(heat) * strength) as u8);
                    (progress + pace).min(GONE)
                }
                _ => (progress + 1).min(GONE + FALL),
            };
            left += usize::from(self.progress[at] < GONE + FALL);
        }
        self.left = left;

        let mut pick = || random.below(self.splinters.len() as u32) as usize;
        let (from, to) = (self.splinters[pick()], pick());
        let progress = |it: &Splinter| self.progress[usize::from(it.y) * width + usize::from(it.x)];
        let is_near = |it: &Splinter| {
            usize::from(it.x.abs_diff(from.x) + 2 * it.y.abs_diff(from.y)) < width / 5
        };
        let lit = if sparks && self.shelter == 0 && random.below(spark) == 0 {
            self.splinters[to..].iter().chain(&self.splinters).find(|it| progress(it) == UNLIT)
        } else {
            let leaps = (UNLIT + 1..GONE).contains(&progress(&from)) && random.below(leap) == 0;
            Some(&self.splinters[to]).filter(|it| leaps && is_near(it))
        };
        if let Some(&Splinter { x, y, .. }) = lit {
            self.light_cell(x.into(), y.into());
        }
    }

    /// Each cell that stands, with how far it has burned, from 0 to 1.
    pub fn standing(&self) -> impl Iterator<Item = (usize, usize, f32)> {
        let standing = self.each().filter(|&(.., progress)| progress < GONE);
        standing.map(|(x, y, progress)| (x, y, f32::from(progress - UNLIT) / f32::from(GONE)))
    }

    /// Where each ember is on its way down `lag` of a step ago, and its glow from 0 to 1.
    pub fn embers(&self, lag: f32) -> impl Iterator<Item = (f32, f32, f32)> {
        let (fall, rarity) = (self.size.height as f32, 5 + self.splinters.len() as u32 / 1200);
        self.each().filter(|(.., progress)| (GONE + 1..GONE + FALL).contains(progress)).filter_map(
            move |(x, y, progress)| {
                let (hash, age) = (
                    Hash::of(x as u32, y as u32),
                    (f32::from(progress - GONE) - lag) / f32::from(FALL),
                );
                let (across, down) =
                    (0.09 * hash.signed(1) * age, (0.35 + 0.6 * hash.share(2)) * age * age);
                hash.0.is_multiple_of(rarity).then_some((
                    x as f32 + 0.5 + across * fall,
                    y as f32 + 0.5 + down * fall,
                    1.0 - age,
                ))
            },
        )
    }

    fn each(&self) -> impl Iterator<Item = (usize, usize, u16)> {
        let places = self.splinters.iter().map(|it| (usize::from(it.x), usize::from(it.y)));
        places.map(|(x, y)| (x, y, self.progress[y * self.size.width + x]))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.progress[..]) + size_of_val(&self.splinters[..])
    }
}

impl Material {
    /// Its own colour at a stage of burning, and how hot it glows over that. Each number is from 0
    /// to 1, and `grain` varies from place to place.
    pub fn look(self, stage: f32, grain: f32) -> (Shade, f32) {
        let fresh = match self {
            Self::Wood => Shade::new(0.42, 0.24, 0.11).mix(Shade::new(0.8, 0.56, 0.3), grain),
            _ => Shade::new(0.93, 0.91, 0.84).mix(Shade::new(1.0, 0.99, 0.95), grain),
        };
        let scorched = fresh.mix(Shade::new(0.3, 0.14, 0.05), ramp(0.0, 0.09, stage));
        let front = 0.8 * ramp(0.05, 0.13, stage) * (1.0 - ramp(0.13, 0.26, stage));
        let coals = ramp(0.15, 0.9, stage) * (0.12 + 0.55 * ramp(0.35, 0.9, grain))
            + 0.3 * ramp(0.85, 1.0, stage);
        (scorched.mix(Shade::new(0.07, 0.05, 0.05), ramp(0.08, 0.2, stage)), front.max(coals))
    }
}
