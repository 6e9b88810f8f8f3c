//! The lab's two experiments, and the statistics that read them.

pub mod fire_sizes;
pub mod percolation;

use crate::settings::{Kind, Problem, Range, Role, Setting, Settings, Slider, Value};

/// Each experiment has two schemas: one with the page's limits and one with the command line's.
pub const SIZE: Setting = Setting {
    name: "size",
    label: "Forest size, L",
    help: "Cells along each side.",
    kind: Kind::Number(Range::whole(8.0, 2048.0, Slider::Logarithmic(8.0))),
    default: Value::Number(100.0),
    role: Role::Start,
};

pub const NEIGHBOURS: Setting = Setting {
    name: "neighbours",
    label: "Neighbours",
    help: "With eight, fire also crosses corners.",
    kind: Kind::Choice(&[("4", "4"), ("8", "8")]),
    default: Value::Word("4"),
    role: Role::Start,
};

const COMMAND_SIZE: f64 = 4096.0;

fn has_diagonals(settings: &Settings) -> bool {
    settings.word(&NEIGHBOURS) == Some("8")
}

/// Refuses an `amount` over `most`, blaming the first of `factors` that somebody chose.
fn limit(
    settings: &Settings,
    what: &str,
    (amount, most): (f64, f64),
    factors: &'static [Setting],
) -> Result<(), (&'static Setting, Problem)> {
    if amount <= most {
        return Ok(());
    }
    let culprit = factors.iter().find(|factor| settings.is_given(factor)).unwrap_or(&factors[0]);
    Err((culprit, Problem::Conflict(format!("{what} is {amount}, and the limit here is {most}."))))
}

/// Where an increasing function crosses zero, between `low` and `high`.
fn root(mut low: f64, mut high: f64, function: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..40 {
        let middle = (low + high) / 2.0;
        (low, high) = if function(middle) < 0.0 { (middle, high) } else { (low, middle) };
    }
    (low + high) / 2.0
}

/// A measured value, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub margin: f64,
}

/// Standard errors in half of a 95% interval.
const Z: f64 = 1.959_964;
