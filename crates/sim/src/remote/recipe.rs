//! All that a newcomer needs to compute a run up to its present step.

use crate::Run;
use crate::edits::{Edit, Edits};
use crate::forest::{Forest, PackedForest};
use crate::settings::Settings;
use crate::settings::common::EDITS;

/// A recipe asks for at most this many cell-steps and edits, which a phone gets through in a second or two.
const MOST_WORK: u64 = 100_000_000;
const MOST_EDITS: u64 = 4000;

#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Recipe {
    /// The query of the settings before any of the edits.
    pub settings: String,
    /// Without one, the run begins as its settings do.
    pub checkpoint: Option<Checkpoint>,
    /// Packed.
    pub edits: String,
    pub step: u64,
}

/// A forest that is already under way. It has no older scars than those of its present fires.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Checkpoint {
    pub step: u32,
    pub forest: PackedForest,
    /// The firebreaks that last.
    pub breaks: Vec<u64>,
}

impl Checkpoint {
    /// Only a forest burns for ever, so no other model needs one.
    pub(super) fn of(run: &Run) -> Option<Self> {
        let forest = run.state::<Forest>().filter(|_| !run.is_warming_up())?;
        let (step, breaks) = (run.time().step.try_into().ok()?, forest.breaks().into());
        Some(Self { step, forest: forest.pack(), breaks })
    }
}

impl Recipe {
    /// The run that a link opens on, with its set-up.
    pub fn of_link(settings: &Settings) -> Self {
        Self::new(settings, None, &Edits::of(settings).list, 0)
    }

    /// A page's run as it is shown. One with a long past is given by its cells.
    pub fn of_run(run: &Run) -> Self {
        let (edits, step) = (run.edits_shown(), run.position());
        match Checkpoint::of(run).filter(|_| fullness(run, run.steps_shown(), edits.len()) > 1.0) {
            None => Self::new(run.first(), None, edits, step),
            checkpoint => Self::new(run.settings(), checkpoint, &[], step),
        }
    }

    pub(super) fn new(
        settings: &Settings,
        checkpoint: Option<Checkpoint>,
        edits: &[Edit],
        step: u64,
    ) -> Self {
        let mut settings = settings.clone();
        settings.unset(EDITS);
        let edits = Edits { list: edits.to_vec(), ..Edits::default() }.pack().unwrap_or_default();
        Self { settings: settings.to_query(), checkpoint, edits, step }
    }
}

/// The share of a recipe's limits that so many steps and edits take.
pub(super) fn fullness(run: &Run, steps: u64, edits: usize) -> f64 {
    let work = steps as f64 * run.size().area() as f64;
    (work / MOST_WORK as f64).max(edits as f64 / MOST_EDITS as f64)
}
