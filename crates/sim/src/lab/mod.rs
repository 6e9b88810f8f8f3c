//! The lab's two experiments, and the statistics that read them.

pub mod fire_sizes;
pub mod percolation;

use crate::forest::rule::Neighbours;
use crate::settings::{Conflict, Key, Problem, Range, Role, Slider, Values};

/// The scope of the keys that both experiments have.
pub enum AnyExperiment {}

/// Each experiment has two schemas: one with the page's limits and one with the command line's.
pub const SIZE: Key<usize, AnyExperiment> =
    Key::number("size", Role::Start, Range::whole(8.0, 2048.0, Slider::Logarithmic(8.0)), 100.0)
        .labelled("Forest size, L", "Cells along each side.");

pub const NEIGHBOURS: Key<Neighbours, AnyExperiment> = Key::choice("neighbours", Role::Start, "4")
    .labelled("Neighbours", "With eight, fire also crosses corners.");

const COMMAND_SIZE: f64 = 4096.0;

/// Refuses an `amount` over `most`, blaming the first of `factors` that somebody chose.
fn limit(
    values: &Values,
    what: &str,
    (amount, most): (f64, f64),
    factors: &[&'static str],
) -> Result<(), Conflict> {
    if amount <= most {
        return Ok(());
    }
    let culprit = factors.iter().find(|name| values.is_chosen(name)).unwrap_or(&factors[0]);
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
