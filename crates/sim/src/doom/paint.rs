//! Columns of heat to rows of pixels.
//!
//! Sixteen rows are painted at a time. Neighbouring columns are first zipped into pairs, in a
//! buffer small enough to stay in cache; each pair then looks up two pixels at once.

use wide::u8x16;

use super::fuel::solid;
use super::grid::{HEATS, HeatGrid, LANES, MAX_HEAT};
use super::palettes;
use super::settings::{BLEND, DoomSettings, PALETTE, SOFT, TRANSPARENT};
use super::state::Doom;
use super::tinder::Tinder;
use crate::colour::Pixel;
use crate::geometry::Window;
use crate::scenery::noise::Hash;
use crate::{Painter, Time};

/// A pair's index is its two heats as the bytes of one number. Masking an index to this power of
/// two changes no valid one, and spares a bounds check.
const PAIRS: usize = 1 << 14;

/// With soft edges, cooler cells take this heat's colour and fade out.
const SOFT_HEAT: usize = 12;

/// The pixel that shows each heat.
pub fn heat_colours(settings: &DoomSettings) -> [Pixel; HEATS] {
    let (stops, blend) = (settings.get(PALETTE), settings.get(BLEND));
    let colour = |heat: usize| palettes::sample(&stops, blend, heat, HEATS);
    let (transparent, soft) = (settings.get(TRANSPARENT), settings.get(SOFT));
    std::array::from_fn(|heat| match heat {
        0 if transparent => colour(0).with_alpha(0),
        1..SOFT_HEAT if transparent && soft => {
            colour(SOFT_HEAT).with_alpha((255 * heat / SOFT_HEAT) as u8)
        }
        _ => colour(heat).opaque(),
    })
}

pub struct DoomPainter {
    colours: [Pixel; HEATS],
    pair_pixels: Box<[[Pixel; 2]; PAIRS]>,
    /// For each two columns, their heats side by side in sixteen rows.
    band: Vec<[[u8; 2]; LANES]>,
}

impl<const FULL: bool> Painter<Doom<FULL>> for DoomPainter {
    fn new(settings: &DoomSettings, _: &Doom<FULL>) -> Self {
        let pair_pixels = vec![[[0; 4]; 2]; PAIRS].try_into().expect("the length is PAIRS");
        let band = vec![[[0; 2]; LANES]; settings.grid().width / 2];
        Self { colours: [[0; 4]; HEATS], pair_pixels, band }
    }

    fn configure(&mut self, settings: &DoomSettings) {
        self.colours = heat_colours(settings);
        for (left_heat, left) in self.colours.into_iter().enumerate() {
            for (right_heat, right) in self.colours.into_iter().enumerate() {
                self.pair_pixels[left_heat | right_heat << 8] = [left, right];
            }
        }
    }

    fn paint(&mut self, fire: &Doom<FULL>, time: Time, window: Window, pixels: &mut [Pixel]) {
        self.paint_heat(fire.grid(), window, pixels);
        match fire.tinder() {
            Some(tinder) => self.paint_tinder(tinder, window, pixels),
            None => {
                fire.fuel().paint(fire.is_fuelled(time), fire.grid(), &self.colours, window, pixels)
            }
        }
        if let Some(words) = fire.words().filter(|words| words.rises || fire.tinder().is_none()) {
            words.paint(time.step, fire.grid(), &self.colours, window, pixels);
        }
        if let Some(text) = fire.page_text() {
            let hole = text.hole().filter_map(|(x, y)| window.pixel_of(x, y));
            hole.for_each(|at| pixels[at] = self.colours[0]);
        }
    }
}

impl DoomPainter {
    /// Stages and grain come in a few steps, so that an export can keep the exact colours.
    fn paint_tinder(&self, tinder: &Tinder, window: Window, pixels: &mut [Pixel]) {
        let mut put =
            |x: usize, y: usize, colour: Pixel| window.pixel_of(x, y).map(|at| pixels[at] = colour);
        let hot = |glow: f32| solid(&self.colours, (glow.min(1.0) * f32::from(MAX_HEAT)) as u8);
        // A dark rim keeps it readable among flames.
        for (x, y, _) in tinder.standing().filter(|&(.., stage)| stage < 0.2) {
            for (x, y) in [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)] {
                put(x, y, hot(0.0));
            }
        }
        for (x, y, stage) in tinder.standing() {
            let grain = (Hash::of(x as u32 / 3, y as u32).0 % 4) as f32 / 4.0 + 0.1;
            let (own, glow) = tinder.material.look((stage * 40.0).round() / 40.0, grain);
            put(x, y, if glow > 0.12 { hot(glow) } else { own.with_alpha(1.0) });
        }
        for (x, y, glow) in tinder.embers(0.0) {
            put(x as usize, y as usize, hot(0.2 + 0.5 * glow));
        }
    }

    fn paint_heat(&mut self, grid: &HeatGrid, window: Window, pixels: &mut [Pixel]) {
        if window.shrink > 1 {
            return self.paint_sampled(grid, window, pixels);
        }
        let width = window.pixels.width;
        for (nth, rows) in pixels.chunks_mut(width * LANES).enumerate() {
            let top = window.top + nth * LANES;
            self.zip_band(grid, window.left, top, width / 2);
            for (y, row) in (0..LANES).zip(rows.chunks_exact_mut(width)) {
                let (pairs, odd_one) = row.as_chunks_mut::<2>();
                self.paint_row(y, pairs);
                if let [pixel] = odd_one {
                    *pixel = self.colours[usize::from(grid.get(window.left + width - 1, top + y))];
                }
            }
        }
    }

    fn zip_band(&mut self, grid: &HeatGrid, left: usize, top: usize, pairs: usize) {
        let load = |x: usize| {
            u8x16::from_array(
                *grid.heat[grid.index(x, top)..].first_chunk().expect("a spare register"),
            )
        };
        for (pair, zipped) in self.band[..pairs].iter_mut().enumerate() {
            let (left, right) = (load(left + 2 * pair), load(left + 2 * pair + 1));
            let (upper, lower) = zipped.as_flattened_mut().split_at_mut(LANES);
            upper.copy_from_slice(left.interleave_low(right).as_array());
            lower.copy_from_slice(left.interleave_high(right).as_array());
        }
    }

    #[inline]
    fn paint_row(&self, y: usize, pairs: &mut [[Pixel; 2]]) {
        let look_up = |zipped: &[[u8; 2]; LANES]| {
            self.pair_pixels[usize::from(u16::from_le_bytes(zipped[y % LANES])) % PAIRS]
        };
        // Unrolled by hand, since the compiler unrolls no loops for WebAssembly.
        let (eights, rest) = pairs.as_chunks_mut::<8>();
        let done = eights.len() * 8;
        for (pixels, zipped) in eights.iter_mut().zip(self.band.as_chunks::<8>().0) {
            *pixels = std::array::from_fn(|pair| look_up(&zipped[pair]));
        }
        for (pixels, zipped) in rest.iter_mut().zip(&self.band[done..]) {
            *pixels = look_up(zipped);
        }
    }

    /// Zoomed out, each pixel shows the bottom left cell of its square.
    fn paint_sampled(&self, grid: &HeatGrid, window: Window, pixels: &mut [Pixel]) {
        for (row, pixels) in pixels.chunks_exact_mut(window.pixels.width).enumerate() {
            let y = (window.top + (row + 1) * window.shrink).min(grid.size().height) - 1;
            for (column, pixel) in pixels.iter_mut().enumerate() {
                *pixel =
                    self.colours[usize::from(grid.get(window.left + column * window.shrink, y))];
            }
        }
    }
}
