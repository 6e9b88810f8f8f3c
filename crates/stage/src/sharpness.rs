//! How many pixels scenery may have, so that painting it leaves time for the rest of a frame.

use sim::scenery::Scene;

/// Full HD, on a machine that keeps up.
const MOST_PIXELS: usize = 2_100_000;
/// Milliseconds. One more pixel to a cell costs at most 2¼ times as much, so the two never take turns.
const SLOW: f64 = 8.0;
const QUICK: f64 = 3.4;
/// Pixel art loses more by being coarse, so its time counts for only this much.
pub const PIXEL_ART: f64 = 0.85;
/// Pictures in a row that must be slow, or quick, before anything changes.
const SLOW_PICTURES: i32 = 6;
const QUICK_PICTURES: i32 = 180;

#[derive(Debug)]
pub struct Sharpness {
    pub most_pixels: usize,
    /// Above zero it counts slow pictures, and below zero quick ones.
    streak: i32,
}

impl Default for Sharpness {
    fn default() -> Self {
        Self { most_pixels: MOST_PIXELS, streak: 0 }
    }
}

impl Sharpness {
    /// A picture of so many cells, at this detail, took so many milliseconds.
    pub fn note(&mut self, cells: usize, detail: usize, time: f64) {
        self.streak = match time {
            SLOW.. => self.streak.max(0) + 1,
            ..QUICK => self.streak.min(0) - 1,
            _ => 0,
        };
        let detail = match self.streak {
            SLOW_PICTURES => (detail * 4 / 5).max(2),
            streak if streak == -QUICK_PICTURES => {
                Scene::DETAILS.into_iter().find(|&finer| finer > detail).unwrap_or(detail)
            }
            _ => return,
        };
        *self = Self { most_pixels: (cells * detail * detail).min(MOST_PIXELS), streak: 0 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_falls_until_pictures_are_quick_enough_and_returns_when_the_machine_does() {
        let mut sharpness = Sharpness::default();
        let mut settle = |milliseconds_a_million: f64| {
            let detail = |most: usize| (most / 30_000).isqrt().min(6);
            for _ in 0..2000 {
                let detail = detail(sharpness.most_pixels);
                sharpness.note(
                    30_000,
                    detail,
                    0.03 * (detail * detail) as f64 * milliseconds_a_million,
                );
            }
            detail(sharpness.most_pixels)
        };
        assert_eq!([3.0, 20.0, 900.0, 3.0].map(&mut settle), [6, 3, 2, 6]);
    }
}
