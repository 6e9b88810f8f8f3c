//! The forests that the page offers, and the one that it opens on.

use crate::geometry::{Point, Size};
use crate::settings::Preset;

/// Trees of about twelve pixels, and fronts that never die out. With four neighbours a front holds
/// together, with wrapping it comes round again, and by then the forest has grown back.
pub fn showpiece(stage: Point) -> String {
    let cells = (stage.x * stage.y / 144.0).clamp(2200.0, 4400.0);
    let Size { width, height } = Size::shaped_like(stage, cells);
    // A small forest has fewer fronts to carry the fire on, and so needs more new ones.
    let ignition = if cells < 3500.0 { "0.0015" } else { "0.0005" };
    format!(
        "width={width}&height={height}&start=60&density=0.65&fires=8&growth=0.05&ignition={ignition}\
         &humidity=0&spread=0.65&embers=0.25&wind=right&neighbours=4&wrap=1&lasting-breaks=1&speed=5&view=scenery"
    )
}

pub const PRESETS: &[Preset] = &[
    Preset {
        label: "Classic",
        query: "width=100&height=75&neighbours=8&density=0.7&fires=7&growth=0.01&ignition=0.0005\
                &humidity=0.5&spread=1&embers=0.7&wind=right&speed=10",
    },
    Preset {
        label: "Drought",
        query: "width=140&height=88&neighbours=8&density=0.75&fires=5&growth=0.012&ignition=0.0001\
                &humidity=0&spread=0.35&embers=0.3&wind=up-right&start=25&speed=10&palette=autumn",
    },
    // Nothing grows back and no ember flies, so any unbroken line stops the fire.
    Preset {
        label: "Hold the line",
        query: "width=84&height=52&neighbours=8&density=0.85&fires=left&growth=0&ignition=0\
                &spread=0.5&embers=0&wind=right&start=3&speed=3&goal=70",
    },
    Preset {
        label: "Spiral waves",
        query: "width=480&height=288&neighbours=4&density=0.5&fires=300&growth=0.02&ignition=0\
                &spread=1&wind=none&wrap=1&start=600&speed=30&clouds=0",
    },
    Preset {
        label: "Gale",
        query: "width=160&height=100&neighbours=8&density=0.7&fires=12&growth=0.012&ignition=0.0001\
                &humidity=0&spread=0.2&embers=0.9&wind=right&start=15&speed=12&clouds=0.4",
    },
    Preset {
        label: "Percolation front",
        query: "width=240&height=144&neighbours=4&density=0.62&fires=left&growth=0&ignition=0\
                &spread=1&wind=none&wrap=0&speed=30&clouds=0",
    },
];
