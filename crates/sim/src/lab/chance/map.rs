//! The chance of burning as a map: its numbers, its colours and its key.

use super::settings::{MAP, STEPS, Shown};
use super::{Burns, Study};
use crate::capability::Raster;
use crate::colour::{Pixel, Rgb, along, rgb_list};
use crate::round;
use crate::scenery::shade::Shade;
use crate::settings::Values;
use crate::settings::common::START;
use crate::wildfire::cover::Cover;
use crate::wildfire::legend::Caption;
use crate::wildfire::maps::{BANDS, greyed, natural, sunlight};
use crate::wildfire::units::clock;
use crate::wildfire::{Plot, STEPS_A_MINUTE};

const CHANCES: [Rgb; 5] = rgb_list([0x5b1f94, 0x93267a, 0xe5503f, 0xfca62a, 0xfcf6a8]);
const SPARED: [Rgb; 4] = rgb_list([0x1e4d26, 0x3b9440, 0x9bdb4c, 0xf2fbc0]);
/// Where a firebreak raised the chance, by other embers or by the small errors of arrival times.
const RAISED: Rgb = Rgb(0xe5503f);
/// These stand out from the colours of the chance, and of the difference.
const HOUSES: [Rgb; 2] = rgb_list([0x5ff0ff, 0xff8fd8]);
pub const PIN: Rgb = Rgb(0x000000);
const FIREBREAK: Rgb = Rgb(0xffffff);

/// What some fires did to a study's land, as `map` asks to see it.
pub struct Map<'a> {
    study: &'a Study,
    burns: &'a Burns,
    pub shown: Shown,
    /// The width of a band of colour, in hundredths of a per cent, and the number of bands.
    band: f64,
    bands: usize,
}

impl<'a> Map<'a> {
    /// With no firebreak, there is only the chance to show.
    pub fn new(study: &'a Study, burns: &'a Burns, looks: &Values) -> Self {
        let shown = if study.firebreak.is_empty() { Shown::Chance } else { MAP.read(looks) };
        let mut map = Self { study, burns, shown, band: 1.0, bands: 1 };
        // The chance falls most on the firebreak itself, which has a colour of its own.
        let shaded = map.counts().iter().zip(study.unlit.plots()).filter(|it| *it.1 != Plot::Line);
        let most = 1e4 * map.share(shaded.map(|it| *it.0).max().unwrap_or(0));
        map.band = round::up((most / BANDS as f64).max(1e4 * map.share(1)));
        map.bands = ((most / map.band).ceil() as usize).max(1);
        map
    }

    fn counts(&self) -> &[i32] {
        if self.shown == Shown::Chance { &self.burns.done.cells } else { &self.burns.spared.cells }
    }

    fn share(&self, count: i32) -> f64 {
        f64::from(count) / f64::from(self.burns.fires.max(1))
    }

    /// The share of the fires that reached a cell, or that the firebreak kept from it.
    pub fn at(&self, cell: usize) -> f64 {
        self.share(self.counts().get(cell).copied().unwrap_or(0))
    }

    pub fn raster(&self) -> Raster {
        let land = self.study.unlit.land();
        let value = |at: usize| (land.cover[at] != Cover::NO_DATA).then(|| self.at(at) as f32);
        // Enough to give back the count of fires exactly.
        let places = self.burns.fires.max(1).ilog10() as usize + 2;
        land.raster((0..land.size().area()).map(value).collect(), places)
    }

    fn colours(&self) -> Vec<Rgb> {
        let stops = if self.shown == Shown::Chance { &CHANCES[..] } else { &SPARED[..] };
        (0..self.bands).map(|nth| along(stops, nth, self.bands.max(2))).collect()
    }

