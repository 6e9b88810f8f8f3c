//! The settings of `/lab/percolation`.

use crate::lab::limits::{Host, PERCOLATION_CELLS, PERCOLATION_TRIALS};
use crate::lab::{COMMAND_SIZE, NEIGHBOURS, SIZE, SquareForest};
use crate::settings::common::SEED;
use crate::settings::{Conflict, Preset, Range, Role, Schema, Settings, Slider, Values};

crate::scope!(pub PercolationScope = PAGE, includes SquareForest);

pub type PercolationSettings = Settings<PercolationScope>;
type Key<T> = crate::settings::Key<T, PercolationScope>;

const fn share(name: &'static str, default: f64) -> Key<f64> {
    Key::number(name, Role::Start, Range::SHARE, default)
}

const fn count(name: &'static str, most: f64, default: f64) -> Key<usize> {
    Key::number(name, Role::Start, Range::whole(1.0, most, Slider::Logarithmic(5.0)), default)
}

pub const DENSITY: Key<f64> =
    share("density", 1.0).labelled("Tree density", "Used while spread varies.");
pub const SPREAD: Key<f64> = share("spread", 1.0).labelled("Spread", "Used while density varies.");
pub const FROM: Key<f64> = share("from", 0.35).labelled("From", "The first value of the sweep.");
pub const TO: Key<f64> = share("to", 0.75).labelled("To", "The last value of the sweep.");

crate::choice! {
    pub enum Vary {
        Density = ("density", "Density"),
        Spread = ("spread", "Spread"),
    }
}

pub const VARY: Key<Vary> = Key::choice("vary", Role::Start, "density")
    .labelled("Vary", "The share of cells with a tree, or the chance that fire passes on.");

pub const POINTS: Key<usize> =
    count("points", 201.0, 41.0).labelled("Points", "Even values along the sweep, ends included.");

pub const TRIALS: Key<usize> =
    count("trials", 10_000.0, 200.0).labelled("Trials", "Forests burned at each point.");

const NAME: &str = "percolation";

pub static PAGE: Schema = Schema {
    name: NAME,
    settings: &[
        SEED.setting,
        SIZE.setting,
        NEIGHBOURS.setting,
        DENSITY.setting,
        SPREAD.setting,
        VARY.setting,
        FROM.setting,
        TO.setting,
        POINTS.setting,
        TRIALS.setting,
    ],
    check: |values| check(values, Host::Page),
    fixed: Schema::NOTHING_FIXED,
    caveats: &[],
};

pub static COMMAND: Schema = Schema {
    name: NAME,
    settings: &[
        SEED.setting,
        SIZE.up_to(COMMAND_SIZE).setting,
        NEIGHBOURS.setting,
        DENSITY.setting,
        SPREAD.setting,
        VARY.setting,
        FROM.setting,
        TO.setting,
        POINTS.up_to(1001.0).setting,
        TRIALS.up_to(1e6).setting,
    ],
    check: |values| check(values, Host::Command),
    fixed: Schema::NOTHING_FIXED,
    caveats: &[],
};

fn check(values: &Values, host: Host) -> Result<(), Conflict> {
    let trials = POINTS.read(values) as f64 * TRIALS.read(values) as f64;
    let factors = [TRIALS.name(), POINTS.name(), SIZE.name()];
    PERCOLATION_TRIALS.check(host, values, ("{points} × {trials}", trials), &factors[..2])?;
    let cells = SIZE.read(values).pow(2) as f64 * trials;
    let what = "{size} × {size} × {points} × {trials}";
    PERCOLATION_CELLS.check(host, values, (what, cells), &factors)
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
