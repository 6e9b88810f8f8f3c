//! What a page knows of the site and of the request for it.

use std::sync::Arc;

use formats::room::Capacity;
use leptos::prelude::expect_context;
use routes::{Base, Route};
use sim::Model;
use sim::settings::{Problem, Schema, Values};

use crate::pages::Page;

/// What is the same for every request.
pub struct Site {
    /// The hash that names the folder of styles and scripts.
    pub assets: &'static str,
    /// The scheme and host that visitors see, if the site has been told them.
    pub origin: Option<String>,
    pub base: Base,
    pub listens_on_loopback: bool,
    /// None if rooms are turned off.
    pub rooms: Option<Capacity>,
    /// The names of the real lands that it offers.
    pub lands: Vec<String>,
    /// Set on a static site, where nothing can be drawn on request.
    pub picture_file: Option<PictureFile>,
}

/// Takes the route of a picture and its query, and gives the path of a file that holds it.
pub type PictureFile = Box<dyn Fn(Route, &str) -> String + Send + Sync>;

impl Site {
    pub fn has_rooms(&self) -> bool {
        self.rooms.is_some()
    }

    /// The address of a run's poster or preview.
    pub(crate) fn picture(&self, route: Route, query: &str) -> String {
        match &self.picture_file {
            Some(file) => format!("{}{}", self.base.prefix, file(route, query)),
            None => self.base.link(route, query),
        }
    }

    pub fn is_https(&self) -> bool {
        self.origin.as_ref().is_some_and(|url| url.starts_with("https:"))
    }
}

/// One request for a page.
#[derive(Clone)]
pub struct Visit {
    pub site: Arc<Site>,
    /// The scheme and host that the visitor sees. A static site may not know them.
    pub origin: String,
    pub page: &'static Page,
    pub query: String,
    pub room: Option<RoomVisit>,
}

#[derive(Clone)]
pub struct RoomVisit {
    pub code: String,
    pub model: &'static Model,
    pub is_host: bool,
}

impl Visit {
    /// The visit whose page is being rendered.
    pub(crate) fn current() -> Self {
        expect_context()
    }

    /// The settings that the link chose, as a query for an island, and what was wrong with it.
    pub(crate) fn checked_query(&self, schema: &'static Schema) -> (String, Vec<Problem>) {
        let (values, problems) = Values::from_query(schema, &self.query);
        (values.to_given_query(), problems)
    }
}
