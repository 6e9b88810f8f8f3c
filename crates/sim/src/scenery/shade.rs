//! Colours to calculate with, and those that scenery derives from a palette.

use std::ops::{Add, Mul};

use wide::f32x4;

use super::noise::lerp;
use crate::colour::{Pixel, Rgb};

/// Red, green and blue, with 1 for full brightness. The fourth lane stays zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shade(f32x4);

impl Shade {
    pub const WHITE: Self = Self::new(1.0, 1.0, 1.0);

    #[inline]
    pub const fn new(red: f32, green: f32, blue: f32) -> Self {
        Self(f32x4::from_array([red, green, blue, 0.0]))
    }

    #[inline]
    pub fn channels(self) -> [f32; 3] {
        let [red, green, blue, _] = self.0.to_array();
        [red, green, blue]
    }

    fn map(self, change: impl Fn(f32) -> f32) -> Self {
        let [red, green, blue] = self.channels().map(change);
        Self::new(red, green, blue)
    }

    #[inline]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0 + (other.0 - self.0) * share)
    }

    #[inline]
    pub fn with_alpha(self, alpha: f32) -> Pixel {
        let shares = self.0 + f32x4::from_array([0.0, 0.0, 0.0, alpha]);
        let shares = shares.fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
        (shares * 255.0 + 0.5).fast_trunc_int().to_array().map(|level| level as u8)
    }

    /// Towards yellow for a positive `amount`, and blue for a negative one, in proportion to its brightness.
    #[inline]
    pub fn warmed(self, amount: f32) -> Self {
        self + Self::new(0.45, 0.2, -0.08) * (amount * self.brightness().min(0.32))
    }

    fn to_the(self, power: f32) -> Self {
        self.map(|channel| libm::powf(channel, power))
    }

    #[inline]
    pub fn brightness(self) -> f32 {
        let [red, green, blue] = self.channels();
        0.3 * red + 0.59 * green + 0.11 * blue
    }
}

impl From<Pixel> for Shade {
    #[inline]
    fn from([red, green, blue, _]: Pixel) -> Self {
        Self(Self::new(red.into(), green.into(), blue.into()).0 / 255.0)
    }
}

impl From<Rgb> for Shade {
    #[inline]
    fn from(colour: Rgb) -> Self {
        colour.opaque().into()
    }
}

impl Add for Shade {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul for Shade {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

impl Mul<f32> for Shade {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

/// The colours of a landscape. All come from a palette's four, so that any palette works.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colours {
    pub foliage: Shade,
    pub grass: Shade,
    pub earth: Shade,
    pub charcoal: Shade,
    pub ash: Shade,
    pub smoke: Shade,
    /// The light that the fire casts, which is of a deeper hue than its flames.
    pub firelight: Shade,
    /// The fire's colour at full strength, and the power of it that gives the hue of its embers.
    flame: Shade,
    ember_power: f32,
    /// How light the bare ground is, from 0 to 1. Glow would bleach a light one.
    pub paleness: f32,
}

impl Colours {
    pub fn new(palette: [Rgb; 4]) -> Self {
        let [ground, foliage, fire, ash] = palette.map(Shade::from);
        // Leaves of the fire's own hue are darkened, so that the fire stands out from them.
        let [red, green, blue] = foliage.channels();
        let foliage = if red > green.max(blue) { foliage * 0.72 } else { foliage };
        let grey = Shade::WHITE * ash.brightness();
        let darkest = if ground.brightness() < ash.brightness() { ground } else { ash };
        let strongest = fire.channels().into_iter().fold(0.01, f32::max);
        let flame = fire * (1.0 / strongest);
        let [red, green, blue] = flame.channels();
        let middle = red.min(green).max(blue.min(red.max(green))).clamp(0.01, 0.99);
        let ember_power = (libm::logf(0.26) / libm::logf(middle)).clamp(1.5, 16.0);
        Self {
            flame,
            ember_power,
            foliage,
            grass: ground.mix(foliage.warmed(0.55), 0.66),
            earth: Shade::new(0.62, 0.45, 0.27).mix(grey, 0.2),
            charcoal: darkest.mix(Shade::new(0.1, 0.085, 0.085), 0.6 - 0.6 * ground.brightness()),
            ash: ash.mix(grey, 0.6),
            smoke: Shade::new(0.66, 0.64, 0.66).mix(ash, 0.2),
            firelight: flame.to_the(lerp(ember_power, 1.5, 0.4)),
            paleness: ground.brightness(),
        }
    }

    /// From dull at a `heat` of 0 to nearly white at 1, as film shows an ever brighter light.
    pub fn glow(&self, heat: f32) -> Shade {
        let exposure = 0.45 * libm::exp2f(5.4 * heat);
        let light = self
            .flame
            .to_the(lerp(self.ember_power, 1.4, heat * heat))
            .mix(Shade::new(1.0, 0.8, 0.05), 0.16 * heat);
        light.map(|channel| 1.0 - libm::expf(-exposure * channel))
    }
}
