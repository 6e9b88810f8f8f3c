//! The rows of each page's CSV, computed as they are written.

use std::io;

use formats::table::Table;
use indicatif::{ProgressBar, ProgressIterator};
use rayon::prelude::*;
use sim::Simulation;
use sim::forest::Forest;
use sim::lab::fire_sizes::InstantForest;
use sim::lab::fire_sizes::settings::{STRIKES, WARMUP};
use sim::lab::percolation::{Burner, Sweep};
use sim::settings::Settings;

/// Trials are shared among the threads about this many cells at a time.
const BATCH_CELLS: usize = 1 << 26;

pub fn forest(
    table: Table,
    settings: &Settings,
    steps: u64,
    progress: &ProgressBar,
) -> io::Result<()> {
    let mut forest = Forest::new(settings);
    let start = forest.warm_up_steps();
    progress.set_length(start + steps + 1);
    let records = (0..=start + steps).progress_with(progress.clone()).map(|step| {
        if step > 0 {
            forest.step();
        }
        forest.record()
    });
    table.forest(records.filter(|record| record.step >= start))
}

/// Each trial has its own seed, so the threads cannot change the result.
pub fn percolation(table: Table, settings: &Settings, progress: &ProgressBar) -> io::Result<()> {
    let sweep = Sweep::from(settings);
    let (total, threads) = (sweep.trial_count(), rayon::current_num_threads());
    let batch = (BATCH_CELLS / sweep.size.pow(2)).min(10_000).max(4 * threads);
    progress.set_length(total as u64);
    let outcomes = (0..total).step_by(batch).flat_map(|first| {
        let trials = (first..total.min(first + batch)).into_par_iter();
        trials.map_init(|| Burner::new(&sweep), Burner::burn).collect::<Vec<_>>()
    });
    table.percolation(outcomes.progress_with(progress.clone()))
}

pub fn fire_sizes(
    table: Table,
    settings: &Settings,
    binned: bool,
    progress: &ProgressBar,
) -> io::Result<()> {
    let [warmup, strikes] = [WARMUP, STRIKES].map(|setting| settings.number(&setting) as u64);
    let mut forest = InstantForest::new(settings);
    progress.set_length(warmup + strikes);
    let all =
        (0..warmup + strikes).progress_with(progress.clone()).map(|nth| (nth, forest.strike()));
    let recorded = all.filter(|(nth, _)| *nth >= warmup).map(|(_, strike)| strike);
    if binned { table.binned(recorded) } else { table.strikes(recorded) }
}
