//! What the browser keeps of a room: a viewer's seat, and a host's means to open it again.

use formats::room::{HANDOVER_KEY, InitialState, Seat, version_1};
use serde::{Deserialize, Serialize};
use sim::Brush;
use ui::browser::storage::{self, Shelf};

/// Each is by the room's code. A seat is the whole browser's, so another tab is no new pupil.
const SEATS: Shelf = Shelf("kindling/seats/1");
const HOSTED: Shelf = Shelf("kindling/rooms/3");
const HOSTED_IN_VERSION_2: Shelf = Shelf("kindling/rooms/2");

#[derive(Serialize, Deserialize)]
pub struct KeptSeat {
    pub seat: Seat,
    pub name: String,
    pub tool: Option<Brush>,
}

pub fn recall_seat(code: &str) -> KeptSeat {
    SEATS.recall(code).unwrap_or_else(|| {
        let in_tab = storage::recall::<(Seat, Brush)>(&format!("kindling/room/{code}/seat/1"));
        let seat = in_tab.map_or(Seat { id: 0, token: stage::fresh_seed() }, |it| it.0);
        KeptSeat { seat, name: String::new(), tool: in_tab.map(|it| it.1) }
    })
}

pub fn keep_seat(code: &str, seat: &KeptSeat) {
    SEATS.keep(code, seat);
}

pub fn recall_room(code: &str) -> Option<InitialState> {
    HOSTED.recall(code).or_else(|| {
        let in_tab =
            || storage::recall::<String>(&format!("kindling/room/{code}/1")).map(Into::into);
        HOSTED_IN_VERSION_2.recall::<version_1::InitialState>(code).or_else(in_tab).map(Into::into)
    })
}

pub fn keep_room(code: &str, opening: &InitialState) {
    HOSTED.keep(code, opening);
}

/// A new room with these settings, and with the run that `/forest` has left for it, if any.
pub fn handed_over(settings: String) -> InitialState {
    let earlier =
        storage::recall::<version_1::InitialState>(version_1::HANDOVER_KEY).map(Into::into);
    let mut handed = [storage::recall(HANDOVER_KEY), earlier].into_iter().flatten();
    handed
        .find(|it: &InitialState| it.rules.settings == settings)
        .unwrap_or_else(|| settings.into())
}
