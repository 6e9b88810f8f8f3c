//! The wildfire at one pixel a cell: the land from afar, and the maps of fuel, height and arrival.

use super::behaviour::length;
use super::cover::Cover;
use super::front::Plot;
use super::ground::Place;
use super::land::{Land, Terrain};
use super::settings::{Units, View};
use super::state::Wildfire;
use super::units::LENGTH;
use crate::colour::{Pixel, Rgb, along, rgb_list};
use crate::geometry::Window;
use crate::scenery::noise::{Hash, ramp};
use crate::scenery::shade::Shade;

/// By a cover's number, as it looks from afar, and in colours that a legend can tell apart.
const NATURAL: [Rgb; Cover::LOOKS] = rgb_list([
    0x2c5d7c, 0xb5a65a, 0x8f9a4a, 0xa9b04f, 0x5d6a35, 0x7c8543, 0x8f7d4c, 0x56753f, 0x2e5530,
    0x467233, 0x244c2c, 0x9a8560, 0x85704f, 0x6f5c44, 0x8d8a84, 0x6b6764, 0x8f8378, 0xe8eef2,
    0x9db35e, 0x1a1614,
]);
const FUEL: [Rgb; Cover::LOOKS] = rgb_list([
    0x3a7fc2, 0xfff2a0, 0xc9d96a, 0xe8b930, 0x9c4f9e, 0xd99ac8, 0xb0703c, 0x7a6ad0, 0x2aa198,
    0x62b35a, 0x1d6b3c, 0xd8c0a0, 0xa88c68, 0x705438, 0xb8b8b8, 0x404040, 0xc05050, 0xe6f6ff,
    0xa0e0d0, 0x1a1614,
]);
/// Each family of the 40 fuels runs from a pale colour to a deep one: its first number, and its count.
const FAMILIES: [(u8, usize, [Rgb; 2]); 6] = [
    (101, 9, rgb_list([0xfff8b8, 0xd08a10])),
    (121, 4, rgb_list([0xd0e070, 0x6f8a14])),
    (141, 9, rgb_list([0xf0b8e0, 0x6a2080])),
    (161, 5, rgb_list([0x8fe08a, 0x14582c])),
    (181, 9, rgb_list([0x9ff0e8, 0x20408c])),
    (201, 4, rgb_list([0xd8c0a0, 0x60402a])),
];
/// The dots that mark named places, in turn.
const PLACES: [Rgb; 6] = rgb_list([0xff40d0, 0x30e8ff, 0xffffff, 0x9070ff, 0xb0ff40, 0x2050ff]);
/// Closed woods, from above.
const TREETOPS: Rgb = Rgb(0x22492a);
const HEIGHTS: [Rgb; 5] = rgb_list([0x2f6b4a, 0x86a95a, 0xe0cf86, 0xb08858, 0xf4f0ea]);
const ARRIVALS: [Rgb; 4] = rgb_list([0x3b1470, 0xa8327d, 0xf6735c, 0xfde9a0]);
/// A map of height or arrival has at most this many bands.
pub(crate) const BANDS: usize = 8;

pub(super) const LINE: Rgb = Rgb(0xd9b47e);
pub(super) const WET: Rgb = Rgb(0x4f93c8);
const HOUSE: Rgb = Rgb(0xfff6ee);
/// A house and a line on the map of heights, whose peaks are white and whose slopes are tan.
const AMONG_HEIGHTS: [Rgb; 2] = rgb_list([0xc2187a, 0x3d2a8c]);
const SCAR: Rgb = Rgb(0x2b2523);
const FLAME: [Rgb; 3] = rgb_list([0xffe9a0, 0xff7a1c, 0x8a1f10]);
/// A cell glows for this long after it has caught.
const GLOW_MINUTES: f32 = 4.0;

pub(crate) fn place_colour(nth: usize) -> Rgb {
    PLACES[nth % PLACES.len()]
}

pub(crate) fn natural(cover: Cover) -> Rgb {
    NATURAL[usize::from(cover.likeness().0)]
}

/// The same for a cell, with its trees.
pub(super) fn from_afar(land: &Land, at: usize) -> Shade {
    let ground = Shade::from(natural(land.cover[at]));
    match land.canopy(at).cover() {
        0.0 => ground,
        cover => ground.mix(TREETOPS.into(), (cover / 90.0).min(0.8)),
    }
}

