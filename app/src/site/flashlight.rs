//! `/flashlight`, around its island.

use leptos::prelude::*;

use super::Visit;
use super::parts::{heading, notices};
use crate::flashlight::Flashlight;

pub fn page(visit: &Visit) -> AnyView {
    let (settings, problems) = visit.settings(&game::SCHEMA);
    view! {
        {heading(visit, "How to play", "#how")}
        {notices(&problems)}
        <Flashlight query=settings.to_given_query() />
        <section class="how" id="how">
            <h2>"How to play"</h2>
            <ul>
                <li><b>"Move"</b> " with the arrows, WASD or the pad, or tap where to go. Space waits, F tries the flashlight and E throws a flare."</li>
                <li><b>"Walk into the monster"</b> " to strike it. The more open ground you see, the harder you hit. Kill it to win."</li>
                <li><b>"A flare"</b> " flies at the monster if you see it, or else the way you face. Fire runs with the wind, and hurts anything beside it."</li>
                <li><b>"One health pack"</b> " lies in a clearing. The monster limps, so you can outrun it."</li>
            </ul>
        </section>
    }
    .into_any()
}
