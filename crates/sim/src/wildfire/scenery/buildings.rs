//! Houses, what fire leaves of them, the dots of named places, and the bare earth of a fire line.

use crate::colour::{Rgb, rgb_list};
use crate::scenery::noise::ramp;
use crate::scenery::shade::Shade;
use crate::scenery::sprite::{Sketch, Sprite, Sprites};
use crate::wildfire::maps::{LINE, place_colour};

const ROOFS: [Rgb; 3] = rgb_list([0xc8503a, 0xd9783f, 0x5f7391]);
const WALL: Rgb = Rgb(0xf6efe2);
/// Scorched brick, which can be counted against burnt ground.
const RUIN: Rgb = Rgb(0xb0503c);

/// The sprites of one detail.
#[derive(Default)]
pub struct BuildingSprites(Sprites);

impl BuildingSprites {
    pub fn house(&mut self, luck: u32, is_lost: bool, detail: usize) -> &Sprite {
        let roof = luck as usize % ROOFS.len();
        self.0
            .get(2 + 2 * roof + usize::from(is_lost), || house(ROOFS[roof].into(), is_lost, detail))
    }

    /// The dot of a named place, which stays large enough to find from afar.
    pub fn place(&mut self, nth: usize, detail: usize) -> &Sprite {
        self.0.get(2 + 2 * ROOFS.len() + nth, || {
            let mut sketch = Sketch::new(detail.max(5), 1.1, 1.6);
            let coverage = sketch.coverage();
            sketch.paint((0.0, 0.5), (1.0, 1.0), |x, y| {
                let out = libm::hypotf(x, y);
                (Shade::from(place_colour(nth)) * coverage(0.7 - out), coverage(1.0 - out))
            });
            sketch.finish(1.0)
        })
    }

    /// A line is a dark rim under a pale middle, each as a row of these.
    pub fn earth(&mut self, is_rim: bool, detail: usize) -> &Sprite {
        self.0.get(usize::from(is_rim), || {
            let mut sketch = Sketch::new(detail, 1.1, 1.6);
            let (coverage, radius) = (sketch.coverage(), if is_rim { 0.92 } else { 0.72 });
            let colour = Shade::from(LINE) * if is_rim { 0.42 } else { 1.0 };
            sketch.paint((0.0, 0.5), (radius, radius), |x, y| {
                (colour, coverage(radius - libm::hypotf(x, y)))
            });
            sketch.finish(1.0)
        })
    }
}

fn house(roof: Shade, is_lost: bool, detail: usize) -> Sprite {
    let mut sketch = Sketch::new(detail, 1.3, 1.5);
    let coverage = sketch.coverage();
    sketch.paint((0.3, 0.1), (1.0, 0.45), |x, y| {
        (Shade::default(), 0.4 * ramp(1.0, 0.6, libm::hypotf(x, y / 0.45)))
    });
    sketch.paint((0.0, 0.3), (0.7, 0.35), |x, y| {
        let is_window = (x.abs() - 0.3).abs() < 0.11 && y.abs() < 0.12;
        let wall = if is_lost { RUIN } else { WALL };
        // A ruin's walls have fallen in the middle.
        let top = if is_lost { 0.9 * x.abs() - 0.1 } else { 0.33 };
        (
            Shade::from(wall) * if is_window { 0.3 } else { 0.95 - 0.15 * x },
            coverage((0.64 - x.abs()).min(top - y).min(y + 0.3)),
        )
    });
    if !is_lost {
        sketch.paint((0.0, 0.88), (0.85, 0.36), |x, y| {
            (
                roof * (1.05 + 0.45 * y - 0.15 * x),
                coverage((0.66 - 0.4 * y - x.abs()).min(0.32 - y.abs())),
            )
        });
    }
    sketch.finish(1.0)
}