/// The same in grey, behind a map whose colours are its data.
pub(crate) fn greyed(land: &Land, at: usize) -> Shade {
    Shade::WHITE * (0.16 + 0.35 * from_afar(land, at).brightness())
}

fn fuel_colour(cover: Cover) -> Rgb {
    match FAMILIES.iter().rfind(|(first, ..)| *first <= cover.0) {
        Some((first, count, ends)) => along(ends, usize::from(cover.0 - first), *count),
        None => FUEL[usize::from(cover.0)],
    }
}

/// How brightly the sun, in the north-west, lights a cell. Level ground has 1.
pub(crate) fn sunlight(land: &Land, x: usize, y: usize) -> f32 {
    let steep = if land.real.is_none() {
        land.gradient(x, y).map(|rise| 2.4 * rise)
    } else {
        // Real mountains need less stressing, and their files have seams that would show as stripes.
        let near = |along: usize, cells: usize| {
            [along.saturating_sub(1), along, (along + 1).min(cells - 1)]
        };
        let around = near(x, land.size().width).into_iter().zip(near(y, land.size().height));
        around
            .map(|(x, y)| land.gradient(x, y))
            .fold([0.0; 2], |sum, it| [0, 1].map(|axis| sum[axis] + 0.6 * it[axis]))
    };
    let facing = (0.55 * steep[0] + 0.55 * steep[1] + 0.63) / length([length(steep), 1.0]);
    0.42 + 0.92 * facing.max(0.0)
}

/// The least of 1, 2, 5, 10 and so on of which [`BANDS`] cover `span`.
fn band_for(span: f32) -> f32 {
    crate::round::up(f64::from(span) / BANDS as f64) as f32
}

