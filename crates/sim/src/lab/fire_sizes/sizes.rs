//! The distribution of fire sizes: its histogram, and its slope.

use std::collections::BTreeMap;

use crate::lab::statistics::{Estimate, Z, root};

/// How often each size occurred. It grows with the sizes seen, not with the strikes.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sizes {
    counts: BTreeMap<u32, u64>,
    fires: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bin {
    /// The smallest and the largest size in it.
    pub from: u32,
    pub to: u32,
    pub fires: u64,
    /// The share of all fires, for each size in the bin.
    pub frequency: f64,
}

/// Frequency = `scale` × size ^ `slope`, within the window fitted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub slope: Estimate,
    pub scale: f64,
    pub fires: u64,
}

impl Sizes {
    /// The cells of the largest forest.
    pub const LARGEST: u32 = (crate::lab::COMMAND_SIZE as u32).pow(2);

    /// A miss is no fire.
    pub fn add(&mut self, burned: u32, times: u64) {
        if burned > 0 && times > 0 {
            *self.counts.entry(burned).or_default() += times;
            self.fires += times;
        }
    }

    pub fn fires(&self) -> u64 {
        self.fires
    }

    /// Two bins for each doubling: 1, 2, 3, 4–5, 6–7, 8–11 and so on, up to the largest fire.
    pub fn bins(&self) -> Vec<Bin> {
        let largest = self.counts.keys().next_back().copied().unwrap_or(0);
        let width = |from: u32| (1 << from.ilog2() >> 1).max(1);
        let bin = |from: u32| {
            let to = from + width(from) - 1;
            let fires = self.counts.range(from..=to).map(|(_, count)| count).sum();
            Bin {
                from,
                to,
                fires,
                frequency: fires as f64 / self.fires as f64 / f64::from(width(from)),
            }
        };
        let starts = std::iter::successors(Some(1), |&from| Some(from + width(from)));
        starts.take_while(|&from| from <= largest).map(bin).collect()
    }

    /// The maximum-likelihood power law for whole sizes, cut off at both ends of the window.
    pub fn fit(&self, from: u32, to: u32) -> Option<Fit> {
        // The likelihood of a single size has no maximum.
        let window = (from < to)
            .then(|| self.counts.range(from..=to))
            .filter(|sizes| sizes.clone().nth(1).is_some())?;
        let fires: u64 = window.clone().map(|(_, count)| count).sum();
        let logs: f64 = window.map(|(&size, &count)| libm::log(size.into()) * count as f64).sum();

        // Large sizes are summed in blocks a hundredth as wide as they are large.
        let mut blocks = Vec::new();
        let mut first = from;
        while first <= to {
            let last = (first + first / 100).min(to);
            blocks.push((f64::from(last - first + 1), libm::log(f64::from(first + last) / 2.0)));
            first = last + 1;
        }
        let moment = |slope: f64, power: i32| -> f64 {
            blocks
                .iter()
                .map(|&(sizes, log)| sizes * libm::exp(slope * log) * log.powi(power))
                .sum()
        };
        // The likeliest slope gives the same mean logarithm as the data.
        let mean_log = logs / fires as f64;
        let value = root(-40.0, 40.0, |slope| moment(slope, 1) / moment(slope, 0) - mean_log);
        let variance = moment(value, 2) / moment(value, 0) - mean_log * mean_log;
        let slope = Estimate { value, margin: Z / (fires as f64 * variance).sqrt() };
        let scale = fires as f64 / self.fires as f64 / moment(value, 0);
        slope.margin.is_finite().then_some(Fit { slope, scale, fires })
    }
}
