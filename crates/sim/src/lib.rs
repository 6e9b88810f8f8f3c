//! The rules of both fires, their settings, and their cells as pixels.
//!
//! Nothing here knows of a browser, a file, a socket or a clock, and the same settings give the
//! same cells on every platform.

pub mod colour;
pub mod doom;
pub mod forest;
pub mod geometry;
pub mod lab;
pub mod random;
pub mod settings;
mod simulation;

pub use simulation::{Automaton, Brush, Simulation};
