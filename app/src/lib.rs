//! Kindling's pages. `site` is rendered on the server alone; the islands also run in the browser.
//!
//! Islands keep their views' own types. Each `into_any` would add some 3 KB to the download.

#![recursion_limit = "256"]

mod browser;
mod controls;
pub mod doom;
pub mod forest;
pub mod player;
#[cfg(feature = "ssr")]
mod site;

#[cfg(feature = "ssr")]
pub use site::{Page, Site, Visit, document};
