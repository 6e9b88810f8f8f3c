//! Percolation: plant a forest, light its left edge, and see whether fire reaches the right.

pub mod curve;
pub mod settings;
mod tiles;

use super::{Experiment, Extent, NEIGHBOURS, Readings, SIZE, trial_seed};
use crate::forest::kernel::Kernel;
use crate::forest::planes::{Cell, Planes};
use crate::forest::planting::{self, Fires};
use crate::forest::rule::{Neighbours, Rule};
use crate::geometry::Size;
use crate::random::{Random, Stream};
use crate::settings::{Settings, Values};
use curve::Tally;
use settings::{DENSITY, FROM, POINTS, PercolationSettings, SPREAD, TO, TRIALS, VARY, Vary};
use tiles::Tiles;

pub static PERCOLATION: Experiment = Experiment {
    name: "percolation",
    title: "Percolation",
    page: &settings::PAGE,
    command: &settings::COMMAND,
    presets: settings::PRESETS,
    length: TRIALS.name(),
    unit: "trials",
    settle: |_| {},
    extent: |values| Extent::of(TRIALS.read(values), POINTS.read(values)),
    trials: |values| {
        let mut burner = Burner::new(Percolation::of(values));
        Box::new(move |trials| Readings {
            outcomes: trials.map(|nth| burner.burn(nth)).collect(),
            ..Readings::default()
        })
    },
};

/// The trials that a link asks for. They come in rounds, each with one trial at every point.
#[derive(Clone, Debug, PartialEq)]
pub struct Percolation {
    pub size: usize,
    pub diagonals: bool,
    pub varies_spread: bool,
    /// The density while spread varies, and the other way round.
    pub fixed: f64,
    pub values: Vec<f64>,
    pub rounds: usize,
    seed: u32,
}

/// One forest to burn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub seed: u32,
    pub density: f64,
    pub spread: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    pub crossed: bool,
    pub planted: u32,
    pub burned: u32,
    /// The first step at which nothing burns.
    pub steps: u32,
}

impl Outcome {
    pub fn burned_share(self) -> f64 {
        f64::from(self.burned) / f64::from(self.planted.max(1))
    }
}

impl Percolation {
    pub fn of(values: &Values) -> Self {
        let settings: PercolationSettings = Settings::assume(values.clone());
        let (from, to, points) =
            (settings.get(FROM), settings.get(TO), settings.get(POINTS) as f64);
        // Rounded, so that a column says 0.57 and not 0.5700000000000001.
        let value = |nth: u32| {
            ((from + (to - from) * f64::from(nth) / (points - 1.0).max(1.0)) * 1e9).round() / 1e9
        };
        let varies_spread = settings.get(VARY) == Vary::Spread;
        Self {
            size: settings.get(SIZE),
            diagonals: settings.get(NEIGHBOURS) == Neighbours::Eight,
            varies_spread,
            fixed: settings.get(if varies_spread { DENSITY } else { SPREAD }),
            values: (0..points as u32).map(value).collect(),
            rounds: settings.get(TRIALS),
            seed: settings.seed(),
        }
    }

    pub fn trial_count(&self) -> usize {
        self.rounds * self.values.len()
    }

    /// One for each point, with no trials yet.
    pub fn tallies(&self) -> Vec<Tally> {
        self.values.iter().map(|&value| Tally { value, ..Tally::default() }).collect()
    }

    pub fn trial(&self, nth: usize) -> Trial {
        let value = self.values[nth % self.values.len()];
        let (density, spread) =
            if self.varies_spread { (self.fixed, value) } else { (value, self.fixed) };
        Trial { seed: trial_seed(self.seed, nth), density, spread }
    }

    /// The query with which the forest shows this very trial. An afterglow would outlast its steps.
    pub fn forest_query(&self, nth: usize) -> String {
        let (Trial { seed, density, spread }, size) = (self.trial(nth), self.size);
        let neighbours = if self.diagonals { 8 } else { 4 };
        format!(
            "seed={seed}&width={size}&height={size}&density={density}&spread={spread}\
             &neighbours={neighbours}&fires=left&growth=0&ignition=0&wind=none&wrap=0&start=0&clouds=0&glow=0\
             &view=cells"
        )
    }

    /// The threshold of an infinite forest, where it is known, and its source.
    pub fn published_threshold(&self) -> Option<(f64, &'static str)> {
        match (self.fixed == 1.0, self.varies_spread, self.diagonals) {
            (true, false, false) => Some((0.592_746, "For an infinite forest (Jacobsen 2015).")),
            (true, false, true) => {
                Some((0.407_254, "One minus the four-neighbour threshold of Jacobsen 2015."))
            }
            (true, true, false) => {
                Some((0.5, "Exact, for bond percolation on the square lattice."))
            }
            _ => None,
        }
    }
}

/// Burns one trial after another in the same memory.
pub struct Burner {
    sweep: Percolation,
    planes: Planes,
    tiles: Tiles,
}

impl Burner {
    pub fn new(sweep: Percolation) -> Self {
        let size = sweep.size;
        Self { sweep, planes: Planes::new(Size::new(size, size)), tiles: Tiles::new(size) }
    }

    pub fn burn(&mut self, nth: usize) -> Outcome {
        let trial = self.sweep.trial(nth);
        self.planes.clear();
        planting::plant(&mut self.planes, trial.seed, trial.density, Fires::Left);
        if trial.spread == 1.0 {
            self.tiles.burn(&self.planes, self.sweep.diagonals)
        } else {
            self.step_through(trial)
        }
    }

    /// Uncertain spread rolls dice, so it takes the forest's own kernel to give the same outcome.
    fn step_through(&mut self, Trial { seed, spread, .. }: Trial) -> Outcome {
        let Percolation { size, diagonals, .. } = self.sweep;
        let kernel = Kernel::new(Rule { spread, diagonals, ..Rule::INERT });
        let right_edge =
            |planes: &Planes| (0..size).filter(|&y| planes.get(size - 1, y) == Cell::Tree).count();
        let (planes, mut random) = (&mut self.planes, Random::new(seed, Stream::Steps));
        let (first, edge_trees, mut steps) = (planes.count(), right_edge(planes), 0);
        while planes.population(Cell::Burning) > 0 {
            kernel.step(planes, &mut random);
            steps += 1;
        }
        let planted = first.trees + first.burning;
        let burned = planted - planes.population(Cell::Tree);
        Outcome { crossed: right_edge(planes) < edge_trees, planted, burned, steps }
    }
}
