//! The landscapes that the page offers, and the one that it opens on.

use crate::geometry::{Point, Size};
use crate::settings::Preset;

/// Cells of about eight pixels, and two fires that are already running.
pub fn showpiece(stage: Point) -> String {
    let cells = (stage.x * stage.y / 64.0).clamp(5200.0, 10_000.0);
    let Size { width, height } = Size::shaped_like(stage, cells);
    format!(
        "width={width}&height={height}&start=110&cell=30&fires=2&moisture=5&wind-at=10m&wind-speed=26&wind-to=65&spotting=0.1"
    )
}

/// The visitor’s date becomes its seed.
pub const TODAY: &str = "challenge=daily";

/// The name of the real land that every site has.
pub const MONTANA: &str = "montana";

/// A dry, windy day. Real land is large, so its fires have a start and run faster.
pub fn on_real_land(name: &str) -> String {
    let fires = if name == MONTANA { "fire-at=278x246&wind-to=65" } else { "fires=3" };
    format!(
        "land={name}&{fires}&towns=0&wind-at=10m&wind-speed=25&moisture=5&live-moisture=60&start=240&speed=20"
    )
}

pub const PRESETS: &[Preset] = &[
    Preset {
        label: "Valley",
        query: "land=valley&width=120&height=90&cell=25&fires=2&wind-at=10m&wind-speed=12&wind-to=330&start=150&speed=12",
    },
    Preset {
        label: "Coast",
        query: "land=coast&width=120&height=90&cell=30&fires=2&wind-at=10m&wind-speed=30&wind-to=110&start=90",
    },
    Preset {
        label: "Firestorm",
        query: "width=140&height=100&cell=50&fires=3&moisture=3&live-moisture=60&wind-at=10m&wind-speed=42&wind-to=75&canopy-cover=65&spotting=0.7&start=50",
    },
    Preset {
        label: "Fair test",
        query: "land=plane&fuel=2&towns=0&fires=centre&width=120&height=90&cell=10&wind-at=10m&wind-speed=15&wind-to=90",
    },
    Preset { label: "Challenge: uphill", query: "challenge=uphill&paused=1&speed=6" },
    Preset { label: "Challenge: wind shift", query: "challenge=shift&paused=1&speed=6" },
    Preset { label: "Challenge: embers", query: "challenge=embers&paused=1&speed=6" },
];
