//! Kindling's pages. `site` is rendered on the server alone; the islands also run in the browser.

#![recursion_limit = "512"]
// Some of the parts are used only by the islands that this build leaves out.
#![cfg_attr(not(feature = "all-islands"), allow(dead_code, unused_imports))]

mod browser;
mod controls;
pub mod doom;
mod erase;
#[cfg(feature = "all-islands")]
pub mod flashlight;
pub mod forest;
#[cfg(feature = "all-islands")]
pub mod lab;
pub mod player;
#[cfg(feature = "all-islands")]
pub mod room;
mod share;
#[cfg(feature = "ssr")]
mod site;

#[cfg(feature = "ssr")]
pub use site::{BOOT_SCRIPT, Page, RoomVisit, Site, Visit, document};
