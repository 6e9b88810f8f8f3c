//! The looks that the page offers, and what they leave as the visitor made it.

use super::settings::{LOGO_SIZE, LOGO_X, LOGO_Y, SCHEMA, SHAPE, TEXT, TEXT_MODE};
use super::shape::Shape;
use crate::geometry::Size;
use crate::settings::common::{HEIGHT, WIDTH};
use crate::settings::{Preset, Problem, Values};

pub const PRESETS: &[Preset] = &[
    Preset { label: "PlayStation", query: "width=320&height=168&wind=-1&flame=1&speed=27" },
    Preset {
        label: "Hearth",
        query: "width=96&height=54&wind=0&flame=0.35&speed=18&palette=ember",
    },
    Preset {
        label: "Gas jet",
        query: "width=240&height=135&wind=0&flame=0.7&speed=60&palette=blue",
    },
    Preset { label: "Storm", query: "width=480&height=270&wind=4&flame=2&speed=60&palette=sunset" },
    Preset {
        label: "Torch",
        query: "source=torch&width=96&height=72&wind=0&flame=0.7&speed=24&palette=ember",
    },
    Preset {
        label: "Candle",
        query: "source=candle&width=96&height=72&wind=0&flame=3&speed=18&palette=ember",
    },
    Preset {
        label: "Campfire",
        query: "source=campfire&width=160&height=100&wind=0&flame=0.8&speed=30&palette=ember",
    },
    Preset {
        label: "Heart",
        query: "source=none&wind=0&flame=0.28&palette=ember&shape=2.1.1.h.114.104.yJbsacOnruFDofdmFwBF3rSqWe82ZGv0WHV3eJyiMFMJ7uoNB7cbRMCJs-g1tWH8OlK1ESmCqg4ZLu0VNzs_eIEESGBiaWWDJpM8ai1aNrt9gltp7IaUj447KQTjhqRt4sO75cBHsAJnvVxPIvlpfd_JY_tSI3Q1AvY0.e2e3",
    },
    Preset { label: "Title screen", query: "text=KINDLING&text-mode=rise" },
    Preset { label: "Full HD", query: "width=1920&height=1080&flame=9&speed=60&palette=ember" },
];

/// A preset's own words or logo show only where the visitor has none, and go with that preset.
pub(super) fn keep(preset: &mut Values, before: &Values) {
    let presets = || PRESETS.iter().map(|preset| Values::from_query(&SCHEMA, preset.query).0);
    let words = |values: &Values| (TEXT.read(values), TEXT_MODE.read(values));
    if !TEXT.read(before).is_empty() && presets().all(|other| words(&other) != words(before)) {
        preset.copy(TEXT.name(), before);
    }
    let logo = |values: &Values| Shape::unpack(&SHAPE.read(values)).logo;
    let mut shape = Shape::unpack(&SHAPE.read(before));
    if presets().any(|other| logo(&other) == shape.logo) {
        shape.logo = logo(preset);
    } else {
        [LOGO_SIZE, LOGO_X, LOGO_Y].into_iter().for_each(|key| preset.copy(key.name(), before));
    }
    SHAPE.try_write(preset, &shape.pack().text).expect("a packed shape can be read");
}

/// Flames are measured in rows, so the width gives way.
pub(super) fn keep_shape(preset: &mut Values, before: Size) -> Result<(), Problem> {
    let width = (HEIGHT.read(preset) * before.width + before.height / 2) / before.height;
    WIDTH.try_write(preset, &width)
}
