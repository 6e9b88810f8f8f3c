//! A coarse grid of numbers, and the same enlarged smoothly to a picture's pixels.

use wide::i16x8;

use crate::geometry::Size;
use crate::scenery::Scene;

/// An enlarged field holds 1 as this, which leaves room for sums.
pub const ONE: f32 = 16_384.0;

#[derive(Default)]
pub struct Field {
    pub size: Size,
    /// Row by row, each from 0 to a little over 1.
    pub values: Vec<f32>,
    /// Cells along the side of each.
    pub cells: usize,
    /// The rows, each as wide as the picture, and whether each has anything in it.
    wide: Vec<i16x8>,
    is_used: Vec<bool>,
    registers: usize,
    columns: Vec<(usize, [f32; 3])>,
    padded: Vec<f32>,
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
                *value = (near[3] + 0.55 * (middle - 0.75 * beside) * near[3].min(0.7)).max(0.0);
            }
        }
    }

    /// Enlarges the rows that a scene shows to its width, after which they can be [read](Self::row).
    pub fn widen(&mut self, scene: Scene) {
        self.registers = scene.pixels().width.div_ceil(8);
        let (side, width) = ((self.cells * scene.detail) as f32, self.size.width);
        self.columns.clear();
        self.columns.extend(
            (0..8 * self.registers).map(|x| taps(scene.left * scene.detail + x, side, width)),
        );
        self.wide.resize(self.registers * self.size.height, i16x8::ZERO);
        self.is_used.resize(self.size.height, true);
        let shown = (scene.top / self.cells).saturating_sub(1)
            ..(scene.top + scene.cells.height) / self.cells + 2;
        let rows = self.values.chunks_exact(width).zip(self.wide.chunks_exact_mut(self.registers));
        for ((row, wide), is_used) in rows.zip(&mut self.is_used).take(shown.end).skip(shown.start)
        {
            *is_used = row.iter().any(|&value| value > 0.0);
            if !*is_used {
                wide.fill(i16x8::ZERO);
                continue;
            }
            self.padded.clear();
            self.padded.extend(
                [row[0]]
                    .iter()
                    .chain(row)
                    .chain([&row[width - 1]])
                    .map(|value| value.min(1.9) * ONE),
            );
            for (wide, columns) in wide.iter_mut().zip(self.columns.as_chunks::<8>().0) {
                *wide = i16x8::from_array(columns.map(|(at, [before, own, after])| {
                    let values = &self.padded[at..][..3];
                    whole(values[0] * before + values[1] * own + values[2] * after)
                }));
            }
        }
    }

    /// A row of the scene's pixels, to be read eight at a time.
    #[inline]
    pub fn row(&self, scene: Scene, y: usize) -> Row<'_> {
        let (at, weights) = taps(
            scene.top * scene.detail + y,
            (self.cells * scene.detail) as f32,
            self.size.height,
        );
        let rows = [at.saturating_sub(1), at, (at + 1).min(self.size.height - 1)];
        Row {
            is_used: rows.iter().any(|&row| self.is_used[row]),
            rows: rows.map(|row| &self.wide[row * self.registers..][..self.registers]),
            weights: weights.map(|weight| i16x8::splat((weight * 32_767.0) as i16)),
        }
    }
}

pub struct Row<'a> {
    pub is_used: bool,
    rows: [&'a [i16x8]; 3],
    weights: [i16x8; 3],
}

impl Row<'_> {
    #[inline(always)]
    pub fn at(&self, register: usize) -> i16x8 {
        let part = |nth: usize| self.rows[nth][register].mul_scale_round(self.weights[nth]);
        part(0) + part(1) + part(2)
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
