//! The island of a shared room.

mod connection;
mod crew;
mod mirror;
mod playground;

pub use playground::RoomPlayground;
