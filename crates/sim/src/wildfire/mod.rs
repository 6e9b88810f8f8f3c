//! Fire on a landscape: Rothermel's rate of spread, growing as ellipses over hills and fuels.
//!
//! `behaviour` is the fire at one point, `front` carries it over the `land`, and `state` adds the
//! weather, the tools and a `challenge`. A link's `site` is a `landscape` or `real` land, under its `ground`.

pub mod behaviour;
pub mod challenge;
pub mod cover;
pub mod crown;
mod ellipse;
mod embers;
mod first_fires;
mod front;
pub mod fuel;
mod fuel_bed;
pub mod ground;
pub mod land;
mod landscape;
pub mod legend;
pub(crate) mod maps;
pub mod outlook;
mod paint;
pub mod presets;
mod ray;
pub mod real;
mod scenery;
pub mod settings;
mod site;
mod state;
mod tools;
pub mod units;
pub mod weather;

use crate::capability::{Legend, Scenery, Table, own, own_mut};
use crate::{Brush, Model};
pub use front::Plot;
use legend::Caption;
use paint::WildfirePainter;
use settings::{CHALLENGE, LEGEND, UNITS, VIEW, View};
pub use state::{STEPS_A_MINUTE, Spot, Summary, Wildfire};

pub static WILDFIRE: Model = Model {
    presets: presets::PRESETS,
    keep: |preset, before| {
        [UNITS.name(), LEGEND.name()].into_iter().for_each(|it| preset.copy(it, before))
    },
    brushes: &[Brush::Ignite, Brush::Firebreak, Brush::Water, Brush::Drop, Brush::Line],
    showpiece: presets::showpiece,
    suit_page: settings::suit_page,
    is_daily: |values| CHALLENGE.read(values) == challenge::ChallengeName::Daily,
    lacking: settings::lacking,
    table: Some(Table {
        columns: &["minutes", "burned_ha", "houses_lost", "spread_m_per_min", "flame_m"],
        measure: |wildfire| own::<Wildfire>(wildfire).measure(),
        shifted: |values, [minutes, ..]| settings::shifted(values, minutes as f32),
    }),
    arrivals: Some(|wildfire| own::<Wildfire>(wildfire).arrivals()),
    burning: Some(|wildfire| own::<Wildfire>(wildfire).burning()),
    legend: Some(Legend {
        setting: LEGEND.name(),
        is_needed: |values| VIEW.read(values) != View::Scenery || settings::is_a_place(values),
        height: |wildfire, values, width| Caption::of(own(wildfire), values).height(width),
        paint: |wildfire, values, strip, pixels| {
            Caption::of(own(wildfire), values).paint(strip, pixels)
        },
    }),
    scenery: Some(Scenery {
        is_shown: |values| VIEW.read(values) == View::Scenery,
        is_smooth: false,
        suits_distance: true,
        painter: |painter| own_mut::<WildfirePainter>(painter),
    }),
    ..Model::of::<Wildfire, WildfirePainter>("wildfire")
};
