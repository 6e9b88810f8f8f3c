//! A room in the page: the signals that show it, and the messages that feed them.

use std::any::Any;
use std::time::Duration;

use formats::room::{
    Command, InitialState, Phase, Round, Rules, Seat, ServerMessage, Update, model_of, tools_of,
};
use js_sys::Date;
use leptos::prelude::{Update as _, *};
use routes::Route;
use serde::{Deserialize, Serialize};
use sim::edits::Edits;
use sim::remote::{Recipe, Replica};
use sim::settings::common::{PAUSED, SCALE};
use sim::settings::{AnyModel, Includes, Scope};
use sim::{Brush, Model};
use ui::browser::{address, listen};
use ui::form::Form;
use ui::player::Player;
use ui::site;

use crate::connection::{Connection, State};
use crate::crew::Crew;
use crate::flying::use_flying;
use crate::outbox::Outbox;
use crate::stored::{self, KeptSeat};

/// Milliseconds between requests, which keeps well within any server's limit on messages.
const REQUEST_GAP: f64 = 110.0;
const POLL_INTERVAL: Duration = Duration::from_millis(30);
const KEEP_EVERY: Duration = Duration::from_secs(3);
const REFUSAL_STAYS: Duration = Duration::from_secs(6);

const CUT_OFF: &str = "You are not connected to the room, so that has changed nothing.";
const TOO_MANY: &str = "Too many orders are waiting. Let them be sent first.";

/// What the server knew when it made the page.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ticket {
    pub code: String,
    pub link: String,
    pub is_host: bool,
    /// A host who arrives with settings opens the room with them.
    pub opening: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub connection: Connection,
    pub player: Player,
    pub crew: Crew,
    pub is_host: bool,
    pub ticket: StoredValue<Ticket>,
    /// The server's. The host's form can be ahead of their settings.
    pub rules: RwSignal<Rules>,
    pub phase: Memo<Phase>,
    pub rounds: RwSignal<Vec<Round>>,
    pub has_picture: RwSignal<bool>,
    pub frozen: RwSignal<bool>,
    pub refusal: RwSignal<Option<String>>,
    exchange: StoredValue<Exchange>,
}

#[derive(Default)]
struct Exchange {
    outbox: Outbox,
    sent_at: f64,
    /// The number of the update that can be applied next. None while a snapshot is awaited.
    next_update: Option<u32>,
    /// The form's settings when they were last sent or filled in.
    agreed: String,
    refusal_timer: Option<TimeoutHandle>,
}

impl Session {
    /// `S` is the model's scope.
    pub fn join<S: Scope + Includes<AnyModel>>(
        model: &'static Model,
        ticket: Ticket,
    ) -> (Self, Form<S>) {
        let form = Form::<S>::new(ticket.opening.as_deref().unwrap_or("seed=0"));
        let (strokes, rules) = (StoredValue::new(Vec::new()), RwSignal::<Rules>::default());
        let pass_on = Callback::new(move |command| strokes.write_value().push(command));
        let session = Self {
            connection: Connection::new(&ticket.code),
            player: Player::remote(model, form, pass_on),
            crew: Crew::default(),
            is_host: ticket.is_host,
            ticket: StoredValue::new(ticket),
            rules,
            phase: Memo::new(move |_| rules.read().phase),
            rounds: RwSignal::default(),
            has_picture: RwSignal::new(false),
            frozen: RwSignal::new(false),
            refusal: RwSignal::new(None),
            exchange: StoredValue::default(),
        };
        let fly = use_flying(session, strokes);
        Effect::new(move || {
            untrack(|| session.prepare());
            set_interval(fly, POLL_INTERVAL);
            set_interval(move || session.send_next(), POLL_INTERVAL);
            set_interval(move || session.keep_room(), KEEP_EVERY);
        });
        Effect::new(move || session.keep_seat());
        Effect::new(move || session.propose(form.query()));
        listen("pagehide", move |_: &web_sys::Event| session.keep_room());
        session
            .connection
            .keep_connected(Callback::new(move |message| untrack(|| session.receive(message))));
        (session, form)
    }

    pub fn code(self) -> String {
        self.ticket.read_value().code.clone()
    }

