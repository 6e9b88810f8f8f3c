//! A coarse grid of numbers, and the same enlarged smoothly to a picture's pixels.

use wide::bytemuck::cast;
use wide::{i16x8, u8x16};

use crate::geometry::Size;
use crate::scenery::Scene;

/// An enlarged field holds 1 as this, which leaves room for sums.
pub const ONE: f32 = 16_384.0;

#[derive(Default)]
pub struct Field {
    pub size: Size,
    /// Row by row, each from 0 to under 2.
    pub values: Vec<f32>,
    /// Cells along the side of each.
    pub cells: usize,
    /// The rows, each as wide as the picture, and whether each has anything in it.
    wide: Vec<i16x8>,
    is_used: Vec<bool>,
    registers: usize,
    /// How each eight pixels of a row are made, and the sizes that this is for.
    samplers: Vec<Sampler>,
    samplers_for: [usize; 4],
    /// One row, with its end values repeated.
    padded: Vec<f32>,
    whole: Vec<i16>,
}

struct Sampler {
    /// The first value that is needed, and the bytes from there of each pixel's own first.
    first: usize,
    picks: u8x16,
    weights: [i16x8; 3],
}

impl Sampler {
    fn new(taps: [(usize, [f32; 3]); 8]) -> Self {
        let first = taps[0].0;
        Self {
            first,
            picks: cast(taps.map(|(at, _)| [0, 1].map(|byte| 2 * (at - first) as u8 + byte))),
            weights: [0, 1, 2].map(|nth| {
                i16x8::from_array(taps.map(|(_, weights)| (weights[nth] * 32_767.0) as i16))
            }),
        }
    }

    #[inline(always)]
    fn make(&self, row: &[i16]) -> i16x8 {
        let values: &[i16; 10] = row[self.first..].first_chunk().expect("a row is padded");
        let part = |nth: usize| {
            let values: u8x16 = cast(*values[nth..].first_chunk::<8>().expect("there are ten"));
            cast::<_, i16x8>(values.shuffle(self.picks)).mul_scale_round(self.weights[nth])
        };
        part(0) + part(1) + part(2)
    }
}

impl Field {
    /// Empties it, and sizes it to cover a grid.
    pub fn clear(&mut self, grid: Size, cells: usize) {
        (self.size, self.cells) =
            (Size::new(grid.width.div_ceil(cells), grid.height.div_ceil(cells)), cells);
        self.values.clear();
        self.values.resize(self.size.area(), 0.0);
    }

