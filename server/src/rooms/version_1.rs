//! A forest's room as a client of protocol version 1 knows it. Such a client is sent cells.

use std::mem;

use formats::room::version_1::{Changes, Command, Helicopter, Rules, ServerMessage, Update};
use formats::room::{self, HOST, Hello};
use sim::forest::Forest;
use sim::forest::planes::Planes;

use super::room::Room;

pub fn hello(first: Command) -> Option<Hello> {
    let (seat, initial_state) = match first {
        Command::Join { settings } => (Default::default(), settings.map(Into::into)),
        Command::Enter { seat, initial_state } => (seat, initial_state),
        _ => return None,
    };
    Some(Hello { seat, initial_state: initial_state.map(Into::into), ..Hello::default() })
}

pub fn command(command: Command) -> Option<room::Command> {
    Some(match command {
        Command::Join { .. } | Command::Enter { .. } => return None,
        Command::Refresh => room::Command::Refresh,
        Command::Fly { x, y, tool } => room::Command::Fly { x, y, tool },
        Command::Sweep { x, y, tool } => room::Command::Sweep { x, y, tool },
        Command::Configure(query) => room::Command::Configure(query),
        Command::Reset => room::Command::Reset,
        Command::Step => room::Command::Step,
        Command::Lock(locked) => room::Command::Lock(locked),
    })
}

/// What such clients have after the latest update.
pub struct ClientState {
    step: u64,
    planes: Planes,
    rules: Rules,
    /// Whether they still await the first picture of the present run.
    is_stale: bool,
}

impl ClientState {
    pub fn of(room: &Room) -> Self {
        let (step, is_stale) = (room.run().time().step, room.run().is_warming_up());
        Self { step, planes: planes(room).clone(), rules: rules(room), is_stale }
    }

    pub fn snapshot(&self, room: &Room) -> ServerMessage {
        let mut everybody = room::Update::default();
        room.fleet.list(&mut everybody);
        let state = Update {
            changes: Changes::new(&Planes::new(self.planes.size()).changes_to(&self.planes)),
            rules: Some(self.rules.clone()),
            departed: Vec::new(),
            ..fleet_update(room, &everybody)
        };
        ServerMessage::Snapshot { step: self.step, state }
    }

    /// What they are sent in place of the room's latest message.
    pub fn translate(&mut self, room: &Room, message: &room::ServerMessage) -> ServerMessage {
        let mut update = match message {
            room::ServerMessage::Update(update) => fleet_update(room, update),
            _ => {
                self.is_stale = true;
                fleet_update(room, &room::Update::default())
            }
        };
        if room.run().is_warming_up() {
            return ServerMessage::Update(update);
        }
        if self.is_stale {
            *self = Self::of(room);
            return self.snapshot(room);
        }
        update.stepped = mem::replace(&mut self.step, room.run().time().step) != self.step;
        if update.stepped {
            self.planes.age();
        }
        let changes = self.planes.changes_to(planes(room));
        self.planes.apply(&changes);
        update.changes = Changes::new(&changes);
        update.rules =
            (mem::replace(&mut self.rules, rules(room)) != self.rules).then(|| self.rules.clone());
        ServerMessage::Update(update)
    }
}

fn fleet_update(room: &Room, update: &room::Update) -> Update {
    let helicopter =
        |&room::Helicopter { id, x, y, tool }| Helicopter { id, is_host: id == HOST, x, y, tool };
    Update {
        number: room.update_number(),
        helicopters: update.helicopters.iter().map(helicopter).collect(),
        departed: update.pilots.iter().filter(|it| !it.is_here).map(|it| it.id).collect(),
        ..Update::default()
    }
}

fn rules(room: &Room) -> Rules {
    Rules { settings: room.rules.settings.clone(), locked: room.rules.locked }
}

fn planes(room: &Room) -> &Planes {
    room.run().state::<Forest>().expect("these clients join only forests").planes()
}
