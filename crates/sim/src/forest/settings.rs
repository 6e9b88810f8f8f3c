//! The settings and presets of `/forest`.

use super::palettes::PALETTES;
use super::planting::Fires;
use super::rule::{Neighbours, Rule};
use super::wind::Wind;
use crate::colour::Rgb;
use crate::settings::common::{
    self, ENLARGE, FRAMES, HEIGHT, PAUSED, SCALE, SEED, SPEED, START, WIDTH,
};
use crate::settings::{AnyModel, Preset, Range, Role, Schema, Settings, Slider};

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
    .labelled("Humidity, h", "Damps ignition, to f × (1 − h).");

pub const SPREAD: Key<f64> = Key::number("spread", Role::Rule, Range::SHARE, 1.0)
    .labelled("Spread", "The chance that each burning neighbour lights a tree.");

pub const EMBERS: Key<f64> = Key::number("embers", Role::Rule, Range::SHARE, 0.7)
    .labelled("Embers", "How readily fire leaps up to three cells downwind.");

pub const WIND: Key<Wind> = Key::choice("wind", Role::Rule, "none")
    .labelled("Wind", "Where it blows to, carrying embers and clouds.");

pub const NEIGHBOURS: Key<Neighbours> = Key::choice("neighbours", Role::Rule, "8")
    .labelled("Neighbours", "With eight, fire also crosses corners.");

pub const WRAP: Key<bool> = Key::flag("wrap", Role::Rule, false)
    .labelled("Wrap the edges", "Fire that leaves one side enters the other.");

pub const PALETTE: Key<Vec<Rgb>> =
    Key::palette(PALETTES, 4, 4).labelled("Palette", "In order: empty, tree, burning, ash.");

pub const CLOUDS: Key<f64> = Key::number("clouds", Role::Look, Range::SHARE, 0.25)
    .labelled("Clouds", "The share of the sky they cover.");

pub const LIGHTNING: Key<bool> = Key::flag("lightning", Role::Look, true)
    .labelled("Lightning", "Flickers under the clouds. It lights nothing.");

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
        PALETTE.setting,
        CLOUDS.setting,
        LIGHTNING.setting,
        GLOW.setting,
        ENLARGE.setting,
        FRAMES.setting,
    ],
    check: common::check_warm_up,
};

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

pub const PRESETS: &[Preset] = &[
    Preset {
        label: "Classic",
        query: "width=100&height=75&neighbours=8&density=0.7&fires=7&growth=0.01&ignition=0.0005\
                &humidity=0.5&spread=1&embers=0.7&wind=right&speed=10",
    },
    Preset {
        label: "Wildfire",
        query: "width=256&height=160&neighbours=8&density=0.7&fires=6&growth=0.005&ignition=0.00002\
                &humidity=0&spread=0.3&embers=0.35&wind=right&speed=30",
    },
    Preset {
        label: "Spiral waves",
        query: "width=480&height=288&neighbours=4&density=0.5&fires=300&growth=0.02&ignition=0\
                &spread=1&wind=none&wrap=1&start=600&speed=30&clouds=0",
    },
    Preset {
        label: "Gale",
        query: "width=320&height=192&neighbours=8&density=0.7&fires=12&growth=0.006&ignition=0.00003\
                &humidity=0&spread=0.2&embers=0.9&wind=right&speed=30&clouds=0.4",
    },
    Preset {
        label: "Percolation front",
        query: "width=240&height=144&neighbours=4&density=0.62&fires=left&growth=0&ignition=0\
                &spread=1&wind=none&wrap=0&speed=30&clouds=0",
    },
];
