//! The settings of `/lab/burn-chance`.

use crate::Brush;
use crate::edits::{Action, Edit, Edits};
use crate::lab::joined;
use crate::lab::limits::{Host, check_runs};
use crate::lab::sweep::wildfire::{STEPS_HELP, refuse_challenge};
use crate::settings::common::{EDITS, START};
use crate::settings::{
    AnyModel, Conflict, Preset, Problem, Range, Role, Schema, Settings, Slider, Value, Values,
};
use crate::wildfire::settings::{FIRE_AT, FIRES, SCHEMA, WildfireScope, fixed_by_land};

crate::scope!(pub ChanceScope = PAGE, includes AnyModel, includes WildfireScope);

pub type ChanceSettings = Settings<ChanceScope>;
type Key<T> = crate::settings::Key<T, ChanceScope>;

pub const TRIALS: Key<usize> =
    Key::number("trials", Role::Start, Range::whole(1.0, 1e8, Slider::None), 1000.0)
        .labelled("Fires", "Each burns alone on the same land. More give a sharper map.");

pub const STEPS: Key<u64> =
    Key::number("steps", Role::Start, Range::whole(0.0, 1e6, Slider::None), 720.0)
        .labelled("Steps", STEPS_HELP);

pub const WIND_SPREAD: Key<f64> =
    Key::number("wind-spread", Role::Start, Range::fraction(0.0, 180.0, Slider::Even(36)), 0.0)
        .labelled("Wind spread, degrees", "How far each fire’s wind may differ, either way.");

crate::choice! {
    pub enum Shown {
        Chance = ("chance", "Chance"),
        Difference = ("difference", "Difference"),
    }
}

pub const MAP: Key<Shown> = Key::choice("map", Role::Look, "chance")
    .labelled("Map", "The chance of burning, or how much of it the firebreak takes away.");

pub const NAME: &str = "burn-chance";

pub static PAGE: Schema = Schema {
    name: NAME,
    settings: &joined::<{ SCHEMA.settings.len() + 4 }>(
        SCHEMA.settings,
        &[TRIALS.setting, STEPS.setting, WIND_SPREAD.setting, MAP.setting],
    ),
    check: |values| check(values, Host::Page),
    fixed: fixed_by_land,
    ..SCHEMA
};

pub static COMMAND: Schema = Schema { check: |values| check(values, Host::Command), ..PAGE };

fn check(values: &Values, host: Host) -> Result<(), Conflict> {
    refuse_challenge(values)?;
    let run = values.carried_to(&SCHEMA);
    (SCHEMA.check)(&run)?;
    let runs = (&run, STEPS.read(values), TRIALS.read(values));
    check_runs(host, values, runs, &[TRIALS.name(), STEPS.name()])
}

pub fn is_firebreak(edit: &Edit) -> bool {
    matches!(edit.action, Action::Stroke(it) if matches!(it.brush, Brush::Firebreak | Brush::Line))
}

pub fn set_edits(values: &mut Values, list: Vec<Edit>) -> Result<(), Problem> {
    let packed = Edits { list, ..Edits::default() }.pack();
    values.replace(EDITS.name(), Value::Text(packed.map_err(|it| Problem::Conflict(it.into()))?));
    Ok(())
}

/// The query that maps a wildfire's land and weather, with none of its fires. Every firebreak among
/// its `edits` is cut before they begin.
pub fn query_for(wildfire: &Values, edits: &[Edit]) -> String {
    let mut run = wildfire.carried_to(&SCHEMA);
    [START.name(), FIRES.name(), FIRE_AT.name()].into_iter().for_each(|name| run.reset(name));
    _ = set_edits(&mut run, firebreak_in(edits));
    run.to_query()
}

/// As a set-up.
pub fn firebreak_in(edits: &[Edit]) -> Vec<Edit> {
    edits.iter().filter(|it| is_firebreak(it)).map(|it| Edit { after: 0, ..it.clone() }).collect()
}

pub const PRESETS: &[Preset] = &[
    Preset {
        label: "Changing wind",
        query: "land-seed=1&wind-at=10m&wind-speed=20&wind-spread=60",
    },
    Preset {
        label: "Calm plane",
        query: "land=plane&fuel=1&towns=0&wind-speed=0&width=100&height=100&cell=10&trials=4000",
    },
    Preset {
        label: "Montana",
        query: "land=montana&towns=0&wind-at=10m&wind-speed=25&wind-to=65&wind-spread=30&moisture=5&live-moisture=60&steps=1440",
    },
];
