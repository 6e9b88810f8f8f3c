//! The models: their rules, their settings, and their cells as pixels.
//!
//! Nothing here knows of a browser, a file, a socket or a clock, and the same settings give the
//! same cells on every platform.

pub mod colour;
pub mod doom;
pub mod edits;
pub mod forest;
pub mod geometry;
pub mod history;
pub mod lab;
mod model;
pub mod packing;
pub mod random;
mod registry;
pub mod round;
mod run;
pub mod scenery;
pub mod settings;
mod simulation;
pub mod wildfire;

pub use model::Model;
pub use registry::MODELS;
pub use run::{Configured, MAX_SNAPSHOT_BYTES, Moved, Run};
pub use simulation::{Brush, Drawing, Event, Measures, Painter, Saved, Simulation, Time};