/// What the colours of a map stand for.
pub(super) enum Legend {
    None,
    Names(Vec<(Rgb, &'static str)>),
    /// Equal bands, in metres, feet or minutes.
    Bands {
        from: f32,
        band: f32,
        colours: Vec<Rgb>,
    },
}

pub(super) fn legend(view: View, units: Units, wildfire: &Wildfire) -> Legend {
    match view {
        View::Scenery => Legend::None,
        View::Fuel => {
            let mut is_there = [false; 256];
            wildfire.land().cover.iter().for_each(|cover| is_there[usize::from(cover.0)] = true);
            let covers = (1..=255).chain([0]).filter(|&nth| is_there[usize::from(nth)]).map(Cover);
            Legend::Names(covers.map(|cover| (fuel_colour(cover), cover.name())).collect())
        }
        View::Height => {
            let [lowest, highest] = relief(wildfire.land()).map(|it| it * per_metre(units));
            let band = band_for(highest - lowest);
            let from = (lowest / band).floor() * band;
            let count = (((highest - from) / band).ceil() as usize).max(1);
            let colours = (0..count).map(|nth| along(&HEIGHTS, nth, count.max(2))).collect();
            Legend::Bands { from, band, colours }
        }
        View::Arrival => {
            let colours = (0..BANDS).map(|nth| along(&ARRIVALS, nth, BANDS)).collect();
            Legend::Bands { from: 0.0, band: band_for(wildfire.summary().minutes as f32), colours }
        }
    }
}

/// What is drawn over any map. It is the same all through a run, so that a film keeps its size.
pub(super) fn marks(view: View, land: &Land) -> impl Iterator<Item = (Rgb, &'static str)> {
    let [house, line] = house_and_line(view);
    let houses = (!land.houses.is_empty()).then_some((house, "House"));
    let burned = (view != View::Arrival).then_some((SCAR, "Burned (darker)"));
    // The map of fuels has water among its own colours.
    let has_water = view != View::Fuel && land.plan.terrain != Terrain::Plane;
    let water = has_water.then_some((natural(Cover::WATER), "Water"));
    let others = [(FLAME[1], "Fire front"), (line, "Firebreak"), (WET, "Wet ground")];
    water
        .into_iter()
        .chain(houses)
        .chain(burned)
        .chain(others)
        .filter(move |_| view != View::Scenery)
}

fn house_and_line(view: View) -> [Rgb; 2] {
    if view == View::Height { AMONG_HEIGHTS } else { [HOUSE, LINE] }
}

fn per_metre(units: Units) -> f32 {
    LENGTH.convert(1.0, units) as f32
}

/// The lowest and highest ground. Made land rises from the sea.
fn relief(land: &Land) -> [f32; 2] {
    let heights = || land.heights.iter().copied();
    let lowest = heights().reduce(f32::min).filter(|_| land.real.is_some()).unwrap_or(0.0);
    [lowest, heights().fold(lowest, f32::max)]
}

/// One view's picture of the land before any fire.
pub(super) struct Map {
    pub view: View,
    pub units: Units,
    unburned: Vec<Pixel>,
}

impl Map {
    pub fn new(view: View, units: Units, wildfire: &Wildfire) -> Self {
        let (land, legend) = (wildfire.land(), legend(view, units, wildfire));
        let pixel = |at: usize| {
            let (cover, width) = (land.cover[at], land.size().width);
            let sun = sunlight(land, at % width, at / width);
            let natural = from_afar(land, at);
            let (colour, sun) = match (view, &legend) {
                (View::Fuel, _) => (fuel_colour(cover).into(), 0.8 + 0.2 * sun),
                _ if matches!(cover, Cover::WATER | Cover::NO_DATA) => (natural, 1.0),
                (View::Height, Legend::Bands { from, band, colours }) => (
                    colours[(((land.heights[at] * per_metre(units) - from) / band) as usize)
                        .min(colours.len() - 1)]
                    .into(),
                    0.65 + 0.35 * sun,
                ),
                (View::Arrival, _) => (greyed(land, at), sun),
                _ => (natural, sun * (1.0 + 0.06 * Hash::of(at as u32, 1).signed(0))),
            };
            (colour * sun).with_alpha(1.0)
        };
        let mut unburned: Vec<Pixel> = (0..land.size().area()).map(pixel).collect();
        let [house, _] = house_and_line(view);
        land.houses.iter().for_each(|&at| unburned[at as usize] = house.opaque());
        Self { view, units, unburned }
    }

    /// Zoomed out, each pixel shows the first cell of its square.
    pub fn paint(&self, wildfire: &Wildfire, window: Window, pixels: &mut [Pixel]) {
        let (now, width) = (wildfire.minutes(), wildfire.land().size().width);
        let band = band_for(wildfire.summary().minutes as f32);
        let arrivals: [Pixel; BANDS] =
            std::array::from_fn(|nth| along(&ARRIVALS, nth, BANDS).opaque());
        let [_, line] = house_and_line(self.view);
        // A map keeps enough of its colour under the scar to be read.
        let kept = if self.view == View::Scenery { 1 } else { 4 };
        let scar = |under: Pixel| {
            let charred = SCAR.opaque();
            std::array::from_fn(|nth| {
                ((u16::from(under[nth]) * kept + u16::from(charred[nth]) * (8 - kept)) / 8) as u8
            })
        };
        for (row, pixels) in pixels.chunks_exact_mut(window.pixels.width).enumerate() {
            let first = (window.top + row * window.shrink) * width + window.left;
            for (pixel, at) in pixels.iter_mut().zip((first..).step_by(window.shrink)) {
                let under = self.unburned[at];
                *pixel = match wildfire.plots()[at] {
                    Plot::Burned { at, .. } if self.view == View::Arrival => {
                        arrivals[((at / band) as usize).min(BANDS - 1)]
                    }
                    Plot::Burned { at, .. }
                        if now - at < GLOW_MINUTES && self.view == View::Scenery =>
                    {
                        let age = (now - at) / GLOW_MINUTES;
                        Shade::from(along(&FLAME, (age * 31.0) as usize, 32))
                            .mix(SCAR.into(), ramp(0.5, 1.0, age))
                            .with_alpha(1.0)
                    }
                    Plot::Burned { .. } => scar(under),
                    Plot::Line => line.opaque(),
                    Plot::Wet { until } if until > now => WET.opaque(),
                    _ => under,
                };
            }
        }
        for entry in wildfire.front.entries.iter().filter(|entry| !entry.is_ember) {
            let [x, y] = wildfire.front.place(entry.at as usize);
            window.pixel_of(x, y).into_iter().for_each(|at| pixels[at] = FLAME[1].opaque());
        }
        for (nth, Place { at: [x, y], .. }) in wildfire.land().places.iter().enumerate() {
            window
                .pixel_of(*x, *y)
                .into_iter()
                .for_each(|at| pixels[at] = place_colour(nth).opaque());
        }
    }
}
