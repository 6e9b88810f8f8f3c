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

/// A letter of our own: its width, and its rows from the top of a capital.
type Letter = (char, i32, [u8; 9]);

/// The bold font's V reads as a Y, and its m as an n.
const OWN_LETTERS: [Letter; 5] = [
    ('V', 6, [0x33, 0x33, 0x33, 0x33, 0x33, 0x12, 0x1e, 0x0c, 0x0c]),
    ('M', 8, [0xc3, 0xe7, 0xff, 0xdb, 0xdb, 0xc3, 0xc3, 0xc3, 0xc3]),
    ('W', 8, [0xc3, 0xc3, 0xc3, 0xc3, 0xdb, 0xdb, 0xff, 0xe7, 0xc3]),
    ('m', 8, [0, 0, 0, 0xfe, 0xdb, 0xdb, 0xdb, 0xdb, 0xdb]),
    ('w', 8, [0, 0, 0, 0xc3, 0xdb, 0xdb, 0xdb, 0xff, 0x66]),
];
const CAPITAL_TOP: i32 = 2;

struct Font {
    mono: &'static MonoFont<'static>,
    own: &'static [Letter],
}

const TINY: &Font = &Font { mono: &FONT_4X6, own: &[] };
/// Links to the classic rule depend on every letter being as wide as the rest.
const BOLD: &Font = &Font { mono: &FONT_7X13_BOLD, own: OWN_LETTERS.split_at(1).0 };
const PROPORTIONAL: &Font = &Font { mono: &FONT_7X13_BOLD, own: &OWN_LETTERS };

impl Font {
    fn own(&self, character: char) -> Option<&Letter> {
        self.own.iter().find(|letter| letter.0 == character)
    }

    /// In dots, with the space after each letter.
    fn width(&self, line: &[char]) -> i32 {
        let usual = self.mono.character_size.width as i32;
        line.iter().map(|&it| self.own(it).map_or(usual, |letter| letter.1 + 1)).sum()
    }

    fn height(&self) -> usize {
        self.mono.character_size.height as usize
    }
}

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
            let size = measure(lines, BOLD);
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
            return (Self::of(&two, BOLD), dot(&two, 2));
        }
        // Otherwise the words stay large, or else whole, for as long as the grid allows.
        let mut lines = one.to_vec();
        for (font, splits_words) in [(BOLD, false), (TINY, false), (TINY, true)] {
            lines = wrap(
                &characters,
                grid.width / font.mono.character_size.width as usize,
                splits_words,
            );
            if fits(&lines, font) {
                return (
                    Self::of(&lines, font),
                    if lines.len() == 1 { dot(&lines, 3).max(1) } else { 1 },
                );
            }
        }
        (Self::of(&lines, TINY), 1)
    }

    /// The same on as many lines as make the letters largest, which suits an upright grid.
    pub fn largest(text: &str, grid: Size) -> (Self, usize) {
        let characters: Vec<char> = text.chars().collect();
        let dot = |lines: &Vec<&[char]>| {
            let size = measure(lines, PROPORTIONAL);
            let rows = if lines.len() == 1 { grid.height / 3 } else { grid.height * 3 / 5 };
            (grid.width * 47 / 50 / size.width).min(rows / size.height)
        };
        // Of several that are as large, it is the one with the fewest and the most even lines.
        let wrappings = (1..=characters.len()).map(|most| wrap(&characters, most, false));
        match wrappings.max_by_key(|lines| {
            (dot(lines), Reverse(lines.len()), Reverse(measure(lines, PROPORTIONAL).width))
        }) {
            Some(lines) if dot(&lines) > 1 => (Self::of(&lines, PROPORTIONAL), dot(&lines)),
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

    fn of(lines: &[&[char]], font: &Font) -> Self {
        let size = measure(lines, font);
        let line_height = if lines.len() == 1 { size.height } else { font.height() };
        let mut ink = Self { size, dots: vec![Dot::Blank; size.area()], line_height };
        for (row, line) in (0..).zip(lines) {
            let left = (size.width as i32 - font.width(line)) / 2;
            let mut corner = Point::new(left, 1 + row * font.height() as i32);
            for &character in *line {
                ink.write(character, corner, font);
                corner.x += font.width(&[character]);
            }
        }
        ink
    }

    fn write(&mut self, character: char, corner: Point, font: &Font) {
        let Some(&(_, width, rows)) = font.own(character) else {
            let style = MonoTextStyle::new(font.mono, BinaryColor::On);
            let Ok(_) =
                style.draw_string(character.encode_utf8(&mut [0; 4]), corner, Baseline::Top, self);
            return;
        };
        for (y, row) in (CAPITAL_TOP..).zip(rows) {
            for x in (0..width).filter(|x| row >> (width - 1 - x) & 1 == 1) {
                self.mark(corner + Point::new(x, y));
            }
        }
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

fn measure(lines: &[&[char]], font: &Font) -> Size {
    let longest = lines.iter().map(|line| font.width(line)).max().unwrap_or(0);
    Size::new(longest as usize + 2, lines.len() * font.height() + 2)
}

/// Lines of at most `most` characters, broken at spaces. A longer word is split only if it may be.
pub(crate) fn wrap(mut text: &[char], most: usize, splits_words: bool) -> Vec<&[char]> {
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
