//! The home page, and the page for an address that has none.

use leptos::context::Provider;
use leptos::prelude::*;
use routes::Route;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::geometry::Point;
use sim::wildfire::WILDFIRE;
use ui::site;

use crate::poster;
use crate::visit::Page;
use home_islands::{DOOM_QUERY, Detour, DoomPreview, ForestPreview, WildfirePreview};

/// The usual size of the stage on a card.
const CARD_STAGE: Point = Point::new(600.0, 360.0);

#[component]
fn DoomWithPoster(lit: bool) -> impl IntoView {
    let poster = poster::covering(&DOOM.settings(DOOM_QUERY).0);
    view! { <Provider value=poster><DoomPreview lit /></Provider> }
}

#[component]
fn Card(
    title: &'static str,
    route: Route<'static>,
    icon: &'static str,
    text: &'static str,
) -> impl IntoView {
    view! { <article class="card"><h2 data-icon=icon><a href=site::path(route)>{title}</a></h2> <p>{text}</p></article> }
}

#[component]
pub fn HomePage() -> impl IntoView {
    view! {
        <div class="hero">
            <h1>"Play with " <em>"fire"</em></h1>
            <p>"Three kinds of fire, burning live in your browser. Every run is a link you can share."</p>
        </div>
        <div class="cards">
            <article class="card">
                <DoomWithPoster lit=true />
                <h2><a href=site::path(Route::Model(DOOM.name()))>"Doom fire"</a></h2>
                <p>"The flames from the PlayStation title screen. Blow on them, recolour them, draw with them."</p>
            </article>
            <article class="card">
                <Provider value=poster::covering(&poster::opening(&FOREST, CARD_STAGE))><ForestPreview /></Provider>
                <h2><a href=site::path(Route::Model(FOREST.name()))>"Forest fire"</a></h2>
                <p>"Trees grow, catch fire and burn. Steer the wind, cut firebreaks and watch the forest find its balance."</p>
            </article>
            <article class="card">
                <Provider value=poster::covering(&poster::opening(&WILDFIRE, CARD_STAGE))><WildfirePreview /></Provider>
                <h2><a href=site::path(Route::Model(WILDFIRE.name()))>"Wildfire"</a></h2>
                <p>"Fire crosses hills and fuels as it really does. Turn the wind, cut a line and save the town."</p>
            </article>
        </div>
        <div class="cards">
            <Card title="Lab" route=Route::Percolation icon="tree" text="Measure percolation and fire sizes, and hand in the data." />
            <Card title="Rooms" route=Route::Lobby icon="people" text="One forest on every screen, with a helicopter each." />
            <Card title="Flashlight" route=Route::Game icon="torch" text="A five-minute game. It is night, and you are not alone." />
        </div>
    }
}

#[component]
pub fn NotFoundPage() -> impl IntoView {
    let detour = site::base().is_static.then(|| {
        let embeds = sim::MODELS.iter().map(|model| Route::Embed(model.name()));
        let routes = Page::all().map(|page| page.route).chain([Route::Lab]).chain(embeds);
        view! { <Detour pages=routes.map(site::path).collect() /> }
    });
    view! {
        <div class="lost">
            <div class="hero">
                <h1>"404: nothing but " <em>"ash"</em></h1>
                <p>
                    "There is no page at this address. Try the " <a href=site::path(Route::Model(DOOM.name()))>"Doom fire"</a> ", the "
                    <a href=site::path(Route::Model(FOREST.name()))>"forest fire"</a> " or the " <a href=site::path(Route::Home)>"home page"</a> "."
                </p>
            </div>
            <DoomWithPoster lit=false />
            {detour}
        </div>
    }
}
