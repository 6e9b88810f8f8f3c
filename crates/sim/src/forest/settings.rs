//! The settings and presets of `/forest`.

use super::palettes::PALETTES;
use super::wind::COMPASS;
use crate::settings::common::{
    self, ENLARGE, FRAMES, HEIGHT, PAUSED, SCALE, SEED, SPEED, START, WIDTH,
};
use crate::settings::{Kind, Preset, Range, Role, Schema, Setting, Slider, Value};

pub const DENSITY: Setting = Setting {
    name: "density",
    label: "Tree density",
    help: "The share of cells with a tree at the start.",
    kind: Kind::Number(Range::SHARE),
    default: Value::Number(0.45),
    role: Role::Start,
};

pub const FIRES: Setting = Setting {
    name: "fires",
    label: "First fires",
    help: "How many trees burn at the start, or where: left or centre.",
    kind: Kind::Number(Range::whole(0.0, 16_777_216.0, Slider::None).or(&["left", "centre"])),
    default: Value::Number(5.0),
    role: Role::Start,
};

pub const GROWTH: Setting = Setting {
    name: "growth",
    label: "Tree growth, p",
    help: "The chance that an empty cell grows a tree.",
    kind: Kind::Number(Range::fraction(0.0, 1.0, Slider::Logarithmic(1e-4))),
    default: Value::Number(0.01),
    role: Role::Rule,
};

pub const IGNITION: Setting = Setting {
    name: "ignition",
    label: "Ignition, f",
    help: "The chance that a dry tree catches by itself.",
    kind: Kind::Number(Range::fraction(0.0, 1.0, Slider::Logarithmic(1e-7))),
    default: Value::Number(0.00002),
    role: Role::Rule,
};

pub const HUMIDITY: Setting = Setting {
    name: "humidity",
    label: "Humidity, h",
    help: "Damps ignition, to f × (1 − h).",
    kind: Kind::Number(Range::SHARE),
    default: Value::Number(0.3),
    role: Role::Rule,
};

pub const SPREAD: Setting = Setting {
    name: "spread",
    label: "Spread",
    help: "The chance that each burning neighbour lights a tree.",
    kind: Kind::Number(Range::SHARE),
    default: Value::Number(1.0),
    role: Role::Rule,
};

pub const EMBERS: Setting = Setting {
    name: "embers",
    label: "Embers",
    help: "How readily fire leaps up to three cells downwind.",
    kind: Kind::Number(Range::SHARE),
    default: Value::Number(0.7),
    role: Role::Rule,
};

pub const WIND: Setting = Setting {
    name: "wind",
    label: "Wind",
    help: "Where it blows to, carrying embers and clouds.",
    kind: Kind::Choice(COMPASS),
    default: Value::Word("none"),
    role: Role::Rule,
};

pub const NEIGHBOURS: Setting = Setting {
    name: "neighbours",
    label: "Neighbours",
    help: "With eight, fire also crosses corners.",
    kind: Kind::Choice(&[("4", "4"), ("8", "8")]),
    default: Value::Word("8"),
    role: Role::Rule,
};

pub const WRAP: Setting = Setting {
    name: "wrap",
    label: "Wrap the edges",
    help: "Fire that leaves one side enters the other.",
    kind: Kind::Flag,
    default: Value::OFF,
    role: Role::Rule,
};

pub const PALETTE: Setting = Setting {
    name: "palette",
    label: "Palette",
    help: "In order: empty, tree, burning, ash.",
    kind: Kind::Palette { named: PALETTES, fewest: 4, most: 4 },
    default: Value::Word("classic"),
    role: Role::Look,
};

pub const CLOUDS: Setting = Setting {
    name: "clouds",
    label: "Clouds",
    help: "The share of the sky they cover.",
    kind: Kind::Number(Range::SHARE),
    default: Value::Number(0.25),
    role: Role::Look,
};

pub const LIGHTNING: Setting = Setting {
    name: "lightning",
    label: "Lightning",
    help: "Flickers under the clouds. It lights nothing.",
    kind: Kind::Flag,
    default: Value::ON,
    role: Role::Look,
};

pub const GLOW: Setting = Setting {
    name: "glow",
    label: "Afterglow",
    help: "Burnt ground glows for a few steps.",
    kind: Kind::Flag,
    default: Value::ON,
    role: Role::Look,
};

pub static SCHEMA: Schema = Schema {
    path: "/forest",
    settings: &[
        SEED,
        WIDTH.defaulting_to(240.0),
        HEIGHT.defaulting_to(144.0),
        START,
        DENSITY,
        FIRES,
        GROWTH,
        IGNITION,
        HUMIDITY,
        SPREAD,
        EMBERS,
        WIND,
        NEIGHBOURS,
        WRAP,
        SPEED.defaulting_to(20.0),
        PAUSED,
        SCALE,
        PALETTE,
        CLOUDS,
        LIGHTNING,
        GLOW,
        ENLARGE,
        FRAMES,
    ],
    check: common::check_warm_up,
};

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
