//! This viewer's copy of the room, kept the same as the server's.

use std::time::Duration;

use formats::room::{Command, ServerMessage, Rules, Update};
use js_sys::Date;
use leptos::prelude::*;
use sim::forest::Forest;
use sim::forest::settings::SCHEMA;
use sim::settings::Settings;
use sim::settings::common::PAUSED;

use super::connection::{Connection, State};
use super::crew::Crew;
use crate::browser::{address, storage, throttle};
use crate::controls::Form;
use crate::player::Player;

/// Keeps a dragged slider well within the server's limit on messages.
const CONFIGURE_REST: Duration = Duration::from_millis(150);
/// For this many milliseconds after an edit, settings from the server are only its echo.
const ECHO_TIME: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct Mirror {
    pub connection: Connection,
    pub player: Player,
    pub crew: Crew,
    pub form: Form,
    pub is_host: bool,
    /// The server's settings. The host's form can be ahead of them.
    pub shown: RwSignal<Settings>,
    pub locked: RwSignal<bool>,
    pub frozen: RwSignal<bool>,
    pub refusal: RwSignal<Option<String>>,
    ledger: StoredValue<Ledger>,
}

#[derive(Default)]
struct Ledger {
    path: String,
    /// The number of the update that can be applied next. None while a snapshot is awaited.
    next: Option<u32>,
    has_picture: bool,
    /// The server's settings, as it last spelled them.
    settings: String,
    /// The form's settings when they were last sent or adopted, and when they were last sent.
    agreed: String,
    edited_at: f64,
}

impl Mirror {
    /// A host who arrives with settings opens the room with them.
    pub fn join(code: &str, is_host: bool, opening: Option<String>) -> Self {
        let form = Form::provide(&SCHEMA, opening.as_deref().unwrap_or_default());
        let agreed = form.settings.read_untracked().to_query();
        let mirror = Self {
            connection: Connection::new(code, opening),
            player: Player::default(),
            crew: Crew::default(),
            form,
            is_host,
            shown: RwSignal::new(Settings::from_query(&SCHEMA, "width=8&height=8&paused=0").0),
            locked: RwSignal::new(false),
            frozen: RwSignal::new(false),
            refusal: RwSignal::new(None),
            ledger: StoredValue::new(Ledger {
                path: format!("/room/{code}"),
                agreed,
                ..Ledger::default()
            }),
        };
        Effect::new(move || mirror.frozen.set(stage::prefers_reduced_motion()));
        mirror.connection.keep_up(Callback::new(move |news| mirror.hear(news)));
        let query = Signal::derive(move || form.settings.read().to_query());
        throttle(CONFIGURE_REST, query, Box::new(move |query| mirror.propose(query)));
        mirror
    }

    pub fn send(self, command: &Command) {
        self.refusal.set(None);
        self.connection.send(command);
    }

    pub fn toggle_freeze(self) {
        self.frozen.set(!self.frozen.get_untracked());
        if !self.frozen.get_untracked() {
            self.refresh();
        }
    }

    /// With the settings that it last had, which this tab has kept.
    pub fn reopen(self) {
        let kept = storage::recall(&self.storage_key());
        self.connection
            .reopen(kept.unwrap_or_else(|| self.form.settings.read_untracked().to_query()));
    }

    fn storage_key(self) -> String {
        format!("kindling{}/1", self.ledger.read_value().path)
    }

    fn refresh(self) {
        self.ledger.write_value().next = None;
        self.connection.send(&Command::Refresh);
    }

    fn propose(self, query: &str) {
        if self.is_host
            && query != self.ledger.read_value().agreed
            && self.connection.state.get_untracked() == State::Live
        {
            self.ledger.update_value(|ledger| {
                (ledger.agreed, ledger.edited_at) = (query.into(), Date::now())
            });
            self.send(&Command::Configure(query.into()));
        }
    }

    fn hear(self, news: ServerMessage) {
        let is_frozen = self.frozen.get_untracked() && self.ledger.read_value().has_picture;
        match news {
            ServerMessage::Welcome { id } => {
                self.crew.own.set(id);
                // Or a reload would open the room again, with its first settings.
                address::replace(&self.ledger.read_value().path);
            }
            ServerMessage::Refused(reason) => {
                self.refusal.set(Some(reason));
                self.adopt();
            }
            ServerMessage::Snapshot { state: update, .. } | ServerMessage::Update(update) if is_frozen => {
                _ = update.rules.map(|rules| self.note(rules));
            }
            ServerMessage::Snapshot { step, state } => {
                self.crew.keep_only(&state.helicopters);
                self.apply(state, Some(step));
            }
            ServerMessage::Update(update) => {
                let next = self.ledger.read_value().next;
                match next {
                    Some(number) if number == update.number => self.apply(update, None),
                    Some(_) => self.refresh(),
                    None => {}
                }
            }
        }
    }

    fn apply(self, update: Update, snapshot_step: Option<u64>) {
        self.ledger.update_value(|ledger| {
            (ledger.next, ledger.has_picture) = (Some(update.number.wrapping_add(1)), true)
        });
        self.crew.follow(&update.helicopters, &update.departed);
        if let Some(rules) = update.rules {
            let mut settings = Settings::from_query(&SCHEMA, &rules.settings).0;
            // Spelled out, so that the screen does not pause itself for reduced motion.
            _ = settings.set_number(&PAUSED, settings.number(&PAUSED));
            self.player.with(|stage| stage.show(&settings));
            self.shown.set(settings);
            self.note(rules);
        }
        let changes = update.changes.to_vec();
        if snapshot_step.is_some() || update.stepped || !changes.is_empty() {
            let amend = |forest: &mut Forest| match snapshot_step {
                Some(step) => forest.restore(step, &changes),
                None => forest.follow(update.stepped, &changes),
            };
            self.player.with(|stage| stage.amend(amend));
        }
    }

    fn note(self, Rules { settings, locked }: Rules) {
        if self.is_host {
            storage::keep(&self.storage_key(), &settings);
        }
        self.locked.set(locked);
        self.ledger.write_value().settings = settings;
        if Date::now() > self.ledger.read_value().edited_at + ECHO_TIME {
            self.adopt();
        }
    }

    /// Puts the server's settings in the form.
    fn adopt(self) {
        let settings = Settings::from_query(&SCHEMA, &self.ledger.read_value().settings).0;
        self.ledger.write_value().agreed = settings.to_query();
        self.form.settings.set(settings);
    }
}
