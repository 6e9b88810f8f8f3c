//! A tongue of flame, as a loop of sprites at several heights.

use super::noise::{ramp, smooth};
use super::shade::{Colours, Shade};
use super::sprite::{Sketch, Sprite, Sprites};

const FRAMES: usize = 24;
const HEIGHTS: usize = 8;
/// The tallest flame, in cells.
const TALLEST: f32 = 3.2;
/// The noise that shapes a flame rises by this many of its features in one loop.
const RISE: i32 = 4;
const HEATS: usize = 32;

/// The sprites of one detail and one set of colours.
#[derive(Default)]
pub struct FlameSprites(Sprites);

impl FlameSprites {
    /// `strength` runs from 0 to 1, and the flame repeats with each whole `turn`.
    pub fn get(&mut self, strength: f32, turn: f32, detail: usize, colours: &Colours) -> &Sprite {
        let size = ((strength * HEIGHTS as f32) as usize).min(HEIGHTS - 1);
        let frame = (turn * FRAMES as f32) as usize % FRAMES;
        self.0.get(size * FRAMES + frame, || {
            draw((size + 1) as f32 / HEIGHTS as f32, frame as f32 / FRAMES as f32, detail, colours)
        })
    }
}

fn draw(strength: f32, turn: f32, detail: usize, colours: &Colours) -> Sprite {
    let (height, half_width) = (TALLEST * strength, 0.22 + 0.5 * strength);
    let glows: [Shade; HEATS] =
        std::array::from_fn(|heat| colours.glow(heat as f32 / (HEATS - 1) as f32));
    let mut sketch = Sketch::new(detail, 1.6 * half_width, height);
    sketch.paint((0.0, 0.0), (1.6 * half_width, height), |x, y| {
        let (across, up) = (x / half_width, y / height);
        let eddy = |seed: u32, fineness: i32| {
            let risen = 1.7 * up - turn * RISE as f32;
            smooth(seed, fineness as f32 * (across + 8.0), fineness as f32 * risen, RISE * fineness)
                - 0.5
        };
        // Eddies bend and tear the tip much more than the root.
        let across = across + 2.0 * up * eddy(1, 1);
        let outline = ramp(-0.1, 0.16, up) * (1.0 - up);
        let heat = 1.25 * outline - across * across + (0.4 + 1.3 * up) * eddy(2, 2) - 0.06;
        let heat = heat * ramp(1.0, 0.8, up) * ramp(-0.1, 0.0, up);
        let shown = (0.12 + heat * (0.36 + 0.26 * strength)).clamp(0.0, 1.0);
        (
            glows[(shown * (HEATS - 1) as f32) as usize],
            ramp(0.0, 0.08 + 1.6 / (detail as f32 + 2.0), heat),
        )
    });
    // Over dark ground, flames add up to a white heart. Over pale ground they would vanish.
    sketch.finish(0.84 + 0.16 * colours.paleness)
}
