//! The table of pages.

use leptos::prelude::*;

use super::{Visit, about, fires, home};

pub struct Page {
    pub(super) path: &'static str,
    pub(super) title: &'static str,
    pub(super) description: &'static str,
    /// The WebAssembly file that holds the page's islands.
    pub(super) bundle: Option<&'static str>,
    pub(super) body: fn(&Visit) -> AnyView,
}

/// Each entry's label and path, and the paths under which it is marked.
pub(super) const NAVIGATION: &[(&str, &str, &str)] =
    &[("Doom", "/doom", "/doom"), ("Forest", "/forest", "/forest")];

static PAGES: &[Page] = &[
    Page {
        path: "/",
        title: "Play with fire",
        description: "The PlayStation Doom fire and a forest-fire automaton, burning live in your browser.",
        bundle: Some("fires"),
        body: home::home,
    },
    Page {
        path: "/doom",
        title: "Doom fire",
        description: "The fire from the PlayStation title screen. Blow on it, recolour it, draw with it.",
        bundle: Some("fires"),
        body: fires::doom,
    },
    Page {
        path: "/forest",
        title: "Forest fire",
        description: "Trees grow, catch fire and burn. Steer the wind, and try to stop it.",
        bundle: Some("fires"),
        body: fires::forest,
    },
    Page {
        path: "/doom/about",
        title: "How the Doom fire works",
        description: "Thirty-seven colours, one die, and a rule that fits in three sentences.",
        bundle: Some("site"),
        body: about::doom,
    },
    Page {
        path: "/forest/about",
        title: "How the forest fire works",
        description: "Four states and three ways to catch fire make fronts, spirals and mosaics.",
        bundle: Some("site"),
        body: about::forest,
    },
];

static NOT_FOUND: Page = Page {
    path: "",
    title: "Page not found",
    description: "There is no page at this address.",
    bundle: Some("fires"),
    body: home::not_found,
};

impl Page {
    /// The page at a path, in any letter case and with or without a trailing slash.
    pub fn at(path: &str) -> &'static Self {
        let path = path.trim_end_matches('/');
        let is_here = |page: &&Self| page.path.trim_end_matches('/').eq_ignore_ascii_case(path);
        PAGES.iter().find(is_here).unwrap_or(&NOT_FOUND)
    }

    pub fn exists(&self) -> bool {
        !self.path.is_empty()
    }
}
