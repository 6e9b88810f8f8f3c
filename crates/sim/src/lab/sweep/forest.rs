//! `/lab/forest`.

use super::settings::{self, ANY_NUMBER, Options, STEPS, TRIALS, check, declare, options};
use super::{Subject, Sweep, trials};
use crate::Model;
use crate::forest::settings::{
    DENSITY, EMBERS, FIRES, GROWTH, HUMIDITY, IGNITION, LASTING_BREAKS, NEIGHBOURS, SCHEMA, SPREAD,
    WIND, WRAP, has_luck,
};
use crate::forest::{FOREST, Forest};
use crate::lab::limits::Host;
use crate::lab::{Experiment, joined};
use crate::settings::common::{HEIGHT, START, WIDTH};
use crate::settings::{Preset, Schema, Setting};

pub static FOREST_SWEEP: Experiment = Experiment {
    name: SCHEMA.name,
    title: "Forest sweep",
    page: &PAGE,
    command: &Schema { check: |values| check(values, Host::Command), ..PAGE },
    presets: PRESETS,
    length: TRIALS.name(),
    unit: "trials",
    settle: settings::settle,
    extent: |values| Sweep::of(values).extent(),
    trials,
};

static MODEL: Model = FOREST.unpainted::<Forest>();

pub(super) static SUBJECT: Subject = Subject {
    model: &MODEL,
    numbers: NUMBERS,
    has_luck,
    why_no_luck: "Nothing in this forest is left to chance.",
};

const NUMBERS: &[(Setting, [f64; 2])] = &[
    (GROWTH.setting, [0.001, 0.1]),
    (IGNITION.setting, [1e-6, 0.01]),
    (HUMIDITY.setting, [0.0, 1.0]),
    (SPREAD.setting, [0.2, 1.0]),
    (EMBERS.setting, [0.0, 1.0]),
    (DENSITY.setting, [0.1, 0.9]),
    (FIRES.setting, [1.0, 17.0]),
    (WIDTH.setting, [16.0, 256.0]),
    (HEIGHT.setting, [16.0, 256.0]),
    (START.setting, [0.0, 800.0]),
];

const OTHERS: &[Setting] =
    &[WIND.setting, NEIGHBOURS.setting, WRAP.setting, LASTING_BREAKS.setting];

/// The one measure that is no column of the model's: its trees, as a share of its cells.
pub(super) const COVER: &str = "cover";

const MEASURES: Options = &[
    (COVER, "Tree cover, %"),
    ("trees", "Trees"),
    ("burning", "Burning cells"),
    ("ash", "Cells of ash"),
    ("empty", "Empty cells"),
];

const BY: Options = &options::<{ 1 + NUMBERS.len() + OTHERS.len() }>(NUMBERS, OTHERS);

static PAGE: Schema = Schema {
    name: "forest-sweep",
    settings: &joined::<{ SCHEMA.settings.len() + settings::COUNT }>(
        SCHEMA.settings,
        &declare((BY, NUMBERS.len()), MEASURES, ANY_NUMBER, STEPS),
    ),
    check: |values| check(values, Host::Page),
    ..SCHEMA
};

const PRESETS: &[Preset] = &[
    Preset {
        label: "Growth and lightning",
        query: "vary=growth&by=ignition&at=0.00001_0.0001_0.001&neighbours=4&width=128&height=128&wrap=1&steps=1500&trials=10",
    },
    Preset {
        label: "Damp wood",
        query: "vary=spread&from=0.1&to=0.7&points=13&by=neighbours&at=4_8&density=1&growth=0&ignition=0&fires=centre&width=101&height=101&steps=300",
    },
];
