//! A room in the page: the signals that show it, fed by its connection through the mirror.

use std::time::Duration;

use formats::room::{Command, HANDOVER_KEY, Opening, Seat, ServerMessage, Update};
use js_sys::Date;
use leptos::prelude::{Update as _, *};
use routes::Route;
use sim::forest::settings::{ForestScope, ForestSettings};
use sim::forest::{FOREST, Forest};
use sim::settings::Settings;
use sim::settings::common::SCALE;
use sim::{Brush, Moved, Replica};
use ui::browser::storage::{self, Shelf};
use ui::browser::{address, throttle};
use ui::form::Form;
use ui::player::Player;
use ui::site;

use crate::connection::{Connection, State};
use crate::crew::Crew;
use crate::mirror::{Action, Mirror};

/// Keeps a dragged slider well within the server's limit on messages.
const CONFIGURE_REST: Duration = Duration::from_millis(150);
/// What each room that this browser has hosted would be opened again with, by its code.
const HOSTED: Shelf = Shelf("kindling/rooms/2");

const CUT_OFF: &str = "You are not connected to the room, so that has changed nothing.";
const LOCKED: &str = "The host has locked the tools. You can still fly.";

#[derive(Clone, Copy)]
pub struct Session {
    pub connection: Connection,
    pub player: Player,
    pub crew: Crew,
    pub form: Form<ForestScope>,
    pub is_host: bool,
    /// The server's settings. The host's form can be ahead of them.
    pub shown: RwSignal<Settings>,
    pub has_picture: RwSignal<bool>,
    pub locked: RwSignal<bool>,
    pub frozen: RwSignal<bool>,
    pub tool: RwSignal<Brush>,
    pub refusal: RwSignal<Option<String>>,
    pub code: StoredValue<String>,
    mirror: StoredValue<Mirror>,
}

impl Session {
    /// A host who arrives with settings opens the room with them.
    pub fn join(code: &str, is_host: bool, opening: Option<String>) -> Self {
        let form = Form::new(opening.as_deref().unwrap_or("seed=0"));
        let blank = FOREST.settings("width=8&height=8").0;
        let session = Self {
            connection: Connection::new(code),
            player: Player::remote(&FOREST, form, blank.clone()),
            crew: Crew::default(),
            form,
            is_host,
            shown: RwSignal::new(blank),
            has_picture: RwSignal::new(false),
            locked: RwSignal::new(false),
            frozen: RwSignal::new(false),
            tool: RwSignal::new(Brush::Water),
            refusal: RwSignal::new(None),
            code: StoredValue::new(code.into()),
            mirror: StoredValue::new(Mirror::default()),
        };
        Effect::new(move || untrack(|| session.prepare(opening.clone())));
        Effect::new(move || {
            let seat = Seat { id: session.crew.own.get(), ..session.connection.seat() };
            session.connection.set_seat(seat);
            storage::keep(&session.key("seat/1"), &(seat, session.tool.get()));
        });
        session.connection.keep_connected(Callback::new(move |message| session.receive(message)));
        let query = Signal::derive(move || form.query());
        throttle(CONFIGURE_REST, query, Box::new(move |query| session.propose(query)));
        session
    }

    /// Takes up what the browser has kept, before the first connection.
    fn prepare(self, opening: Option<String>) {
        self.frozen.set(stage::prefers_reduced_motion());
        let new_seat = (Seat { id: 0, token: stage::fresh_seed() }, Brush::Water);
        let (seat, tool) = storage::recall(&self.key("seat/1")).unwrap_or(new_seat);
        self.connection.set_seat(seat);
        self.crew.own.set(seat.id);
        self.tool.set(tool);
        if let Some(settings) = opening {
            let handed =
                storage::recall(HANDOVER_KEY).filter(|it: &Opening| it.settings == settings);
            self.connection.open_with(handed.unwrap_or_else(|| settings.into()));
        } else if self.is_host {
            let in_tab = || storage::recall::<String>(&self.key("1")).map(Opening::from);
            if let Some(kept) = HOSTED.recall(&self.code.read_value()).or_else(in_tab) {
                self.form.replace(ForestSettings::from_query(&kept.settings).0);
                self.locked.set(kept.locked);
            }
        }
        self.mirror.set_value(Mirror::new(self.form.query()));
    }

