//! The air of a fire with `swirl`: smooth noise that rises slower or faster than the heat, and so
//! slides over it. Two layers push the heat aside, and two say where it cools. Links depend on all of it.

use std::sync::Arc;

use wide::i16x8;

use super::grid::{MAX_HEAT, moving_cells};
use crate::geometry::Size;
use crate::scenery::noise::{Hash, ramp};

/// Heat is worked in 256ths, and a push in 128ths of the way to the next column.
pub const WHOLE_HEAT: i16 = 256;
pub const WHOLE_PUSH: i16 = 128;
/// A stronger push would leave no room for the wear at a flame's sides.
pub const STRONGEST_PUSH: i16 = 92;
pub const WEAR: i16 = 18;

/// Each layer's patches are so wide, in flame heights, and so long in passing, in flame lifetimes.
/// They rise at so many times the heat's speed, and have a strength.
const PUSHES: [[f64; 4]; 2] = [[0.16, 0.24, 0.55, 0.85], [0.065, 0.11, 1.5, 0.9]];
const COOLINGS: [[f64; 4]; 2] = [[0.09, 0.46, 0.62, 1.5], [0.04, 0.22, 1.2, 1.25]];
/// The cooling is this share of its mean where the noise is 0, and at least that.
const USUAL_COOLING: f64 = 0.66;
const LEAST_COOLING: f64 = 0.33;

/// Where a run is in its loop.
#[derive(Clone, Copy)]
pub struct Phase {
    pub step: u64,
    pub period: Option<u64>,
}

impl Phase {
    /// A run that is no loop comes round after some days.
    fn period(self) -> u64 {
        self.period.unwrap_or(1 << 24)
    }

    /// How many beats of about so many steps have passed `lag` of a step ago, and after how many
    /// they come round again. A loop has a whole number of them.
    pub fn beats(self, steps: f64, lag: f32) -> (f64, u32) {
        let period = self.period();
        let count = (period as f64 / steps).round().max(2.0);
        (
            ((self.step % period + period) as f64 - f64::from(lag)) * count / period as f64,
            count as u32,
        )
    }
}

/// What is the same for every cell in a step.
#[derive(Clone, Copy)]
pub struct Draught {
    /// Heat comes from between this many rows below and one more.
    pub rise: usize,
    /// It comes from this many columns to the right, and is mixed with that `reach` to either side.
    pub upwind: usize,
    pub reach: usize,
    /// What a weak swirl leaves to chance: a push either way, and a loss in half of the cells.
    pub jostle: i16,
    pub loss: i16,
}

#[derive(Clone)]
pub struct Air {
    pub draught: Draught,
    layers: [Layer; 4],
    /// The push and the cooling without any noise, and the least cooling.
    lean: i16,
    usual: i16,
    least: i16,
    /// Half of what each row's cooling is multiplied by, in 32768ths.
    chill: Vec<i16x8>,
    push: Vec<i16x8>,
    cooling: Vec<i16x8>,
}

