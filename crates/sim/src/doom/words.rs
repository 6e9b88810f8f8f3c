//! A line of text in the fire: burning, or rising behind the flames like a title screen.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_7X13_BOLD;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions};
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::TextRenderer;

use super::grid::{HEATS, HeatGrid, MAX_HEAT};
use crate::colour::Pixel;
use crate::geometry::{Size, Window};

/// Steps that rising words take to arrive. The flames then die down.
const RISE_STEPS: u64 = 110;
/// Flames hotter than this hide rising words.
const HIDING_HEAT: u8 = 7;

/// The font has the printable characters of Latin-1.
pub fn can_draw(character: char) -> bool {
    matches!(character, ' '..='~' | '\u{a0}'..='ÿ')
}

#[derive(Clone)]
pub(super) struct Words {
    pub text: String,
    pub rises: bool,
    /// The step at which they began to rise.
    pub since: u64,
    ink: Ink,
    grid: Size,
    /// Cells along the side of one of the font's dots.
    dot: usize,
}

/// The dots of a line of text, with a margin of one for its outline.
#[derive(Clone)]
struct Ink {
    size: Size,
    dots: Vec<Dot>,
}

#[derive(Clone, Copy, PartialEq)]
enum Dot {
    Blank,
    Outline,
    Letter,
}

impl Words {
    pub fn new(text: &str, rises: bool, grid: Size, since: u64) -> Self {
        let ink = Ink::of(text);
        // As large as fits in nine tenths of the width and a third of the height.
        let dot =
            (grid.width * 9 / 10 / ink.size.width).min(grid.height / 3 / ink.size.height).max(1);
        Self { text: text.to_owned(), rises, since, ink, grid, dot }
    }

    pub fn have_risen(&self, step: u64) -> bool {
        self.rises && step >= self.since + RISE_STEPS
    }

    /// Visits each cell under a letter or its outline, with the dot and its row in the font.
    fn for_each_cell(&self, step: u64, mut visit: impl FnMut(usize, usize, Dot, usize)) {
        let (Size { width, height }, dot) = (self.grid, self.dot);
        let left = (width / 2).wrapping_sub(self.ink.size.width * dot / 2);
        let mut top = (height * if self.rises { 45 } else { 33 } / 100)
            .saturating_sub(self.ink.size.height * dot / 2);
        if self.rises {
            let steps_left = (self.since + RISE_STEPS).saturating_sub(step).min(RISE_STEPS);
            top += (height - top) * steps_left as usize / RISE_STEPS as usize;
        }
        for (at, &kind) in self.ink.dots.iter().enumerate().filter(|(_, kind)| **kind != Dot::Blank)
        {
            let (column, row) = (at % self.ink.size.width, at / self.ink.size.width);
            for cell in 0..dot * dot {
                let (x, y) =
                    (left.wrapping_add(column * dot + cell % dot), top + row * dot + cell / dot);
                if x < width && y < height {
                    visit(x, y, kind, row);
                }
            }
        }
    }

    /// Burning letters give off enough heat for flames about their own height.
    pub fn burn(&self, grid: &mut HeatGrid) {
        if !self.rises {
            let heat = (7 + 2 * self.dot).min(13) as u8;
            self.for_each_cell(0, |x, y, kind, _| {
                if kind == Dot::Letter {
                    grid.set(x, y, grid.get(x, y).max(heat));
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
        self.for_each_cell(step, |x, y, kind, row| {
            let heat = grid.get(x, y);
            let shown = match kind {
                _ if self.rises && heat > HIDING_HEAT => heat,
                Dot::Letter => MAX_HEAT - row.saturating_sub(6) as u8,
                _ => heat.min(HIDING_HEAT / 2),
            };
            if let Some(at) = window.pixel_of(x, y) {
                pixels[at] = colours[usize::from(shown)];
            }
        });
    }
}

impl Ink {
    fn of(text: &str) -> Self {
        let glyph = FONT_7X13_BOLD.character_size;
        let size =
            Size::new(text.chars().count() * glyph.width as usize + 2, glyph.height as usize + 2);
        let mut ink = Self { size, dots: vec![Dot::Blank; size.area()] };
        let style = MonoTextStyle::new(&FONT_7X13_BOLD, BinaryColor::On);
        let Ok(_) = style.draw_string(text, (1, 1).into(), Baseline::Top, &mut ink);
        ink
    }
}

impl OriginDimensions for Ink {
    fn size(&self) -> embedded_graphics::geometry::Size {
        (self.size.width as u32, self.size.height as u32).into()
    }
}

impl DrawTarget for Ink {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, dots: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = embedded_graphics::Pixel<BinaryColor>>,
    {
        let width = self.size.width;
        for embedded_graphics::Pixel(point, _) in dots {
            let at = point.y as usize * width + point.x as usize;
            for beside in [at - width, at - 1, at + 1, at + width] {
                if self.dots[beside] == Dot::Blank {
                    self.dots[beside] = Dot::Outline;
                }
            }
            self.dots[at] = Dot::Letter;
        }
        Ok(())
    }
}
