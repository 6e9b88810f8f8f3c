//! A room in the page: the signals that show it, fed by its connection through the mirror.

use std::time::Duration;

use formats::room::{Command, HANDOVER_KEY, Opening, ServerMessage, Update};
use js_sys::Date;
use leptos::prelude::*;
use routes::Route;
use sim::Moved;
use sim::forest::settings::ForestScope;
use sim::forest::{FOREST, Forest};
use sim::settings::Settings;
use sim::settings::common::PAUSED;
use ui::browser::{address, storage, throttle};
use ui::form::Form;
use ui::player::Player;

use crate::connection::{Connection, State};
use crate::crew::Crew;
use crate::mirror::{Action, Mirror};

/// Keeps a dragged slider well within the server's limit on messages.
const CONFIGURE_REST: Duration = Duration::from_millis(150);

#[derive(Clone, Copy)]
pub struct Session {
    pub connection: Connection,
    pub player: Player,
    pub crew: Crew,
    pub form: Form<ForestScope>,
    pub is_host: bool,
    /// The server's settings. The host's form can be ahead of them.
    pub shown: RwSignal<Settings>,
    pub locked: RwSignal<bool>,
    pub frozen: RwSignal<bool>,
    pub refusal: RwSignal<Option<String>>,
    code: StoredValue<String>,
    mirror: StoredValue<Mirror>,
}

impl Session {
    /// A host who arrives with settings opens the room with them.
    pub fn join(code: &str, is_host: bool, opening: Option<String>) -> Self {
        let form = Form::new(opening.as_deref().unwrap_or_default());
        let session = Self {
            connection: Connection::new(code),
            player: Player::new(&FOREST, form),
            crew: Crew::default(),
            form,
            is_host,
            shown: RwSignal::new(FOREST.settings("width=8&height=8&paused=0").0),
            locked: RwSignal::new(false),
            frozen: RwSignal::new(false),
            refusal: RwSignal::new(None),
            code: StoredValue::new(code.into()),
            mirror: StoredValue::new(Mirror::new(untrack(|| form.query()))),
        };
        Effect::new(move || session.frozen.set(stage::prefers_reduced_motion()));
        Effect::new(move |_| {
            let settings = opening.clone()?;
            let handed =
                storage::recall(HANDOVER_KEY).filter(|it: &Opening| it.settings == settings);
            session.connection.open_with(handed.unwrap_or_else(|| settings.into()));
            Some(())
        });
        session.connection.keep_connected(Callback::new(move |message| session.receive(message)));
        let query = Signal::derive(move || form.query());
        throttle(CONFIGURE_REST, query, Box::new(move |query| session.propose(query)));
        session
    }

    pub fn send(self, command: &Command) {
        self.refusal.set(None);
        self.connection.send(command);
    }

    pub fn toggle_freeze(self) {
        self.frozen.set(!self.frozen.get_untracked());
        if !self.frozen.get_untracked() {
            self.connection.send(&self.mirror.write_value().request_snapshot());
        }
    }

    /// Opens the room again with the settings that it last had, which this tab has kept.
    pub fn reopen(self) {
        let kept = storage::recall(&self.storage_key());
        self.connection.open_with(kept.unwrap_or_else(|| untrack(|| self.form.query())).into());
    }

    fn storage_key(self) -> String {
        format!("kindling/room/{}/1", *self.code.read_value())
    }

    fn propose(self, query: &str) {
        if self.is_host
            && self.connection.state.get_untracked() == State::Live
            && let Some(command) = self.mirror.write_value().propose(query, Date::now())
        {
            self.send(&command);
        }
    }

    fn receive(self, message: ServerMessage) {
        let frozen = self.frozen.get_untracked();
        let actions = self.mirror.write_value().receive(message, frozen, Date::now());
        for action in actions {
            match action {
                Action::Join(id) => {
                    self.crew.own.set(id);
                    // The address loses its settings, with which a reload would open the room again.
                    address::replace(&Route::Room(&self.code.read_value()).path());
                }
                Action::ShowRefusal(reason) => self.refusal.set(Some(reason)),
                Action::Apply(update, moved) => self.apply(&update, moved),
                Action::Send(command) => self.connection.send(&command),
                Action::KeepRules(rules) => {
                    if self.is_host {
                        storage::keep(&self.storage_key(), &rules.settings);
                    }
                    self.locked.set(rules.locked);
                }
                Action::FillForm(settings) => self.form.replace(settings),
            }
        }
    }

    fn apply(self, update: &Update, moved: Moved) {
        if let Moved::To(_) = moved {
            self.crew.keep_only(&update.helicopters);
        }
        self.crew.follow(&update.helicopters, &update.departed);
        if let Some(rules) = &update.rules {
            let mut settings = FOREST.settings(&rules.settings).0;
            // Spelling the pause out keeps the screen from pausing itself for reduced motion.
            settings.set(PAUSED, settings.get(PAUSED));
            self.player.command(|stage| stage.configure(settings.clone()));
            self.shown.set(settings);
        }
        let changes = update.changes.to_vec();
        if moved != Moved::Nowhere || !changes.is_empty() {
            let change = |forest: &mut Forest| match moved {
                Moved::To(_) => forest.restore(&changes),
                _ => forest.follow(update.stepped, &changes),
            };
            self.player.command(|stage| stage.follow(moved, change));
        }
    }
}
