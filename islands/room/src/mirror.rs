//! The rules that keep a viewer's copy of a room the same as the server's. They know of no page.

use formats::room::{Command, Rules, ServerMessage, Update};
use sim::Moved;
use sim::forest::settings::ForestSettings;

/// For this many milliseconds after an edit, settings from the server are only its echo.
const ECHO_TIME: f64 = 1000.0;
/// A command that was sent within this many milliseconds of the last message may not have arrived.
const ROUND_TRIP: f64 = 100.0;
const LOST: &str =
    "The connection was lost, and your last change with it. The controls show the room as it is.";

/// What the page should do about a message.
#[derive(Debug, PartialEq)]
pub enum Action {
    /// The viewer has joined, with this helicopter.
    Join(u32),
    ShowRefusal(String),
    Apply(Update, Moved),
    /// Notes who has come and gone, and nothing else. A snapshot lists everyone.
    Count(Update, bool),
    Send(Command),
    KeepRules(Rules),
    FillForm(ForestSettings),
}

#[derive(Default)]
pub struct Mirror {
    /// The number of the update that can be applied next. None while a snapshot is awaited.
    next_update: Option<u32>,
    has_picture: bool,
    /// The server's settings, as it last spelled them.
    server_query: String,
    /// The form's settings when they were last sent or filled in.
    agreed_query: String,
    /// When settings were last sent, in milliseconds.
    sent_at: Option<f64>,
    /// When any command of the host's was, and when the last message came.
    commanded_at: Option<f64>,
    received_at: f64,
}

impl Mirror {
    pub fn new(form_query: String) -> Self {
        Self { agreed_query: form_query, ..Self::default() }
    }

    /// A frozen view takes no cells once it has a picture, but still follows the rules and the crew.
    pub fn receive(&mut self, message: ServerMessage, frozen: bool, now: f64) -> Vec<Action> {
        let silent_since = std::mem::replace(&mut self.received_at, now);
        let is_snapshot = matches!(message, ServerMessage::Snapshot { .. });
        match message {
            ServerMessage::Welcome { id } => {
                self.sent_at = None;
                let lost = self.commanded_at.take().filter(|&at| at > silent_since - ROUND_TRIP);
                [Action::Join(id)]
                    .into_iter()
                    .chain(lost.map(|_| Action::ShowRefusal(LOST.into())))
                    .collect()
            }
            ServerMessage::Refused(reason) => vec![Action::ShowRefusal(reason), self.fill_form()],
            ServerMessage::Snapshot { state: update, .. } | ServerMessage::Update(update)
                if frozen && self.has_picture =>
            {
                let mut actions = self.follow_rules(update.rules.clone(), now);
                actions.push(Action::Count(update, is_snapshot));
                actions
            }
            ServerMessage::Snapshot { step, state } => self.apply(state, Moved::To(step), now),
            ServerMessage::Update(update) => match self.next_update {
                Some(number) if number == update.number => {
                    let moved = if update.stepped { Moved::OneStep } else { Moved::Nowhere };
                    self.apply(update, moved, now)
                }
                Some(_) => vec![Action::Send(self.request_snapshot())],
                None => Vec::new(),
            },
        }
    }

    /// Updates are ignored until the snapshot comes.
    pub fn request_snapshot(&mut self) -> Command {
        self.next_update = None;
        Command::Refresh
    }

    /// The command that sends the host's form, if it has changed.
    pub fn propose(&mut self, query: &str, now: f64) -> Option<Command> {
        (query != self.agreed_query).then(|| {
            self.agreed_query = query.into();
            self.sent_at = Some(now);
            Command::Configure(query.into())
        })
    }

    pub fn note_sent(&mut self, now: f64) {
        self.commanded_at = Some(now);
    }

    /// The server's settings, for a form whose change could not be sent.
    pub fn take_back(&mut self) -> ForestSettings {
        let settings = ForestSettings::from_query(&self.server_query).0;
        self.agreed_query = settings.to_query();
        settings
    }

    fn apply(&mut self, update: Update, moved: Moved, now: f64) -> Vec<Action> {
        self.next_update = Some(update.number.wrapping_add(1));
        self.has_picture = true;
        let mut actions = self.follow_rules(update.rules.clone(), now);
        actions.insert(0, Action::Apply(update, moved));
        actions
    }

