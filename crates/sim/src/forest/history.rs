//! The populations of the latest steps, for the chart and its download.

use std::collections::VecDeque;

use super::planes::Counts;
use super::rule::Rule;

pub const STEPS_KEPT: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub step: u64,
    pub counts: Counts,
    /// The rule that led to this step.
    pub rule: Rule,
    /// Whether a brush or a control had changed the run by then.
    pub edited: bool,
}

pub struct History(VecDeque<Record>);

impl Default for History {
    fn default() -> Self {
        Self(VecDeque::with_capacity(STEPS_KEPT))
    }
}

impl History {
    pub(super) fn push(&mut self, record: Record) {
        if self.0.len() == STEPS_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(record);
    }

    /// Up to `count` of the latest records, oldest first.
    pub fn latest(&self, count: usize) -> impl ExactSizeIterator<Item = &Record> + Clone {
        self.0.range(self.0.len().saturating_sub(count)..)
    }
}
