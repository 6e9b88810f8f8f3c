//! What the islands share. It is rendered on the server, and runs in the browser.

#![recursion_limit = "512"]

pub mod browser;
pub mod chart;
pub mod controls;
pub mod form;
mod hydrate;
pub mod player;
pub mod playground;
pub mod share;
pub mod site;
