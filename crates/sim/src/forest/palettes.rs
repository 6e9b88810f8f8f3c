//! The forest's palettes: empty, tree, burning, ash.

use crate::colour::{NamedPalette, rgb_list};

pub const PALETTES: &[NamedPalette] = &[
    NamedPalette {
        name: "classic",
        label: "Classic",
        colours: &rgb_list([0x13150e, 0x226433, 0xff6f1e, 0x7d716a]),
    },
    // Blue against yellow, with all four far apart in lightness.
    NamedPalette {
        name: "colour-blind",
        label: "Colour-blind safe",
        colours: &rgb_list([0x0b0d12, 0x1a5a9c, 0xffe44d, 0x9a9a9a]),
    },
    NamedPalette {
        name: "night",
        label: "Night",
        colours: &rgb_list([0x070a10, 0x123c3c, 0xffb02e, 0xb8452a]),
    },
    NamedPalette {
        name: "autumn",
        label: "Autumn",
        colours: &rgb_list([0x1a100c, 0x7c5a1c, 0xfff0b0, 0xd8502a]),
    },
    NamedPalette {
        name: "thermal",
        label: "Thermal",
        colours: &rgb_list([0x0a0620, 0x3c1c78, 0xffe97a, 0xf0506a]),
    },
    NamedPalette {
        name: "paper",
        label: "Paper",
        colours: &rgb_list([0xf4eddc, 0x6c9a6a, 0xd02410, 0x4a4440]),
    },
];
