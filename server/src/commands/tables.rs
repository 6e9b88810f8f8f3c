//! The rows of each page's CSV, computed as they are written.

use std::io;

use formats::table::Table;
use indicatif::{ProgressBar, ProgressIterator};
use rayon::prelude::*;
use sim::Run;
use sim::lab::fire_sizes::InstantForest;
use sim::lab::fire_sizes::settings::{FireSizesSettings, STRIKES, WARMUP};
use sim::lab::percolation::settings::PercolationSettings;
use sim::lab::percolation::{Burner, Sweep};

/// Trials are shared among the threads about this many cells at a time.
const BATCH_CELLS: usize = 1 << 26;

/// A row for the first picture of a new run, and one for each of `steps` after it.
pub fn steps(table: Table, mut run: Run, steps: u64, progress: &ProgressBar) -> io::Result<()> {
    progress.set_length(run.position() + steps + 1);
    while run.is_warming_up() {
        progress.inc(run.advance(1).into());
    }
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
    progress.set_length(total as u64);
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
    let warm_up = settings.get(WARMUP);
    let total = warm_up + settings.get(STRIKES);
    let mut forest = InstantForest::new(settings);
    progress.set_length(total.into());
    let strikes = (0..total).progress_with(progress.clone()).map(|_| forest.strike());
    let recorded = strikes.skip(warm_up as usize);
    if binned { table.binned(settings, recorded) } else { table.strikes(settings, recorded) }
}
