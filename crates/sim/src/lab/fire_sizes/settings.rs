//! The settings of `/lab/fire-sizes`.

use crate::lab::limits::{Host, PLANTINGS};
use crate::lab::{COMMAND_SIZE, NEIGHBOURS, SIZE, SquareForest};
use crate::settings::common::SEED;
use crate::settings::{Conflict, Preset, Range, Role, Schema, Settings, Slider, Values};

crate::scope!(pub FireSizesScope = PAGE, includes SquareForest);

pub type FireSizesSettings = Settings<FireSizesScope>;
type Key<T> = crate::settings::Key<T, FireSizesScope>;

const fn count(name: &'static str, role: Role, least: f64, default: f64) -> Key<u32> {
    Key::number(name, role, Range::whole(least, 1e6, Slider::Logarithmic(1.0)), default)
}

pub const THETA: Key<u32> = count("theta", Role::Start, 1.0, 500.0)
    .labelled("Plantings a strike, θ", "More plantings make larger fires.");
pub const WARMUP: Key<u32> = count("warmup", Role::Start, 0.0, 5000.0)
    .labelled("Warm-up", "Strikes discarded while the forest settles.");
pub const STRIKES: Key<u32> = count("strikes", Role::Start, 1.0, 100_000.0)
    .labelled("Strikes", "Strikes recorded after the warm-up.");

pub const FIT_FROM: Key<u32> =
    count("fit-from", Role::Look, 1.0, 10.0).labelled("Fit from", "The smallest fire in the fit.");
pub const FIT_TO: Key<u32> =
    count("fit-to", Role::Look, 1.0, 1000.0).labelled("Fit to", "The largest fire in the fit.");

const NAME: &str = "fire-sizes";

pub static PAGE: Schema = Schema {
    name: NAME,
    settings: &[
        SEED.setting,
        SIZE.defaulting_to(256.0).setting,
        NEIGHBOURS.setting,
        THETA.setting,
        WARMUP.setting,
        STRIKES.setting,
        FIT_FROM.setting,
        FIT_TO.setting,
    ],
    check: |values| check(values, Host::Page),
    fixed: Schema::NOTHING_FIXED,
    caveats: &[],
};

pub static COMMAND: Schema = Schema {
    name: NAME,
    settings: &[
        SEED.setting,
        SIZE.defaulting_to(256.0).up_to(COMMAND_SIZE).setting,
        NEIGHBOURS.setting,
        THETA.setting,
        WARMUP.up_to(1e9).setting,
        STRIKES.up_to(1e9).setting,
        FIT_FROM.setting,
        FIT_TO.setting,
    ],
    check: |values| check(values, Host::Command),
    fixed: Schema::NOTHING_FIXED,
    caveats: &[],
};

fn check(values: &Values, host: Host) -> Result<(), Conflict> {
    let strikes = WARMUP.read(values) + STRIKES.read(values);
    let plantings = f64::from(THETA.read(values)) * f64::from(strikes);
    let factors = [THETA.name(), STRIKES.name(), WARMUP.name()];
    PLANTINGS.check(host, values, ("{theta} × ({warmup} + {strikes})", plantings), &factors)
}

pub const PRESETS: &[Preset] = &[
    Preset { label: "Frequent lightning", query: "theta=50&fit-to=100" },
    Preset { label: "Rare lightning", query: "size=512&theta=4000&strikes=30000&fit-to=5000" },
    Preset {
        label: "As published",
        query: "size=1024&theta=125&warmup=200000&strikes=600000&fit-to=300",
    },
];
