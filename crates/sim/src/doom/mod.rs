//! The PlayStation Doom fire: heat rises from the bottom row, wanders and cools.

pub mod dice;
mod fuel;
pub mod grid;
pub mod ink;
pub mod kernel;
pub mod lines;
pub mod paint;
pub mod palettes;
pub mod plain;
mod presets;
pub mod settings;
pub mod shape;
pub mod source;
mod state;
mod words;

use crate::capability::{Drawing, Looping, Transparency, own, own_mut};
use crate::{Brush, Model};
use settings::{SHAPE, TEXT, TRANSPARENT};
pub use state::Doom;

pub static DOOM: Model = Model {
    presets: presets::PRESETS,
    keep: presets::keep,
    keep_shape: presets::keep_shape,
    brushes: &[Brush::Ignite, Brush::Fuel, Brush::Erase],
    first_step: settings::first_step,
    opening: settings::opening,
    suit_height: settings::suit_height,
    is_grounded: true,
    words: Some(TEXT.name()),
    element: Some("doom-fire"),
    drawing: Some(Drawing {
        setting: SHAPE.name(),
        brushes: &[Brush::Fuel, Brush::Erase],
        read: |fire| own::<Doom>(fire).fuel().shape.pack().text,
    }),
    looping: Some(Looping {
        story_end: |fire| own::<Doom>(fire).story_end(),
        make_periodic: |fire, period| own_mut::<Doom>(fire).make_periodic(period),
        is_closed: |fire| own_mut::<Doom>(fire).closes_loop(),
    }),
    transparency: Some(Transparency {
        is_on: |values| TRANSPARENT.read(values),
        suit_stream: settings::suit_stream,
    }),
    ..Model::of::<Doom, paint::DoomPainter>("Doom fire")
};
