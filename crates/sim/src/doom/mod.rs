//! The PlayStation Doom fire: heat rises from the bottom row, wanders and cools.

pub mod dice;
mod fuel;
pub mod grid;
pub mod ink;
pub mod kernel;
pub mod paint;
pub mod palettes;
pub mod plain;
pub mod settings;
pub mod shape;
pub mod source;
mod state;
mod words;

pub use state::Doom;

pub static DOOM: crate::Model = crate::Model::of::<Doom, paint::DoomPainter>();
pub static EMBEDDED_DOOM: crate::Model = crate::Model {
    schema: &settings::EMBEDDED_SCHEMA,
    ..crate::Model::for_embed::<Doom, paint::DoomPainter>()
};
