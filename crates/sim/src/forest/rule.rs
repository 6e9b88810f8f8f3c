//! The numbers that govern a step of the forest.

use super::wind::Wind;

/// How many cells downwind an ember can land.
pub const EMBER_REACH: usize = 3;

crate::choice! {
    pub enum Neighbours {
        Four = ("4", "4"),
        Eight = ("8", "8"),
    }
}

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
}
