//! The visitor's latest attempt at each challenge, which the tab keeps so that leaving the page does not lose it.

use leptos::prelude::*;
use sim::edits::Edits;
use sim::settings::common::EDITS;
use sim::wildfire::WILDFIRE;
use sim::{Controller, Driver};
use ui::browser::{listen, storage};

use super::attempt::{Attempt, Whose};

/// It holds the edits that the address had, and those that open where the visitor left off.
fn key(attempt: Attempt) -> String {
    format!("kindling/challenge/draft/1?{}", attempt.challenge.get())
}

/// It has the edits that the page took up on opening.
#[derive(Clone, Copy)]
pub struct Draft(RwSignal<Option<Edits>>);

impl Draft {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn holds(self, edits: &Edits) -> bool {
        self.0.read().as_ref() == Some(edits)
    }

    pub fn follow(self, attempt: Attempt) {
        Effect::new(move || _ = untrack(|| self.restore(attempt)));
        // A phone may end a hidden page without another word.
        for event in ["pagehide", "visibilitychange"] {
            listen(event, move |_: &web_sys::Event| _ = untrack(|| keep(attempt)));
        }
    }

    /// A link with other edits than the address had is somebody else's attempt, and stays.
    fn restore(self, attempt: Attempt) -> Option<()> {
        let (addressed, packed): (String, String) = storage::recall(&key(attempt))?;
        let kept = Edits::unpack(&packed, WILDFIRE.schema).ok()?;
        let linked = edits_in_address(attempt);
        // The address follows a stroke a little late, so it may have only the beginning of one.
        let is_behind = |it: Edits| it.is_set_up() && kept.list.starts_with(&it.list);
        let is_same =
            linked == addressed || Edits::unpack(&linked, WILDFIRE.schema).is_ok_and(is_behind);
        if is_same && !packed.is_empty() && attempt.whose.get() != Whose::Solution {
            self.0.set(Some(kept));
            attempt.player.start_over(|values| _ = EDITS.try_write(values, &packed));
        }
        Some(())
    }
}

fn keep(attempt: Attempt) -> Option<bool> {
    if !attempt.is_challenge.get() || attempt.whose.get() != Whose::Visitors {
        return None;
    }
    let present = |it: &Controller| it.timeline().replay_from(it.run().position()).ok();
    let replay = attempt.player.read_controller(present)??;
    // Somebody who only looked at it begins afresh.
    let is_worth_keeping = attempt.score.get().is_some() || !Edits::of(&replay).list.is_empty();
    let edits = if is_worth_keeping { replay.get(EDITS) } else { String::new() };
    Some(storage::keep(&key(attempt), &(edits_in_address(attempt), edits)))
}

fn edits_in_address(Attempt { player, .. }: Attempt) -> String {
    let replay = player.read_controller(Controller::opened_replay).flatten();
    replay.unwrap_or_else(|| player.link()).get(EDITS)
}
