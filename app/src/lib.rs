//! Kindling's pages, which the server renders around their islands.

#![recursion_limit = "512"]

mod document;
mod linked_run;
mod pages;
mod parts;
mod policy;
mod poster;
mod visit;

pub use document::render;
pub use pages::Page;
pub use policy::security_policy;
pub use visit::{PictureFile, RoomVisit, Site, Visit};
