//! Going to any step so far: back to a snapshot, and forward from it with the same edits.

use std::ops::RangeInclusive;

use super::Run;
use super::snapshots::{Snapshot, Snapshots};
use super::undo::{Changes, Cut};
use crate::history::{STEPS_CHARTED, STEPS_KEPT};

/// Steps between snapshots. A copy costs as much as a few steps.
const SNAPSHOT_GAP: u64 = 256;
/// A small grid waits for this many cells × steps, since a copy has fixed costs too.
const SNAPSHOT_WORK: u64 = 2_000_000;
/// A step with edits takes about as long as this many.
const EDITED_STEP: u64 = 8;

pub(super) struct Timeline {
    /// As pointers, these keep the timeline's code out of the downloads that have none.
    pub note_step: fn(&mut Run),
    pub note_change: fn(&mut Run, Cut),
    pub snapshots: Snapshots,
    pub changes: Changes,
    pub furthest: u64,
    /// Steps since the last snapshot, and the edits played by the latest of them.
    effort: u64,
    played: usize,
}

impl Run {
    /// Keeps edits and snapshots from here on, so that the run can seek and undo.
    pub fn with_timeline(mut self) -> Self {
        self.timeline = Some(Timeline {
            note_step: Self::note_step,
            note_change: Self::record_change,
            snapshots: Snapshots::default(),
            changes: Changes::default(),
            furthest: 0,
            effort: 0,
            played: 0,
        });
        self.note_step();
        self
    }

    /// From the first picture to the furthest step or edit.
    pub fn steps_so_far(&self) -> RangeInclusive<u64> {
        let first = self.time.first_step;
        let last_edit = first + self.edits.last().map_or(0, |edit| edit.after);
        let furthest = self.timeline.as_ref().map_or(0, |timeline| timeline.furthest);
        first..=furthest.max(last_edit).max(self.position())
    }

    /// Sets out for one of the steps so far. The run warms up until it is there.
    pub fn seek(&mut self, step: u64) {
        let steps = self.steps_so_far();
        self.set_out(step.clamp(*steps.start(), *steps.end()), STEPS_CHARTED, false);
    }

    /// Sets out for the step after the one that is shown or sought.
    pub fn step_on(&mut self) {
        if self.is_warming_up() { self.goal = self.position() + 1 } else { self.step() }
    }

    /// Warms up again through any of the history's steps that a jump has left out.
    pub fn fill_history(&mut self) {
        self.set_out(self.position(), STEPS_KEPT - 1, false);
    }

    /// On arriving, the history has `records` before `goal`. A stale state has had other edits.
    pub(super) fn set_out(&mut self, goal: u64, records: usize, is_stale: bool) {
        let Some(timeline) = &mut self.timeline else { return };
        let latest = self.history.latest_start(goal, records);
        let snapshot = timeline.snapshots.latest_by(latest);
        let earliest = snapshot.map_or(0, |snapshot| snapshot.step);
        self.goal = goal;
        if !is_stale && (earliest..=latest).contains(&self.time.step) {
            return;
        }
        self.time.step = earliest;
        match snapshot {
            Some(snapshot) => self.instance.restore(&snapshot.saved),
            None => self.instance = (self.model.begin)(&self.first, self.time),
        }
        self.settings =
            snapshot.map_or_else(|| self.first.clone().into(), |it| it.settings.clone());
        self.stepped_with = self.settings.clone();
        self.edited_from = snapshot.and_then(|snapshot| snapshot.edited_from);
        let first_step = self.time.first_step;
        self.played = self.edits.partition_point(|edit| first_step + edit.after < earliest);
        (timeline.effort, timeline.played) = (0, self.played);
        self.revision = self.revision.wrapping_add(1);
        self.use_looks();
        self.remember();
    }

    /// What came after `step` is no longer this run's.
    pub(super) fn forget_after(&mut self, step: u64) {
        self.history.forget_after(step);
        if let Some(timeline) = &mut self.timeline {
            timeline.snapshots.forget_after(step);
            timeline.furthest = step;
        }
    }

    fn note_step(&mut self) {
        let Some(timeline) = &mut self.timeline else { return };
        let step = self.time.step;
        if step == 0 {
            (timeline.snapshots, timeline.furthest) = (Snapshots::default(), 0);
        }
        timeline.furthest = timeline.furthest.max(step);
        let had_edits = std::mem::replace(&mut timeline.played, self.played) != self.played;
        timeline.effort += if had_edits { EDITED_STEP } else { 1 };
        let is_due = timeline.effort >= SNAPSHOT_GAP
            && timeline.effort * self.size.area() as u64 >= SNAPSHOT_WORK;
        if !is_due && step != self.time.first_step {
            return;
        }
        timeline.effort = 0;
        let snapshots = &mut timeline.snapshots;
        if snapshots.latest_by(step).is_none_or(|latest| latest.step < step)
            && snapshots.make_room(
                self.instance.bytes(),
                step,
                self.time.first_step,
                timeline.furthest,
            )
        {
            let (saved, settings) = (self.instance.save(), self.settings.clone());
            snapshots.insert(Snapshot { step, saved, settings, edited_from: self.edited_from });
        }
    }
}
