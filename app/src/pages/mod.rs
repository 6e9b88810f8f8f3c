//! The table of pages.

mod about;
pub(crate) mod examples;
mod fires;
mod flashlight;
mod home;
mod lab;
mod rooms;

use leptos::prelude::*;
use routes::Route;
use sim::Model;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::lab::chance::BURN_CHANCE;
use sim::lab::fire_sizes::FIRE_SIZES;
use sim::lab::percolation::PERCOLATION;
use sim::lab::sweep::{FOREST_SWEEP, WILDFIRE_SWEEP};
use sim::wildfire::WILDFIRE;

pub struct Page {
    pub route: Route<'static>,
    pub(crate) title: &'static str,
    pub(crate) description: &'static str,
    /// The name, in `frontend/src/bin`, of the WebAssembly that holds the page's islands.
    pub(crate) bundle: Option<&'static str>,
    /// Renders the page's component. An `AnyView` here would compile every way of rendering it.
    pub(crate) body: fn() -> String,
    /// The model and query of the run whose picture stands for the page where its link is pasted.
    pub preview: (&'static Model, &'static str),
}

const FOREST_PREVIEW: (&Model, &str) = (
    &FOREST,
    "seed=1&width=150&height=79&enlarge=8&view=scenery&start=45&density=0.6&fires=12&growth=0.02\
     &ignition=0.0001&humidity=0&spread=0.32&embers=0.3&wind=right&wrap=1&speed=5",
);

const WILDFIRE_PREVIEW: (&Model, &str) = (
    &WILDFIRE,
    "seed=1&width=150&height=79&enlarge=8&start=170&cell=30&fires=2&moisture=5&wind-speed=9&wind-to=65",
);

