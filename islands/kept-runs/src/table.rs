//! The table of kept runs, in the browser's storage.

use std::ops::Range;

use formats::job::WildfireJob;
use leptos::prelude::*;
use ui::browser::storage::{self, Shelf};
use ui::controls::Task;

use crate::run::{KeptRun, differing};

const SHELF: Shelf = Shelf("kindling/wildfire/1");
const NAME: &str = "runs";
/// Runs that were kept while the table was loading, which leaving the page must not lose.
const WAITING: &str = "waiting";
const REMOVED: &str = "kindling/wildfire/removed/1";
const UNCHARTED: &str = "kindling/wildfire/uncharted/1";
const MAX_RUNS: usize = 50;

fn stored(name: &str) -> Vec<KeptRun> {
    SHELF.recall(name).unwrap_or_default()
}

/// Says whether the browser stored it.
pub fn leave_waiting(run: &KeptRun) -> bool {
    let mut waiting = stored(WAITING);
    waiting.push(run.clone());
    SHELF.keep(WAITING, &waiting)
}

/// Whether there is a run to show, or to put back.
pub fn is_any_stored() -> bool {
    [NAME, WAITING].into_iter().any(|name| !stored(name).is_empty())
        || storage::recall(REMOVED).is_some_and(|runs: Vec<(usize, KeptRun)>| !runs.is_empty())
}

#[derive(Clone, Copy)]
pub struct KeptRuns {
    runs: RwSignal<Vec<KeptRun>>,
    /// The latest runs that this tab removed, each with the place that it had.
    removed: RwSignal<Vec<(usize, KeptRun)>>,
    /// Those that this tab leaves off the chart.
    uncharted: RwSignal<Vec<KeptRun>>,
    pub complaint: RwSignal<Option<String>>,
}

impl KeptRuns {
    /// It follows what other tabs keep, so that none writes over another's runs.
    pub fn recall() -> Self {
        let (runs, removed, uncharted, complaint) = Default::default();
        let kept = Self { runs, removed, uncharted, complaint };
        let recall = move || {
            kept.runs.set(stored(NAME));
            kept.uncharted.set(storage::recall(UNCHARTED).unwrap_or_default());
            kept.removed.set(storage::recall(REMOVED).unwrap_or_default());
        };
        // The first run may be added before any effect has had its turn.
        recall();
        storage::follow(recall);
        kept
    }

    pub fn add_waiting(self) {
        let waiting = stored(WAITING);
        if !waiting.is_empty() {
            SHELF.remove(WAITING);
            waiting.into_iter().for_each(|run| self.add(run));
        }
    }

    pub fn add(self, run: KeptRun) {
        if self.runs.read_untracked().len() >= MAX_RUNS {
            let complaint =
                format!("The table holds {MAX_RUNS} runs. Remove some to keep another.");
            return self.complaint.set(Some(complaint));
        }
        // A second press finds the same fire standing still.
        let is_same = |other: &KeptRun| {
            (&other.summary, &other.curve) == (&run.summary, &run.curve)
                && differing(&[other.clone(), run.clone()]).is_empty()
        };
        if !self.runs.read_untracked().iter().any(is_same) {
            self.runs.write().push(run);
        }
        self.store();
    }

    pub fn all(self) -> Vec<KeptRun> {
        self.runs.get()
    }

    pub fn count(self) -> usize {
        self.runs.read().len()
    }

    pub fn is_charted(self, run: &KeptRun) -> bool {
        !self.uncharted.read().contains(run)
    }

    pub fn set_charted(self, run: &KeptRun, is_charted: bool) {
        self.uncharted.update(|uncharted| {
            uncharted.retain(|other| other != run && self.runs.read_untracked().contains(other));
            uncharted.extend((!is_charted).then(|| run.clone()));
            storage::keep(UNCHARTED, uncharted);
        });
    }

    pub fn remove(self, runs: Range<usize>) {
        let place = runs.start;
        self.removed.update(|removed| {
            removed.extend(self.runs.write().drain(runs).map(|run| (place, run)));
            removed.drain(..removed.len().saturating_sub(MAX_RUNS));
        });
        self.store();
    }

    pub fn can_put_back(self) -> bool {
        !self.removed.read().is_empty()
    }

    /// It may overfill the table. An exact copy of a run that is there is left out.
    pub fn put_back(self) {
        self.runs.update(|runs| {
            for (place, run) in self.removed.write().drain(..).rev() {
                if !runs.contains(&run) {
                    runs.insert(place.min(runs.len()), run);
                }
            }
        });
        self.store();
    }

    fn store(self) {
        storage::keep(REMOVED, &*self.removed.read_untracked());
        let is_stored = SHELF.keep(NAME, &*self.runs.read_untracked());
        let complaint =
            "This browser would not store the table, so a reload will lose it. Download it first.";
        self.complaint.set((!is_stored).then(|| complaint.into()));
    }

    pub fn download(self, task: Task, semicolons: bool) {
        let runs = self
            .runs
            .get_untracked()
            .into_iter()
            .map(|run| (run.settings, run.summary, run.is_edited));
        let job = WildfireJob::Runs(runs.collect(), semicolons.into());
        task.download(&job, "wildfire-runs.csv".into());
    }
}
