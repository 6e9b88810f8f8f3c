//! Sparks that rise from the flames, and embers that fall from what has burned.

use super::field::Field;
use super::light::{Light, over};
use crate::colour::Pixel;
use crate::doom::air::Phase;
use crate::doom::tinder::Tinder;
use crate::geometry::Size;
use crate::scenery::Scene;
use crate::scenery::noise::{Hash, ramp, wave};

/// Over a square grid, of which only those above a fire show.
const SPARKS: f32 = 90.0;

pub struct Sparks<'a> {
    pub grid: Size,
    pub scene: Scene,
    pub light: &'a Light,
    pub pixels: &'a mut [Pixel],
}

impl Sparks<'_> {
    /// Each is a function of the time alone, so a rewind or a loop has the same ones.
    pub fn rise(&mut self, plume: &Field, phase: Phase, wind: f32) {
        let (width, height) = (self.grid.width as f32, self.grid.height as f32);
        let side = width.min(height);
        for nth in 0..(SPARKS * width.max(height) / side).min(500.0) as u32 {
            let own = Hash::of(nth, 9);
            let (beats, count) = phase.beats(f64::from(26.0 + 30.0 * own.share(0)), self.scene.lag);
            let beats = beats + f64::from(own.share(1));
            let (flight, age) = (Hash::of(nth, beats as u32 % count), beats.fract() as f32);
            let climb = side * (0.3 + 0.4 * flight.share(2));
            let place = |age: f32| {
                let sway = 0.05
                    * side
                    * age
                    * (wave(age * (0.6 + 1.4 * own.share(2)) + flight.share(3)) - 0.5);
                let across = (0.14 * flight.signed(3) + 0.15 * wind) * climb * age + 2.0 * sway;
                (
                    width * (flight.share(0) + own.share(3) / 256.0) + across,
                    height * (0.3 + 0.7 * flight.share(1)) - climb * age,
                )
            };
            let (x, y) = place(0.0);
            let glow = ramp(0.12, 0.4, plume.at(x, y)) * ramp(0.0, 0.1, age) * (1.0 - age * age);
            self.streak(place(age), place((age - 0.035).max(0.0)), 0.6 + 0.35 * glow, glow);
        }
    }

    pub fn fall(&mut self, tinder: &Tinder) {
        for (x, y, glow) in tinder.embers(self.scene.lag) {
            self.streak(
                (x, y),
                (x, y - 0.02 * (1.0 - glow) * self.grid.height as f32),
                0.35 + 0.4 * glow,
                ramp(0.0, 0.4, glow),
            );
        }
    }

    /// A line between two points of the grid, which fades towards its tail.
    fn streak(&mut self, head: (f32, f32), tail: (f32, f32), heat: f32, strength: f32) {
        if strength < 0.02 {
            return;
        }
        let (size, colour) = (self.scene.pixels(), self.light.glow(heat));
        let ((x, y), tail) =
            (self.scene.to_pixels(head.0, head.1), self.scene.to_pixels(tail.0, tail.1));
        let (across, down) = (tail.0 - x, tail.1 - y);
        let radius =
            (self.grid.width.min(self.grid.height) * self.scene.detail) as f32 / 520.0 + 0.55;
        let span = |from: f32, by: f32, end: usize| {
            (from + by.min(0.0) - radius) as usize
                ..((from + by.max(0.0) + radius + 1.0) as usize).min(end)
        };
        for row in span(y, down, size.height) {
            for column in span(x, across, size.width) {
                let (right, below) = (column as f32 + 0.5 - x, row as f32 + 0.5 - y);
                let along = ((right * across + below * down)
                    / (across * across + down * down + 0.01))
                    .clamp(0.0, 1.0);
                let (right, below) = (right - along * across, below - along * down);
                let cover = (radius - (right * right + below * below).sqrt()).min(1.0);
                over(
                    &mut self.pixels[row * size.width + column],
                    colour,
                    cover * strength * (1.0 - 0.8 * along),
                );
            }
        }
    }
}
