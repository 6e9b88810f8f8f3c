//! Words in the fire: burning, or rising behind the flames like a title screen.

use super::fuel::solid;
use super::grid::{HEATS, HeatGrid, MAX_HEAT};
use super::ink::{Dot, Ink};
use super::shape::Bitmap;
use crate::colour::Pixel;
use crate::geometry::{Size, Window};
use crate::scenery::noise::lerp;

/// Steps that rising words take to arrive. The flames then die down.
const RISE_STEPS: u64 = 110;
/// Letters are shaded as if each line had this many rows.
const LINE_ROWS: usize = 15;
/// A rounded letter ends where it is this much covered, so that dots which meet at a corner join.
const BOLDNESS: f32 = 0.42;
/// Flames hotter than this hide rising words.
const HIDING_HEAT: u8 = 7;

#[derive(Clone)]
pub(super) struct Words {
    pub text: String,
    pub rises: bool,
    /// The step at which they began to rise.
    pub since: u64,
    /// Whether they leave room above for taller flames.
    is_low: bool,
    ink: Ink,
    grid: Size,
    /// Cells along the side of one of the font's dots.
    dot: usize,
}

impl Words {
    #[inline]
    pub fn new(
        text: &str,
        lettering: Option<&Bitmap>,
        rises: bool,
        swirls: bool,
        grid: Size,
        since: u64,
    ) -> Self {
        let fit = if swirls { Ink::largest } else { Ink::fitting };
        let (ink, dot) =
            lettering.map_or_else(|| fit(text, grid), |picture| Ink::of_lettering(picture, grid));
        Self { text: text.to_owned(), rises, since, is_low: rises || swirls, ink, grid, dot }
    }

    pub fn have_risen(&self, step: u64) -> bool {
        self.risen_at().is_some_and(|risen| step >= risen)
    }

    pub fn risen_at(&self) -> Option<u64> {
        self.rises.then_some(self.since + RISE_STEPS)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.ink.dots[..])
    }

    /// The cell at the ink's corner, which may have wrapped round from beyond the left edge.
    fn corner(&self, step: u64) -> (usize, usize) {
        let (Size { width, height }, dot) = (self.grid, self.dot);
        let left = (width / 2).wrapping_sub(self.ink.size.width * dot / 2);
        let mut top = (height * if self.is_low { 45 } else { 33 } / 100)
            .saturating_sub(self.ink.size.height * dot / 2);
        top = top.min(height.saturating_sub(self.ink.size.height * dot));
        if self.rises {
            let steps_left = (self.since + RISE_STEPS).saturating_sub(step).min(RISE_STEPS);
            top += (height - top) * steps_left as usize / RISE_STEPS as usize;
        }
        (left, top)
    }

    /// Visits each cell near a letter with how much of it is covered, from 0 to 1, once the steps
    /// between the font's dots have been rounded off.
    pub fn for_each_cover(&self, step: u64, visit: &mut dyn FnMut(usize, usize, f32)) {
        let ((left, top), ink, dot) = (self.corner(step), self.ink.size, self.dot);
        let is_letter =
            |x: usize, y: usize| f32::from(self.ink.dots[y * ink.width + x] == Dot::Letter);
        // The cells between the middles of each four dots.
        for (column, row) in
            (0..ink.height - 1).flat_map(|row| (0..ink.width - 1).map(move |column| (column, row)))
        {
            let corners =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| is_letter(column + x, row + y));
            for cell in (0..dot * dot).take_while(|_| corners != [0.0; 4]) {
                let [x, y] = [cell % dot, cell / dot].map(|at| at + dot / 2);
                let [across, down] = [x, y].map(|at| (at as f32 + 0.5) / dot as f32 - 0.5);
                let cover = lerp(
                    lerp(corners[0], corners[1], across),
                    lerp(corners[2], corners[3], across),
                    down,
                );
                let (x, y) = (left.wrapping_add(column * dot + x), top + row * dot + y);
                if x < self.grid.width && y < self.grid.height {
                    visit(
                        x,
                        y,
                        (0.5 + (cover - BOLDNESS) * dot as f32 / 1.5)
                            .clamp(0.0, 1.0)
                            .min(2.0 * cover)
                            .max(cover * f32::from(dot == 1)),
                    );
                }
            }
        }
    }

    /// Visits each cell under a letter or its outline, with the dot and its row in the font.
    fn for_each_cell(&self, step: u64, visit: &mut dyn FnMut(usize, usize, Dot, usize)) {
        let (Size { width, height }, dot, (left, top)) = (self.grid, self.dot, self.corner(step));
        for (at, &kind) in self.ink.dots.iter().enumerate().filter(|(_, kind)| **kind != Dot::Blank)
        {
            let (column, row) = (at % self.ink.size.width, at / self.ink.size.width);
            for cell in 0..dot * dot {
                let (x, y) =
                    (left.wrapping_add(column * dot + cell % dot), top + row * dot + cell / dot);
                if x < width && y < height {
                    visit(
                        x,
                        y,
                        kind,
                        row % self.ink.line_height * LINE_ROWS / self.ink.line_height,
                    );
                }
            }
        }
    }

    /// The heat that gives flames about as tall as the letters, by the classic rule.
    pub fn heat(&self) -> u8 {
        (7 + 2 * (self.dot * self.ink.line_height).div_ceil(LINE_ROWS)).min(13) as u8
    }

    /// Their flames reach `rise` rows up at once.
    pub fn burn(&self, grid: &mut HeatGrid, heat: u8, rise: usize) {
        if !self.rises {
            self.for_each_cell(0, &mut |x, y, kind, _| {
                if kind == Dot::Letter {
                    grid.warm(x, y.saturating_sub(rise)..y + 1, heat);
                }
            });
        }
    }

    pub fn paint(
        &self,
        step: u64,
        grid: &HeatGrid,
        colours: &[Pixel; HEATS],
        window: Window,
        pixels: &mut [Pixel],
    ) {
        self.for_each_cell(step, &mut |x, y, kind, row| {
            let heat = grid.get(x, y);
            let shown = match kind {
                _ if self.rises && heat > HIDING_HEAT => heat,
                Dot::Letter => MAX_HEAT - row.saturating_sub(6) as u8,
                _ => heat.min(HIDING_HEAT / 2),
            };
            // A clear outline would leave pale letters unseen over a pale page.
            let is_outline = kind == Dot::Outline && shown <= HIDING_HEAT / 2;
            let colour =
                if is_outline { solid(colours, shown) } else { colours[usize::from(shown)] };
            if let Some(at) = window.pixel_of(x, y) {
                pixels[at] = colour;
            }
        });
    }
}
