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

use crate::capability::{Overlay, Scenery, Table, own, own_mut};
use crate::{Brush, Model};
use paint::ForestPainter;
pub use state::{Forest, PackedForest};

pub static FOREST: Model = Model {
    presets: presets::PRESETS,
    brushes: &[Brush::Ignite, Brush::Plant, Brush::Firebreak, Brush::Water],
    showpiece: presets::showpiece,
    suit_page: settings::suit_page,
    table: Some(Table {
        columns: &["empty", "trees", "burning", "ash"],
        measure: |forest| own::<Forest>(forest).measure(),
        shifted: |_, _| None,
    }),
    burning: Some(|forest| own::<Forest>(forest).burning()),
    overlay: Some(Overlay {
        is_shown: |values| settings::CLOUDS.read(values) > 0.0,
        paint: |painter, window, pixels| {
            own_mut::<ForestPainter>(painter).sky.paint(window, pixels)
        },
    }),
    scenery: Some(Scenery {
        is_shown: settings::shows_scenery,
        is_smooth: false,
        suits_distance: false,
        painter: |painter| own_mut::<ForestPainter>(painter),
    }),
    ..Model::of::<Forest, ForestPainter>("forest fire")
};
