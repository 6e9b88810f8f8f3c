//! From a picture's pixels to a logo.

use std::ops::Range;

use super::bitmap::{Bitmap, span, with_lines_joined};
use super::tracing::Tracing;
use super::{backdrop, regions};
use crate::colour::Pixel;
use crate::geometry::Size;

/// Fainter differences are a photograph's or a JPEG's noise.
const FAINTEST: u8 = 12;
/// The tone of what is dark inside an outline. The lowest thresholds still burn it.
const DETAIL: u8 = 40;
/// A logo has about as many dots as it is usually given cells, which keeps its link short.
const LOGO: Size = Size::new(320, 200);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The picture is empty: all of it is clear, or of one colour.")]
pub struct Untraceable;

/// How much each pixel of a picture stands out, from 0 to 255, without the picture's margins.
#[derive(Clone, Debug)]
pub struct Tones {
    size: Size,
    tones: Vec<u8>,
}

impl Tones {
    /// A picture is traced at no more than this many pixels a side, and no less than a third of it.
    pub const SIDE: usize = 960;

    pub fn of(size: Size, pixels: &[Pixel]) -> Result<Self, Untraceable> {
        let (size, pixels) = working_copy(size, pixels);
        let mut whole = Self::stretched(size, backdrop::tones(size, &pixels))?;
        whole.tones = with_lines_joined(size, &whole.tones);
        let bounds = whole.bounds((size.width.min(size.height) / 100).pow(2) / 2);
        let (mut logo, pixels) = (whole.cropped(&bounds), crop(size, &pixels, &bounds));
        let detail = regions::detail(&logo.above(Tracing::FIRST.threshold), &pixels);
        for (tone, _) in logo.tones.iter_mut().zip(detail.dots).filter(|(_, is_dark)| *is_dark) {
            *tone = DETAIL.min(*tone);
        }
        Ok(logo.off_its_tile().unwrap_or(logo))
    }

    /// Of white on black, every part of which matters.
    pub fn of_lettering(size: Size, pixels: &[Pixel]) -> Result<Self, Untraceable> {
        let whole = Self::stretched(size, backdrop::tones(size, pixels))?;
        Ok(whole.cropped(&whole.bounds(0)))
    }

    /// As large as fits in `frame`.
    pub fn fitted_in(&self, frame: Size, threshold: f64) -> Bitmap {
        self.above(threshold).resized(self.size.fitted_in(frame))
    }

    pub fn logo(&self, Tracing { threshold, invert }: Tracing) -> Bitmap {
        let mut logo = self.fitted_in(LOGO, threshold);
        logo.dots.iter_mut().for_each(|dot| *dot ^= invert);
        logo
    }

    fn stretched(size: Size, mut tones: Vec<u8>) -> Result<Self, Untraceable> {
        let strongest =
            tones.iter().copied().max().filter(|&tone| tone >= FAINTEST).ok_or(Untraceable)?;
        tones
            .iter_mut()
            .for_each(|tone| *tone = (255 * u32::from(*tone) / u32::from(strongest)) as u8);
        Ok(Self { size, tones })
    }

    fn above(&self, threshold: f64) -> Bitmap {
        let dots = self.tones.iter().map(|&tone| f64::from(tone) > 255.0 * threshold);
        Bitmap { size: self.size, dots: dots.collect() }
    }

    /// The columns and rows of all that stands out, but for specks of up to so many pixels.
    fn bounds(&self, speck: usize) -> [Range<usize>; 2] {
        let (Size { width, height }, mut right, mut bottom) = (self.size, 0, 0);
        let (mut left, mut top) = (width, height);
        // Widened, so that the pixels of a slanting hairline are one patch and not many specks.
        let marks = self.above(0.25);
        let wide = Bitmap::from_fn(self.size, |x, y| marks.get(x, y) || marks.get(x.max(1) - 1, y));
        regions::for_each_patch(wide, &mut |patch| {
            let patch: Vec<_> = patch.iter().filter(|&&at| marks.dots[at]).collect();
            for (x, y) in
                patch.iter().filter(|_| patch.len() > speck).map(|&at| (at % width, at / width))
            {
                (left, top, right, bottom) =
                    (left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1));
            }
        });
        if right == 0 && speck > 0 { self.bounds(0) } else { [left..right, top..bottom] }
    }

    fn cropped(&self, bounds: &[Range<usize>; 2]) -> Self {
        let size = Size::new(bounds[0].len(), bounds[1].len());
        Self { size, tones: crop(self.size, &self.tones, bounds) }
    }

    /// What is written on a square or rounded tile, which reads better burning than cut out.
    fn off_its_tile(&self) -> Option<Self> {
        let (size, mut gaps) = (self.size, self.above(Tracing::FIRST.threshold));
        gaps.dots.iter_mut().for_each(|dot| *dot = !*dot);
        let (mut writing, mut written, mut corners) = (vec![0; size.area()], 0, [0; 4]);
        regions::for_each_patch(gaps, &mut |patch| {
            let places = || patch.iter().map(|at| (at % size.width, at / size.width));
            if places()
                .any(|(x, y)| x == 0 || y == 0 || x + 1 == size.width || y + 1 == size.height)
            {
                places().for_each(|(x, y)| {
                    corners[2 * x / size.width + 2 * (2 * y / size.height)] += 1
                });
            } else {
                patch.iter().for_each(|&at| writing[at] = 255 - self.tones[at]);
                written += patch.len();
            }
        });
        let per_mille = |pixels: usize| 1000 * pixels / size.area();
        let (least, most) = (*corners.iter().min()?, *corners.iter().max()?);
        let is_tile = per_mille(most) < 18
            && per_mille(most - least) < 6
            && (20..450).contains(&per_mille(written));
        let writing = Self::stretched(size, writing).ok().filter(|_| is_tile)?;
        Some(writing.cropped(&writing.bounds(0)))
    }
}

fn crop<T: Copy>(size: Size, all: &[T], [columns, rows]: &[Range<usize>; 2]) -> Vec<T> {
    rows.clone().flat_map(|y| &all[y * size.width..][columns.clone()]).copied().collect()
}

/// Shrunk by a whole factor, or enlarged by one so that even pixel art has smooth regions.
fn working_copy(size: Size, pixels: &[Pixel]) -> (Size, Vec<Pixel>) {
    let side = size.width.max(size.height);
    let scaled =
        |it: usize| (it * (Tones::SIDE / 3).div_ceil(side)).div_ceil(side.div_ceil(Tones::SIDE));
    let copy = Size::new(scaled(size.width), scaled(size.height));
    let mean = |at: usize| {
        let columns = span(at % copy.width, copy.width, size.width);
        let rows = span(at / copy.width, copy.height, size.height);
        let (mut sums, count) = ([0; 4], (rows.len() * columns.len()) as u32);
        for pixel in rows.flat_map(|y| &pixels[y * size.width..][columns.clone()]) {
            // A clear pixel's colour counts for nothing.
            (0..3).for_each(|it| sums[it] += u32::from(pixel[it]) * u32::from(pixel[3]));
            sums[3] += u32::from(pixel[3]);
        }
        std::array::from_fn(|it| (sums[it] / if it < 3 { sums[3].max(1) } else { count }) as u8)
    };
    (copy, (0..copy.area()).map(mean).collect())
}