    /// Takes up what the browser has kept, before the first connection.
    fn prepare(self) {
        self.frozen.set(stage::prefers_reduced_motion());
        let KeptSeat { seat, name, tool } = stored::recall_seat(&self.code());
        self.connection.set_seat(seat, name);
        self.crew.own.set(seat.id);
        let tools = tools_of(self.player.model);
        let usual = if tools.contains(&Brush::Line) { Brush::Line } else { Brush::Water };
        self.player.choose_brush(tool.filter(|tool| tools.contains(tool)).or(Some(usual)));

        let linked = self.ticket.read_value().opening.clone();
        let kept = stored::recall_room(&self.code()).filter(|_| self.is_host);
        let is_new = linked.is_some() && kept.is_none();
        if let Some(opening) = kept.or_else(|| linked.map(stored::handed_over))
            && self.is_own_model(&opening.rules)
        {
            self.rules.set(opening.rules.clone());
            self.fill_form();
            if is_new {
                self.connection.open_with(opening);
            }
        }
        self.exchange.write_value().agreed = self.player.form.query();
    }

    /// If it is not, the page is loaded again for the model that it is.
    fn is_own_model(self, rules: &Rules) -> bool {
        let is_own = model_of(&rules.settings).name() == self.player.model.name();
        if !is_own {
            _ = window()
                .location()
                .replace(&site::link(Route::Room(&self.code()), &rules.settings));
        }
        is_own
    }

    fn keep_seat(self) {
        if let (Some(pilot), tool) = (self.crew.own_pilot(), self.player.brush()) {
            let seat = Seat { id: pilot.id, ..self.connection.seat() };
            self.connection.set_seat(seat, pilot.name.clone());
            stored::keep_seat(&self.code(), &KeptSeat { seat, name: pilot.name, tool });
        }
    }

    /// The room as this page last saw it.
    fn as_opening(self) -> Option<InitialState> {
        let recipe =
            |driver: &dyn sim::Driver| (driver as &dyn Any).downcast_ref::<Replica>()?.recipe();
        Some(InitialState {
            recipe: Some(self.player.with(|stage| stage.inspect(recipe))???),
            rules: self.rules.get_untracked(),
            pilots: self.crew.pilots.get_untracked(),
            rounds: self.rounds.get_untracked(),
        })
    }

    fn keep_room(self) {
        if self.is_host
            && let Some(opening) = self.as_opening()
        {
            stored::keep_room(&self.code(), &opening);
        }
    }

    /// Opens the room as it was, with the settings that its controls show. A round that was under
    /// way is paused, so that the class can come back first.
    pub fn reopen(self) {
        let mut settings = self.player.form.settings_untracked();
        let kept = self.as_opening().or_else(|| stored::recall_room(&self.code()));
        let mut opening = kept.unwrap_or_else(|| stored::handed_over(settings.to_query()));
        if opening.rules.phase == Phase::Playing {
            settings.set_paused(true);
        }
        opening.rules.settings = settings.to_query();
        self.connection.open_with(opening);
    }

    pub fn refuse(self, reason: &str) {
        self.refusal.set(Some(reason.into()));
        let timer = set_timeout_with_handle(move || self.refusal.set(None), REFUSAL_STAYS).ok();
        std::mem::replace(&mut self.exchange.write_value().refusal_timer, timer)
            .inspect(|old| old.clear());
    }

    /// It waits out a dropped connection, but not a room that has closed. It says whether it will be sent.
    pub fn send(self, command: Command) -> bool {
        // A frozen view thaws, or these would seem to have done nothing.
        let thaws = matches!(command, Command::Reset | Command::Step | Command::Start);
        if matches!(*self.connection.state.read_untracked(), State::Ended(..)) {
            self.refuse(CUT_OFF);
            return false;
        }
        if !self.exchange.write_value().outbox.post(self.rules.read_untracked().run, command) {
            self.refuse(TOO_MANY);
            return false;
        }
        if thaws && self.frozen.get_untracked() {
            self.toggle_freeze();
        }
        self.send_next();
        true
    }

    fn send_next(self) {
        let (mut exchange, now) = (self.exchange.write_value(), Date::now());
        if self.connection.state.get_untracked() == State::Live
            && (now - exchange.sent_at).abs() >= REQUEST_GAP
            && let Some(request) = exchange.outbox.next_to_send()
        {
            self.connection.send(request);
            exchange.sent_at = now;
        }
    }

    pub fn toggle_freeze(self) {
        self.frozen.set(!self.frozen.get_untracked());
        if !self.frozen.get_untracked() {
            self.request_snapshot();
        }
    }

