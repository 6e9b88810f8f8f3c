//! The air of a fire with `swirl`: smooth noise that rises a little slower than the heat, and so
//! slides over it. Two layers push the heat aside, and two say where it cools. Links depend on all of it.

use wide::i16x8;

use super::grid::{MAX_HEAT, moving_cells};
use crate::geometry::Size;
use crate::scenery::noise::{Hash, ramp};

/// Heat is worked in 256ths, and a push in 128ths of the way to the next column.
pub const WHOLE_HEAT: i16 = 256;
pub const WHOLE_PUSH: i16 = 128;
/// A stronger push would leave no room for the wear at a flame's sides.
pub const STRONGEST_PUSH: i16 = 108;
pub const WEAR: i16 = 10;

/// Each layer's patches are so wide, in flame heights, and so long in passing, in flame lifetimes.
/// They rise at a share of the heat's speed, and have a strength.
const PUSHES: [[f64; 4]; 2] = [[0.16, 0.28, 0.6, 0.65], [0.062, 0.11, 0.78, 0.6]];
const COOLINGS: [[f64; 4]; 2] = [[0.09, 0.34, 0.72, 1.45], [0.034, 0.17, 0.92, 1.3]];
/// The cooling is this share of its mean where the noise is 0, and at least that.
const USUAL_COOLING: f64 = 0.8;
const LEAST_COOLING: f64 = 0.3;

/// The wind carries the noise at only this share of its pace, so that tongues lean as they pass.
const CARRIED: f64 = 0.3;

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
        let scale = flame.min(1.2 * grid.height as f64).max(55.0);
        let (rise, reach) = ((scale / 45.0) as usize, ((scale / 120.0).round() as usize).max(1));
        let speed = rise as f64 + 0.5;
        let mean = f64::from(WHOLE_HEAT) * f64::from(MAX_HEAT) * speed / flame / lasting;
        let drift = speed * f64::from(wind) * (0.14 + 0.02 * f64::from(wind.abs()));
        let registers = moving_cells(grid.height) / 8;
        let layer = |nth: usize| {
            let [width, steps, share, strength] = [PUSHES, COOLINGS].as_flattened()[nth];
            let unit = if nth < 2 { f64::from(WHOLE_PUSH) / lasting.sqrt() } else { mean };
            Layer {
                seed: Hash::of(seed, nth as u32).0,
                width: (width * scale).round() as usize,
                steps: steps * scale / speed,
                rows: steps * scale * share,
                drift: drift * share * CARRIED,
                strength: (strength * swirl * unit) as f32,
                weights: vec![0; 8 * registers],
                knots: vec![0; 8 * registers],
                sides: [vec![0; 8 * registers], vec![0; 8 * registers]],
                shift: 0,
                offset: (0, 0),
                count: 0,
                run_count: 0,
                runs: vec![0; 8 * registers + 1],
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
        for (sums, base, least, [one, other]) in [
            (&mut self.push, self.lean, i16::MIN, [wide, narrow]),
            (&mut self.cooling, self.usual, self.least, [large, small]),
        ] {
            let (base, least) = (i16x8::splat(base), i16x8::splat(least));
            for ((sum, one), other) in sums.iter_mut().zip(one.column(x)).zip(other.column(x)) {
                *sum = (base + one + other).max(least);
            }
        }
        for (cooling, &chill) in self.cooling.iter_mut().zip(&self.chill) {
            *cooling = cooling.mul_scale_round(chill) * 2;
        }
        [&self.push, &self.cooling]
    }
}

/// Value noise between knots that are `width` columns and `rows` apart, and pass every `steps`.
#[derive(Clone)]
struct Layer {
    seed: u32,
    width: usize,
    steps: f64,
    rows: f64,
    /// Columns a step that the wind carries it, and the whole columns of knots that makes in a loop.
    drift: f64,
    shift: i64,
    /// The columns that it is behind the grid, as those of knots and the rest.
    offset: (i64, usize),
    strength: f32,
    /// Each row's knot, and how far it is towards the next, in 32768ths.
    knots: Vec<u32>,
    weights: Vec<i16>,
    /// The noise down the columns of knots to the left and to the right.
    sides: [Vec<i16>; 2],
    count: u32,
    /// The first row of each run that has one knot, and the end of the last.
    runs: Vec<usize>,
    run_count: usize,
}

impl Layer {
    fn begin(&mut self, phase: Phase) {
        let (beats, count) = phase.beats(self.steps, 0.0);
        let (first, each) = ((beats * 65536.0) as u64, (65536.0 / self.rows) as u64);
        let (period, width) = (phase.period(), self.width as i64);
        (self.count, self.shift) =
            (count, (self.drift * period as f64 / width as f64).round() as i64);
        let behind = (-beats / f64::from(count) * (self.shift * width) as f64).round() as i64;
        self.offset = (behind.div_euclid(width), behind.rem_euclid(width) as usize);
        self.run_count = 0;
        for row in 0..self.knots.len() {
            let place = first + row as u64 * each;
            self.knots[row] = (place >> 16) as u32;
            self.weights[row] = weight(f32::from(place as u16) / 65536.0);
            self.runs[self.run_count] = row;
            self.run_count += usize::from(row == 0 || self.knots[row] != self.knots[row - 1]);
        }
        self.runs[self.run_count] = self.knots.len();
        self.move_on(0);
        if self.offset.1 > 0 {
            self.move_on(1);
        }
    }

    /// The right side becomes the left, and is made anew for this column of knots.
    fn move_on(&mut self, column: usize) {
        self.sides.swap(0, 1);
        // A loop's worth of knots further on, the same ones come again as far downwind as they have drifted.
        let value = |knot: u32| {
            let column = self.offset.0 + column as i64 + self.shift * i64::from(knot / self.count);
            (self.strength
                * Hash::of(self.seed.wrapping_add(column as u32), knot % self.count).signed(0))
                as i32
        };
        let mut next = value(self.knots[0]);
        for run in self.runs[..=self.run_count].windows(2) {
            let from = std::mem::replace(&mut next, value(self.knots[run[0]] + 1));
            for (noise, &weight) in
                self.sides[1][run[0]..run[1]].iter_mut().zip(&self.weights[run[0]..])
            {
                *noise = (from + (((next - from) * i32::from(weight)) >> 15)) as i16;
            }
        }
    }

    #[inline]
    fn column(&mut self, x: usize) -> impl Iterator<Item = i16x8> {
        let x = x + self.offset.1;
        if x.is_multiple_of(self.width) {
            self.move_on(x / self.width + 1);
        }
        let across = i16x8::splat(weight((x % self.width) as f32 / self.width as f32));
        let [left, right] = self
            .sides
            .each_ref()
            .map(|side| side.as_chunks().0.iter().copied().map(i16x8::from_array));
        left.zip(right).map(move |(left, right)| left + (right - left).mul_scale_round(across))
    }
}

fn weight(share: f32) -> i16 {
    (32767.0 * ramp(0.0, 1.0, share)) as i16
}
