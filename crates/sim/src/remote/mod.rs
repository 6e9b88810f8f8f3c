//! One run on many machines. Each is told the same edits and steps, and computes the cells itself.

mod journal;
mod recipe;
mod replica;

pub use journal::Journal;
pub use recipe::{Checkpoint, Recipe};
pub use replica::Replica;
