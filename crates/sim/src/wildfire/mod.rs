//! Surface fire on a landscape: Rothermel's rate of spread, growing as ellipses over hills and fuels.
//!
//! `behaviour` is the fire at one point, `front` carries it over the `land`, and `state` adds the
//! weather, the tools and a `challenge`.

pub mod behaviour;
pub mod challenge;
mod front;
pub mod fuel;
pub mod land;
mod landscape;
pub mod maps;
mod paint;
pub mod presets;
mod scenery;
pub mod settings;
mod state;
mod tools;

pub use front::Plot;
pub use state::{Spot, Summary, Wildfire};

pub static WILDFIRE: crate::Model = crate::Model::of::<Wildfire, paint::WildfirePainter>();
