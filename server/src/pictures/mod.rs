//! The first picture of a link's run, drawn within limits and remembered.

mod drawing;
mod jpeg;
mod store;

pub use drawing::{Picture, Purpose};
pub use store::{Refusal, Store};
