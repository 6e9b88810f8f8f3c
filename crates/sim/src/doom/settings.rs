//! The settings and presets of `/doom`.

use super::ink::can_draw;
use super::palettes::PALETTES;
use super::shape::Shape;
use super::source::Source;
use crate::colour::Rgb;
use crate::geometry::{Point, Size};
use crate::settings::common::{
    self, COLUMNS, EDITS, ENLARGE, FIT, FRAMES, GUTTER, HEIGHT, PAUSED, SCALE, SEED, SPEED, START,
    WIDTH,
};
use crate::settings::{
    AnyModel, Caveat, Preset, Problem, Range, Role, Schema, Settings, Slider, Values,
};

crate::scope!(pub DoomScope = SCHEMA, includes AnyModel);

pub type DoomSettings = Settings<DoomScope>;
type Key<T> = crate::settings::Key<T, DoomScope>;

pub const WIND: Key<i8> =
    Key::number("wind", Role::Rule, Range::whole(-4.0, 4.0, Slider::Even(8)), -1.0)
        .labelled("Wind", "Negative blows left. The original leans at −1.");

pub const FLAME: Key<f64> =
    Key::number("flame", Role::Rule, Range::fraction(0.1, 30.0, Slider::Logarithmic(0.1)), 1.0)
        .labelled("Flame height", "Times the original, which is about 100 cells tall.");

pub const SOURCE: Key<Source> = Key::choice("source", Role::Rule, "floor")
    .labelled("Source", "What burns at the bottom. With none, words and drawings burn alone.");

pub const LIT: Key<bool> =
    Key::flag("lit", Role::Rule, true).labelled("Lit", "Put out, the flames die away.");

pub const TRANSPARENT: Key<bool> = Key::flag("transparent", Role::Look, false)
    .labelled("Transparent", "What lies behind shows through cold cells.");

pub const PALETTE: Key<Vec<Rgb>> = Key::palette(PALETTES, 2, 256)
    .labelled("Palette", "From cold to hot, spread over the 37 heats.");

pub const BLEND: Key<bool> = Key::flag("blend", Role::Look, true)
    .labelled("Blend colours", "Off, only the palette’s exact colours appear.");

pub const SOFT: Key<bool> = Key::flag("soft", Role::Look, false)
    .labelled("Soft edges", "When transparent, flames fade out instead of darkening.");

pub const TEXT: Key<String> = Key::text("text", Role::Rule, 44, shows)
    .labelled("Your words", "As large as fits the grid, on more lines if need be.");

fn shows(values: &Values, character: char) -> bool {
    can_draw(character) || Shape::spells(&SHAPE.read(values), &TEXT.read(values))
}

pub const SHAPE: Key<String> = Key::packed("shape", Role::Rule, "a packed picture", Shape::check)
    .labelled("Shape", "A drawing or a picture that keeps burning, fitted to the grid.");

crate::choice! {
    pub enum TextMode {
        Burn = ("burn", "Burn"),
        Rise = ("rise", "Rise"),
    }
}

pub const TEXT_MODE: Key<TextMode> = Key::choice("text-mode", Role::Rule, "burn")
    .labelled("The words", "Once they have risen, the flames die down.");

const START_HELP: &str =
    "Steps run, lit, before the first picture; auto is enough for full flames.";

pub static SCHEMA: Schema = Schema {
    name: "doom",
    settings: &[
        SEED.setting,
        WIDTH.setting,
        HEIGHT.setting,
        START.defaulting_to_word(&["auto"]).labelled(START.setting.label, START_HELP).setting,
        WIND.setting,
        FLAME.setting,
        LIT.setting,
        SOURCE.setting,
        TEXT.setting,
        TEXT_MODE.setting,
        SPEED.setting,
        PAUSED.setting,
        SCALE.setting,
        FIT.setting,
        PALETTE.setting,
        BLEND.setting,
        TRANSPARENT.setting,
        SOFT.setting,
        ENLARGE.setting,
        FRAMES.setting,
        COLUMNS.setting,
        GUTTER.setting,
        SHAPE.setting,
        EDITS.setting,
    ],
    check: common::check_warm_up,
    fixed: Schema::NOTHING_FIXED,
    caveats: &[Caveat {
        name: SOFT.name(),
        applies: |values| !TRANSPARENT.read(values),
        text: "The fire is not transparent, so its edges stay hard.",
    }],
};

/// Links store `start=auto`, so this formula must never change.
pub fn first_step(values: &Values) -> u64 {
    // Heat climbs about a row a step, and the tallest tongues reach 140 rows a unit of flame.
    let climb = (140.0 * FLAME.read(values)).min(HEIGHT.read(values) as f64);
    START.read(values).unwrap_or((climb + 60.0) as u64)
}

/// In a low frame, the usual flames would be cut off.
pub(super) fn suit_height(values: &mut Values) -> Result<(), Problem> {
    let tenths = (HEIGHT.read(values) / 14).clamp(1, 10);
    if values.is_chosen(FLAME.name()) {
        Ok(())
    } else {
        FLAME.try_write(values, &(tenths as f64 / 10.0))
    }
}

/// A fire over a stream is transparent, and soft unless somebody chose otherwise.
pub(super) fn suit_stream(values: &mut Values) {
    TRANSPARENT.write(values, &true);
    if !values.is_chosen(SOFT.name()) {
        SOFT.write(values, &true);
    }
}

/// The classic fire, in cells of about three pixels, with flames that climb most of the stage.
pub fn opening(stage: Point) -> String {
    let cells = (stage.x * stage.y / 9.0).clamp(16_000.0, 80_000.0);
    let Size { width, height } = Size::shaped_like(stage, cells);
    let flame = (height * 10 / 135) as f64 / 10.0;
    format!("width={width}&height={height}&flame={flame}")
}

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
        query: "source=none&wind=0&flame=0.28&palette=ember&shape=1.320.168.85lJKRJfirPVhzDT4vlBKPTwC5gk5HYnmO6PcqKjHNXMqFbqVhlVVFYrCeZuu1U5UXl9q5OBUpixa03iugAdVBcRMudFkRoGKgHGR-rYJyumhe9qzhlt48XG9-60YGTKRf7_VaPlPv4g8PJ6G2s1uZZ9L-4A0Gu4M6ri384x0U.fbb6",
    },
    Preset { label: "Title screen", query: "text=KINDLING&text-mode=rise" },
    Preset { label: "Full HD", query: "width=1920&height=1080&flame=9&speed=60&palette=ember" },
];
