//! Bit planes to pixels.

use super::planes::{Cell, GLOW_STEPS, Planes};
use crate::colour::{Pixel, Rgb};
use crate::geometry::Window;

/// The four states, then the steps of afterglow. A shade's number takes three bits.
const SHADES: usize = 4 + GLOW_STEPS;

/// How much of the fire's colour each step of afterglow adds to the ground, in hundredths.
const GLOW_STRENGTH: [usize; GLOW_STEPS] = [58, 38, 22, 10];

/// Zoomed out, a pixel shows the share of trees among this many cells at most.
const TREE_SAMPLES: usize = 8;

pub(super) struct CellPainter {
    colours: [Rgb; 4],
    shades: [Pixel; SHADES],
    /// Four pixels for each three nibbles, which hold the three bits of four cells' shades.
    fours: Box<[[Pixel; 4]; 4096]>,
}

impl CellPainter {
    pub fn new() -> Self {
        let fours = vec![[[0; 4]; 4]; 4096].try_into().expect("the length is 4096");
        Self { colours: [Rgb(0); 4], shades: [[0; 4]; SHADES], fours }
    }

    pub fn use_colours(&mut self, colours: [Rgb; 4], glow: bool) {
        let [ground, _, fire, _] = colours;
        let shades = std::array::from_fn(|shade| match shade.checked_sub(4) {
            None => colours[shade].opaque(),
            Some(age) => ground.mix(fire, if glow { GLOW_STRENGTH[age] } else { 0 }, 100).opaque(),
        });
        if shades == self.shades {
            return;
        }
        (self.colours, self.shades) = (colours, shades);
        for (index, four) in self.fours.iter_mut().enumerate() {
            *four = std::array::from_fn(|cell| {
                let bits = index >> cell;
                shades[bits & 1 | bits >> 3 & 2 | bits >> 6 & 4]
            });
        }
    }

    pub fn paint(&self, planes: &Planes, window: Window, pixels: &mut [Pixel]) {
        for (row, pixels) in pixels.chunks_exact_mut(window.pixels.width).enumerate() {
            let y = window.top + row * window.shrink;
            let first_word = planes.locate(window.left, y).0;
            if window.shrink == 1 {
                self.paint_row(planes, first_word, pixels);
            } else {
                let rows = window.shrink.min(planes.size().height - y);
                self.paint_shrunk_row(planes, first_word, rows, window.shrink, pixels);
            }
        }
    }

    fn paint_row(&self, planes: &Planes, first_word: usize, pixels: &mut [Pixel]) {
        let (words, rest) = pixels.as_chunks_mut::<64>();
        for (nth, pixels) in words.iter_mut().enumerate() {
            self.paint_word(planes, first_word + nth, pixels);
        }
        if !rest.is_empty() {
            let mut last = [[0; 4]; 64];
            self.paint_word(planes, first_word + words.len(), &mut last);
            rest.copy_from_slice(&last[..rest.len()]);
        }
    }

    #[inline(never)]
    fn paint_word(&self, planes: &Planes, at: usize, pixels: &mut [Pixel; 64]) {
        let [burning, ash, glow0, glow1, glow2, glow3, _] = &planes.fires;
        let (burning, ash) = (burning[at], ash[at]);
        // Only empty ground glows, and the latest fire wins.
        let mut unlit = planes.empty[at];
        let [glow0, glow1, glow2, glow3] = [glow0, glow1, glow2, glow3].map(|plane| {
            let glowing = plane[at] & unlit;
            unlit ^= glowing;
            glowing
        });
        let ones = planes.trees[at] | ash | glow1 | glow3;
        let twos = burning | ash | glow2 | glow3;
        let fours = glow0 | glow1 | glow2 | glow3;
        for (nth, pixels) in pixels.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let nibble = |word: u64| (word >> (4 * nth)) as usize & 15;
            *pixels = self.fours[nibble(ones) | nibble(twos) << 4 | nibble(fours) << 8];
        }
    }

    /// A pixel burns if any cell of its square does, so the thinnest front stays visible.
    fn paint_shrunk_row(
        &self,
        planes: &Planes,
        first_word: usize,
        rows: usize,
        shrink: usize,
        pixels: &mut [Pixel],
    ) {
        let samples = shrink.min(TREE_SAMPLES);
        let [ground, tree, ..] = self.colours;
        let greens: [Pixel; TREE_SAMPLES + 1] =
            std::array::from_fn(|trees| ground.mix(tree, trees.min(samples), samples).opaque());
        let (square, sampled) = ((1_u64 << shrink) - 1, (1_u64 << samples) - 1);
        for (at, pixels) in (first_word..).zip(pixels.chunks_mut(64 / shrink)) {
            let mut trees = planes.trees[at];
            for pixel in pixels.iter_mut() {
                *pixel = greens[(trees & sampled).count_ones() as usize];
                trees >>= shrink;
            }
            let fire = &planes.fires[0];
            let mut burning = (0..rows).fold(0, |any, row| any | fire[at + row * planes.stride]);
            while burning != 0 {
                let nth = burning.trailing_zeros() as usize / shrink;
                if let Some(pixel) = pixels.get_mut(nth) {
                    *pixel = self.shades[Cell::Burning as usize];
                }
                burning &= !(square << (nth * shrink));
            }
        }
    }
}
