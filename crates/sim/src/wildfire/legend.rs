//! What a map's colours stand for, and the strip that says so under a map which leaves its page.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_7X13;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Point};
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::TextRenderer;

use super::maps::{self, Legend};
use super::settings::{UNITS, Units, VIEW, View, is_a_place};
use super::state::Wildfire;
use super::units::{LENGTH, WIND, clock, scale_bar};
use super::weather::Weather;
use crate::capability::Strip;
use crate::colour::{Pixel, Rgb};
use crate::doom::ink::wrap;
use crate::geometry::Size;
use crate::settings::Values;

const PAPER: Rgb = Rgb(0x1c1512);
const INK: Rgb = Rgb(0xf5e9dc);
const POINTS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/// These are in dots, each of which is a square of pixels on a wide map.
const MARGIN: usize = 6;
const LINE: usize = 16;
const SWATCH: usize = 11;
const LETTER: usize = 7;
const LONGEST_BAR: f64 = 90.0;
/// The room for the clock, the wind or the scale, and the least for an entry of the key.
const READING: usize = 21 * LETTER + 3;
const ENTRY: usize = 20 * LETTER + 2;

/// What is said wherever a picture may be of somewhere real.
pub fn caution(wildfire: &Wildfire, values: &Values) -> Option<String> {
    let credit = wildfire.land().real.as_ref().map(|land| &land.credit).filter(|it| !it.is_empty());
    let credit = credit.map(|credit| format!(" Land: {credit}.")).unwrap_or_default();
    is_a_place(values).then(|| format!("Teaching model, no forecast.{credit}"))
}

pub fn entries(view: View, units: Units, wildfire: &Wildfire) -> Vec<(Rgb, String)> {
    let spell = |from: f32| match view {
        View::Height => format!("{from} {}", LENGTH.name(units)),
        _ => clock(from.into()),
    };
    let named = |(colour, name): (Rgb, &str)| (colour, name.to_owned());
    let mut entries: Vec<_> = match maps::legend(view, units, wildfire) {
        Legend::None => Vec::new(),
        Legend::Names(names) => names.into_iter().map(named).collect(),
        Legend::Bands { from, band, colours } => {
            let label =
                |(nth, colour)| (colour, format!("from {}", spell(from + nth as f32 * band)));
            colours.into_iter().enumerate().map(label).collect()
        }
    };
    entries.extend(maps::marks(view, wildfire.land()).map(named));
    let places = wildfire.land().places.iter().enumerate();
    entries.extend(places.map(|(nth, place)| (maps::place_colour(nth), place.name.clone())));
    entries
}

/// The three readings, and under them the key, each in as many columns as fit.
struct Layout {
    /// Pixels along the side of a dot.
    zoom: usize,
    /// The dots between the margins.
    room: usize,
    /// The dots that the longest entry needs.
    entry: usize,
}

impl Layout {
    fn new(width: usize, entries: &[(Rgb, String)]) -> Self {
        let zoom = ((width + 200) / 550).max(1);
        let needs = entries.iter().map(|(_, label)| LINE + label.chars().count() * LETTER);
        Self { zoom, room: width / zoom - 2 * MARGIN, entry: needs.fold(ENTRY, usize::max) }
    }

    fn columns(&self, each: usize) -> usize {
        (self.room / each).max(1)
    }

    fn lines(&self, entries: usize) -> usize {
        3_usize.div_ceil(self.columns(READING)) + entries.div_ceil(self.columns(self.entry))
    }

    /// The corner of the `nth` of some things of a width, which begin on `line`.
    fn corner(&self, nth: usize, each: usize, line: usize) -> [usize; 2] {
        let columns = self.columns(each);
        [MARGIN + nth % columns * self.room / columns, MARGIN + (line + nth / columns) * LINE]
    }
}

/// What the strip says.
pub struct Caption {
    /// The clock, or whatever else the map is of.
    pub title: String,
    pub weather: Weather,
    /// Metres along a cell's side.
    pub cell: f32,
    pub units: Units,
    pub entries: Vec<(Rgb, String)>,
    pub caution: Option<String>,
}

impl Caption {
    pub fn of(wildfire: &Wildfire, values: &Values) -> Self {
        Self {
            title: format!("Time {}", clock(wildfire.summary().minutes)),
            weather: wildfire.weather(),
            cell: wildfire.land().plan.cell,
            units: UNITS.read(values),
            entries: entries(VIEW.read(values), UNITS.read(values), wildfire),
            caution: caution(wildfire, values),
        }
    }

    /// A land's credit can make the caution wider than the map.
    fn caution_lines(&self, layout: &Layout) -> Vec<String> {
        let Some(caution) = &self.caution else { return Vec::new() };
        let letters: Vec<char> = caution.trim_end().chars().collect();
        wrap(&letters, layout.columns(LETTER), true).into_iter().map(String::from_iter).collect()
    }