    fn request_snapshot(self) {
        self.exchange.write_value().next_update = None;
        self.send(Command::Refresh);
    }

    /// Sends the host's form, if they have changed it.
    fn propose(self, query: String) {
        let agreed = std::mem::replace(&mut self.exchange.write_value().agreed, query.clone());
        if agreed == query || !self.is_host {
            return;
        }
        if self.has_picture.get_untracked() {
            if !self.send(Command::Configure(query)) {
                untrack(|| self.fill_form());
            }
        } else if self.connection.is_opening.get_untracked() {
            // A room that was refused is tried again as it has been corrected.
            self.reopen();
        }
    }

    fn fill_form(self) {
        let settings = self.player.model.settings(&self.rules.read().settings).0;
        let query = settings.to_query();
        if !self.exchange.read_value().outbox.is_configuring() && query != self.player.form.query()
        {
            self.exchange.write_value().agreed = query;
            self.player.form.replace(settings);
        }
    }

    fn receive(self, message: ServerMessage) {
        match message {
            ServerMessage::Welcome { id, done } => {
                self.exchange.write_value().outbox.resume(done);
                self.crew.own.set(id);
                self.refusal.set(None);
                // The address loses its settings, with which a reload would open the room again.
                address::replace(&site::path(Route::Room(&self.code())));
            }
            ServerMessage::Done { number, refusal } => {
                self.exchange.write_value().outbox.acknowledge(number);
                if let Some(reason) = refusal {
                    self.refuse(&reason);
                }
                self.fill_form();
            }
            ServerMessage::Snapshot(recipe, update) => {
                if update.rules.as_ref().is_some_and(|rules| self.is_own_model(rules)) {
                    self.apply(update, Some(recipe));
                }
            }
            ServerMessage::Update(update) => {
                let expected = self.exchange.read_value().next_update;
                match expected {
                    Some(number) if number == update.number => self.apply(update, None),
                    Some(_) => self.request_snapshot(),
                    None => {}
                }
            }
        }
    }

    /// A frozen view takes no cells once it has a picture, but still follows all else.
    fn apply(self, mut update: Update, recipe: Option<Recipe>) {
        self.exchange.write_value().next_update = Some(update.number.wrapping_add(1));
        let is_frozen = self.frozen.get() && self.has_picture.get();
        self.crew.follow(&update, recipe.is_some(), is_frozen);
        let has_room_changed = update.rules.is_some() || update.rounds.is_some();
        if let Some(rounds) = update.rounds.take() {
            self.rounds.set(rounds);
        }
        if let Some(rules) = update.rules.take() {
            self.rules.set(rules);
            self.fill_form();
        }
        if !is_frozen && !self.update_run(&update, recipe, has_room_changed) {
            self.request_snapshot();
        }
        if has_room_changed {
            self.keep_room();
        }
    }

    /// Brings the page's own run up to date, and says whether it agrees with the server's.
    fn update_run(self, update: &Update, recipe: Option<Recipe>, has_room_changed: bool) -> bool {
        let Ok(Edits { list, .. }) = Edits::unpack(&update.edits, self.player.model.schema) else {
            return false;
        };
        if has_room_changed
            || !list.is_empty()
            || self.player.inspect(sim::Run::position) != Some(update.step)
        {
            let follow = |replica: &mut Replica| {
                // The server has made a run of the same recipe, so it cannot fail.
                _ = recipe.map(|recipe| replica.begin(recipe));
                if has_room_changed {
                    replica.take_looks(&self.looks());
                }
                replica.follow(update.step, list);
            };
            self.player.command(|stage| stage.act(follow));
            self.has_picture.maybe_update(|has_picture| !std::mem::replace(has_picture, true));
        }
        let agrees = |run: &sim::Run| {
            run.is_warming_up() || update.fingerprint.is_none_or(|it| it == run.fingerprint())
        };
        self.player.inspect(agrees) != Some(false)
    }

    fn looks(self) -> sim::settings::Settings {
        let mut looks = self.player.model.settings(&self.rules.read().settings).0;
        let is_held = looks.get(PAUSED) || self.rules.read().phase == Phase::Lobby;
        looks.set_paused(is_held);
        // A pixel size suits one screen, and would crop the others.
        if !self.is_host {
            looks.unset(SCALE);
        }
        looks
    }
}
