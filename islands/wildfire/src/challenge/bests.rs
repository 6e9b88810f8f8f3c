//! The visitor's best attempt at each challenge, and their streak, in the browser's storage.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use sim::wildfire::challenge::date::Date;
use sim::wildfire::challenge::{ChallengeName, Score};
use ui::browser::storage::{self, Shelf};

use super::attempt::{Attempt, Whose};

const SHELF: Shelf = Shelf("kindling/challenges/1");
/// The oldest make way beyond this.
const MAX_BESTS: usize = 1000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Best {
    challenge: String,
    pub score: Score,
    /// Packed.
    pub edits: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Record {
    bests: Vec<Best>,
    /// The dates whose puzzle was won on the day.
    won: Vec<u32>,
}

impl Record {
    const NAME: &str = "record";

    fn recall() -> Self {
        SHELF.recall(Self::NAME).unwrap_or_default()
    }

    fn add(&mut self, best: Best) {
        let is_rival = |other: &Best| other.challenge == best.challenge;
        if !self.bests.iter().any(|it| is_rival(it) && it.score.rank() >= best.score.rank()) {
            self.bests.retain(|other| !is_rival(other));
            self.bests.drain(..(self.bests.len() + 1).saturating_sub(MAX_BESTS));
            self.bests.push(best);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Bests {
    record: RwSignal<Record>,
    pub complaint: RwSignal<Option<String>>,
}

impl Bests {
    /// It notes each of the visitor's own results, and follows what other tabs note.
    pub fn follow(attempt: Attempt) -> Self {
        let bests = Self { record: RwSignal::default(), complaint: RwSignal::default() };
        storage::follow(move || bests.record.set(Record::recall()));
        Effect::new(move || {
            if let Some(score) = attempt.score.get()
                && attempt.whose.get_untracked() == Whose::Visitors
            {
                untrack(|| bests.note(attempt, score));
            }
        });
        bests
    }

    fn note(self, attempt: Attempt, score: Score) {
        let (mut record, today) = (Record::recall(), stage::today());
        let is_todays =
            attempt.name() == ChallengeName::Daily && attempt.form.settings().seed() == today;
        if is_todays && score.is_win() && !record.won.contains(&today) {
            record.won.push(today);
        }
        record.add(Best {
            challenge: attempt.challenge.get(),
            score,
            edits: attempt.edits().unwrap_or_default(),
        });
        let complaint = "This browser would not store your result, so a reload will lose it.";
        self.complaint.set((!SHELF.keep(Record::NAME, &record)).then(|| complaint.into()));
        self.record.set(record);
    }

    pub fn of(self, challenge: &str) -> Option<Best> {
        self.record.read().bests.iter().find(|best| best.challenge == challenge).cloned()
    }

    pub fn streak(self) -> usize {
        let record = self.record.read();
        // The server has no record, and no visitor's date to ask for.
        let today = record.won.first().and_then(|_| Date::of_seed(stage::today()));
        today.map_or(0, |today| today.streak(|date| record.won.contains(&date.seed())))
    }
}
