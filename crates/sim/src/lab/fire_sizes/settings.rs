//! The settings of `/lab/fire-sizes`.

use crate::lab::{COMMAND_SIZE, NEIGHBOURS, SIZE, limit};
use crate::settings::common::SEED;
use crate::settings::{
    Kind, Preset, Problem, Range, Role, Schema, Setting, Settings, Slider, Value,
};

const fn count(
    name: &'static str,
    label: &'static str,
    help: &'static str,
    least: f64,
    default: f64,
) -> Setting {
    let kind = Kind::Number(Range::whole(least, 1e6, Slider::Logarithmic(1.0)));
    Setting { name, label, help, kind, default: Value::Number(default), role: Role::Start }
}

pub const THETA: Setting =
    count("theta", "Plantings a strike, θ", "More plantings make larger fires.", 1.0, 500.0);
pub const WARMUP: Setting =
    count("warmup", "Warm-up", "Strikes discarded while the forest settles.", 0.0, 5000.0);
pub const STRIKES: Setting =
    count("strikes", "Strikes", "Strikes recorded after the warm-up.", 1.0, 100_000.0);

pub const FIT_FROM: Setting =
    count("fit-from", "Fit from", "The smallest fire in the fit.", 1.0, 10.0).with_role(Role::Look);
pub const FIT_TO: Setting =
    count("fit-to", "Fit to", "The largest fire in the fit.", 1.0, 1000.0).with_role(Role::Look);

const PATH: &str = "/lab/fire-sizes";

pub static PAGE: Schema = Schema {
    path: PATH,
    settings: &[
        SEED,
        SIZE.defaulting_to(256.0),
        NEIGHBOURS,
        THETA,
        WARMUP,
        STRIKES,
        FIT_FROM,
        FIT_TO,
    ],
    check: |settings| check(settings, 2e10),
};

pub static COMMAND: Schema = Schema {
    path: PATH,
    settings: &[
        SEED,
        SIZE.defaulting_to(256.0).up_to(COMMAND_SIZE),
        NEIGHBOURS,
        THETA,
        WARMUP.up_to(1e9),
        STRIKES.up_to(1e9),
        FIT_FROM,
        FIT_TO,
    ],
    check: |settings| check(settings, 1e12),
};

fn check(settings: &Settings, most_plantings: f64) -> Result<(), (&'static Setting, Problem)> {
    let plantings =
        settings.number(&THETA) * (settings.number(&WARMUP) + settings.number(&STRIKES));
    limit(
        settings,
        "theta × (warmup + strikes)",
        (plantings, most_plantings),
        const { &[THETA, STRIKES, WARMUP] },
    )
}

pub const PRESETS: &[Preset] = &[
    Preset { label: "Frequent lightning", query: "theta=50&fit-to=100" },
    Preset { label: "Rare lightning", query: "size=512&theta=4000&strikes=30000&fit-to=5000" },
    Preset {
        label: "As published",
        query: "size=1024&theta=125&warmup=200000&strikes=600000&fit-to=300",
    },
];
