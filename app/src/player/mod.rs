//! A stage inside Leptos, and the parts that every simulation's page puts around it.

mod figure;
mod frame;
#[cfg(feature = "all-islands")]
mod picture;
mod screen;
mod toolbar;

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use sim::Brush;
use sim::settings::Settings;
use sim::settings::common::PAUSED;
use stage::{Stage, Status};

pub use figure::Figure;
pub(crate) use frame::{CopyLink, PlayerFrame};
#[cfg(feature = "all-islands")]
pub(crate) use picture::Picture;
pub use screen::Screen;
pub(crate) use toolbar::{BrushButton, PauseButton, Transport, ZoomButtons};

/// A handle on one stage, shared by the [`Screen`] that mounts it and the controls around it.
#[derive(Clone, Copy)]
pub struct Player {
    /// Empty on the server, and until the screen is in the page.
    stage: StoredValue<Option<SendWrapper<Stage>>>,
    pub status: RwSignal<Status>,
    brush: RwSignal<Option<Brush>>,
    /// A pause that the page chose, for reduced motion. It never enters a link.
    held: RwSignal<bool>,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            stage: StoredValue::new(None),
            status: RwSignal::default(),
            brush: RwSignal::new(None),
            held: RwSignal::new(false),
        }
    }
}

impl Player {
    /// Uses the stage, once there is one.
    pub fn with<T>(self, act: impl FnOnce(&Stage) -> T) -> Option<T> {
        self.stage.try_read_value()?.as_deref().map(act)
    }

    fn command(self, act: impl FnOnce(&Stage)) {
        self.with(act);
    }

    fn is_paused(self, settings: RwSignal<Settings>) -> bool {
        self.held.get() || settings.read().flag(&PAUSED)
    }

    pub(crate) fn set_paused(self, settings: RwSignal<Settings>, paused: bool) {
        self.held.set(false);
        // `paused=0` would override reduced motion for whoever opens the link.
        settings.update(|settings| {
            if paused { _ = settings.set(&PAUSED, "1") } else { settings.unset(&PAUSED) }
        });
    }

    pub(crate) fn toggle_pause(self, settings: RwSignal<Settings>) {
        self.set_paused(settings, !untrack(|| self.is_paused(settings)));
    }
}
