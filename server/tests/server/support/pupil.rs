//! A room's viewer of the current version. It reads its socket only while it is waited on.

use std::collections::BTreeMap;
use std::time::Duration;

use formats::packed::{pack, unpack};
use formats::room::{
    Command, Helicopter, Hello, InitialState, Pilot, Request, Round, Rules, Seat, ServerMessage,
    Update, VERSION, model_of,
};
use futures_util::{SinkExt, StreamExt};
use sim::edits::Edits;
use sim::remote::Journal;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use super::viewer::{Closed, Room, Socket};

pub struct Pupil {
    socket: Socket,
    pub id: u32,
    pub sent: u32,
    pub done: u32,
    pub refusals: Vec<String>,
    pub rules: Rules,
    pub rounds: Vec<Round>,
    pub pilots: BTreeMap<u32, Pilot>,
    pub helicopters: BTreeMap<u32, Helicopter>,
    pub journal: Option<Journal>,
    pub updates: u32,
    pub closed: Option<Closed>,
}

impl Pupil {
    pub async fn host(room: &Room<'_>, initial_state: InitialState) -> Self {
        Self::arrive(
            room,
            &room.cookie,
            Hello { initial_state: Some(initial_state), ..Hello::default() },
        )
        .await
    }

    /// The token also numbers their page.
    pub async fn guest(room: &Room<'_>, token: u32, name: &str) -> Self {
        let hello = Hello {
            seat: Seat { id: 0, token },
            name: name.into(),
            page: token,
            initial_state: None,
        };
        Self::arrive(room, "", hello).await
    }

    pub async fn arrive(room: &Room<'_>, cookie: &str, hello: Hello) -> Self {
        let mut socket = room.connect(VERSION, &[("cookie", cookie)]).await.unwrap();
        socket.send(Message::binary(pack(&hello))).await.unwrap();
        let (id, sent, done, refusals, rules, rounds) = Default::default();
        let (pilots, helicopters, journal, updates, closed) = Default::default();
        let mut pupil = Self {
            socket,
            id,
            sent,
            done,
            refusals,
            rules,
            rounds,
            pilots,
            helicopters,
            journal,
            updates,
            closed,
        };
        pupil.until(|it| it.helicopters.contains_key(&it.id) || it.closed.is_some()).await;
        pupil.sent = pupil.done;
        pupil
    }

    pub fn run(&self) -> &sim::Run {
        self.journal.as_ref().unwrap().run()
    }

    /// Sends a command, and waits until it is done.
    pub async fn ask(&mut self, command: Command) {
        self.sent += 1;
        self.send(Request { number: self.sent, run: self.rules.run, command }).await;
        self.until(|it| it.done == it.sent).await;
    }

    pub async fn send(&mut self, request: Request) {
        self.socket.send(Message::binary(pack(&request))).await.unwrap();
    }

    pub async fn pass_seconds(&mut self, seconds: u32) {
        // Whatever was waiting in the socket comes first.
        self.ask(Command::Refresh).await;
        let end = self.updates + 20 * seconds;
        self.until(|it| it.updates >= end).await;
    }

    pub async fn until(&mut self, is_met: impl Fn(&Self) -> bool) {
        let read = async {
            while !is_met(self) {
                match self.socket.next().await.expect("the socket closed first").unwrap() {
                    Message::Binary(bytes) => self.receive(unpack(&bytes).unwrap()),
                    Message::Close(Some(it)) => {
                        self.closed =
                            Some(Closed { code: it.code.into(), reason: it.reason.to_string() })
                    }
                    _ => {}
                }
            }
        };
        timeout(Duration::from_secs(200), read).await.expect("the wait timed out");
    }

    fn receive(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Welcome { id, done } => (self.id, self.done) = (id, done),
            ServerMessage::Done { number, refusal } => {
                self.done = number;
                self.refusals.extend(refusal);
            }
            ServerMessage::Snapshot(recipe, update) => {
                self.journal = Some(Journal::new(model_of(&recipe.settings), recipe).unwrap());
                self.apply(update);
            }
            ServerMessage::Update(update) => self.apply(update),
        }
    }

    fn apply(&mut self, update: Update) {
        let journal = self.journal.as_mut().unwrap();
        journal.follow(
            update.step,
            Edits::unpack(&update.edits, journal.run().model().schema).unwrap().list,
        );
        while journal.run().is_warming_up() {
            journal.catch_up(u32::MAX);
        }
        assert!(update.fingerprint.is_none_or(|it| it == journal.run().fingerprint()));
        self.updates += 1;
        self.pilots.extend(update.pilots.into_iter().map(|it| (it.id, it)));
        self.helicopters.extend(update.helicopters.into_iter().map(|it| (it.id, it)));
        self.rules = update.rules.unwrap_or_else(|| self.rules.clone());
        self.rounds = update.rounds.unwrap_or_else(|| self.rounds.clone());
    }
}
