//! The button that takes the forest on screen into a room.

use formats::room::{Capacity, HANDOVER_KEY, InitialState};
use leptos::prelude::*;
use routes::Route;
use sim::geometry::Size;
use sim::remote::Recipe;
use sim::settings::common::{SEED, START};
use ui::browser::storage;
use ui::controls::Button;
use ui::player::Player;
use ui::site;

#[component]
pub fn OpenRoom(player: Player, capacity: Capacity) -> impl IntoView {
    // Until the page is live, the server picks the seed.
    let query = move || match player.link() {
        link if link.is_given(SEED.name()) => link.to_query(),
        link => link.to_seedless_query(),
    };
    let fitted = Memo::new(move |_| capacity.fitted(&player.form.settings()));
    let advice = move || {
        let (Capacity { cells, start }, fitted) = (capacity, fitted.get()?);
        let (Size { width, height }, own) = (fitted.grid(), fitted.get(START).unwrap_or_default());
        Some(format!(
            "A room takes at most {cells} cells, and a start of {start}. The nearest forest that fits \
             is {width} × {height}, starting at step {own}."
        ))
    };
    let fit =
        move || fitted.get_untracked().into_iter().for_each(|fitted| player.form.replace(fitted));
    // Its past is too long for an address, so it waits in the tab for the room's page.
    let hand_over = move |_| {
        let recipe = player.inspect(Recipe::of_run);
        storage::keep(HANDOVER_KEY, &InitialState { recipe, ..untrack(query).into() });
    };
    view! {
        <form method="post" action=move || site::link(Route::Lobby, &query()) on:submit=hand_over>
            <button class="button" data-icon="people" disabled=move || fitted.read().is_some()>"Open a room"</button>
            <div class="fields" hidden=move || fitted.read().is_none()>
                <p class="help">{move || advice().unwrap_or_default()}</p>
                <Button label="Make it fit a room" icon="minus" press=fit />
            </div>
        </form>
    }
}
