//! Everything that only the server renders: the document, and each page around its islands.

mod about;
mod document;
mod fires;
mod flashlight;
mod home;
mod lab;
mod pages;
mod parts;
mod rooms;

use std::sync::Arc;

use leptos::config::LeptosOptions;
use sim::settings::{Problem, Schema, Settings};

pub use document::{BOOT_SCRIPT, document};
pub use pages::Page;

/// What is the same for every request.
pub struct Site {
    /// The path of the folder that holds styles, scripts and pictures.
    pub assets: &'static str,
    pub public_url: Option<String>,
    pub listens_on_loopback: bool,
    pub has_rooms: bool,
    /// Set under `cargo leptos`, which serves the styles and islands from its own folder.
    pub hot_reload: Option<LeptosOptions>,
}

impl Site {
    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.starts_with("https:"))
    }
}

/// One request for a page.
#[derive(Clone)]
pub struct Visit {
    pub site: Arc<Site>,
    /// The scheme and host that the visitor sees.
    pub origin: String,
    pub page: &'static Page,
    pub query: String,
    pub room: Option<RoomVisit>,
}

#[derive(Clone)]
pub struct RoomVisit {
    pub code: String,
    pub is_host: bool,
}

impl Visit {
    fn settings(&self, schema: &'static Schema) -> (Settings, Vec<Problem>) {
        Settings::from_query(schema, &self.query)
    }
}
