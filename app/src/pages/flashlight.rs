//! `/flashlight`, around its island.

use leptos::prelude::*;

use crate::parts::{Heading, Notices};
use crate::visit::Visit;
use game_islands::Flashlight;

#[component]
pub fn GamePage() -> impl IntoView {
    let visit = Visit::current();
    let (query, problems) = visit.checked_query(&game::SCHEMA);
    view! {
        <Heading related="How to play" href="#how".into() />
        <Notices problems />
        <Flashlight query />
        <section class="how" id="how">
            <h2>"How to play"</h2>
            <ul>
                <li><b>"Move"</b> " with the arrows, WASD or the pad, or tap where to go. Space waits, F lights the flashlight and E throws a flare. Letters go by their places on an American keyboard."</li>
                <li><b>"Walk into the monster"</b> " to strike it. The more open ground you see, the harder you hit. Kill it to win."</li>
                <li><b>"A flare"</b> " flies at the monster if you see it, or else the way you face. Fire runs with the wind, and hurts anything beside it."</li>
                <li><b>"One health pack"</b> " lies in a clearing. The monster limps, so you can outrun it."</li>
            </ul>
        </section>
    }
}
