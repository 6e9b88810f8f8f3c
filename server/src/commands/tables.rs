//! The rows of each page's CSV, computed as they are written.

use std::sync::mpsc;
use std::time::Instant;
use std::{io, iter};

use formats::picture;
use formats::table::Table;
use indicatif::{ProgressBar, ProgressIterator};
use sim::Run;
use sim::lab::{Experiment, Readings, Schedule, Trials};
use sim::settings::Values;

use super::progress::{begin, show};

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

/// An experiment's readings, in order. Each trial has its own seed, so the threads cannot change them.
pub fn readings(
    experiment: &Experiment,
    settings: &Values,
    progress: &ProgressBar,
) -> impl Iterator<Item = Readings> {
    // A second job for each thread keeps it busy while this one writes.
    let mut schedule =
        Schedule::new((experiment.extent)(settings), 0, 2 * rayon::current_num_threads());
    let mut idle: Vec<Trials> =
        (0..schedule.workers()).map(|_| (experiment.trials)(settings)).collect();
    let (sender, receiver) = mpsc::channel();
    let mut hand_out = move |schedule: &mut Schedule, returned: Option<Trials>| {
        idle.extend(returned);
        while let Some(mut work) = idle.pop() {
            let (Some(job), sender) = (schedule.next_job(), sender.clone()) else { return };
            rayon::spawn(move || {
                let began = Instant::now();
                let readings = work(job.clone());
                _ = sender.send((work, job, readings, began.elapsed()));
            });
        }
    };
    hand_out(&mut schedule, None);
    iter::from_fn(move || {
        let phase = if schedule.is_warming_up() { "Warming up" } else { "Running" };
        show(progress, phase, schedule.share_done());
        let (work, job, readings, time) =
            (!schedule.is_finished()).then(|| receiver.recv())?.ok()?;
        let whole = schedule.finish(job, readings, 1000.0 * time.as_secs_f64());
        hand_out(&mut schedule, Some(work));
        Some(whole)
    })
}
