//! One game in the page: commands go in, and the view, the message and the effects come out.

use game::{Command, Event, Game, GameScope, Place, View};
use leptos::prelude::*;
use sim::settings::common::SEED;
use ui::browser::storage::{self, Shelf};
use ui::form::Form;

use crate::story;

/// A game is kept as its commands, under its seed, and resumed by playing them again.
const GAMES: Shelf = Shelf("kindling/flashlight/2");
/// The seed and the commands of a tab's one game.
const TAB_KEY_1: &str = "kindling/flashlight/1";

/// A saved game has this many presses of the flashlight, of which the last lights it.
const SAVED_PRESSES: usize = 3;

/// Bumping into trees takes no turn, so the last turn alone would not bound a saved game.
const MAX_COMMANDS: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Session {
    form: Form<GameScope>,
    /// Empty on the server.
    game: StoredValue<Option<(Game, Vec<u8>)>>,
    /// What this tab last saw on the shelf.
    saved: StoredValue<Option<Vec<u8>>>,
    pub view: RwSignal<Option<View>>,
    pub message: RwSignal<String>,
    pub last: RwSignal<Move>,
    /// The line of the introduction that is on show.
    pub line: RwSignal<Option<usize>>,
    /// Where a tap has sent the player, on the map.
    pub goal: RwSignal<Option<Place>>,
}

/// The latest command's doings, for the animations.
#[derive(Clone, Default)]
pub struct Move {
    pub number: u32,
    /// How far the player went.
    pub step: Place,
    pub events: Vec<Event>,
    /// Where the monster was seen before the move.
    pub monster: Option<Place>,
}

impl Session {
    /// A link with no seed goes on with the latest game.
    pub fn resume(form: Form<GameScope>, has_seed: bool) -> Self {
        let (game, saved, view, message, last, line, goal) = Default::default();
        let session = Self { form, game, saved, view, message, last, line, goal };
        Effect::new(move || {
            if let Some((seed, commands)) = storage::recall::<(u32, Vec<u8>)>(TAB_KEY_1)
                && !GAMES.names().contains(&seed.to_string())
            {
                GAMES.keep(&seed.to_string(), &commands);
            }
            if let Some(Ok(latest)) =
                GAMES.names().first().filter(|_| !has_seed).map(|it| it.parse())
            {
                form.set(SEED, latest);
            }
            session.saved.set_value(GAMES.recall(&session.name()));
            let commands = session.saved.get_value().unwrap_or_default();
            session.line.set(commands.is_empty().then_some(0));
            session.begin(commands);
        });
        session
    }

    fn name(self) -> String {
        self.form.settings_untracked().seed().to_string()
    }

    pub fn try_again(self) {
        if self.may_leave("Give up this game, and start it again?") {
            self.start_afresh();
        }
    }

    pub fn new_forest(self) {
        if self.may_leave("Give up this game for a new forest?") {
            self.form.reseed();
            self.start_afresh();
        }
    }

    fn may_leave(self, question: &str) -> bool {
        self.catch_up();
        let is_under_way = |(game, commands): &(Game, Vec<u8>)| {
            !commands.is_empty() && game.view().ending.is_none()
        };
        !self.game.read_value().as_ref().is_some_and(is_under_way)
            || window().confirm_with_message(question) == Ok(true)
    }

    fn start_afresh(self) {
        self.save(&Vec::new());
        self.begin(Vec::new());
    }

    fn save(self, commands: &Vec<u8>) {
        GAMES.keep(&self.name(), commands);
        self.saved.set_value(GAMES.recall(&self.name()));
    }

    /// Takes up the game as another tab has since saved it, and says whether one has.
    fn catch_up(self) -> bool {
        let saved: Option<Vec<u8>> = GAMES.recall(&self.name());
        let Some(commands) = saved.filter(|it| Some(it) != self.saved.read_value().as_ref()) else {
            return false;
        };
        self.saved.set_value(Some(commands.clone()));
        self.begin(commands);
        self.message.set("This game went on in another tab. Here it is.".into());
        true
    }

    fn begin(self, commands: Vec<u8>) {
        let mut game = Game::new(self.form.settings_untracked().seed());
        let mut presses = 0;
        for &command in commands.iter().filter_map(|&number| Command::ALL.get(usize::from(number)))
        {
            presses += usize::from(command == Command::Torch);
            if command != Command::Torch || presses >= SAVED_PRESSES {
                game.play(command);
            }
        }
        self.game.set_value(Some((game, commands)));
        self.goal.set(None);
        self.last.set(Move::default());
        self.show(&[]);
    }

    /// Says whether anything came of it that a walker should stop for.
    pub fn play(self, command: Command) -> bool {
        self.line.set(None);
        if self.catch_up() {
            return true;
        }
        let played = self.game.try_update_value(|state| {
            let (game, commands) = state.as_mut()?;
            let events = game.play(command)?;
            let copies = if command == Command::Torch { SAVED_PRESSES } else { 1 };
            commands.extend(std::iter::repeat_n(command as u8, copies));
            commands.truncate(MAX_COMMANDS);
            Some(events)
        });
        let Some((events, before)) = played.flatten().zip(self.view.get_untracked()) else {
            return true;
        };
        self.show(&events);
        let corner = self.view.read_untracked().as_ref().map_or(before.corner, |view| view.corner);
        let step = (corner.0 - before.corner.0, corner.1 - before.corner.1);
        let is_eventful = !events.is_empty();
        let monster = before.monster.map(|((x, y), _)| (x - step.0, y - step.1));
        self.last.update(|last| *last = Move { number: last.number + 1, step, events, monster });
        is_eventful
    }

    fn show(self, events: &[Event]) {
        if let Some((game, commands)) = &*self.game.read_value() {
            if !commands.is_empty() {
                self.save(commands);
            }
            let view = game.view();
            self.message.set(story::describe(events, &view));
            self.view.set(Some(view));
        }
    }
}