    /// One pixel a cell.
    pub fn picture(&self) -> Vec<Pixel> {
        let (fire, colours) = (&self.study.unlit, self.colours());
        let (land, width) = (fire.land(), fire.land().size().width);
        let pixel = |at: usize| {
            // The hills show through the colours, but too faintly to be taken for another band.
            let (sun, value) = (sunlight(land, at % width, at / width), 1e4 * self.at(at));
            let lit = |colour: Rgb| Shade::from(colour) * (0.8 + 0.2 * sun);
            let band = (value / self.band - 1e-9) as usize;
            match land.cover[at] {
                _ if fire.plots()[at] == Plot::Line => FIREBREAK.into(),
                cover @ (Cover::WATER | Cover::NO_DATA) => natural(cover).into(),
                _ if value > 0.0 => lit(colours[band.min(self.bands - 1)]),
                _ if value < 0.0 => lit(RAISED),
                _ => greyed(land, at) * sun,
            }
            .with_alpha(1.0)
        };
        let mut pixels: Vec<Pixel> = (0..land.size().area()).map(pixel).collect();
        land.houses
            .iter()
            .for_each(|&at| pixels[at as usize] = HOUSES[self.shown as usize].opaque());
        pixels
    }

    pub fn title(&self) -> &'static str {
        match self.shown {
            Shown::Chance => "Chance of burning",
            Shown::Difference => "Fall in the chance, in points",
        }
    }

    /// The part of the key that changes as fires come in.
    pub fn bands(&self) -> Vec<(Rgb, String)> {
        let unit = if self.shown == Shown::Chance { "%" } else { "" };
        let end = |nth: usize| (nth as f64 * self.band / 100.0).min(100.0);
        let band = |(nth, colour)| (colour, format!("{} to {}{unit}", end(nth), end(nth + 1)));
        self.colours().into_iter().enumerate().map(band).collect()
    }

    /// The rest of the key.
    pub fn other_colours(&self) -> Vec<(Rgb, String)> {
        let never = if self.shown == Shown::Chance { "Never burned" } else { "No change" };
        let marks = [
            (true, Rgb(0x555555), never),
            (self.study.unlit.land().cover.contains(&Cover::WATER), natural(Cover::WATER), "Water"),
            (!self.study.unlit.land().houses.is_empty(), HOUSES[self.shown as usize], "House"),
            (!self.study.firebreak.is_empty(), FIREBREAK, "Firebreak"),
            (self.counts().iter().any(|&count| count < 0), RAISED, "More likely"),
        ];
        marks.into_iter().filter(|it| it.0).map(|(_, colour, name)| (colour, name.into())).collect()
    }

    /// A landmark's chance. On a map of the difference, that without the firebreak comes first.
    pub fn reading(&self, landmark: usize) -> String {
        let [with, without] =
            self.burns.reaching(landmark).map(|count| per_cent(self.share(count)));
        if self.shown == Shown::Chance { with } else { [without, with].join(" → ") }
    }

    /// For a picture that leaves the page, where each landmark is a pin with a letter.
    pub fn caption(&self) -> Caption {
        let Study { values, unlit, landmarks, .. } = self.study;
        let reading = |(nth, landmark): (usize, &super::Landmark)| {
            let [with, without] = self.burns.reaching(nth);
            let reading = match self.shown {
                Shown::Chance => per_cent(self.share(with)),
                Shown::Difference => per_cent(self.share(without - with)).replace('%', ""),
            };
            (PIN, format!("{} {}: {reading}", pin_letter(nth), landmark.name))
        };
        let readings = landmarks.iter().enumerate().map(reading).collect();
        let usual = Caption::of(unlit, values);
        Caption {
            title: format!("{} fires of {}", self.burns.fires, length(values)),
            entries: [self.bands(), self.other_colours(), readings].concat(),
            caution: Some(format!("{}. {}", self.title(), usual.caution.unwrap_or_default())),
            ..usual
        }
    }

    /// Each landmark's cell, and the letter on its pin. Named places come last, to lie on top.
    pub fn pins(&self) -> impl Iterator<Item = ([usize; 2], char)> {
        self.study.landmarks.iter().enumerate().rev().map(|(nth, it)| (it.at, pin_letter(nth)))
    }
}

fn pin_letter(nth: usize) -> char {
    ('A'..='Z').chain('a'..='z').nth(nth).unwrap_or('*')
}

/// How long each fire burns.
pub fn length(values: &Values) -> String {
    let steps = START.read(values).unwrap_or_default() + STEPS.read(values);
    clock(steps as f64 / f64::from(STEPS_A_MINUTE)).replace(" 00 min", "")
}

/// To a tenth, or more finely where that would show nothing.
pub fn per_cent(share: f64) -> String {
    let tenths = libm::round(1000.0 * share) / 10.0;
    format!("{}%", if tenths == 0.0 { round::significant(100.0 * share, 1) } else { tenths })
}
