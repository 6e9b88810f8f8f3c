//! The choices that a person has in tracing a picture, and when to suggest making them.

use super::bitmap::Bitmap;
use crate::geometry::Size;
use crate::settings::{Key, Range, Role, Schema, Slider};

crate::scope!(pub TracingScope = SCHEMA);

pub const THRESHOLD: Key<f64, TracingScope> = Key::number(
    "threshold",
    Role::Look,
    Range::fraction(0.05, 0.95, Slider::Even(90)),
    Tracing::FIRST.threshold,
)
.labelled(
    "Threshold",
    "Raise it to leave out fainter parts. At its lowest, all of the outline burns.",
);

pub const INVERT: Key<bool, TracingScope> =
    Key::flag("invert", Role::Look, false).labelled("Invert", "Burns the background instead.");

/// These are no part of a link, which holds their result.
static SCHEMA: Schema = Schema {
    name: "picture",
    settings: &[THRESHOLD.setting, INVERT.setting],
    check: |_| Ok(()),
    fixed: Schema::NOTHING_FIXED,
    caveats: &[],
};

/// Which of a picture's tones burn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tracing {
    pub threshold: f64,
    pub invert: bool,
}

impl Tracing {
    pub const FIRST: Self = Self { threshold: 0.4, invert: false };
}

/// A logo that may not be what was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("This burns as one solid slab.")]
    Slab,
    #[error("Hardly any of this burns.")]
    NearlyEmpty,
    #[error("None of this would burn.")]
    Empty,
}

impl Doubt {
    pub fn about(logo: &Bitmap) -> Option<Self> {
        let Size { width, height } = logo.size;
        let is_start =
            |at: &usize| logo.dots[*at] && (at.is_multiple_of(width) || !logo.dots[at - 1]);
        let is_top = |at: &usize| logo.dots[*at] && (*at < width || !logo.dots[at - width]);
        let dots = || 0..logo.dots.len();
        // Each row and each column of a slab is one run of dots, and it is at least as full as a disc.
        let runs = dots().filter(is_start).count() + dots().filter(is_top).count();
        match 1000 * dots().filter(|&at| logo.dots[at]).count() / logo.dots.len().max(1) {
            _ if logo.is_blank() => Some(Self::Empty),
            ..15 => Some(Self::NearlyEmpty),
            765.. if 100 * runs <= 103 * (width + height) => Some(Self::Slab),
            _ => None,
        }
    }
}
