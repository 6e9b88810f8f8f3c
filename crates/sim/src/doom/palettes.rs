//! The Doom fire's palettes, each from cold to hot.

use crate::colour::{NamedPalette, Rgb, along, rgb_list};

/// The first holds the 37 colours of the PlayStation fire, as documented by Fabien Sanglard.
pub const PALETTES: &[NamedPalette] = &[
    NamedPalette {
        name: "classic",
        label: "Classic",
        colours: &rgb_list([
            0x070707, 0x1f0707, 0x2f0f07, 0x470f07, 0x571707, 0x671f07, 0x771f07, 0x8f2707,
            0x9f2f07, 0xaf3f07, 0xbf4707, 0xc74707, 0xdf4f07, 0xdf5707, 0xdf5707, 0xd75f07,
            0xd75f07, 0xd7670f, 0xcf6f0f, 0xcf770f, 0xcf7f0f, 0xcf8717, 0xc78717, 0xc78f17,
            0xc7971f, 0xbf9f1f, 0xbf9f1f, 0xbfa727, 0xbfa727, 0xbfaf2f, 0xb7af2f, 0xb7b72f,
            0xb7b737, 0xcfcf6f, 0xdfdf9f, 0xefefc7, 0xffffff,
        ]),
    },
    NamedPalette {
        name: "blue",
        label: "Blue",
        colours: &rgb_list([
            0x070707, 0x070b2a, 0x0a1660, 0x0f2a9c, 0x1446cf, 0x1c68ea, 0x2a8cf4, 0x45aef8,
            0x74cdfb, 0xb4e8fd, 0xffffff,
        ]),
    },
    NamedPalette {
        name: "ember",
        label: "Ember",
        colours: &rgb_list([
            0x070707, 0x24060a, 0x560b0c, 0x92150b, 0xcc2c08, 0xf0540a, 0xfb8412, 0xffb02a,
            0xffd75c, 0xfff0a8, 0xfffdf0,
        ]),
    },
    NamedPalette {
        name: "toxic",
        label: "Toxic",
        colours: &rgb_list([
            0x070707, 0x06190b, 0x0a3410, 0x105613, 0x1c7c14, 0x35a216, 0x5cc41c, 0x8ede2b,
            0xc0f050, 0xe6fb9c, 0xfdfff0,
        ]),
    },
    NamedPalette {
        name: "violet",
        label: "Violet",
        colours: &rgb_list([
            0x070707, 0x170a2e, 0x321060, 0x561690, 0x841eb4, 0xb22cc4, 0xdc48c4, 0xf472c4,
            0xfca4d0, 0xfed4e6, 0xffffff,
        ]),
    },
    NamedPalette {
        name: "sunset",
        label: "Sunset",
        colours: &rgb_list([
            0x070707, 0x190f3c, 0x43146a, 0x75207c, 0xa82e78, 0xd6486a, 0xf2705c, 0xfb9e66,
            0xfdc884, 0xfdeab4, 0xfffcf0,
        ]),
    },
    NamedPalette {
        name: "ghost",
        label: "Ghost",
        colours: &rgb_list([
            0x070707, 0x08181e, 0x0a303a, 0x0c4e54, 0x12706c, 0x209484, 0x3eb69c, 0x6cd2b6,
            0xa2e8d2, 0xd4f8ec, 0xffffff,
        ]),
    },
    NamedPalette {
        name: "handheld",
        label: "Handheld",
        colours: &rgb_list([
            0x0b1a10, 0x0b1a10, 0x24482a, 0x24482a, 0x24482a, 0x5c8434, 0x5c8434, 0x5c8434,
            0xa4c04a, 0xa4c04a, 0xa4c04a, 0xe4f0a8, 0xe4f0a8,
        ]),
    },
    NamedPalette {
        name: "smoke",
        label: "Smoke",
        colours: &rgb_list([0x070707, 0x1c1c20, 0x3a3a42, 0x62626c, 0x92929c, 0xc6c6cc, 0xffffff]),
    },
];

/// Colour number `index` of `count` along a palette. Without blending, it is the nearest stop.
pub(super) fn sample(stops: &[Rgb], blend: bool, index: usize, count: usize) -> Rgb {
    match blend {
        true => along(stops, index, count),
        false => stops[(index * (stops.len() - 1) + count / 2) / (count - 1)],
    }
}
