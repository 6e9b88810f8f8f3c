//! The settings of `/forest`.

use super::palettes::PALETTES;
use super::planting::Fires;
use super::rule::{Neighbours, Rule};
use super::wind::Wind;
use crate::colour::Rgb;
use crate::settings::common::{
    self, COLUMNS, EDITS, ENLARGE, FIT, FRAMES, GUTTER, HEIGHT, PAUSED, SCALE, SEED, SOUND, SPEED,
    START, WIDTH,
};
use crate::settings::{AnyModel, Caveat, Range, Role, Schema, Settings, Slider, Values};

crate::scope!(pub ForestScope = SCHEMA, includes AnyModel);

pub type ForestSettings = Settings<ForestScope>;
type Key<T> = crate::settings::Key<T, ForestScope>;

pub const DENSITY: Key<f64> = Key::number("density", Role::Start, Range::SHARE, 0.45)
    .labelled("Tree density", "The share of cells with a tree at the start.");

pub const FIRES: Key<Fires> = Key::number("fires", Role::Start, Fires::RANGE, 5.0)
    .labelled("First fires", "How many trees burn at the start, or where: left or centre.");

pub const GROWTH: Key<f64> =
    Key::number("growth", Role::Rule, Range::fraction(0.0, 1.0, Slider::Logarithmic(1e-4)), 0.01)
        .labelled("Tree growth, p", "The chance that an empty cell grows a tree.");

pub const IGNITION: Key<f64> =
    Key::number("ignition", Role::Rule, Range::fraction(0.0, 1.0, Slider::Logarithmic(1e-7)), 2e-5)
        .labelled("Ignition, f", "The chance that a dry tree catches by itself.");

pub const HUMIDITY: Key<f64> = Key::number("humidity", Role::Rule, Range::SHARE, 0.3)
    .labelled("Humidity, h", "Damps ignition, to f × (1 − h). It does not slow a fire.");

pub const SPREAD: Key<f64> = Key::number("spread", Role::Rule, Range::SHARE, 1.0)
    .labelled("Spread", "The chance that each burning neighbour lights a tree.");

pub const EMBERS: Key<f64> = Key::number("embers", Role::Rule, Range::SHARE, 0.7)
    .labelled("Embers", "How readily fire leaps up to three cells downwind.");

pub const WIND: Key<Wind> = Key::choice("wind", Role::Rule, "none")
    .labelled("Wind", "Where it blows to, carrying embers, smoke and clouds.");

pub const NEIGHBOURS: Key<Neighbours> = Key::choice("neighbours", Role::Rule, "8")
    .labelled("Neighbours", "With eight, fire also crosses corners.");

pub const WRAP: Key<bool> = Key::flag("wrap", Role::Rule, false)
    .labelled("Wrap the edges", "Fire that leaves one side enters the other.");

pub const LASTING_BREAKS: Key<bool> = Key::flag("lasting-breaks", Role::Rule, false)
    .optional()
    .labelled("Firebreaks last", "No tree grows on a firebreak until you plant one.");

pub const GOAL: Key<u32> =
    Key::number("goal", Role::Look, Range::whole(0.0, 100.0, Slider::None).in_per_cent(), 0.0)
        .labelled("Goal, %", "The share of the first trees to save from the fire; 0 sets no goal.");

crate::choice! {
    pub enum View {
        Scenery = ("scenery", "Scenery"),
        Cells = ("cells", "Cells"),
    }
}

/// Embeds and exports show cells unless they are asked. A page fills in scenery for itself.
pub const VIEW: Key<View> = Key::choice("view", Role::Look, "cells")
    .labelled("View", "Trees, flames and smoke, or one flat colour for each state.");

pub const PALETTE: Key<Vec<Rgb>> =
    Key::palette(PALETTES, 4, 4).labelled("Palette", "In order: empty, tree, burning, ash.");

pub const CLOUDS: Key<f64> = Key::number("clouds", Role::Look, Range::SHARE, 0.25)
    .labelled("Clouds", "The share of the sky they cover.");

pub const LIGHTNING: Key<bool> = Key::flag("lightning", Role::Look, true).labelled(
    "Lightning",
    "A bolt marks some of the trees that catch by themselves. Over cells, it only flickers.",
);

