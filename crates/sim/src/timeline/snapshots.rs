//! Copies of a run's state, thinned so that they are closest together near the present.

use crate::run::{Run, Snapshot};
use crate::simulation::Time;

pub const MAX_SNAPSHOT_BYTES: usize = 64_000_000;
/// Thinning looks at them all.
const MAX_SNAPSHOTS: usize = 200;
/// Room for a snapshot's settings, and the small parts of its state.
const OVERHEAD_BYTES: usize = 100_000;

/// In the order of their steps.
#[derive(Default)]
pub(super) struct Snapshots(Vec<Snapshot>);

impl Snapshots {
    pub fn latest_by(&self, step: u64) -> Option<&Snapshot> {
        self.0[..self.count_by(step)].last()
    }

    pub fn forget_after(&mut self, step: u64) {
        self.0.truncate(self.count_by(step));
    }

    /// Copies the run, unless its step has a snapshot already or there is no room for one.
    pub fn take(&mut self, run: &Run, furthest: u64) {
        let Time { step, first_step } = run.time();
        if self.latest_by(step).is_none_or(|latest| latest.step < step)
            && self.make_room(run.snapshot_bytes(), step, first_step, furthest)
        {
            self.0.insert(self.count_by(step), run.snapshot());
        }
    }

    /// Makes room for `bytes` at `step`, and says whether there is any. Snapshots near that step
    /// and near the `furthest` are the last to go, and the one at `first_step` only if none is left.
    fn make_room(&mut self, bytes: usize, step: u64, first_step: u64, furthest: u64) -> bool {
        while self.0.len() >= MAX_SNAPSHOTS
            || self.bytes() + bytes + OVERHEAD_BYTES > MAX_SNAPSHOT_BYTES
        {
            // The gap that it would leave, for its distance from where people look.
            let loss = |nth: usize| {
                let own = self.0[nth].step;
                let before = nth.checked_sub(1).map_or(0, |nth| self.0[nth].step);
                let after = self.0.get(nth + 1).map_or(furthest, |next| next.step);
                let distance = own.abs_diff(step).min(own.abs_diff(furthest)) + 1;
                if own == first_step { u64::MAX } else { (after.abs_diff(before) << 16) / distance }
            };
            let Some(least) = (0..self.0.len()).min_by_key(|&nth| loss(nth)) else { return false };
            self.0.remove(least);
        }
        true
    }

    fn count_by(&self, step: u64) -> usize {
        self.0.partition_point(|snapshot| snapshot.step <= step)
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(|snapshot| snapshot.bytes + OVERHEAD_BYTES).sum()
    }
}