impl Air {
    /// `flame` is the flames' height in cells. They would be `lasting` times as tall by cooling alone.
    pub fn new(seed: u32, grid: Size, swirl: f64, wind: i8, flame: f64, lasting: f64) -> Self {
        // Tongues are in proportion to their flames, within what the grid can show.
        let scale = flame.min(1.2 * grid.height as f64).min(4.0 * grid.width as f64).max(55.0);
        let (rise, reach) = ((scale / 35.0) as usize, ((scale / 120.0).round() as usize).max(1));
        let speed = rise as f64 + 0.5;
        let mean = f64::from(WHOLE_HEAT) * f64::from(MAX_HEAT) * speed / flame / lasting;
        let drift = speed * f64::from(wind) * (0.13 + 0.02 * f64::from(wind.abs()));
        let registers = moving_cells(grid.height) / 8;
        // The noise leans as the heat does, so that a wind tilts the tongues and does not smear them.
        let rows = 8 * registers;
        let slide =
            |row: usize| if wind > 0 { row } else { rows - row } as f64 * drift.abs() / speed;
        let slides: Vec<usize> = (0..rows).map(|row| slide(row) as usize).collect();
        let layer = |nth: usize| {
            let [width, steps, share, strength] = [PUSHES, COOLINGS].as_flattened()[nth];
            let unit = if nth < 2 { f64::from(WHOLE_PUSH) / lasting.sqrt() } else { mean };
            let lattice = Lattice::new(
                (width * scale).round() as usize,
                steps * scale * share,
                &slides,
                grid.width,
            );
            Layer {
                seed: Hash::of(seed, nth as u32).0,
                steps: steps * scale / speed,
                strength: (strength * swirl * unit) as f32,
                knots: vec![[0; 2]; lattice.size.area()],
                places: vec![[0; 2]; rows],
                sides: [vec![0; rows], vec![0; rows]],
                lattice: lattice.into(),
            }
        };
        // Heat that has not yet risen a whole step has cooled less, which would otherwise show as bands.
        // Above that it cools fast at first, so that the white of the floor stays thin.
        let chill = |up: usize| {
            let haste = 0.9 + 0.8 * (1.0 - up as f64 / (0.35 * flame)).max(0.0);
            (16_384.0 * (up as f64 / speed).min(1.0) * haste) as i16
        };
        Self {
            draught: Draught {
                rise,
                upwind: (-drift.round() as isize).rem_euclid(grid.width as isize) as usize,
                reach,
                jostle: ((1.0 - swirl) * f64::from(STRONGEST_PUSH)) as i16,
                loss: (2.0 * (1.0 - swirl) * mean) as i16,
            },
            layers: std::array::from_fn(layer),
            lean: ((drift - drift.round()) / reach as f64 * f64::from(WHOLE_PUSH)) as i16,
            usual: (swirl * USUAL_COOLING * mean) as i16,
            least: (swirl * LEAST_COOLING * mean).ceil() as i16,
            chill: (0..registers)
                .map(|nth| {
                    i16x8::from_array(std::array::from_fn(|lane| {
                        chill(8 * (registers - nth) - lane)
                    }))
                })
                .collect(),
            push: vec![i16x8::ZERO; registers],
            cooling: vec![i16x8::ZERO; registers],
        }
    }

    /// Comes before a step's columns, which are then asked for from left to right.
    pub fn begin(&mut self, phase: Phase) {
        self.layers.iter_mut().for_each(|layer| layer.begin(phase));
    }

    /// The push to the right and the cooling of each cell. The last are for the row above the bottom.
    #[inline]
    pub fn column(&mut self, x: usize) -> [&[i16x8]; 2] {
        let [wide, narrow, large, small] = &mut self.layers;
        let [lean, usual, least] = [self.lean, self.usual, self.least].map(i16x8::splat);
        for (push, (wide, narrow)) in self.push.iter_mut().zip(wide.column(x).zip(narrow.column(x)))
        {
            *push = lean + wide + narrow;
        }
        let noises = large.column(x).zip(small.column(x));
        for ((cooling, &chill), (large, small)) in
            self.cooling.iter_mut().zip(&self.chill).zip(noises)
        {
            *cooling = (usual + large + small).max(least).mul_scale_round(chill) << 1;
        }
        [&self.push, &self.cooling]
    }
}

/// Where a layer's knots are, among the cells.
struct Lattice {
    /// The columns and the rows from one knot to the next, and the knots that a grid needs.
    width: usize,
    rows: f64,
    size: Size,
    /// Each row's knot to the left of its first cell.
    firsts: Vec<usize>,
    /// For each column from one knot to the next: how far each row is across, in 32768ths, and
    /// the rows that pass a knot there.
    across: Vec<(Vec<i16>, Vec<usize>)>,
}

