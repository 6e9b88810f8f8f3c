//! What a run measured at its latest steps, for charts and CSV.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::settings::Settings;
use crate::simulation::Measures;

pub const STEPS_KEPT: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub step: u64,
    pub measures: Measures,
    /// The settings that led to this step. Records share them until they change.
    pub settings: Arc<Settings>,
    /// Whether a brush or a control had changed the run by then.
    pub edited: bool,
}

/// The default keeps nothing.
#[derive(Default)]
pub struct History(Option<VecDeque<Record>>);

impl History {
    /// With all its room from the start, so that a step never allocates.
    pub(crate) fn kept() -> Self {
        Self(Some(VecDeque::with_capacity(STEPS_KEPT)))
    }

    /// Adds a record, in place of any from its step or a later one.
    pub(crate) fn push(&mut self, record: impl FnOnce() -> Record) {
        let Some(records) = &mut self.0 else { return };
        let record = record();
        while records.pop_back_if(|last| last.step >= record.step).is_some() {}
        if records.len() == STEPS_KEPT {
            records.pop_front();
        }
        records.push_back(record);
    }

    pub(crate) fn clear(&mut self) {
        self.0.iter_mut().for_each(VecDeque::clear);
    }

    /// Up to `count` of the latest records, oldest first.
    pub fn latest(&self, count: usize) -> impl Iterator<Item = &Record> {
        self.0.iter().flat_map(move |records| records.range(records.len().saturating_sub(count)..))
    }
}
