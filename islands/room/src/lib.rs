//! The island of a shared room.

#![recursion_limit = "512"]

mod connection;
mod crew;
mod flying;
mod mirror;
mod playground;
mod session;

pub use playground::RoomPlayground;
