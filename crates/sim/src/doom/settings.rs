//! The settings of `/doom`.

use super::ink::can_draw;
use super::palettes::PALETTES;
use super::shape::{Placing, Shape};
use super::source::Source;
use super::tinder::Material;
use crate::colour::Rgb;
use crate::forest::settings::View;
use crate::geometry::{Point, Size};
use crate::settings::common::{
    self, COLUMNS, EDITS, ENLARGE, FIT, FRAMES, GUTTER, HEIGHT, PAUSED, SCALE, SEED, SOUND, SPEED,
    START, WIDTH,
};
use crate::settings::{AnyModel, Caveat, Problem, Range, Role, Schema, Settings, Slider, Values};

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

pub const SWIRL: Key<f64> = Key::number("swirl", Role::Rule, Range::SHARE, 0.0)
    .labelled("Swirl", "How much the air curls the flames into tongues. 0 is the classic rule.");

pub const MATERIAL: Key<Material> = Key::choice("material", Role::Rule, "lasting").labelled(
    "Made of",
    "Words, drawings and pictures of wood or paper catch fire, and burn away.",
);

pub const VIEW: Key<View> = Key::choice("view", Role::Look, "cells")
    .labelled("View", "Smooth flames with glow, sparks and smoke, or one pixel for each cell.");

pub const FILL: Key<bool> = Key::flag("fill", Role::Look, false).labelled(
    "Fill the screen",
    "The page reshapes the grid for whoever opens the link, who then has other cells.",
);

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

pub const LOGO_SIZE: Key<f64> =
    Key::number("logo-size", Role::Rule, Range::fraction(0.1, 1.0, Slider::Even(90)), 0.62)
        .labelled("Picture size", "At 1, it reaches the edges.");

pub const LOGO_X: Key<f64> = Key::number("logo-x", Role::Rule, Range::SHARE, 0.5)
    .labelled("Across", "The picture’s middle, from the left.");

pub const LOGO_Y: Key<f64> = Key::number("logo-y", Role::Rule, Range::SHARE, 0.5)
    .labelled("Down", "The picture’s middle, from the top.");

crate::choice! {
    pub enum TextMode {
        Burn = ("burn", "Burn"),
        Rise = ("rise", "Rise"),
    }
}

pub const TEXT_MODE: Key<TextMode> = Key::choice("text-mode", Role::Rule, "burn")
    .labelled("The words", "Rise is a title screen, whose flames then die down.");

crate::choice! {
    pub enum Listen {
        Off = ("off", "Off"),
        Mic = ("mic", "Microphone"),
    }
}

pub const LISTEN: Key<Listen> = Key::choice("listen", Role::Look, "off")
    .labelled("Listen", "The flames answer what they hear. No sound leaves the browser.");

pub const SENSITIVITY: Key<f64> = Key::number("sensitivity", Role::Look, Range::SHARE, 0.5)
    .labelled("Sensitivity", "How readily a softer sound raises the flames.");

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
        SWIRL.optional().setting,
        LIT.setting,
        SOURCE.setting,
        TEXT.setting,
        TEXT_MODE.setting,
        MATERIAL.optional().setting,
        LOGO_SIZE.optional().setting,
        LOGO_X.optional().setting,
        LOGO_Y.optional().setting,
        SPEED.setting,
        PAUSED.setting,
        SCALE.setting,
        FIT.setting,
        FILL.setting,
        VIEW.setting,
        PALETTE.setting,
        BLEND.setting,
        TRANSPARENT.setting,
        SOFT.setting,
        SOUND.setting,
        LISTEN.setting,
        SENSITIVITY.setting,
        ENLARGE.setting,
        FRAMES.setting,
        COLUMNS.setting,
        GUTTER.setting,
        SHAPE.setting,
        EDITS.setting,
    ],
    check: common::check_warm_up,
    fixed: Schema::NOTHING_FIXED,
    caveats: &[
        Caveat {
            name: VIEW.name(),
            applies: |values| VIEW.read(values) == View::Scenery && !shows_scenery(values),
            text: "A grid of over 512 × 512 cells is shown as cells.",
        },
        Caveat {
            name: MATERIAL.name(),
            applies: |values| {
                MATERIAL.read(values) != Material::Lasting
                    && TEXT_MODE.read(values) == TextMode::Rise
            },
            text: "Words that rise do not burn.",
        },
        Caveat {
            name: SOFT.name(),
            applies: |values| !TRANSPARENT.read(values),
            text: "The fire is not transparent, so its edges stay hard.",
        },
    ],
};

pub(super) fn shows_scenery(values: &Values) -> bool {
    VIEW.read(values) == View::Scenery && WIDTH.read(values) * HEIGHT.read(values) <= 512 * 512
}

impl DoomSettings {
    pub fn placing(&self) -> Placing {
        Placing {
            size: self.get(LOGO_SIZE),
            centre: Point::new(self.get(LOGO_X), self.get(LOGO_Y)),
        }
    }
}

/// Links store `start=auto`, so this formula must never change.
pub fn first_step(values: &Values) -> u64 {
    // Heat climbs about a row a step, and the tallest tongues reach 140 rows a unit of flame.
    let climb = (140.0 * FLAME.read(values)).min(HEIGHT.read(values) as f64);
    START.read(values).unwrap_or((climb + 60.0) as u64)
}

/// In a low frame, the usual flames would be cut off.
pub(super) fn suit_height(values: &mut Values) -> Result<(), Problem> {
    let tenths = (HEIGHT.read(values) / 14).clamp(1, 10);
    if values.is_given(FLAME.name()) {
        Ok(())
    } else {
        FLAME.try_write(values, &(tenths as f64 / 10.0))
    }
}

/// A fire over a stream is transparent, and soft unless somebody chose otherwise.
pub fn suit_stream(values: &mut Values) {
    TRANSPARENT.write(values, &true);
    if !values.is_given(SOFT.name()) {
        SOFT.write(values, &true);
    }
}

/// Pixels with tongues, in cells of about four pixels, with flames that climb most of the stage.
pub fn showpiece(stage: Point) -> String {
    let cells = (stage.x * stage.y / 18.0).clamp(19_000.0, 42_000.0);
    let Size { width, height } = Size::shaped_like(stage, cells);
    let flame = (height * 10 / 145) as f64 / 10.0;
    format!("width={width}&height={height}&flame={flame}&swirl=1&palette=ember")
}

/// A replay's edits are made on its own grid.
pub(super) fn fills_stage(values: &Values) -> bool {
    FILL.read(values) && EDITS.read(values).is_empty()
}

/// As many cells as before, and flames that climb as far up them.
pub(super) fn fill_stage(values: &mut Values, stage: Point) -> Result<(), Problem> {
    let before = Size::new(WIDTH.read(values), HEIGHT.read(values));
    let grid = Size::shaped_like(stage, before.area() as f64);
    // A reload would otherwise nudge the grid by a cell.
    if grid.height.abs_diff(before.height) * 50 > before.height {
        let flame = FLAME.read(values) * grid.height as f64 / before.height as f64;
        let mut filling = values.clone();
        WIDTH.try_write(&mut filling, &grid.width)?;
        HEIGHT.try_write(&mut filling, &grid.height)?;
        FLAME.try_write(&mut filling, &((100.0 * flame).round() / 100.0).clamp(0.1, 30.0))?;
        *values = filling;
    }
    Ok(())
}
