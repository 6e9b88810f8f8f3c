//! The islands of a shared room: one for each model, round the same session.

#![recursion_limit = "512"]

mod connection;
mod connection_status;
mod crew;
mod flying;
mod forest;
mod instruments;
mod layout;
mod outbox;
mod results;
mod roster;
mod session;
mod stored;
mod wildfire;

pub use forest::ForestRoom;
pub use session::Ticket;
pub use wildfire::WildfireRoom;
