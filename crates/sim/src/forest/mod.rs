//! The forest-fire automaton: trees grow, catch fire, turn to ash and make room for more.

mod cells;
pub mod changes;
pub mod kernel;
mod paint;
pub mod palettes;
pub mod plain;
pub mod planes;
pub mod planting;
pub mod presets;
pub mod rule;
mod scenery;
pub mod settings;
mod shifts;
pub mod sky;
mod state;
pub mod wind;

pub use state::{Forest, Transplant};

pub static FOREST: crate::Model = crate::Model::of::<Forest, paint::ForestPainter>();
