//! What a sweep's outcomes add up to.

use super::Outcome;
use crate::lab::statistics::{Estimate, Z, root};

/// The trials at one point of a sweep.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    /// The density or spread.
    pub value: f64,
    pub trials: f64,
    pub crossings: f64,
    pub burned_shares: f64,
    pub steps: f64,
}

impl Tally {
    pub fn add(&mut self, crossed: bool, burned_share: f64, steps: f64) {
        self.trials += 1.0;
        self.crossings += f64::from(crossed);
        self.burned_shares += burned_share;
        self.steps += steps;
    }

    pub fn add_outcome(&mut self, outcome: Outcome) {
        self.add(outcome.crossed, outcome.burned_share(), outcome.steps.into());
    }
}

/// Where half of the forests are crossed, by a maximum-likelihood fit of a logistic curve. There
/// is none unless the sweep has a point on each side of a half.
pub fn threshold(curve: &[Tally]) -> Option<Estimate> {
    let values = |keep: fn(&Tally) -> bool| {
        curve.iter().filter(move |tally| keep(tally)).map(|tally| tally.value)
    };
    let rarely = values(|tally| 2.0 * tally.crossings < tally.trials).reduce(f64::min)?;
    let mostly = values(|tally| 2.0 * tally.crossings > tally.trials).reduce(f64::max)?;
    if rarely >= mostly {
        return None;
    }
    let last_failure = values(|tally| tally.crossings < tally.trials).reduce(f64::max)?;
    let first_crossing = values(|tally| tally.crossings > 0.0).reduce(f64::min)?;
    if last_failure <= first_crossing {
        // The curve jumps, and the data say only which two points it jumps between.
        let low = values(|tally| tally.crossings == 0.0).reduce(f64::max).unwrap_or(rarely);
        let high =
            values(|tally| tally.crossings == tally.trials).reduce(f64::min).unwrap_or(mostly);
        return Some(Estimate { value: (low + high) / 2.0, margin: (high - low) / 2.0 });
    }

    // At the best fit, the crossings in excess of the curve sum to zero, as does their moment.
    let sum = |steepness: f64, centre: f64, term: fn(&Tally, f64, f64) -> f64| {
        let chance = |offset: f64| 1.0 / (1.0 + libm::exp(-steepness * offset));
        curve
            .iter()
            .map(|tally| term(tally, chance(tally.value - centre), tally.value - centre))
            .sum::<f64>()
    };
    let centre_at = |steepness: f64| {
        root(-1.0, 2.0, |centre| {
            sum(steepness, centre, |tally, chance, _| tally.crossings - tally.trials * chance)
        })
    };
    let steepness = libm::exp(root(0.0, 14.0, |log| {
        let steepness = libm::exp(log);
        sum(steepness, centre_at(steepness), |tally, chance, offset| {
            (tally.trials * chance - tally.crossings) * offset
        })
    }));
    let value = centre_at(steepness);
    let weight = sum(steepness, value, |tally, p, _| tally.trials * p * (1.0 - p));
    let moment = sum(steepness, value, |tally, p, offset| tally.trials * p * (1.0 - p) * offset);
    let inertia =
        sum(steepness, value, |tally, p, offset| tally.trials * p * (1.0 - p) * offset * offset);
    let margin = Z / steepness / (weight - moment * moment / inertia).sqrt();
    margin.is_finite().then_some(Estimate { value, margin })
}