    /// Between the values around a point of the grid.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let [(left, across), (top, down)] =
            [(x, self.size.width), (y, self.size.height)].map(|(at, end)| {
                let at = (at / self.cells as f32 - 0.5).clamp(0.0, end as f32 - 1.001);
                (at as usize, at - (at as usize) as f32)
            });
        let row = |y: usize| {
            self.values[y * self.size.width + left] * (1.0 - across)
                + self.values[y * self.size.width + left + 1] * across
        };
        row(top) * (1.0 - down) + row(top + 1) * down
    }

    /// Becomes the means of a finer field's squares of `cells`.
    pub fn shrink(&mut self, fine: &Self, cells: usize) {
        self.clear(fine.size, cells);
        let bands = fine.values.chunks(cells * fine.size.width);
        for (means, band) in self.values.chunks_exact_mut(self.size.width).zip(bands) {
            self.padded.clear();
            self.padded.resize(fine.size.width, 0.0);
            for row in band.chunks_exact(fine.size.width) {
                self.padded.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
            }
            for (mean, sums) in means.iter_mut().zip(self.padded.chunks(cells)) {
                *mean =
                    sums.iter().sum::<f32>() / (sums.len() * (band.len() / fine.size.width)) as f32;
            }
        }
    }

    /// Spreads each value over its neighbours, keeping `share` of it at each further one.
    pub fn blur(&mut self, share: f32) {
        let width = self.size.width;
        for row in self.values.chunks_exact_mut(width) {
            (1..width).for_each(|x| row[x] += share * (row[x - 1] - row[x]));
            (1..width).rev().for_each(|x| row[x - 1] += share * (row[x] - row[x - 1]));
        }
        let all = &mut self.values;
        (width..all.len()).for_each(|at| all[at] += share * (all[at - width] - all[at]));
        (width..all.len())
            .rev()
            .for_each(|at| all[at - width] += share * (all[at] - all[at - width]));
    }

    /// Deepens the differences across each row, which brings out a flame's streaks and folds.
    pub fn sharpen(&mut self) {
        for row in self.values.chunks_exact_mut(self.size.width) {
            self.padded.clear();
            self.padded.extend([row[0]; 3].iter().chain(&*row).chain(&[row[row.len() - 1]; 3]));
            for (value, near) in row.iter_mut().zip(self.padded.array_windows::<7>()) {
                let (middle, beside) =
                    (near[2] + near[3] + near[4], near[0] + near[1] + near[5] + near[6]);
                let sharp = near[3]
                    + (middle - 0.75 * beside) * if near[3] < 0.7 { 0.55 * near[3] } else { 0.385 };
                *value = if sharp > 0.0 { sharp } else { 0.0 };
            }
        }
    }

    /// Enlarges the rows that a scene shows to its width, after which they can be [read](Self::row).
    pub fn widen(&mut self, scene: Scene) {
        self.registers = scene.pixels().width.div_ceil(8);
        let (side, width, left) =
            (self.cells * scene.detail, self.size.width, scene.left * scene.detail);
        let sizes = [side, width, left, self.registers];
        if std::mem::replace(&mut self.samplers_for, sizes) != sizes {
            let sampler = |nth| {
                Sampler::new(std::array::from_fn(|x| taps(left + 8 * nth + x, side as f32, width)))
            };
            self.samplers = (0..self.registers).map(sampler).collect();
        }
        self.whole.resize(width + 10, 0);
        self.wide.resize(self.registers * self.size.height, i16x8::ZERO);
        self.is_used.resize(self.size.height, true);
        let shown = (scene.top / self.cells).saturating_sub(1)
            ..(scene.top + scene.cells.height) / self.cells + 2;
        let rows = self.values.chunks_exact(width).zip(self.wide.chunks_exact_mut(self.registers));
        for ((row, wide), is_used) in rows.zip(&mut self.is_used).take(shown.end).skip(shown.start)
        {
            self.whole[1..].iter_mut().zip(row).for_each(|(to, value)| *to = whole(value * ONE));
            (self.whole[0], self.whole[width + 1]) = (self.whole[1], self.whole[width]);
            *is_used = self.whole[..width + 2].iter().fold(0, |any, value| any | value) != 0;
            match is_used {
                true => wide
                    .iter_mut()
                    .zip(&self.samplers)
                    .for_each(|(to, it)| *to = it.make(&self.whole)),
                false => wide.fill(i16x8::ZERO),
            }
        }
    }

    /// A row of the scene's pixels, eight at a time, and whether it has anything in it.
    #[inline(always)]
    pub fn row(&self, scene: Scene, y: usize) -> (bool, impl Iterator<Item = i16x8>) {
        let side = (self.cells * scene.detail) as f32;
        let (at, weights) = taps(scene.top * scene.detail + y, side, self.size.height);
        let rows = [at.saturating_sub(1), at, (at + 1).min(self.size.height - 1)];
        let [above, own, below] =
            rows.map(|row| &self.wide[row * self.registers..][..self.registers]);
        let [upper, _, lower] = weights.map(|weight| i16x8::splat((weight * 32_767.0) as i16));
        let pixels = above.iter().zip(own).zip(below).map(move |((&above, &own), &below)| {
            own + (above - own).mul_scale_round(upper) + (below - own).mul_scale_round(lower)
        });
        (rows.iter().any(|&row| self.is_used[row]), pixels)
    }
}

/// The value that a pixel lies in, and the weights of a quadratic B-spline on it and its neighbours.
fn taps(pixel: usize, side: f32, count: usize) -> (usize, [f32; 3]) {
    let place = ((pixel as f32 + 0.5) / side).min(count as f32 - 0.001);
    let (at, share) = (place as usize, place - (place as usize) as f32);
    (at, [0.5 * (1.0 - share) * (1.0 - share), 0.5 + share * (1.0 - share), 0.5 * share * share])
}

/// Adding 1.5 × 2²³ leaves the nearest whole number in the low bits, without a conversion's checks.
#[inline(always)]
fn whole(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}
