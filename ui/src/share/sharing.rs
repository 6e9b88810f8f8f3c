//! What is being shared: the run as it was when Share was pressed, with or without its replay.

use leptos::prelude::*;
use sim::settings::common::PAUSED;
use sim::settings::{Problem, Settings};
use sim::{Run, Timeline};

use crate::player::Player;

#[derive(Clone, Copy)]
pub struct Sharing {
    pub(crate) player: Player,
    /// Whether a link shows the fire alone, as a message.
    pub(super) is_message: Signal<bool>,
    /// The step at which Share was pressed, while its sheet is open. The run goes on behind it.
    moment: RwSignal<Option<u64>>,
    /// The visitor's own choice of whether to include the replay.
    pub(super) choice: RwSignal<Option<bool>>,
}

impl Sharing {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            is_message: false.into(),
            moment: RwSignal::default(),
            choice: RwSignal::default(),
        }
    }

    pub fn as_message_if(self, is_message: impl Into<Signal<bool>>) -> Self {
        Self { is_message: is_message.into(), ..self }
    }

    pub(super) fn open(self) {
        self.moment.set(self.player.inspect(Run::position));
    }

    pub(super) fn close(self) {
        self.moment.set(None);
    }

    pub(super) fn is_open(self) -> bool {
        self.moment.read().is_some()
    }

    /// Nothing is read while the sheet is shut, so that a stroke costs no work here.
    fn read<T>(self, read: impl FnOnce(&Timeline, u64) -> T) -> Option<T> {
        let moment = self.moment.get()?;
        self.player.read_controller(|controller| read(controller.timeline(), moment))
    }

    /// Whether the replay has anything that the settings and the set-up lack.
    pub(super) fn has_replay(self) -> bool {
        self.read(|timeline, _| timeline.has_replay()) == Some(true)
    }

    pub(super) fn includes_replay(self) -> bool {
        let is_needed = || self.read(|timeline, _| timeline.needs_replay()) == Some(true);
        self.has_replay() && self.choice.get().unwrap_or_else(is_needed)
    }

    /// All that the visitor did, from just before they began.
    pub(super) fn replay(self) -> Option<Result<Settings, Problem>> {
        self.read(Timeline::replay_to)
    }

    /// The same, opening on the picture that they shared, unless that would take too long to reach.
    pub(super) fn present(self) -> Option<Settings> {
        let mut present = self.read(Timeline::replay_from)?.ok().or_else(|| self.replay()?.ok())?;
        present.copy(PAUSED.name(), &self.player.form.settings());
        Some(present)
    }

    /// What embeds and animations are made of. A set-up's replay adds how far its run has gone.
    pub(super) fn settings(self) -> Settings {
        let replay = (self.includes_replay() || !self.has_replay()).then(|| self.replay()?.ok());
        replay.flatten().unwrap_or_else(|| self.player.form.settings())
    }
}
