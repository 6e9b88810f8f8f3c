//! Clouds and lightning. They are decoration, with a random stream of their own.

use noise::{NoiseFn, Simplex};

use super::settings::{CLOUDS, ForestSettings, LIGHTNING, WIND};
use super::wind::Wind;
use crate::Time;
use crate::colour::{Pixel, Rgb};
use crate::geometry::{Point, Size, Window};
use crate::random::{Random, Stream};
use crate::settings::common::SPEED;

/// Units of noise along the grid's longer side.
const NOISE_SPAN: f64 = 3.0;
/// Simplex noise repeats after this many units along any axis, so offsets wrap without a jump.
const NOISE_PERIOD: f64 = 768.0;
/// The spread of the noise, as the scale of the logistic curve that fits it best.
const NOISE_SPREAD: f64 = 0.15;
/// Units of noise a tick: how fast clouds drift, and how fast they change shape.
const DRIFT: f64 = 0.006;
const MORPH: f64 = 0.002;
/// The share of a change of wind that the clouds take up each tick.
const TURN: f64 = 0.08;
/// The sky ticks once a step, but no more often than this a second, so that it never races.
const MAX_TICK_RATE: f64 = 120.0;
/// Cells × steps in a second at `speed=max`, roughly.
const FULL_SPEED_WORK: f64 = 1e9;

/// The noise is sampled once in this many pixels, and blended in between.
const SAMPLE_GAP: usize = 4;
const CLOUD: Rgb = Rgb(0xdfe6f0);
/// The alpha of clear sky and of each depth of cloud, and how much noise one depth takes.
const ALPHAS: [u8; 4] = [0, 14, 26, 40];
const DEPTH: f32 = 0.08;

const BOLT: Pixel = Rgb(0xffffff).opaque();
const BOLT_TICKS: u8 = 3;
/// One tick in this many tries a spot for lightning, which strikes if it is under cloud.
const TICKS_A_BOLT: u32 = 3;

#[derive(Clone)]
pub struct Sky {
    noise: Simplex,
    random: Random,
    grid: Size,
    cover: f64,
    /// The level of noise above which there is cloud.
    threshold: f64,
    lightning: bool,
    wind: Point,
    /// The way the clouds are moving, which lags the wind.
    heading: Point,
    offset: [f64; 3],
    steps_seen: u64,
    steps_a_tick: u64,
    /// Where lightning is striking, and for how many more ticks.
    bolt: Option<(Point, u8)>,
}

impl Sky {
    pub fn new(seed: u32, grid: Size, wind: Wind) -> Self {
        Self {
            noise: Simplex::new(seed),
            random: Random::new(seed, Stream::Decoration),
            grid,
            cover: 0.0,
            threshold: 0.0,
            lightning: false,
            wind: direction(wind),
            heading: direction(wind),
            offset: [0.0; 3],
            steps_seen: 0,
            steps_a_tick: 1,
            bolt: None,
        }
    }

    pub fn configure(&mut self, settings: &ForestSettings) {
        self.cover = settings.get(CLOUDS);
        let cover = self.cover.clamp(1e-6, 1.0 - 1e-6);
        self.threshold = NOISE_SPREAD * libm::log((1.0 - cover) / cover);
        self.lightning = settings.get(LIGHTNING);
        self.wind = direction(settings.get(WIND));
        let speed = settings.get(SPEED).unwrap_or(FULL_SPEED_WORK / self.grid.area() as f64);
        self.steps_a_tick = (speed / MAX_TICK_RATE).ceil() as u64;
    }

    /// Moves with the forest's steps, so that it pauses and goes back with them.
    pub fn follow(&mut self, time: Time) {
        let has_stepped = std::mem::replace(&mut self.steps_seen, time.step) != time.step;
        if has_stepped && time.step > time.first_step && time.step.is_multiple_of(self.steps_a_tick)
        {
            self.tick();
        }
    }

    fn tick(&mut self) {
        self.heading = self.heading.towards(self.wind, TURN);
        let moves = [-DRIFT * self.heading.x, -DRIFT * self.heading.y, MORPH];
        for (offset, by) in self.offset.iter_mut().zip(moves) {
            *offset += by;
            *offset -= NOISE_PERIOD * (*offset / NOISE_PERIOD).floor();
        }
        self.bolt = match self.bolt {
            Some((spot, ticks)) => (ticks > 1).then_some((spot, ticks - 1)),
            None if self.random.below(TICKS_A_BOLT) == 0 => {
                let x = self.random.below(self.grid.width as u32);
                let y = self.random.below(self.grid.height as u32);
                let spot = Point::new(x.into(), y.into());
                (self.depth(spot) > DEPTH).then_some((spot, BOLT_TICKS))
            }
            None => None,
        };
    }

    /// How far the noise above a cell exceeds the threshold.
    fn depth(&self, cell: Point) -> f32 {
        let scale = NOISE_SPAN / self.grid.width.max(self.grid.height) as f64;
        let [x, y, z] = self.offset;
        let at = [x + cell.x * scale, y + cell.y * scale, z];
        let octaves = self.noise.get(at) + 0.3 * self.noise.get(at.map(|along| 3.0 * along));
        (octaves - self.threshold) as f32
    }

    pub fn paint(&self, window: Window, pixels: &mut [Pixel]) {
        // Strips of this many samples keep the two rows being blended on the stack.
        const STRIP: usize = 65;
        let Size { width, height } = window.pixels;
        for left in (0..width).step_by((STRIP - 1) * SAMPLE_GAP) {
            let columns = (width - left).min((STRIP - 1) * SAMPLE_GAP);
            let sample_row = |top: usize| {
                let mut depths = [0.0; STRIP];
                let y = (window.top + top * window.shrink) as f64;
                for (nth, depth) in depths[..=columns.div_ceil(SAMPLE_GAP)].iter_mut().enumerate() {
                    let x = window.left + (left + nth * SAMPLE_GAP) * window.shrink;
                    *depth = self.depth(Point::new(x as f64, y));
                }
                depths
            };
            let (mut above, mut below) = ([0.0; STRIP], sample_row(0));
            for y in 0..height {
                if y % SAMPLE_GAP == 0 {
                    (above, below) = (below, sample_row(y + SAMPLE_GAP));
                }
                let row = &mut pixels[y * width + left..][..columns];
                for (nth, pixels) in row.chunks_mut(SAMPLE_GAP).enumerate() {
                    let [from, to] = [nth, nth + 1].map(|at| blend(above[at], below[at], y));
                    for (x, pixel) in pixels.iter_mut().enumerate() {
                        let level = (blend(from, to, x) / DEPTH + 1.0) as usize;
                        *pixel = CLOUD.with_alpha(ALPHAS[level.min(ALPHAS.len() - 1)]);
                    }
                }
            }
        }
        if let Some(at) = self.bolt_pixel(window) {
            pixels[at] = BOLT;
        }
    }

    fn bolt_pixel(&self, window: Window) -> Option<usize> {
        let (spot, _) = self.bolt.filter(|_| self.lightning)?;
        window.pixel_of(spot.x as usize, spot.y as usize)
    }
}

fn direction(wind: Wind) -> Point {
    Point::new(wind.across.into(), wind.down.into())
}

/// The value at `pixel`, between the samples on either side of it.
fn blend(from: f32, to: f32, pixel: usize) -> f32 {
    from + (to - from) * ((pixel % SAMPLE_GAP) as f32 / SAMPLE_GAP as f32)
}
