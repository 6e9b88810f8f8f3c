//! What a run measured at its latest steps, for charts and CSV.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::capability::Measures;
use crate::run::Run;
use crate::settings::Settings;

pub const STEPS_KEPT: usize = 10_000;
/// After any jump, there are records of this many steps before the present.
pub const STEPS_CHARTED: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub step: u64,
    /// After any strokes at this step.
    pub measures: Measures,
    /// The settings that led to this step. Records share them until they change.
    pub settings: Arc<Settings>,
    /// Whether a brush or a control had changed the run by then.
    pub edited: bool,
}

/// It is empty for a model that measures nothing.
#[derive(Default)]
pub struct History {
    /// Of consecutive steps. After a jump back, they go on beyond the present.
    records: VecDeque<Record>,
    present: u64,
}

impl History {
    /// With all its room from the start, so that a step never allocates.
    pub(crate) fn of(run: &Run) -> Self {
        let room = if run.model().table.is_some() { STEPS_KEPT } else { 0 };
        let mut history = Self { records: VecDeque::with_capacity(room), present: 0 };
        history.note(run);
        history
    }

    /// Makes the run's step the present, in place of any record of it.
    pub(crate) fn note(&mut self, run: &Run) {
        if run.model().table.is_none() {
            return;
        }
        let record = run.record();
        self.present = record.step;
        let first = self.records.front().map_or(record.step, |first| first.step);
        let Some(place) = record.step.checked_sub(first) else { return };
        if place < self.records.len() as u64 {
            return self.records[place as usize] = record;
        }
        if place > self.records.len() as u64 {
            self.records.clear();
        } else if self.records.len() == STEPS_KEPT {
            self.records.pop_front();
        }
        self.records.push_back(record);
    }

    pub(crate) fn forget_after(&mut self, step: u64) {
        self.records.truncate(self.count_by(step));
    }

    /// The latest step from which running on to `goal` leaves `count` records before it.
    pub(crate) fn latest_start(&mut self, goal: u64, count: usize) -> u64 {
        let needed = goal.saturating_sub(count as u64);
        if self.records.front().is_some_and(|first| first.step > needed) {
            self.records.clear();
        }
        self.records.back().map_or(needed, |last| last.step.clamp(needed, goal))
    }

    /// Up to `count` records that end with the present, oldest first.
    pub fn latest(&self, count: usize) -> impl Iterator<Item = &Record> {
        let end = self.count_by(self.present);
        self.records.range(end.saturating_sub(count)..end)
    }

    fn count_by(&self, step: u64) -> usize {
        self.records.partition_point(|record| record.step <= step)
    }
}