    fn key(self, ending: &str) -> String {
        format!("kindling/room/{}/{ending}", *self.code.read_value())
    }

    fn is_live(self) -> bool {
        self.connection.state.get_untracked() == State::Live
    }

    /// Sends one of the host's commands. A frozen view thaws, or it would seem to have done nothing.
    pub fn send(self, command: &Command) {
        self.refusal.set((!self.is_live()).then(|| CUT_OFF.into()));
        if self.is_live() {
            self.mirror.write_value().note_sent(Date::now());
            self.connection.send(command);
            if self.frozen.get_untracked() && matches!(command, Command::Reset | Command::Step) {
                self.toggle_freeze();
            }
        }
    }

    pub fn fly(self, command: &Command) {
        if self.is_live() {
            self.connection.send(command)
        } else {
            self.refusal.set(Some(CUT_OFF.into()))
        }
    }

    pub fn is_locked_out(self) -> bool {
        !self.is_host && self.locked.get()
    }

    /// The chosen tool, or else a word on why it cannot be used.
    pub fn usable_tool(self) -> Option<Brush> {
        let is_locked_out = untrack(|| self.is_locked_out());
        self.refusal.set(is_locked_out.then(|| LOCKED.into()));
        (!is_locked_out).then(|| self.tool.get_untracked())
    }

    pub fn toggle_freeze(self) {
        self.frozen.set(!self.frozen.get_untracked());
        if !self.frozen.get_untracked() {
            self.connection.send(&self.mirror.write_value().request_snapshot());
        }
    }

    /// Opens the room with the settings and the lock that its controls show.
    pub fn reopen(self) {
        let settings = untrack(|| self.form.query());
        self.connection
            .open_with(Opening { locked: self.locked.get_untracked(), ..settings.into() });
    }

    fn propose(self, query: &str) {
        let command = self.mirror.write_value().propose(query, Date::now());
        let Some(command) = command.filter(|_| self.is_host) else { return };
        if self.has_picture.get_untracked() {
            self.send(&command);
            if !self.is_live() {
                let settings = self.mirror.write_value().take_back();
                self.form.replace(settings);
            }
        } else if self.connection.is_opening() {
            // A room that was refused is tried again as it has been corrected.
            self.reopen();
        }
    }

    fn receive(self, message: ServerMessage) {
        let frozen = self.frozen.get_untracked();
        let actions = self.mirror.write_value().receive(message, frozen, Date::now());
        for action in actions {
            match action {
                Action::Join(id) => {
                    self.crew.own.set(id);
                    self.refusal.update(|refusal| _ = refusal.take_if(|text| text == CUT_OFF));
                    // The address loses its settings, with which a reload would open the room again.
                    address::replace(&site::path(Route::Room(&self.code.read_value())));
                }
                Action::ShowRefusal(reason) => self.refusal.set(Some(reason)),
                Action::Apply(update, moved) => self.apply(&update, moved),
                Action::Count(update, is_everyone) => self.crew.count(&update, is_everyone),
                Action::Send(command) => self.connection.send(&command),
                Action::KeepRules(rules) => {
                    if self.is_host {
                        let opening = Opening { locked: rules.locked, ..rules.settings.into() };
                        HOSTED.keep(&self.code.read_value(), &opening);
                    }
                    self.refusal.update(|refusal| _ = refusal.take_if(|text| text == LOCKED));
                    self.locked.set(rules.locked);
                }
                Action::FillForm(settings) => self.form.replace(settings),
            }
        }
    }

    fn apply(self, update: &Update, moved: Moved) {
        self.crew.count(update, matches!(moved, Moved::To(_)));
        self.crew.fly(&update.helicopters);
        if let Some(rules) = &update.rules {
            let mut settings = FOREST.settings(&rules.settings).0;
            // A pixel size suits one screen, and would crop the others.
            if !self.is_host {
                settings.unset(SCALE);
            }
            self.player
                .command(|stage| stage.act(|replica: &mut Replica| replica.configure(&settings)));
            self.shown.set(settings);
            self.has_picture.set(true);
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
