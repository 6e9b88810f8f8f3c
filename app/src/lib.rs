//! Kindling's pages, which the server renders around their islands.

#![recursion_limit = "512"]

mod document;
mod linked_run;
mod pages;
mod parts;
mod poster;
mod visit;

pub use document::{BOOT_SCRIPT, render};
pub use doom_islands as doom;
pub use leptos::config::LeptosOptions;
pub use visit::{Page, RoomVisit, Site, Visit, hot_reload_options};
