//! Words set in the built-in font, as large as fits a grid.

use std::cmp::Reverse;
use std::convert::Infallible;

use embedded_graphics::mono_font::iso_8859_1::{FONT_4X6, FONT_7X13_BOLD};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Point};
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::TextRenderer;

use super::shape::Bitmap;
use crate::geometry::Size;

/// The bold font's own V reads as a Y. These are the rows of ours, from the top of a capital.
const BOLD_V: [u8; 9] =
    [0b110011, 0b110011, 0b110011, 0b110011, 0b110011, 0b010010, 0b011110, 0b001100, 0b001100];
const BOLD_CAPITAL_TOP: i32 = 2;

/// The fonts have the printable characters of Latin-1.
pub fn can_draw(character: char) -> bool {
    matches!(character, ' '..='~' | '\u{a0}'..='ÿ')
}

/// The cells that a picture of words may take.
pub fn lettering_frame(grid: Size) -> Size {
    Size::new(grid.width * 9 / 10, grid.height * 2 / 5)
}

/// The dots of some lines of text, with a margin of one for their outline.
#[derive(Clone)]
pub struct Ink {
    pub size: Size,
    pub dots: Vec<Dot>,
    /// Rows from one line to the next, with those of the margins.
    pub line_height: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dot {
    Blank,
    Outline,
    Letter,
}

impl Ink {
    /// The text, and the cells along the side of each of its dots.
    pub fn fitting(text: &str, grid: Size) -> (Self, usize) {
        let characters: Vec<char> = text.chars().collect();
        let fits = |lines: &[&[char]], font| {
            let size = measure(lines, font);
            // Without their outline, letters can still be read.
            size.width <= grid.width + 2 && size.height <= grid.height + 2
        };
        // One line takes up to nine tenths of the width and a third of the height, and two take half.
        let dot = |lines: &[&[char]], share: usize| {
            let size = measure(lines, &FONT_7X13_BOLD);
            (grid.width * 9 / 10 / size.width).min(grid.height / share / size.height)
        };
        let one = [&characters[..]];
        let halves =
            (characters.len() / 2..characters.len()).map(|most| wrap(&characters, most, false));
        if let Some(two) = halves
            .into_iter()
            .find(|lines| lines.len() == 2)
            .filter(|two| dot(two, 2) >= 2 * dot(&one, 3).max(1))
        {
            return (Self::of(&two, &FONT_7X13_BOLD), dot(&two, 2));
        }
        // Otherwise the words stay large, or else whole, for as long as the grid allows.
        let mut lines = one.to_vec();
        for (font, splits_words) in
            [(&FONT_7X13_BOLD, false), (&FONT_4X6, false), (&FONT_4X6, true)]
        {
            lines =
                wrap(&characters, grid.width / font.character_size.width as usize, splits_words);
            if fits(&lines, font) {
                return (
                    Self::of(&lines, font),
                    if lines.len() == 1 { dot(&lines, 3).max(1) } else { 1 },
                );
            }
        }
        (Self::of(&lines, &FONT_4X6), 1)
    }

    /// The same on as many lines as make the letters largest, which suits an upright grid.
    pub fn largest(text: &str, grid: Size) -> (Self, usize) {
        let characters: Vec<char> = text.chars().collect();
        let dot = |lines: &Vec<&[char]>| {
            let size = measure(lines, &FONT_7X13_BOLD);
            let rows = if lines.len() == 1 { grid.height / 3 } else { grid.height * 3 / 5 };
            (grid.width * 47 / 50 / size.width).min(rows / size.height)
        };
        // Of several that are as large, it is the one with the fewest and the most even lines.
        let wrappings = (1..=characters.len()).map(|most| wrap(&characters, most, false));
        match wrappings.max_by_key(|lines| {
            (dot(lines), Reverse(lines.len()), Reverse(measure(lines, &FONT_7X13_BOLD).width))
        }) {
            Some(lines) if dot(&lines) > 1 => (Self::of(&lines, &FONT_7X13_BOLD), dot(&lines)),
            _ => Self::fitting(text, grid),
        }
    }

    /// The same for words that came as a picture.
    pub fn of_lettering(picture: &Bitmap, grid: Size) -> (Self, usize) {
        let cells = picture.size.fitted_in(lettering_frame(grid));
        let dot = (cells.width / picture.size.width).max(1);
        let picture = picture.fitted_in(Size::new(cells.width / dot, (cells.height / dot).max(1)));
        let size = Size::new(picture.size.width + 2, picture.size.height + 2);
        let mut ink = Self { size, dots: vec![Dot::Blank; size.area()], line_height: size.height };
        for at in (0..picture.dots.len()).filter(|&at| picture.dots[at]) {
            ink.mark(Point::new(
                1 + (at % picture.size.width) as i32,
                1 + (at / picture.size.width) as i32,
            ));
        }
        (ink, dot)
    }

    fn of(lines: &[&[char]], font: &MonoFont) -> Self {
        let size = measure(lines, font);
        let glyph = font.character_size;
        let line_height = if lines.len() == 1 { size.height } else { glyph.height as usize };
        let mut ink = Self { size, dots: vec![Dot::Blank; size.area()], line_height };
        let style = MonoTextStyle::new(font, BinaryColor::On);
        for (row, line) in (0..).zip(lines) {
            let left = (size.width as i32 - line.len() as i32 * glyph.width as i32) / 2;
            for (column, &character) in (0..).zip(*line) {
                let corner =
                    Point::new(left + column * glyph.width as i32, 1 + row * glyph.height as i32);
                if character == 'V' && glyph == FONT_7X13_BOLD.character_size {
                    let dots =
                        (0..6 * BOLD_V.len()).filter(|at| BOLD_V[at / 6] >> (at % 6) & 1 == 1);
                    dots.for_each(|at| {
                        ink.mark(
                            corner + Point::new(at as i32 % 6, BOLD_CAPITAL_TOP + at as i32 / 6),
                        )
                    });
                } else {
                    let Ok(_) = style.draw_string(
                        character.encode_utf8(&mut [0; 4]),
                        corner,
                        Baseline::Top,
                        &mut ink,
                    );
                }
            }
        }
        ink
    }

    fn mark(&mut self, dot: Point) {
        let width = self.size.width;
        let at = dot.y as usize * width + dot.x as usize;
        for beside in [at - width, at - 1, at + 1, at + width] {
            if self.dots[beside] == Dot::Blank {
                self.dots[beside] = Dot::Outline;
            }
        }
        self.dots[at] = Dot::Letter;
    }
}

fn measure(lines: &[&[char]], font: &MonoFont) -> Size {
    let longest = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    let glyph = font.character_size;
    Size::new(longest * glyph.width as usize + 2, lines.len() * glyph.height as usize + 2)
}

/// Lines of at most `most` characters, broken at spaces. A longer word is split only if it may be.
fn wrap(mut text: &[char], most: usize, splits_words: bool) -> Vec<&[char]> {
    let mut lines = Vec::new();
    while text.len() > most {
        let is_space = |character: &char| *character == ' ';
        let (end, next) = match text[..=most].iter().rposition(is_space) {
            Some(space) => (space, space + 1),
            None if splits_words => (most, most),
            None => match text.iter().position(is_space) {
                Some(space) => (space, space + 1),
                None => break,
            },
        };
        lines.push(&text[..end]);
        text = &text[next..];
    }
    lines.push(text);
    lines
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
        dots.into_iter().for_each(|embedded_graphics::Pixel(dot, _)| self.mark(dot));
        Ok(())
    }
}
