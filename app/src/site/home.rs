//! The home page, and the page for an address that has none.

use leptos::prelude::*;

use super::Visit;
use crate::doom::DoomPreview;
use crate::player::Figure;

pub fn home(visit: &Visit) -> AnyView {
    let seed = visit.fresh_seed;
    view! {
        <div class="hero">
            <h1>"Play with " <em>"fire"</em></h1>
            <p>"Two tiny rules that burn beautifully, live in your browser. Every run is a link you can share."</p>
        </div>
        <div class="cards">
            <article class="card">
                <DoomPreview seed width=200 height=120 lit=true />
                <h2><a href="/doom">"Doom fire"</a></h2>
                <p>"The flames from the PlayStation title screen. Blow on them, recolour them, draw with them."</p>
            </article>
            <article class="card">
                <Figure link=format!("/forest?seed={seed}&width=200&height=120&wind=right&start=12") />
                <h2><a href="/forest">"Forest fire"</a></h2>
                <p>"Trees grow, catch fire and burn. Steer the wind, cut firebreaks and watch the forest find its balance."</p>
            </article>
        </div>
    }
    .into_any()
}

pub fn not_found(visit: &Visit) -> AnyView {
    view! {
        <div class="lost">
            <div class="hero">
                <h1>"404: nothing but " <em>"ash"</em></h1>
                <p>
                    "There is no page at this address. Try the " <a href="/doom">"Doom fire"</a> ", the "
                    <a href="/forest">"forest fire"</a> " or the " <a href="/">"home page"</a> "."
                </p>
            </div>
            <DoomPreview seed=visit.fresh_seed width=200 height=120 lit=false />
        </div>
    }
    .into_any()
}