    fn follow_rules(&mut self, rules: Option<Rules>, now: f64) -> Vec<Action> {
        let Some(rules) = rules else { return Vec::new() };
        self.server_query.clone_from(&rules.settings);
        let mut actions = vec![Action::KeepRules(rules)];
        if self.sent_at.is_none_or(|sent_at| now > sent_at + ECHO_TIME) {
            actions.push(self.fill_form());
        }
        actions
    }

    fn fill_form(&mut self) -> Action {
        Action::FillForm(self.take_back())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn update(number: u32) -> Update {
        Update { number, stepped: true, ..Update::default() }
    }

    fn ruled(number: u32, query: &str) -> Update {
        Update { rules: Some(rules(query)), ..update(number) }
    }

    fn rules(query: &str) -> Rules {
        Rules { settings: query.into(), locked: false }
    }

    fn filled(query: &str) -> Action {
        Action::FillForm(ForestSettings::from_query(query).0)
    }

    /// It holds update 7 of a room whose seed is 1.
    fn joined() -> Mirror {
        let mut mirror = Mirror::default();
        mirror.receive(ServerMessage::Snapshot { step: 40, state: ruled(7, "seed=1") }, false, 0.0);
        mirror
    }

    #[test]
    fn a_missing_update_asks_once_for_a_snapshot_and_nothing_is_applied_until_it_comes() {
        let mut mirror = joined();
        let mut receive = |message| mirror.receive(message, false, 0.0);
        assert_eq!(
            receive(ServerMessage::Update(update(8))),
            [Action::Apply(update(8), Moved::OneStep)]
        );
        assert_eq!(receive(ServerMessage::Update(update(10))), [Action::Send(Command::Refresh)]);
        assert_eq!(receive(ServerMessage::Update(update(9))), []);
        let snapshot = ServerMessage::Snapshot { step: 44, state: update(u32::MAX) };
        assert_eq!(receive(snapshot), [Action::Apply(update(u32::MAX), Moved::To(44))]);
        assert_eq!(
            receive(ServerMessage::Update(update(0))),
            [Action::Apply(update(0), Moved::OneStep)]
        );
    }

    #[test]
    fn a_frozen_view_takes_its_first_picture_and_after_that_only_rules_and_the_crew() {
        let mut mirror = Mirror::default();
        let first =
            mirror.receive(ServerMessage::Snapshot { step: 3, state: update(1) }, true, 0.0);
        assert_eq!(first, [Action::Apply(update(1), Moved::To(3))]);
        let later = mirror.receive(ServerMessage::Update(ruled(2, "seed=2")), true, 0.0);
        let crew = Action::Count(ruled(2, "seed=2"), false);
        assert_eq!(later, [Action::KeepRules(rules("seed=2")), filled("seed=2"), crew]);
    }

    #[test]
    fn a_command_sent_into_a_dead_line_is_reported_on_coming_back() {
        let mut mirror = joined();
        let welcome = ServerMessage::Welcome { id: 1 };
        mirror.note_sent(2000.0);
        let actions = mirror.receive(welcome.clone(), false, 6000.0);
        assert_eq!(actions, [Action::Join(1), Action::ShowRefusal(LOST.into())]);
        mirror.note_sent(6100.0);
        mirror.receive(ServerMessage::Update(update(8)), false, 7000.0);
        assert_eq!(mirror.receive(welcome, false, 13_000.0), [Action::Join(1)]);
    }

    #[test]
    fn an_echo_leaves_the_hosts_form_alone_but_a_later_change_or_a_refusal_fills_it() {
        let mut mirror = joined();
        assert_eq!(mirror.propose("seed=2", 5000.0), Some(Command::Configure("seed=2".into())));
        let echo = mirror.receive(ServerMessage::Update(ruled(8, "seed=2")), false, 5900.0);
        assert!(!echo.contains(&filled("seed=2")));
        let refusal = mirror.receive(ServerMessage::Refused("No.".into()), false, 5950.0);
        assert_eq!(refusal, [Action::ShowRefusal("No.".into()), filled("seed=2")]);
        let later = mirror.receive(ServerMessage::Update(ruled(9, "seed=3")), false, 6100.0);
        assert!(later.contains(&filled("seed=3")));
    }

    #[test]
    fn settings_that_came_from_the_server_are_not_sent_back() {
        let shown = ForestSettings::from_query("seed=1").0.to_query();
        assert_eq!(joined().propose(&shown, 0.0), None);
    }
}
