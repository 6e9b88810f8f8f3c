//! The attempt on the stage, and the ways to begin another.

use leptos::prelude::*;
use sim::edits::Edits;
use sim::settings::Values;
use sim::settings::common::EDITS;
use sim::wildfire::Wildfire;
use sim::wildfire::challenge::ChallengeName;
use sim::wildfire::challenge::PUZZLES;
use sim::wildfire::challenge::Score;
use sim::wildfire::challenge::answers::challenge_of;
use sim::wildfire::settings::{CHALLENGE, CREW, NAME, SOLUTION, WildfireScope};
use sim::{Brush, Controller, Driver};
use ui::browser::keys;
use ui::form::Form;
use ui::player::Player;
use ui::site;

use super::draft::Draft;
use super::sending::fresh;
use crate::watch::watch;

#[derive(Clone, Copy, PartialEq)]
pub enum Whose {
    Visitors,
    Replay,
    Solution,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub player: Player,
    pub form: Form<WildfireScope>,
    pub is_challenge: Memo<bool>,
    /// The query that is the same for every attempt at it.
    pub challenge: Memo<String>,
    pub standing: Memo<Option<Score>>,
    /// There is one once the fire is out.
    pub score: Memo<Option<Score>>,
    pub whose: Memo<Whose>,
}

impl Attempt {
    pub fn follow(player: Player, form: Form<WildfireScope>) -> Self {
        let is_challenge = Memo::new(move |_| form.settings().is_challenge());
        let challenge = Memo::new(move |_| match is_challenge.get() {
            true => challenge_of(&form.settings()).to_short_query(),
            false => String::new(),
        });
        let (standing, score) =
            (watch(player, Wildfire::score_so_far), watch(player, Wildfire::score));
        let is_arriving = Memo::new(move |_| player.status.read().is_warming_up);
        let draft = Draft::new();
        let whose = Memo::new(move |_| {
            let replay = player.read_controller(Controller::opened_replay).flatten();
            match replay {
                _ if form.get(SOLUTION) => Whose::Solution,
                Some(replay) if !draft.holds(&Edits::of(&replay)) => Whose::Replay,
                _ => Whose::Visitors,
            }
        });
        let attempt = Self {
            player,
            form,
            is_challenge,
            challenge,
            standing,
            // Until a new run has its first picture, the reading is still that of the last.
            score: Memo::new(move |_| score.get().filter(|_| !is_arriving.get())),
            whose,
        };
        // A challenge has other tools than the rest of the page. A stray tap should not spoil a replay.
        Effect::new(move || {
            let brush =
                (is_challenge.get() && whose.get() == Whose::Visitors).then_some(Brush::Line);
            // A stroke in a replay makes it the visitor's, and keeps its tool.
            if brush.is_none() || untrack(|| player.brush()) != Some(Brush::Drop) {
                player.choose_brush(brush);
            }
            player.command(|stage| stage.hurry(0.0));
        });
        // The presets are below the picture, which a challenge begins with.
        let name = Memo::new(move |_| form.get(CHALLENGE));
        let show = |name: &ChallengeName, _: Option<&ChallengeName>, _| {
            if name.is_puzzle() {
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        };
        Effect::watch(move || name.get(), show, false);
        draft.follow(attempt);
        attempt
    }

    pub fn name(self) -> ChallengeName {
        self.form.get(CHALLENGE)
    }

    /// All that has been done, packed, from just before it began.
    pub fn edits(self) -> Option<String> {
        let replay = |it: &Controller| it.timeline().replay_to(it.run().position()).ok();
        Some(self.player.read_controller(replay)??.get(EDITS))
    }

    fn begin(self, change: impl FnOnce(&mut Values)) {
        self.player.start_over(|values| {
            values.reset(SOLUTION.name());
            change(values);
        });
        keys::pass_focus("button[name=paused]");
    }

    pub fn try_again(self) {
        // Neither the name nor the crew of somebody's replay is the visitor's.
        let is_theirs = self.whose.get_untracked() == Whose::Replay;
        self.begin(|values| {
            [NAME.name(), CREW.name()]
                .into_iter()
                .filter(|_| is_theirs)
                .for_each(|it| values.reset(it))
        });
    }

    pub fn watch_replay(self, edits: &String) {
        self.begin(|values| {
            _ = EDITS.try_write(values, edits);
            values.set_paused(false);
        });
    }

    pub fn watch_solution(self) {
        self.begin(|values| {
            SOLUTION.write(values, &true);
            values.set_paused(false);
        });
    }

    /// It is a page of its own, so that Back returns to this one.
    pub fn open_another(self) {
        let mut settings = fresh(self);
        CHALLENGE.write(&mut settings, &ChallengeName::Daily);
        settings.set_seed(stage::fresh_seed() % PUZZLES);
        settings.reset(CREW.name());
        _ = window().location().assign(&site::address_of(&settings));
    }
}
