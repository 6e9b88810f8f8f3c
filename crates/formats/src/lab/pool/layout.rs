//! The kinds of table that the lab writes, and how to tell which one a file is.

use sim::lab::Experiment;
use sim::lab::chance::BURN_CHANCE;
use sim::lab::fire_sizes::FIRE_SIZES;
use sim::lab::percolation::PERCOLATION;
use sim::lab::sweep::{FOREST_SWEEP, Subject, WILDFIRE_SWEEP};

use crate::lab::tables::{BIN, LANDMARK, OUTCOME, STRIKE, TRIAL};

/// No table has more columns of numbers before its settings.
pub const MOST_NUMBERS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Percolation,
    Strikes,
    Bins,
    Forest,
    Wildfire,
    Landmarks,
}

impl Layout {
    pub fn of(header: &[String]) -> Option<Self> {
        use Layout::*;
        let fits =
            |layout: &Self| layout.numbers().iter().all(|own| header.iter().any(|it| it == own));
        [Percolation, Strikes, Bins, Forest, Wildfire, Landmarks].into_iter().find(fits)
    }

    pub fn experiment(self) -> &'static Experiment {
        match self {
            Self::Percolation => &PERCOLATION,
            Self::Strikes | Self::Bins => &FIRE_SIZES,
            Self::Forest => &FOREST_SWEEP,
            Self::Wildfire => &WILDFIRE_SWEEP,
            Self::Landmarks => &BURN_CHANCE,
        }
    }

    pub fn title(self) -> &'static str {
        if self == Self::Bins { "Fire sizes, binned" } else { self.experiment().title }
    }

    /// So many of its rows, in words.
    pub fn count(self, rows: usize) -> String {
        let unit = match self {
            Self::Bins => "bins",
            Self::Landmarks => "readings",
            _ => self.experiment().unit,
        };
        format!("{rows} {}", if rows == 1 { unit.trim_end_matches('s') } else { unit })
    }

    /// Its columns of numbers, before the settings.
    pub fn numbers(self) -> Vec<&'static str> {
        match self {
            Self::Percolation => [&TRIAL[..], &OUTCOME].concat(),
            Self::Strikes => STRIKE.into(),
            Self::Bins => BIN.into(),
            Self::Forest | Self::Wildfire => {
                [&TRIAL, Subject::of(self.experiment().page).model.columns()].concat()
            }
            Self::Landmarks => LANDMARK.into(),
        }
    }

    /// Whether its rows are trials, which their own seeds tell apart whatever the link's was.
    pub fn has_trial_seeds(self) -> bool {
        matches!(self, Self::Percolation | Self::Forest | Self::Wildfire)
    }

    /// Where rows are totals so far, the number that is larger in the one that got further.
    pub fn progress(self) -> Option<usize> {
        match self {
            Self::Bins => Some(2),
            Self::Landmarks => Some(3),
            _ => None,
        }
    }
}
