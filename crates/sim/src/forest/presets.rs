//! The forests that the page offers, and the one that it opens on.

use crate::geometry::{Point, Size};
use crate::settings::Preset;

pub fn opening(stage: Point) -> String {
    let cells = (stage.x * stage.y / 144.0).clamp(2000.0, 4600.0);
    let Size { width, height } = Size::shaped_like(stage, cells);
    format!(
        "width={width}&height={height}&start=40&density=0.6&fires=8&growth=0.025&ignition=0.0004\
         &humidity=0&spread=0.32&embers=0.3&wind=right&wrap=1&speed=5&view=scenery"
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
        query: "width=256&height=160&neighbours=8&density=0.7&fires=6&growth=0.005&ignition=0.00002\
                &humidity=0&spread=0.3&embers=0.35&wind=right&speed=30",
    },
    Preset {
        label: "Spiral waves",
        query: "width=480&height=288&neighbours=4&density=0.5&fires=300&growth=0.02&ignition=0\
                &spread=1&wind=none&wrap=1&start=600&speed=30&clouds=0",
    },
    Preset {
        label: "Gale",
        query: "width=320&height=192&neighbours=8&density=0.7&fires=12&growth=0.006&ignition=0.00003\
                &humidity=0&spread=0.2&embers=0.9&wind=right&speed=30&clouds=0.4",
    },
    Preset {
        label: "Percolation front",
        query: "width=240&height=144&neighbours=4&density=0.62&fires=left&growth=0&ignition=0\
                &spread=1&wind=none&wrap=0&speed=30&clouds=0",
    },
];