static PAGES: &[Page] = &[
    Page {
        route: Route::Home,
        title: "Play with fire",
        description: "The PlayStation Doom fire, a forest-fire automaton and a wildfire, burning live in your browser.",
        bundle: Some("home"),
        body: || view! { <home::HomePage /> }.to_html(),
        preview: (&DOOM, "text=KINDLING&flame=0.7&palette=ember"),
    },
    Page {
        route: Route::Model(DOOM.name()),
        title: "Doom fire",
        description: "The fire from the PlayStation title screen. Blow on it, recolour it, draw with it.",
        bundle: Some("doom"),
        body: || view! { <fires::DoomPage /> }.to_html(),
        preview: (&DOOM, ""),
    },
    Page {
        route: Route::Model(FOREST.name()),
        title: "Forest fire",
        description: "Trees grow, catch fire and burn. Steer the wind, and try to stop it.",
        bundle: Some("forest"),
        body: || view! { <fires::ForestPage /> }.to_html(),
        preview: FOREST_PREVIEW,
    },
    Page {
        route: Route::Model(WILDFIRE.name()),
        title: "Wildfire",
        description: "Real fire behaviour on a landscape, with a town to save.",
        bundle: Some("wildfire"),
        body: || view! { <fires::WildfirePage /> }.to_html(),
        preview: WILDFIRE_PREVIEW,
    },
    Page {
        route: Route::About(WILDFIRE.name()),
        title: "How a wildfire spreads",
        description: "Fuel, dryness, wind and slope decide how fast a fire runs, and how tall it stands.",
        bundle: Some("wildfire-about"),
        body: || view! { <about::WildfireAboutPage /> }.to_html(),
        preview: WILDFIRE_PREVIEW,
    },
    Page {
        route: Route::Marks,
        title: "Mark a challenge",
        description: "Paste the links that your class handed in. Each is played again here, and none leaves your browser.",
        bundle: Some("marks"),
        body: || view! { <fires::MarksPage /> }.to_html(),
        preview: WILDFIRE_PREVIEW,
    },
    Page {
        route: Route::About(DOOM.name()),
        title: "How the Doom fire works",
        description: "Thirty-seven colours, one die, and a rule that fits in three sentences.",
        bundle: Some("doom"),
        body: || view! { <about::DoomAboutPage /> }.to_html(),
        preview: (&DOOM, ""),
    },
    Page {
        route: Route::Examples,
        title: "Fire for your own page",
        description: "One script and one tag put flames behind a hero, on your heading or under the pointer.",
        bundle: None,
        body: || view! { <examples::ExamplesPage /> }.to_html(),
        preview: (&DOOM, "text=HELLO&source=none&flame=0.6&swirl=1&palette=ember"),
    },
    Page {
        route: Route::About(FOREST.name()),
        title: "How the forest fire works",
        description: "Four states and three ways to catch fire make fronts, spirals and mosaics.",
        bundle: Some("forest"),
        body: || view! { <about::ForestAboutPage /> }.to_html(),
        preview: FOREST_PREVIEW,
    },
    Page {
        route: Route::Experiment(PERCOLATION.name),
        title: PERCOLATION.title,
        description: "How thick must a forest be for fire to cross it?",
        bundle: Some("lab"),
        body: || view! { <lab::PercolationPage /> }.to_html(),
        preview: (&FOREST, "neighbours=4&density=0.62&fires=left&growth=0&ignition=0&start=220"),
    },
    Page {
        route: Route::Experiment(FIRE_SIZES.name),
        title: FIRE_SIZES.title,
        description: "How often does a forest have a fire of each size?",
        bundle: Some("lab"),
        body: || view! { <lab::FireSizesPage /> }.to_html(),
        preview: (&FOREST, "neighbours=4&start=900&palette=night"),
    },
    Page {
        route: Route::Experiment(FOREST_SWEEP.name),
        title: FOREST_SWEEP.title,
        description: "How does a forest depend on growth, lightning or any other setting?",
        bundle: Some("lab"),
        body: || view! { <lab::SweepPage of=&FOREST_SWEEP /> }.to_html(),
        preview: FOREST_PREVIEW,
    },
    Page {
        route: Route::Experiment(WILDFIRE_SWEEP.name),
        title: WILDFIRE_SWEEP.title,
        description: "How does a wildfire depend on wind, moisture or any other setting?",
        bundle: Some("lab"),
        body: || view! { <lab::SweepPage of=&WILDFIRE_SWEEP /> }.to_html(),
        preview: WILDFIRE_PREVIEW,
    },
    Page {
        route: Route::Experiment(BURN_CHANCE.name),
        title: BURN_CHANCE.title,
        description: "Where would a firebreak do the most good?",
        bundle: Some("lab"),
        body: || view! { <lab::ChancePage /> }.to_html(),
        preview: WILDFIRE_PREVIEW,
    },
    Page {
        route: Route::Lobby,
        title: "Rooms",
        description: "Put a fire on the projector, and let the whole class fight it together.",
        bundle: None,
        body: || view! { <rooms::LobbyPage /> }.to_html(),
        preview: FOREST_PREVIEW,
    },
    Page {
        route: Route::Game,
        title: "Flashlight",
        description: "Night, rain, and something hunting you. A five-minute game.",
        bundle: Some("game"),
        body: || view! { <flashlight::GamePage /> }.to_html(),
        preview: (&DOOM, "text=FLASHLIGHT&flame=0.5&palette=ghost"),
    },
];

static ROOM: Page = Page {
    route: Route::Room(""),
    title: "Shared fire",
    description: "Everyone here sees the same fire, and has a helicopter.",
    bundle: Some("room"),
    body: || view! { <rooms::RoomPage /> }.to_html(),
    preview: FOREST_PREVIEW,
};

static NOT_FOUND: Page = Page {
    route: Route::Home,
    title: "Page not found",
    description: "There is no page at this address.",
    bundle: Some("home"),
    body: || view! { <home::NotFoundPage /> }.to_html(),
    preview: (&DOOM, ""),
};

impl Page {
    /// A PNG of scenery is too heavy for some chats, so such a page's preview is a link's JPEG.
    pub fn previews_scenery(&self) -> bool {
        let (model, query) = self.preview;
        model.shows_scenery(&model.settings(query).0)
    }

    /// The model whose own page this is.
    pub fn model(&self) -> Option<&'static Model> {
        sim::MODELS.iter().copied().find(|model| self.route == Route::Model(model.name()))
    }

    /// The page at a path, in any letter case and with or without a trailing slash.
    pub fn at(path: &str) -> &'static Self {
        if Route::Lab.matches(path) {
            return Self::at(&Route::Experiment(PERCOLATION.name).path());
        }
        Self::all().find(|page| page.route.matches(path)).unwrap_or(Self::not_found())
    }

    /// Those with a fixed address.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PAGES.iter()
    }

    pub fn room() -> &'static Self {
        &ROOM
    }

    pub fn not_found() -> &'static Self {
        &NOT_FOUND
    }

    pub fn exists(&self) -> bool {
        !std::ptr::eq(self, &NOT_FOUND)
    }
}
