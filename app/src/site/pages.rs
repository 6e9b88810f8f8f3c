//! The table of pages.

use leptos::prelude::*;

use super::{Visit, about, fires, flashlight, home, lab, rooms};

pub struct Page {
    pub(super) path: &'static str,
    pub(super) title: &'static str,
    pub(super) description: &'static str,
    /// The WebAssembly file that holds the page's islands.
    pub(super) bundle: Option<&'static str>,
    pub(super) body: fn(&Visit) -> AnyView,
    /// The link of the run whose picture stands for the page when its address is pasted.
    pub preview: &'static str,
}

/// Each entry's label and path, and the paths under which it is marked.
pub(super) const NAVIGATION: &[(&str, &str, &str)] = &[
    ("Doom", "/doom", "/doom"),
    ("Forest", "/forest", "/forest"),
    ("Lab", "/lab/percolation", "/lab"),
    ("Rooms", "/room", "/room"),
    ("Game", "/flashlight", "/flashlight"),
];

const FOREST_PREVIEW: &str = "/forest?start=30&fires=12";

static PAGES: &[Page] = &[
    Page {
        path: "/",
        title: "Play with fire",
        description: "The PlayStation Doom fire and a forest-fire automaton, burning live in your browser.",
        bundle: Some("fires"),
        body: home::home,
        preview: "/doom?text=KINDLING&flame=0.7&palette=ember",
    },
    Page {
        path: "/doom",
        title: "Doom fire",
        description: "The fire from the PlayStation title screen. Blow on it, recolour it, draw with it.",
        bundle: Some("fires"),
        body: fires::doom,
        preview: "/doom",
    },
    Page {
        path: "/forest",
        title: "Forest fire",
        description: "Trees grow, catch fire and burn. Steer the wind, and try to stop it.",
        bundle: Some("fires"),
        body: fires::forest,
        preview: FOREST_PREVIEW,
    },
    Page {
        path: "/doom/about",
        title: "How the Doom fire works",
        description: "Thirty-seven colours, one die, and a rule that fits in three sentences.",
        bundle: Some("site"),
        body: about::doom,
        preview: "/doom",
    },
    Page {
        path: "/forest/about",
        title: "How the forest fire works",
        description: "Four states and three ways to catch fire make fronts, spirals and mosaics.",
        bundle: Some("site"),
        body: about::forest,
        preview: FOREST_PREVIEW,
    },
    Page {
        path: "/lab/percolation",
        title: "Percolation",
        description: "How thick must a forest be for fire to cross it?",
        bundle: Some("site"),
        body: lab::percolation,
        preview: "/forest?neighbours=4&density=0.62&fires=left&growth=0&ignition=0&start=220",
    },
    Page {
        path: "/lab/fire-sizes",
        title: "Fire sizes",
        description: "How often does a forest have a fire of each size?",
        bundle: Some("site"),
        body: lab::fire_sizes,
        preview: "/forest?neighbours=4&start=900&palette=night",
    },
    Page {
        path: "/room",
        title: "Rooms",
        description: "Put a forest on the projector, and let the whole class fight the same fire.",
        bundle: None,
        body: rooms::lobby,
        preview: FOREST_PREVIEW,
    },
    Page {
        path: "/flashlight",
        title: "Flashlight",
        description: "Night, rain, and something hunting you. A five-minute game.",
        bundle: Some("site"),
        body: flashlight::page,
        preview: "/doom?text=FLASHLIGHT&flame=0.5&palette=ghost",
    },
];

static ROOM: Page = Page {
    path: "/room/",
    title: "Shared forest",
    description: "Everyone here sees the same fire, and has a helicopter.",
    bundle: Some("site"),
    body: rooms::room,
    preview: FOREST_PREVIEW,
};

static NOT_FOUND: Page = Page {
    path: "",
    title: "Page not found",
    description: "There is no page at this address.",
    bundle: Some("fires"),
    body: home::not_found,
    preview: "/doom",
};

impl Page {
    /// The page at a path, in any letter case and with or without a trailing slash.
    pub fn at(path: &str) -> &'static Self {
        let path = match path.trim_end_matches('/') {
            "/lab" => "/lab/percolation",
            other => other,
        };
        Self::all()
            .find(|page| page.path.trim_end_matches('/').eq_ignore_ascii_case(path))
            .unwrap_or(&NOT_FOUND)
    }

    /// Those with a fixed address.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PAGES.iter()
    }

    pub fn room() -> &'static Self {
        &ROOM
    }

    pub fn exists(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn preview_path(&self) -> String {
        format!("{}/preview.png", self.path.trim_end_matches('/'))
    }
}
