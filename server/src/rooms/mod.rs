//! Shared rooms. Each module uses only those after it: `socket`, `registry`, `member`, `open_room`,
//! `room`, `fleet`.

mod close;
mod code;
mod fleet;
mod limits;
mod member;
mod open_room;
mod rate_limit;
mod registry;
mod room;
pub mod socket;

pub use code::{Code, Secret};
pub use limits::Limits;
pub use registry::Rooms;
