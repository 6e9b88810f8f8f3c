//! The settings and presets of `/doom`.

use super::palettes::PALETTES;
use crate::settings::common::{self, ENLARGE, FRAMES, HEIGHT, PAUSED, SCALE, SEED, SPEED, WIDTH};
use crate::settings::{Kind, Preset, Range, Role, Schema, Setting, Settings, Slider, Value};

pub const WIND: Setting = Setting {
    name: "wind",
    label: "Wind",
    help: "Negative blows left. The original leans at −1.",
    kind: Kind::Number(Range::whole(-4.0, 4.0, Slider::Even(8))),
    default: Value::Number(-1.0),
    role: Role::Rule,
};

pub const FLAME: Setting = Setting {
    name: "flame",
    label: "Flame height",
    help: "Times the original, which is about 100 cells tall.",
    kind: Kind::Number(Range::fraction(0.1, 30.0, Slider::Logarithmic(0.1))),
    default: Value::Number(1.0),
    role: Role::Rule,
};

pub const LIT: Setting = Setting {
    name: "lit",
    label: "Lit",
    help: "Put out, the flames die away.",
    kind: Kind::Flag,
    default: Value::ON,
    role: Role::Rule,
};

pub const TRANSPARENT: Setting = Setting {
    name: "transparent",
    label: "Transparent",
    help: "What lies behind shows through cold cells.",
    kind: Kind::Flag,
    default: Value::OFF,
    role: Role::Look,
};

pub const PALETTE: Setting = Setting {
    name: "palette",
    label: "Palette",
    help: "From cold to hot, spread over the 37 heats.",
    kind: Kind::Palette { named: PALETTES, fewest: 2, most: 256 },
    default: Value::Word("classic"),
    role: Role::Look,
};

pub const BLEND: Setting = Setting {
    name: "blend",
    label: "Blend colours",
    help: "Off, only the palette’s exact colours appear.",
    kind: Kind::Flag,
    default: Value::ON,
    role: Role::Look,
};

pub const SOFT: Setting = Setting {
    name: "soft",
    label: "Soft edges",
    help: "When transparent, flames fade out instead of darkening.",
    kind: Kind::Flag,
    default: Value::OFF,
    role: Role::Look,
};

pub const TEXT: Setting = Setting {
    name: "text",
    label: "Your words",
    help: "One line, as large as fits the grid.",
    kind: Kind::Text { longest: 44, can_draw: super::words::can_draw },
    default: Value::Text(String::new()),
    role: Role::Rule,
};

pub const TEXT_MODE: Setting = Setting {
    name: "text-mode",
    label: "The words",
    help: "Once they have risen, the flames die down.",
    kind: Kind::Choice(&[("burn", "Burn"), ("rise", "Rise")]),
    default: Value::Word("burn"),
    role: Role::Rule,
};

pub const START: Setting = Setting {
    name: "start",
    label: "Start at step",
    help: "Steps run, lit, before the first picture; auto is enough for full flames.",
    kind: Kind::Number(common::START_RANGE.or(&["auto"])),
    default: Value::Word("auto"),
    role: Role::Start,
};

pub static SCHEMA: Schema = Schema {
    path: "/doom",
    settings: &[
        SEED,
        WIDTH,
        HEIGHT,
        START,
        WIND,
        FLAME,
        LIT,
        TEXT,
        TEXT_MODE,
        SPEED,
        PAUSED,
        SCALE,
        PALETTE,
        BLEND,
        TRANSPARENT,
        SOFT,
        ENLARGE,
        FRAMES,
    ],
    check: common::check_warm_up,
};

/// Links store `start=auto`, so this formula must never change.
pub fn warm_up_steps(settings: &Settings) -> u64 {
    settings.value(&START).number().unwrap_or_else(|| {
        // Heat climbs about a row a step, and the tallest tongues reach 140 rows a unit of flame.
        (140.0 * settings.number(&FLAME)).min(settings.number(&HEIGHT)) + 60.0
    }) as u64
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
    Preset { label: "Title screen", query: "text=KINDLING&text-mode=rise" },
    Preset { label: "Full HD", query: "width=1920&height=1080&flame=9&speed=60&palette=ember" },
];
