//! The handle that a stage's controls share.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use sim::geometry::Point;
use sim::settings::common::PAUSED;
use sim::settings::{AnyModel, Includes, Settings};
use sim::{Brush, Model, Run};
use stage::{Stage, Status};

use crate::form::Form;
use crate::site;

/// A handle on one stage, shared by the `Screen` that mounts it and the controls around it.
#[derive(Clone, Copy)]
pub struct Player {
    pub model: &'static Model,
    pub form: Form,
    pub status: RwSignal<Status>,
    /// The revision of the run's edits, and whether it is still on its way to them.
    pub(crate) revision: Memo<(u32, bool)>,
    pub(super) shares_replay: RwSignal<bool>,
    /// Whether this is a model's own page, with a timeline, presets and an address.
    pub(super) is_page: bool,
    /// Empty on the server, and until the screen is in the page.
    pub(super) stage: StoredValue<Option<SendWrapper<Stage>>>,
    pub(super) brush: RwSignal<Option<Brush>>,
    /// Where the crosshair is while it shows, in CSS pixels from the stage's corner.
    pub aim: RwSignal<Option<Point>>,
    /// A pause that the page chose, for reduced motion. It never enters a link.
    pub(super) auto_paused: RwSignal<bool>,
    /// Whether the form is to take the model's opening, once the stage has been measured.
    pub(super) awaits_opening: RwSignal<bool>,
}

impl Player {
    /// `form` holds `model`'s settings.
    pub fn new<S: Includes<AnyModel>>(model: &'static Model, form: Form<S>) -> Self {
        let status = RwSignal::<Status>::default();
        Self {
            model,
            form: form.widen(),
            status,
            revision: Memo::new(move |_| (status.read().revision, status.read().is_warming_up)),
            shares_replay: RwSignal::new(false),
            is_page: false,
            stage: StoredValue::new(None),
            brush: RwSignal::new(None),
            aim: RwSignal::new(None),
            auto_paused: RwSignal::new(false),
            awaits_opening: RwSignal::new(false),
        }
    }

    /// Opens on the model's showpiece, in a grid shaped like the stage.
    pub fn opening(self) -> Self {
        self.awaits_opening.set(true);
        self
    }

    /// The player of a model's own page, with its form. `rendered` is the query that the page was
    /// made for. A link that chooses nothing gets the opening. Presets leave the `lasting` settings alone.
    pub fn for_page<S: Includes<AnyModel>>(
        model: &'static Model,
        rendered: &str,
        lasting: &[&'static str],
    ) -> (Self, Form<S>) {
        let linked = site::read_link(model.schema, rendered);
        let form = Form::waking_to(page_settings(model, rendered), page_settings(model, &linked));
        let player = Self { is_page: true, ..Self::new(model, form) };
        player.begin_page(rendered.is_empty(), linked.is_empty());
        super::changes::use_presets(player, lasting.into());
        (player, form)
    }

    fn begin_page(self, shows_opening: bool, is_opening: bool) {
        self.awaits_opening.set(shows_opening);
        Effect::new(move || self.awaits_opening.set(is_opening));
        self.follow_in_address();
        super::changes::use_undo(self);
    }

    /// Takes the settings of a link to the page, with a fresh seed, but for the `lasting` ones.
    pub(super) fn open(self, query: &str, lasting: &[&'static str]) {
        let mut settings = (self.model.suit_page)(&self.model.settings(query).0);
        settings.set_seed(stage::fresh_seed());
        lasting.iter().for_each(|name| settings.copy(name, &self.form.settings_untracked()));
        self.form.replace(settings);
    }

    /// Uses the stage, once there is one.
    pub fn with<T>(self, act: impl FnOnce(&Stage) -> T) -> Option<T> {
        self.stage.try_read_value()?.as_deref().map(act)
    }

    pub fn command(self, act: impl FnOnce(&Stage)) {
        self.with(act);
    }

    pub fn act(self, act: impl FnOnce(&mut Run)) {
        self.with(|stage| stage.act(act));
    }

    pub fn inspect<T>(self, look: impl FnOnce(&Run) -> T) -> Option<T> {
        self.with(|stage| stage.inspect(look)).flatten()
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

/// `S` must be the model's scope.
fn page_settings<S>(model: &Model, query: &str) -> Settings<S> {
    let opening = (model.opening)(Model::USUAL_STAGE);
    let (settings, _) = model.settings(if query.is_empty() { &opening } else { query });
    Settings::assume((model.suit_page)(&settings).into_values())
}
