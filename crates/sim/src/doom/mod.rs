//! The PlayStation Doom fire: heat rises from the bottom row, wanders and cools.
//!
//! `plain` has the classic rule and that with swirl, `air` the swirl's noise, and `tinder` what burns away.

pub mod air;
mod bellows;
pub mod dice;
mod fuel;
pub mod grid;
pub mod ink;
pub mod kernel;
pub mod lines;
mod page_text;
pub mod paint;
pub mod palettes;
pub mod plain;
mod presets;
mod scenery;
pub mod settings;
pub mod shape;
pub mod source;
mod state;
pub mod tinder;
mod words;

use crate::capability::{Drawing, Filling, Looping, Scenery, Transparency, own, own_mut};
use crate::{Brush, Model};
use settings::{SHAPE, TEXT, TRANSPARENT};
pub use state::Doom;

pub static DOOM: Model = Model {
    scenery: Some(Scenery {
        is_shown: settings::shows_scenery,
        is_smooth: true,
        suits_distance: false,
        painter: |painter| own_mut::<scenery::Painter>(painter),
    }),
    presets: presets::PRESETS,
    keep: presets::keep,
    keep_shape: presets::keep_shape,
    brushes: &[Brush::Ignite, Brush::Fuel, Brush::Erase],
    first_step: settings::first_step,
    showpiece: settings::showpiece,
    suit_height: settings::suit_height,
    is_grounded: true,
    words: Some(TEXT.name()),
    element: Some("doom-fire"),
    burning: Some(|fire| own::<Doom>(fire).burning()),
    live: Some(|fire, live| own_mut::<Doom>(fire).take_live(live)),
    drawing: Some(Drawing {
        setting: SHAPE.name(),
        brushes: &[Brush::Fuel, Brush::Erase],
        read: |fire| own::<Doom>(fire).fuel().shape.pack().text,
    }),
    filling: Some(Filling { is_on: settings::fills_stage, reshape: settings::fill_stage }),
    looping: Some(Looping {
        story_end: |fire, time| own::<Doom>(fire).story_end(time),
        make_periodic: |fire, period| own_mut::<Doom>(fire).make_periodic(period),
        is_closed: |fire| own_mut::<Doom>(fire).closes_loop(),
    }),
    transparency: Some(Transparency {
        is_on: |values| TRANSPARENT.read(values),
        suit_stream: settings::suit_stream,
    }),
    ..Model::of::<Doom, scenery::Painter>("Doom fire")
};

/// Only what `<doom-fire>` needs for the classic fire, which keeps its first download small.
pub static CLASSIC_DOOM: Model = Model {
    brushes: DOOM.brushes,
    first_step: settings::first_step,
    suit_height: settings::suit_height,
    live: Some(|fire, live| own_mut::<Doom<false>>(fire).take_live(live)),
    ..Model::of::<Doom<false>, paint::DoomPainter>("Doom fire")
};