    pub fn height(&self, width: usize) -> usize {
        let layout = Layout::new(width, &self.entries);
        let lines = layout.lines(self.entries.len()) + self.caution_lines(&layout).len();
        (lines * LINE + 2 * MARGIN - 2) * layout.zoom
    }

    pub fn paint(&self, strip: Strip, pixels: &mut [Pixel]) {
        let (layout, Self { weather, units, entries, .. }) =
            (Layout::new(strip.size.width, &self.entries), self);
        pixels.fill(PAPER.opaque());
        let mut paper = Paper { pixels, width: strip.size.width, zoom: layout.zoom };
        let reading = |nth| layout.corner(nth, READING, 0);

        paper.write(reading(0), &self.title);
        let wind = match POINTS[(weather.wind_to / 45.0).round() as usize % 8] {
            _ if weather.wind_speed == 0.0 => "No wind".into(),
            point => format!("Wind {} to {point}", WIND.spell(weather.wind_speed, *units)),
        };
        let [x, y] = reading(1);
        if weather.wind_speed > 0.0 {
            paper.arrow([x, y], weather.wind_to);
        }
        paper.write([x + LINE, y], &wind);
        let dots_a_metre = strip.cell / layout.zoom as f64 / f64::from(self.cell);
        if let Some((length, bar)) = scale_bar(dots_a_metre, LONGEST_BAR, *units) {
            let ([x, y], bar) = (reading(2), bar as usize);
            paper.fill([x, y + 9], [bar, 2], INK);
            [x, x + bar - 1].into_iter().for_each(|end| paper.fill([end, y + 4], [1, 5], INK));
            paper.write([x + bar + LETTER, y], &length);
        }

        for (nth, line) in self.caution_lines(&layout).iter().enumerate() {
            paper.write(layout.corner(0, ENTRY, layout.lines(entries.len()) + nth), line);
        }
        for (nth, (colour, label)) in entries.iter().enumerate() {
            let [x, y] = layout.corner(nth, layout.entry, layout.lines(0));
            paper.fill([x, y + 1], [SWATCH; 2], *colour);
            paper.write([x + LINE, y], label);
        }
    }
}

/// Writes a letter on a flag of this colour, whose foot is at a pixel of a picture.
pub fn paint_pin(pixels: &mut [Pixel], size: Size, foot: [usize; 2], letter: char, colour: Rgb) {
    let (zoom, flag) = (2, [LETTER + 4, 13]);
    let [x, y] = foot.map(|at| at / zoom);
    let left = x.min((size.width / zoom).saturating_sub(flag[0]));
    let top = y.saturating_sub(flag[1] + 3);
    let mut paper = Paper { pixels, width: size.width, zoom };
    paper.fill([left, top], flag, colour);
    paper.fill([x, top], [1, y - top], INK);
    paper.write([left + 2, top], letter.encode_utf8(&mut [0; 4]));
}

struct Paper<'a> {
    pixels: &'a mut [Pixel],
    width: usize,
    zoom: usize,
}

impl Paper<'_> {
    fn fill(&mut self, corner: [usize; 2], size: [usize; 2], colour: Rgb) {
        let [[left, top], [width, height]] =
            [corner, size].map(|it| it.map(|dots| dots * self.zoom));
        for row in self.pixels.chunks_exact_mut(self.width).skip(top).take(height) {
            row.iter_mut().skip(left).take(width).for_each(|pixel| *pixel = colour.opaque());
        }
    }

    fn write(&mut self, [x, y]: [usize; 2], text: &str) {
        let (style, corner) =
            (MonoTextStyle::new(&FONT_7X13, BinaryColor::On), Point::new(x as i32, y as i32));
        let Ok(_) = style.draw_string(text, corner, Baseline::Top, self);
    }

    /// It is 13 dots long, and points so many degrees clockwise from up.
    fn arrow(&mut self, [left, top]: [usize; 2], degrees: f64) {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        for [x, y] in (0..13 * 13).map(|at| [at % 13, at / 13]) {
            let (across, down) = (x as f64 - 6.0, y as f64 - 6.0);
            let (ahead, aside) = (across * sin - down * cos, (across * cos + down * sin).abs());
            let half_width = if ahead > 0.5 { 0.8 * (6.6 - ahead) } else { 1.1 };
            if ahead > -6.2 && aside < half_width {
                self.fill([left + x, top + y], [1, 1], INK);
            }
        }
    }
}

impl OriginDimensions for Paper<'_> {
    fn size(&self) -> embedded_graphics::geometry::Size {
        let dots = |pixels: usize| (pixels / self.zoom) as u32;
        (dots(self.width), dots(self.pixels.len() / self.width)).into()
    }
}

impl DrawTarget for Paper<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, dots: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = embedded_graphics::Pixel<BinaryColor>>,
    {
        for embedded_graphics::Pixel(Point { x, y }, _) in dots {
            self.fill([x as usize, y as usize], [1, 1], INK);
        }
        Ok(())
    }
}
