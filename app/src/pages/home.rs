//! The home page, and the page for an address that has none.

use leptos::context::Provider;
use leptos::prelude::*;
use routes::Route;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::wildfire::WILDFIRE;
use ui::site;

use crate::pages::Page;
use crate::parts::TodaysFire;
use crate::poster;
use crate::visit::Visit;
use home_islands::{
    BurningWords, DYING_QUERY, DyingFire, ForestPreview, PageRedirect, WildfirePreview, words_query,
};

#[component]
pub fn HomePage() -> impl IntoView {
    let has_rooms = Visit::current().site.has_rooms();
    let uses = [
        Some(("Play as a class", "people", Route::Lobby)).filter(|_| has_rooms),
        Some(("Run an experiment", "chart", Route::Experiment(WILDFIRE.name()))),
        Some(("Fire for your page", "flame", Route::Examples)),
        Some(("Play Flashlight", "torch", Route::Game)),
    ];
    let link = |(label, icon, route)| view! { <a class="button" data-icon=icon href=site::path(route)>{label}</a> };
    view! {
        <div class="hero">
            <h1>"Play with " <em>"fire"</em></h1>
            <div class="pitch">
                <p>"Three fires to draw in and send as links, a town to save each day, and a lab for classes."</p>
                <TodaysFire />
            </div>
        </div>
        <div class="showcase">
            <article class="card words">
                <Provider value=poster::of_card(&DOOM, &words_query())>
                    <BurningWords>
                        <p>"The PlayStation flames. Burn words, a drawing or your logo, for a friend, a stream or a game."</p>
                    </BurningWords>
                </Provider>
            </article>
            <article class="card">
                <Provider value=poster::of_card(&FOREST, "")><ForestPreview /></Provider>
                <h2><a href=site::path(Route::Model(FOREST.name()))>"Forest fire"</a></h2>
                <p>"Steer the wind and cut a firebreak. If it fails, rewind and try another."</p>
            </article>
            <article class="card">
                <Provider value=poster::of_card(&WILDFIRE, "")><WildfirePreview /></Provider>
                <h2><a href=site::path(Route::Model(WILDFIRE.name()))>"Wildfire"</a></h2>
                <p>"It spreads as real fires do. Paint your own town, or set a class a challenge."</p>
            </article>
        </div>
        <nav class="uses" aria-label="More to do">{uses.into_iter().flatten().map(link).collect_view()}</nav>
    }
}

#[component]
pub fn NotFoundPage() -> impl IntoView {
    let redirect = site::base().is_static.then(|| {
        let embeds = sim::MODELS.iter().map(|model| Route::Embed(model.name()));
        let routes = Page::all().map(|page| page.route).chain([Route::Lab]).chain(embeds);
        view! { <PageRedirect pages=routes.map(site::path).collect() /> }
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
            <Provider value=poster::of_card(&DOOM, DYING_QUERY)><DyingFire /></Provider>
            {redirect}
        </div>
    }
}
