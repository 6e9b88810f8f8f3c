//! From a logo's pixels to a drawing.

use super::bitmap::{Bitmap, span};
use crate::colour::Pixel;
use crate::geometry::{Point, Size};

/// Fainter differences are a photograph's or a JPEG's noise.
const FAINTEST: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The picture is empty: all of it is clear, or of one colour.")]
pub struct Untraceable;

/// How much each pixel of a picture stands out, from 0 to 255, without the picture's margins.
#[derive(Clone, Debug)]
pub struct Tones {
    size: Size,
    tones: Vec<u8>,
}

/// How a picture becomes a drawing. Each number is a share, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub threshold: f64,
    pub invert: bool,
    /// Of the largest that fits the grid.
    pub size: f64,
    /// Of the grid's width and height.
    pub centre: Point,
}

impl Placing {
    /// It leaves room above for flames.
    pub const FIRST: Self =
        Self { threshold: 0.4, invert: false, size: 0.62, centre: Point::new(0.5, 0.5) };
}

impl Tones {
    /// By alpha if a fair part of the picture is clear, and otherwise by contrast with its edges.
    pub fn of(size: Size, pixels: &[Pixel]) -> Result<Self, Untraceable> {
        let clear = pixels.iter().filter(|pixel| pixel[3] < 128).count();
        // Rounded corners alone do not make an icon's alpha its shape.
        let tones: Vec<u8> = if 16 * clear > pixels.len() {
            // Other colours than the main one stand out less, so that a high threshold cuts them out.
            let main = median(pixels.iter());
            let tone = |pixel: &Pixel| {
                u32::from(pixel[3]) * (510 - u32::from(contrast(pixel, main))) / 510
            };
            pixels.iter().map(|pixel| tone(pixel) as u8).collect()
        } else {
            let is_edge = |at: usize| {
                let (x, y) = (at % size.width, at / size.width);
                x == 0 || y == 0 || x + 1 == size.width || y + 1 == size.height
            };
            let background =
                median((0..pixels.len()).filter(|&at| is_edge(at)).map(|at| &pixels[at]));
            pixels
                .iter()
                .map(|pixel| if pixel[3] < 128 { 0 } else { contrast(pixel, background) })
                .collect()
        };
        let strongest =
            tones.iter().copied().max().filter(|&tone| tone >= FAINTEST).ok_or(Untraceable)?;
        let (mut left, mut top, mut right, mut bottom) = (size.width, size.height, 0, 0);
        for at in (0..tones.len()).filter(|&at| tones[at] >= FAINTEST.max(strongest / 8)) {
            let (x, y) = (at % size.width, at / size.width);
            (left, top, right, bottom) =
                (left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1));
        }
        let stretch = |&tone: &u8| (255 * u32::from(tone) / u32::from(strongest)) as u8;
        let rows = tones.chunks_exact(size.width).take(bottom).skip(top);
        Ok(Self {
            size: Size::new(right - left, bottom - top),
            tones: rows.flat_map(|row| &row[left..right]).map(stretch).collect(),
        })
    }

    /// The picture, as large as fits in `frame`, and with no margin.
    pub fn fitted_in(&self, frame: Size, threshold: f64) -> Bitmap {
        let size = self.size.fitted_in(frame);
        Bitmap::from_fn(size, |x, y| self.mean(size, x, y) > threshold)
    }

    /// A drawing for this grid.
    pub fn place(&self, grid: Size, placing: Placing) -> Bitmap {
        let canvas = Bitmap::size_for(grid);
        let share = |cells: usize| ((cells as f64 * placing.size) as usize).max(1);
        let picture =
            self.fitted_in(Size::new(share(canvas.width), share(canvas.height)), placing.threshold);
        let Size { width, height } = picture.size;
        // Wherever it is put, none of it is cut off.
        let start = |centre: f64, cells: usize, dots: usize| {
            ((centre * cells as f64 - dots as f64 / 2.0) as usize).min(cells - dots)
        };
        let (left, top) = (
            start(placing.centre.x, canvas.width, width),
            start(placing.centre.y, canvas.height, height),
        );
        Bitmap::from_fn(canvas, |x, y| {
            let (x, y) = (x.wrapping_sub(left), y.wrapping_sub(top));
            x < width && y < height && picture.get(x, y) != placing.invert
        })
    }

    /// The tone, from 0 to 1, of a dot of the picture at another size.
    fn mean(&self, size: Size, x: usize, y: usize) -> f64 {
        let (columns, rows) =
            (span(x, size.width, self.size.width), span(y, size.height, self.size.height));
        let count = columns.len() * rows.len();
        let tones = rows.flat_map(|row| &self.tones[row * self.size.width..][columns.clone()]);
        tones.map(|&tone| f64::from(tone)).sum::<f64>() / (255 * count) as f64
    }
}

fn contrast(pixel: &Pixel, colour: [u8; 3]) -> u8 {
    (0..3).fold(0, |most, channel| pixel[channel].abs_diff(colour[channel]).max(most))
}

/// The median of each channel, among the pixels that are not clear.
fn median<'a>(pixels: impl Iterator<Item = &'a Pixel>) -> [u8; 3] {
    let (mut counts, mut total) = ([[0; 256]; 3], 0);
    for pixel in pixels.filter(|pixel| pixel[3] >= 128) {
        (0..3).for_each(|channel| counts[channel][usize::from(pixel[channel])] += 1);
        total += 1;
    }
    counts.map(|counts| {
        let mut below = 0;
        let is_half = |count: &usize| {
            below += count;
            2 * below >= total
        };
        counts.iter().position(is_half).unwrap_or(0) as u8
    })
}
