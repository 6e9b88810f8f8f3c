//! How much an experiment may ask for. Each limit has the page's figure, and then the command line's.

use crate::settings::common::{self, HEIGHT, START, WIDTH};
use crate::settings::{Conflict, Problem, Values};

#[derive(Clone, Copy)]
pub enum Host {
    Page,
    Command,
}

pub struct Limit([f64; 2]);

pub const PERCOLATION_TRIALS: Limit = Limit([250_000.0, 1e8]);
pub const PERCOLATION_CELLS: Limit = Limit([2e11, 1e13]);
pub const PLANTINGS: Limit = Limit([2e10, 1e12]);
/// The runs of a sweep or a map, and their cells times their steps.
const RUNS: Limit = Limit([100_000.0, 1e8]);
const CELL_STEPS: Limit = Limit([2e13, 1e15]);

impl Limit {
    /// Refuses too large an `amount`, blaming the first of `factors` that somebody chose.
    pub fn check(
        &self,
        host: Host,
        values: &Values,
        (what, amount): (&str, f64),
        factors: &[&'static str],
    ) -> Result<(), Conflict> {
        let most = self.0[host as usize];
        if amount <= most {
            return Ok(());
        }
        let complaint = format!("{what} is {amount}, and the limit here is {most}.");
        Err((culprit(values, factors), Problem::Conflict(complaint)))
    }
}

/// The first of these settings that somebody chose. Giving that one up keeps the rest of a link.
pub fn culprit(values: &Values, suspects: &[&'static str]) -> &'static str {
    suspects.iter().find(|name| values.is_given(name)).unwrap_or(&suspects[0])
}

/// Checks `count` runs of a model, none larger than `run`. `own` are the settings that give their number and length.
pub fn check_runs(
    host: Host,
    values: &Values,
    (run, steps, count): (&Values, u64, usize),
    own: &[&'static str],
) -> Result<(), Conflict> {
    RUNS.check(host, values, ("The number of runs", count as f64), own)?;
    let steps = START.read(run).unwrap_or_default() + steps;
    let work = common::grid(run).area() as f64 * steps as f64 * count as f64;
    let factors = [own, &[START.name(), WIDTH.name(), HEIGHT.name()]].concat();
    let what = "{width} × {height} × ({start} + {steps}) × the number of runs";
    CELL_STEPS.check(host, values, (what, work), &factors)
}
