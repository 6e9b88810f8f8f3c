//! The button that takes the forest on screen into a room.

use formats::room::{HANDOVER_KEY, Opening, Standing};
use leptos::prelude::*;
use routes::Route;
use sim::Run;
use sim::forest::Forest;
use ui::browser::storage;
use ui::player::Player;

#[component]
pub fn OpenRoom(player: Player, most_cells: usize) -> impl IntoView {
    let query = move || player.link().to_query();
    // The cells are too many for an address, so they wait in the tab for the room's page.
    let hand_over = move |_| {
        let standing = |run: &Run| {
            let is_shown = !run.is_warming_up() && run.size().area() <= most_cells;
            let forest = run.state::<Forest>().filter(|_| is_shown)?.transplant();
            Some(Standing { step: run.time().step.try_into().ok()?, forest })
        };
        let standing = player.inspect(standing).flatten();
        storage::keep(HANDOVER_KEY, &Opening { settings: untrack(query), locked: false, standing });
    };
    view! {
        <form method="post" hidden=most_cells == 0 action=move || Route::Lobby.link(&query()) on:submit=hand_over>
            <button class="button" data-icon="people">"Open a room"</button>
        </form>
    }
}