impl Lattice {
    /// Each row's knots lie `slides` columns to the left.
    fn new(width: usize, rows: f64, slides: &[usize], columns: usize) -> Self {
        let column = |x: usize| {
            let weights =
                slides.iter().map(|slide| weight(((x + slide) % width) as f32 / width as f32));
            (
                weights.collect(),
                (0..slides.len()).filter(|&row| (x + slides[row]).is_multiple_of(width)).collect(),
            )
        };
        let furthest = slides[0].max(slides[slides.len() - 1]);
        Self {
            width,
            rows,
            size: Size::new(
                (columns + furthest) / width + 2,
                (slides.len() as f64 / rows) as usize + 3,
            ),
            firsts: slides.iter().map(|slide| slide / width).collect(),
            across: (0..width).map(column).collect(),
        }
    }
}

/// Value noise, whose knots rise past a cell every so many `steps`.
#[derive(Clone)]
struct Layer {
    seed: u32,
    steps: f64,
    strength: f32,
    lattice: Arc<Lattice>,
    /// This step's values, row by row, and how much greater the one below each is.
    knots: Vec<[i32; 2]>,
    /// For each row, the next knot to its right and above, and how far down from it, in 32768ths.
    places: Vec<[u32; 2]>,
    /// Each row's noise at the knots to its left and its right.
    sides: [Vec<i16>; 2],
}

impl Layer {
    fn begin(&mut self, phase: Phase) {
        let ((beats, count), columns) = (phase.beats(self.steps, 0.0), self.lattice.size.width);
        for (row, knots) in (beats as u32..).zip(self.knots.chunks_exact_mut(columns)) {
            for (seed, knot) in (0..).map(|x| self.seed.wrapping_add(x)).zip(knots) {
                knot[0] = (self.strength * Hash::of(seed, row % count).signed(0)) as i32;
            }
        }
        for at in columns..self.knots.len() {
            self.knots[at - columns][1] = self.knots[at][0] - self.knots[at - columns][0];
        }
        for (row, (place, first)) in self.places.iter_mut().zip(&self.lattice.firsts).enumerate() {
            let down = beats.fract() + row as f64 / self.lattice.rows;
            *place = [(down as usize * columns + first) as u32, weight(down.fract() as f32) as u32];
        }
        // The knot to the left of the first cell, which then passes the next as any column does.
        for (place, right) in self.places.iter_mut().zip(&mut self.sides[1]) {
            *right = next_knot(&self.knots, place);
        }
    }

    #[inline]
    fn column(&mut self, x: usize) -> impl Iterator<Item = i16x8> {
        let (across, passing) = &self.lattice.across[x % self.lattice.width];
        // Slices of one length need one bounds check between them.
        let (knots, places) = (&self.knots[..], &mut self.places[..]);
        let [left, right] = self.sides.each_mut().map(|side| &mut side[..places.len()]);
        let rows = places.len();
        let pass = |row: usize| {
            left[row] = std::mem::replace(&mut right[row], next_knot(knots, &mut places[row]));
        };
        if x == 0 || passing.len() == rows {
            (0..rows).for_each(pass);
        } else {
            passing.iter().copied().for_each(pass);
        }
        let [left, right, across] = [&self.sides[0], &self.sides[1], across]
            .map(|cells| cells.as_chunks().0.iter().copied().map(i16x8::from_array));
        left.zip(right)
            .zip(across)
            .map(|((left, right), across)| left + (right - left).mul_scale_round(across))
    }
}

/// A row's noise at its next knot, from which it moves on.
#[inline(always)]
fn next_knot(knots: &[[i32; 2]], [at, down]: &mut [u32; 2]) -> i16 {
    let [above, slope] = knots[*at as usize];
    *at += 1;
    (above + ((slope * *down as i32) >> 15)) as i16
}

fn weight(share: f32) -> i16 {
    (32767.0 * ramp(0.0, 1.0, share)) as i16
}
