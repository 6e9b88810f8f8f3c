//! The settings of `/lab/percolation`.

use crate::lab::{COMMAND_SIZE, NEIGHBOURS, SIZE, limit};
use crate::settings::common::SEED;
use crate::settings::{
    Kind, Preset, Problem, Range, Role, Schema, Setting, Settings, Slider, Value,
};

const fn share(
    name: &'static str,
    label: &'static str,
    help: &'static str,
    default: f64,
) -> Setting {
    Setting {
        name,
        label,
        help,
        kind: Kind::Number(Range::SHARE),
        default: Value::Number(default),
        role: Role::Start,
    }
}

pub const DENSITY: Setting = share("density", "Tree density", "Used while spread varies.", 1.0);
pub const SPREAD: Setting = share("spread", "Spread", "Used while density varies.", 1.0);
pub const FROM: Setting = share("from", "From", "The first value of the sweep.", 0.35);
pub const TO: Setting = share("to", "To", "The last value of the sweep.", 0.75);

pub const VARY: Setting = Setting {
    name: "vary",
    label: "Vary",
    help: "The share of cells with a tree, or the chance that fire passes on.",
    kind: Kind::Choice(&[("density", "Density"), ("spread", "Spread")]),
    default: Value::Word("density"),
    role: Role::Start,
};

pub const POINTS: Setting = Setting {
    name: "points",
    label: "Points",
    help: "Even values along the sweep, ends included.",
    kind: Kind::Number(Range::whole(1.0, 201.0, Slider::Logarithmic(5.0))),
    default: Value::Number(41.0),
    role: Role::Start,
};

pub const TRIALS: Setting = Setting {
    name: "trials",
    label: "Trials",
    help: "Forests burned at each point.",
    kind: Kind::Number(Range::whole(1.0, 10_000.0, Slider::Logarithmic(5.0))),
    default: Value::Number(200.0),
    role: Role::Start,
};

const PATH: &str = "/lab/percolation";

pub static PAGE: Schema = Schema {
    path: PATH,
    settings: &[SEED, SIZE, NEIGHBOURS, DENSITY, SPREAD, VARY, FROM, TO, POINTS, TRIALS],
    check: |settings| check(settings, 250_000.0, 2e11),
};

pub static COMMAND: Schema = Schema {
    path: PATH,
    settings: &[
        SEED,
        SIZE.up_to(COMMAND_SIZE),
        NEIGHBOURS,
        DENSITY,
        SPREAD,
        VARY,
        FROM,
        TO,
        POINTS.up_to(1001.0),
        TRIALS.up_to(1e6),
    ],
    check: |settings| check(settings, 1e8, 1e13),
};

fn check(
    settings: &Settings,
    most_trials: f64,
    most_cells: f64,
) -> Result<(), (&'static Setting, Problem)> {
    let (trials, size) =
        (settings.number(&POINTS) * settings.number(&TRIALS), settings.number(&SIZE));
    limit(settings, "points × trials", (trials, most_trials), const { &[TRIALS, POINTS] })?;
    let cells = size * size * trials;
    limit(
        settings,
        "size × size × points × trials",
        (cells, most_cells),
        const { &[TRIALS, POINTS, SIZE] },
    )
}

pub const PRESETS: &[Preset] = &[
    Preset { label: "Small forest", query: "size=20&trials=500" },
    Preset { label: "Close up", query: "size=256&from=0.55&to=0.65&points=21&trials=200" },
    Preset { label: "Eight neighbours", query: "neighbours=8&from=0.3&to=0.5" },
    Preset {
        label: "Damp wood",
        query: "size=64&vary=spread&from=0.35&to=0.65&points=31&trials=100",
    },
];