pub const GLOW: Key<bool> = Key::flag("glow", Role::Look, true)
    .labelled("Afterglow", "Burnt ground glows for a few steps.");

pub static SCHEMA: Schema = Schema {
    name: "forest",
    settings: &[
        SEED.setting,
        WIDTH.defaulting_to(240.0).setting,
        HEIGHT.defaulting_to(144.0).setting,
        START.setting,
        DENSITY.setting,
        FIRES.setting,
        GROWTH.setting,
        IGNITION.setting,
        HUMIDITY.setting,
        SPREAD.setting,
        EMBERS.setting,
        WIND.setting,
        NEIGHBOURS.setting,
        WRAP.setting,
        SPEED.defaulting_to(20.0).setting,
        PAUSED.setting,
        SCALE.setting,
        FIT.setting,
        VIEW.setting,
        PALETTE.setting,
        CLOUDS.setting,
        LIGHTNING.setting,
        GLOW.setting,
        SOUND.setting,
        ENLARGE.setting,
        FRAMES.setting,
        COLUMNS.setting,
        GUTTER.setting,
        LASTING_BREAKS.setting,
        GOAL.setting,
        EDITS.setting,
    ],
    check: common::check_warm_up,
    fixed: Schema::NOTHING_FIXED,
    caveats: &[
        Caveat {
            name: EMBERS.name(),
            applies: |values| WIND.read(values) == Wind::CALM,
            text: "Embers need a wind, and it is calm.",
        },
        Caveat {
            name: HUMIDITY.name(),
            applies: |values| IGNITION.read(values) == 0.0,
            text: "Ignition is 0, so there is nothing to damp.",
        },
        Caveat {
            name: VIEW.name(),
            applies: |values| VIEW.read(values) == View::Scenery && !shows_scenery(values),
            text: "A forest of more than 512 × 512 cells is shown as cells.",
        },
        Caveat {
            name: LIGHTNING.name(),
            applies: |values| shows_scenery(values) && IGNITION.read(values) == 0.0,
            text: "Ignition is 0, so no tree catches by itself.",
        },
        Caveat {
            name: LIGHTNING.name(),
            applies: |values| !shows_scenery(values) && CLOUDS.read(values) == 0.0,
            text: "Over cells, lightning needs clouds.",
        },
    ],
};

/// A larger forest is shown as plain cells: its trees would be smaller than pixels, and
/// remembering each one's past would slow the rule.
pub const MAX_SCENERY_CELLS: usize = 512 * 512;

pub(super) fn shows_scenery(values: &Values) -> bool {
    VIEW.read(values) == View::Scenery
        && WIDTH.read(values) * HEIGHT.read(values) <= MAX_SCENERY_CELLS
}

/// Whether another seed could give another forest.
pub fn has_luck(values: &Values) -> bool {
    let is_chance = |key: Key<f64>| ![0.0, 1.0].contains(&key.read(values));
    let spark = IGNITION.read(values) * (1.0 - HUMIDITY.read(values));
    [DENSITY, GROWTH, SPREAD].into_iter().any(is_chance)
        || ![0.0, 1.0].contains(&spark)
        || WIND.read(values) != Wind::CALM && is_chance(EMBERS)
        || matches!(FIRES.read(values), Fires::Scattered(1..))
}

/// A page shows scenery unless its link says otherwise.
pub(super) fn suit_page(values: &mut Values) {
    if !values.is_given(VIEW.name()) {
        VIEW.write(values, &View::Scenery);
    }
}

impl ForestSettings {
    pub fn rule(&self) -> Rule {
        Rule {
            growth: self.get(GROWTH),
            ignition: self.get(IGNITION),
            humidity: self.get(HUMIDITY),
            spread: self.get(SPREAD),
            embers: self.get(EMBERS),
            wind: self.get(WIND),
            diagonals: self.get(NEIGHBOURS) == Neighbours::Eight,
            wrap: self.get(WRAP),
        }
    }

    /// In the order of [`Cell::ALL`](super::planes::Cell::ALL).
    pub fn cell_colours(&self) -> [Rgb; 4] {
        let colours = self.get(PALETTE);
        std::array::from_fn(|state| colours[state])
    }
}
