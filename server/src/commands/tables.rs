//! The rows of each page's CSV, computed as they are written.

use std::io;

use formats::picture;
use formats::table::Table;
use indicatif::{ProgressBar, ProgressIterator};
use rayon::prelude::*;
use sim::Run;
use sim::lab::fire_sizes::InstantForest;
use sim::lab::fire_sizes::settings::{FireSizesSettings, STRIKES, WARMUP};
use sim::lab::percolation::settings::PercolationSettings;
use sim::lab::percolation::{Burner, Sweep};

use super::progress::{begin, show};

/// Trials are shared among the threads about this many cells at a time.
const BATCH_CELLS: usize = 1 << 26;

/// A row for the first picture of a new run, and one for each of `steps` after it.
pub fn steps(table: Table, mut run: Run, steps: u64, progress: &ProgressBar) -> io::Result<()> {
    picture::run_on(&mut run, 0, &|_, share| show(progress, "Warming up", share));
    begin(progress, "Running", steps + 1);
    let model = run.model();
    let records = (0..=steps).map(|nth| {
        if nth > 0 {
            run.step();
        }
        run.record()
    });
    table.steps(model, records.progress_with(progress.clone()))
}

/// Each trial has its own seed, so the threads cannot change the result.
pub fn percolation(
    table: Table,
    settings: &PercolationSettings,
    progress: &ProgressBar,
) -> io::Result<()> {
    let sweep = Sweep::from(settings);
    let total = sweep.trial_count();
    let batch = (BATCH_CELLS / sweep.size.pow(2)).min(10_000).max(4 * rayon::current_num_threads());
    begin(progress, "Burning", total as u64);
    let outcomes = (0..total).step_by(batch).flat_map(|first| {
        let trials = (first..total.min(first + batch)).into_par_iter();
        trials.map_init(|| Burner::new(&sweep), Burner::burn).collect::<Vec<_>>()
    });
    table.percolation(settings, outcomes.progress_with(progress.clone()))
}

pub fn fire_sizes(
    table: Table,
    settings: &FireSizesSettings,
    binned: bool,
    progress: &ProgressBar,
) -> io::Result<()> {
    let (warm_up, strikes) = (settings.get(WARMUP), settings.get(STRIKES));
    let mut forest = InstantForest::new(settings);
    begin(progress, "Warming up", warm_up.into());
    for _ in 0..warm_up {
        forest.strike();
        progress.inc(1);
    }
    begin(progress, "Striking", strikes.into());
    let recorded = (0..strikes).progress_with(progress.clone()).map(|_| forest.strike());
    if binned { table.binned(settings, recorded) } else { table.strikes(settings, recorded) }
}
