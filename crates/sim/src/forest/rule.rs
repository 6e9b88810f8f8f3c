//! The numbers that govern a step of the forest.

use super::settings::{EMBERS, GROWTH, HUMIDITY, IGNITION, NEIGHBOURS, SPREAD, WIND, WRAP};
use super::wind::Wind;
use crate::settings::Settings;

/// How many cells downwind an ember can land.
pub const EMBER_REACH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    pub growth: f64,
    pub ignition: f64,
    pub humidity: f64,
    pub spread: f64,
    pub embers: f64,
    pub wind: Wind,
    /// Whether a cell has eight neighbours instead of four.
    pub diagonals: bool,
    pub wrap: bool,
}

impl Rule {
    /// Nothing grows or catches fire. A rule that needs only some of the numbers begins from this.
    pub const INERT: Self = Self {
        growth: 0.0,
        ignition: 0.0,
        humidity: 0.0,
        spread: 0.0,
        embers: 0.0,
        wind: Wind::CALM,
        diagonals: false,
        wrap: false,
    };

    /// The probability that a tree catches fire by itself.
    pub fn spark(&self) -> f64 {
        self.ignition * (1.0 - self.humidity)
    }

    pub fn throws_embers(&self) -> bool {
        self.embers > 0.0 && self.wind != Wind::CALM
    }

    /// The inverse of reading a rule from settings.
    pub fn write_to(&self, settings: &mut Settings) {
        for (setting, number) in [
            (&GROWTH, self.growth),
            (&IGNITION, self.ignition),
            (&HUMIDITY, self.humidity),
            (&SPREAD, self.spread),
            (&EMBERS, self.embers),
            (&NEIGHBOURS, if self.diagonals { 8.0 } else { 4.0 }),
            (&WRAP, self.wrap.into()),
        ] {
            _ = settings.set_number(setting, number);
        }
        _ = settings.set(&WIND, self.wind.name());
    }
}

impl From<&Settings> for Rule {
    fn from(settings: &Settings) -> Self {
        Self {
            growth: settings.number(&GROWTH),
            ignition: settings.number(&IGNITION),
            humidity: settings.number(&HUMIDITY),
            spread: settings.number(&SPREAD),
            embers: settings.number(&EMBERS),
            wind: settings.word(&WIND).and_then(Wind::named).unwrap_or(Wind::CALM),
            diagonals: settings.word(&NEIGHBOURS) == Some("8"),
            wrap: settings.flag(&WRAP),
        }
    }
}
