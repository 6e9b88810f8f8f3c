//! `/lab/wildfire`, and what it shares with the map of the chance of burning.

use super::settings::{self, ANY_NUMBER, Options, STEPS, TRIALS, VARY, declare, options};
use super::{Subject, Sweep, trials};
use crate::Model;
use crate::lab::limits::Host;
use crate::lab::{Experiment, joined};
use crate::settings::common::{HEIGHT, START, WIDTH};
use crate::settings::{Conflict, Preset, Problem, Schema, Setting, Value, Values};
use crate::wildfire::challenge::ChallengeName;
use crate::wildfire::settings::{
    CANOPY_BASE, CANOPY_COVER, CANOPY_DENSITY, CANOPY_HEIGHT, CELL, CHALLENGE, CROWN, FIRES, FUEL,
    LAND, LAND_SEED, LIVE_MOISTURE, MOISTURE, SCHEMA, SLOPE, SPOTTING, TOWNS, WIND_AT, WIND_SPEED,
    WIND_TO, fixed_by_land, has_luck, has_seeded_land,
};
use crate::wildfire::{WILDFIRE, Wildfire};

pub static WILDFIRE_SWEEP: Experiment = Experiment {
    name: SCHEMA.name,
    title: "Wildfire sweep",
    page: &PAGE,
    command: &Schema { check: |values| check(values, Host::Command), ..PAGE },
    presets: PRESETS,
    length: TRIALS.name(),
    unit: "trials",
    settle: |values| {
        settings::settle(values);
        let sweep = Sweep::of(values);
        let is_seeded = (0..sweep.extent().round).any(|it| has_seeded_land(&sweep.run_at(it)));
        if is_seeded && VARY.read(values) != LAND_SEED.name() {
            hold_land(values);
        }
    },
    extent: |values| Sweep::of(values).extent(),
    trials,
};

pub(in crate::lab) static MODEL: Model = WILDFIRE.unpainted::<Wildfire>();

pub(super) static SUBJECT: Subject = Subject {
    model: &MODEL,
    numbers: NUMBERS,
    has_luck,
    why_no_luck: "The fire always begins in one place, and throws no embers. For some luck, raise Spotting, or let the first fires begin anywhere.",
};

/// Spells out the land's seed, so that it stays when the seed changes or is left out.
pub(in crate::lab) fn hold_land(values: &mut Values) {
    let seed = LAND_SEED.read(values).unwrap_or(values.seed());
    values.replace(LAND_SEED.name(), Value::Number(seed.into()));
}

pub(in crate::lab) fn refuse_challenge(values: &Values) -> Result<(), Conflict> {
    let complaint = "A {challenge} has fixed settings and a single answer, so the lab takes none.";
    match CHALLENGE.read(values) {
        ChallengeName::None => Ok(()),
        _ => Err((CHALLENGE.name(), Problem::Conflict(complaint.into()))),
    }
}

fn check(values: &Values, host: Host) -> Result<(), Conflict> {
    refuse_challenge(values)?;
    settings::check(values, host)
}

const NUMBERS: &[(Setting, [f64; 2])] = &[
    (WIND_SPEED.setting, [0.0, 20.0]),
    (WIND_TO.setting, [0.0, 360.0]),
    (MOISTURE.setting, [2.0, 18.0]),
    (LIVE_MOISTURE.setting, [40.0, 200.0]),
    (SPOTTING.setting, [0.0, 1.0]),
    (SLOPE.setting, [0.0, 80.0]),
    (CANOPY_COVER.setting, [0.0, 80.0]),
    (CANOPY_BASE.setting, [0.5, 8.0]),
    (CANOPY_HEIGHT.setting, [5.0, 45.0]),
    (CANOPY_DENSITY.setting, [0.0, 0.4]),
    (FIRES.setting, [1.0, 9.0]),
    (TOWNS.setting, [0.0, 8.0]),
    (LAND_SEED.setting, [1.0, 9.0]),
    (CELL.setting, [10.0, 50.0]),
    (WIDTH.setting, [40.0, 200.0]),
    (HEIGHT.setting, [40.0, 200.0]),
    (START.setting, [0.0, 360.0]),
];

const OTHERS: &[Setting] = &[FUEL.setting, LAND.setting, WIND_AT.setting, CROWN.setting];

const MEASURES: Options = &[
    ("burned-ha", "Burned area, ha"),
    ("houses-lost", "Houses lost"),
    ("spread-m-per-min", "Spread at the end, m/min"),
    ("flame-m", "Flames at the end, m"),
    ("minutes", "Minutes on the clock"),
];

const BY: Options = &options::<{ 1 + NUMBERS.len() + OTHERS.len() }>(NUMBERS, OTHERS);

static PAGE: Schema = Schema {
    name: "wildfire-sweep",
    settings: &joined::<{ SCHEMA.settings.len() + settings::COUNT }>(
        SCHEMA.settings,
        &declare(
            (BY, NUMBERS.len()),
            MEASURES,
            ANY_NUMBER.in_per_cent(),
            STEPS.defaulting_to(360.0).labelled("Steps", STEPS_HELP),
        ),
    ),
    check: |values| check(values, Host::Page),
    fixed: fixed_by_land,
    ..SCHEMA
};

pub(in crate::lab) const STEPS_HELP: &str =
    "The length of each fire, after its start. There are 360 in an hour.";

const PRESETS: &[Preset] = &[
    Preset {
        label: "Wind and moisture",
        query: "land-seed=1&wind-at=10m&vary=wind-speed&from=0&to=40&by=moisture&at=3_6_10",
    },
    Preset {
        label: "Slope, on a plane",
        query: "land=plane&fuel=2&towns=0&fires=centre&width=120&height=120&cell=10&wind-speed=0&vary=slope&trials=1",
    },
    Preset {
        label: "Crown fire",
        query: "land-seed=1&fuel=10&canopy-cover=70&cell=30&moisture=4&wind-at=10m&vary=wind-speed&from=0&to=40&by=canopy-base&at=0.5_1_4&trials=10",
    },
];
