//! The wildfire's islands.

#![recursion_limit = "512"]

mod arrivals;
mod challenge;
mod instruments;
mod keeping;
mod legend;
mod own_place;
mod places;
mod playground;
mod pointing;
mod summary;
mod verdict;
mod watch;
mod wind;

pub use playground::WildfirePlayground;
