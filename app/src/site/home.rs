//! The home page, and the page for an address that has none.

use leptos::prelude::*;

use super::Visit;
use crate::doom::DoomPreview;
use crate::player::Figure;

/// Each card's title, address, icon and text.
const MORE: [[&str; 4]; 3] = [
    [
        "Lab",
        "/lab/percolation",
        "tree",
        "Measure percolation and fire sizes, and hand in the data.",
    ],
    ["Rooms", "/room", "people", "One forest on every screen, with a helicopter each."],
    [
        "Flashlight",
        "/flashlight",
        "torch",
        "A five-minute game. It is night, and you are not alone.",
    ],
];

fn card([title, href, icon, text]: [&'static str; 4]) -> impl IntoView {
    view! { <article class="card"><h2 data-icon=icon><a href=href>{title}</a></h2> <p>{text}</p></article> }
}

pub fn home(_: &Visit) -> AnyView {
    view! {
        <div class="hero">
            <h1>"Play with " <em>"fire"</em></h1>
            <p>"Two tiny rules that burn beautifully, live in your browser. Every run is a link you can share."</p>
        </div>
        <div class="cards">
            <article class="card">
                <DoomPreview width=200 height=120 lit=true />
                <h2><a href="/doom">"Doom fire"</a></h2>
                <p>"The flames from the PlayStation title screen. Blow on them, recolour them, draw with them."</p>
            </article>
            <article class="card">
                <Figure link="/forest?width=200&height=120&start=8&fires=4&speed=15".into() />
                <h2><a href="/forest">"Forest fire"</a></h2>
                <p>"Trees grow, catch fire and burn. Steer the wind, cut firebreaks and watch the forest find its balance."</p>
            </article>
        </div>
        <div class="cards">{MORE.map(card)}</div>
    }
    .into_any()
}

pub fn not_found(_: &Visit) -> AnyView {
    view! {
        <div class="lost">
            <div class="hero">
                <h1>"404: nothing but " <em>"ash"</em></h1>
                <p>
                    "There is no page at this address. Try the " <a href="/doom">"Doom fire"</a> ", the "
                    <a href="/forest">"forest fire"</a> " or the " <a href="/">"home page"</a> "."
                </p>
            </div>
            <DoomPreview width=200 height=120 lit=false />
        </div>
    }
    .into_any()
}
