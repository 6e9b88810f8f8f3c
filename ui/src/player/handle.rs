//! The handle that a stage's controls share.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use sim::settings::common::PAUSED;
use sim::settings::{AnyModel, Includes};
use sim::{Brush, Model};
use stage::{Stage, Status};

use crate::form::Form;

/// A handle on one stage, shared by the `Screen` that mounts it and the controls around it.
#[derive(Clone, Copy)]
pub struct Player {
    pub model: &'static Model,
    pub form: Form,
    pub status: RwSignal<Status>,
    /// Empty on the server, and until the screen is in the page.
    pub(super) stage: StoredValue<Option<SendWrapper<Stage>>>,
    pub(super) brush: RwSignal<Option<Brush>>,
    /// A pause that the page chose, for reduced motion. It never enters a link.
    pub(super) auto_paused: RwSignal<bool>,
    /// Whether the form is to take the model's opening, once the stage has been measured.
    pub(super) awaits_opening: bool,
}

impl Player {
    /// `form` holds `model`'s settings.
    pub fn new<S: Includes<AnyModel>>(model: &'static Model, form: Form<S>) -> Self {
        Self {
            model,
            form: form.widen(),
            status: RwSignal::default(),
            stage: StoredValue::new(None),
            brush: RwSignal::new(None),
            auto_paused: RwSignal::new(false),
            awaits_opening: false,
        }
    }

    /// For a page whose link has chosen nothing: it opens on a showpiece shaped like its stage.
    pub fn opening_if(self, awaits_opening: bool) -> Self {
        Self { awaits_opening, ..self }
    }

    /// Uses the stage, once there is one.
    pub fn with<T>(self, act: impl FnOnce(&Stage) -> T) -> Option<T> {
        self.stage.try_read_value()?.as_deref().map(act)
    }

    pub fn command(self, act: impl FnOnce(&Stage)) {
        self.with(act);
    }

    /// The brush that the visitor has chosen, if any.
    pub fn brush(self) -> Option<Brush> {
        self.brush.get()
    }

    pub fn is_paused(self) -> bool {
        self.auto_paused.get() || self.form.get(PAUSED)
    }

    pub fn set_paused(self, paused: bool) {
        self.auto_paused.set(false);
        // `paused=0` would override reduced motion for whoever opens the link.
        if paused { self.form.set(PAUSED, true) } else { self.form.unset(PAUSED) }
    }

    pub fn toggle_pause(self) {
        self.set_paused(!untrack(|| self.is_paused()));
    }
}
