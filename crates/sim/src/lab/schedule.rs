//! Shares an experiment's trials among workers, and puts their readings back in order.

use std::ops::Range;

use super::Readings;

/// A job takes about this long, so that results keep coming and messages cost little.
const JOB_MILLISECONDS: f64 = 60.0;
/// A job has at most this many times the trials of the one before, whose pace may have been luck.
const MOST_GROWTH: usize = 4;

/// The trials that a link asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    /// Those that come first, and are not recorded.
    pub warm_up: usize,
    pub rounds: usize,
    /// The trials in a round, which has one of each kind. Only whole rounds count, so that stopping
    /// early favours no kind.
    pub round: usize,
    /// Whether each goes on from the last, so that one worker must do them all.
    pub is_serial: bool,
}

impl Extent {
    pub fn of(rounds: usize, round: usize) -> Self {
        Self { rounds, round, ..Self::default() }
    }

    pub fn recorded(self) -> usize {
        self.rounds * self.round
    }

    /// The number of the trial that comes after these readings.
    pub fn after(self, readings: &Readings) -> usize {
        match readings.count() {
            0 => readings.census.last().map_or(0, |&(strike, _)| strike as usize),
            count => self.warm_up + count,
        }
    }
}

pub struct Schedule {
    extent: Extent,
    workers: usize,
    /// The trials before these two have been handed out, and have all come back.
    given: usize,
    done: usize,
    job_size: usize,
    /// Jobs that have come back before an earlier one.
    early: Vec<(Range<usize>, Readings)>,
    /// The readings of a round that is not yet whole.
    partial: Readings,
}

impl Schedule {
    /// It goes on from trial `first`, with as many of `workers` as the experiment can use.
    pub fn new(extent: Extent, first: usize, workers: usize) -> Self {
        let (early, partial) = Default::default();
        let workers = if extent.is_serial { 1 } else { workers.max(1) };
        Self { extent, workers, given: first, done: first, job_size: 1, early, partial }
    }

    pub fn workers(&self) -> usize {
        self.workers
    }

    fn total(&self) -> usize {
        self.extent.warm_up + self.extent.recorded()
    }

    pub fn is_warming_up(&self) -> bool {
        self.done < self.extent.warm_up
    }

    pub fn is_finished(&self) -> bool {
        self.done >= self.total()
    }

    pub fn share_done(&self) -> f64 {
        self.done as f64 / self.total() as f64
    }

    /// The trials for a worker to do next: whole rounds, or a part of one.
    pub fn next_job(&mut self) -> Option<Range<usize>> {
        let (first, round) = (self.given, self.extent.round);
        let left = self.total().checked_sub(first).filter(|&left| left > 0)?;
        // The last jobs are small, so that the workers finish together.
        let size = self.job_size.min(left.div_ceil(2 * self.workers - 1));
        self.given += match first % round {
            0 if size >= round => size - size % round,
            begun => size.min(round - begun),
        };
        Some(first..self.given)
    }

    /// Takes a job's readings, and gives those of any rounds that are now whole and in order.
    pub fn finish(&mut self, job: Range<usize>, readings: Readings, milliseconds: f64) -> Readings {
        let paced = job.len() as f64 * JOB_MILLISECONDS / milliseconds.max(1.0);
        self.job_size = (paced as usize).clamp(1, self.job_size.saturating_mul(MOST_GROWTH));
        self.early.push((job, readings));
        let mut whole = Readings::default();
        while let Some(at) = self.early.iter().position(|(job, _)| job.start == self.done) {
            let (job, readings) = self.early.swap_remove(at);
            self.done = job.end;
            self.partial.append(readings);
            if self.done.is_multiple_of(self.extent.round) {
                whole.append(std::mem::take(&mut self.partial));
            }
        }
        whole
    }
}
