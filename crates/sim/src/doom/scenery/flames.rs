//! The heat as smooth flames, with the glow around them and the smoke above.

use wide::i16x8;

use super::field::{Field, ONE};
use super::light::{LEVELS, Light, SMOKES};
use super::props::Props;
use crate::colour::Pixel;
use crate::doom::Doom;
use crate::doom::air::Phase;
use crate::doom::grid::MAX_HEAT;
use crate::geometry::Size;
use crate::scenery::Scene;
use crate::scenery::noise::{Hash, lerp, ramp};

/// Glow and smoke have about this many values along the grid's shorter side.
const COARSE: usize = 30;
/// A flame's edge is at this share of full heat, and takes one part in this many to become solid.
const EDGE: f32 = 0.08;
const SHARPNESS: i16 = 13;
/// The shares of the palette at a flame's edge and in its heart.
const DIMMEST: f32 = 0.33;
const BRIGHTEST: f32 = 0.93;

#[derive(Default)]
pub struct Flames {
    heat: Field,
    pub glow: Field,
    /// The heat carried upwards, as smoke and sparks are.
    pub plume: Field,
    smoke: Field,
}

impl Flames {
    pub fn follow(&mut self, fire: &Doom, props: &Props, phase: Phase, lag: f32) {
        self.take_heat(fire, lag);
        props.hide_foot(&mut self.heat, if fire.heat_before().is_some() { 1.35 } else { 2.0 });
        let grid = self.heat.size;
        let cells = (grid.width.min(grid.height) / COARSE).max(1);
        self.glow.clear(grid, cells);
        let Size { width, height } = self.glow.size;
        for (y, row) in self.heat.values.chunks_exact(grid.width).enumerate() {
            for (glow, heats) in
                self.glow.values[y / cells * width..].iter_mut().zip(row.chunks(cells))
            {
                *glow += heats.iter().sum::<f32>()
                    / (heats.len() * cells.min(grid.height - y / cells * cells)) as f32;
            }
        }

        self.plume.clear(grid, cells);
        let (plume, lasting) = (&mut self.plume.values, 1.0 - 1.5 / height as f32);
        for at in (0..plume.len()).rev() {
            let below = |aside: usize| plume.get(at + width + aside - 1).copied().unwrap_or(0.0);
            let (left, right) = (
                below(usize::from(at % width == 0)),
                below(1 + usize::from(at % width + 1 < width)),
            );
            plume[at] = self.glow.values[at]
                .min(0.6)
                .max(lasting * (0.2 * (left + right) + 0.6 * below(1)));
        }
        self.glow.blur(0.74);
        self.glow.values.iter_mut().for_each(|glow| *glow = 0.46 * *glow / (*glow + 0.46));

        self.smoke.clear(grid, cells);
        let (large, small) = (phase.beats(34.0, lag), phase.beats(15.0, lag));
        for (at, smoke) in
            self.smoke.values.iter_mut().enumerate().filter(|(at, _)| plume[*at] > 0.01)
        {
            let (x, y) = ((at % width) as f32, (at / width) as f32);
            let bend = rising(1, x / 9.0, y / 7.0, large);
            let wisp = rising(2, (x + 7.0 * bend) / 2.6, y / 5.0, small) * 0.5
                + rising(3, (x + 4.0 * bend) / 6.0, y / 11.0, large) * 0.5;
            let thinning =
                ramp(0.0, 0.12, y / height as f32) * (1.0 - ramp(0.1, 0.26, self.glow.values[at]));
            *smoke = 1.6 * plume[at] * ramp(0.4, 0.85, wisp) * thinning;
        }
    }

    /// Between two steps it is a blend of both. Without swirl, the grain is smoothed away.
    fn take_heat(&mut self, fire: &Doom, lag: f32) {
        let grid = fire.grid();
        let Size { width, height } = grid.size();
        self.heat.clear(grid.size(), 1);
        let lag = if fire.heat_before().is_some() { lag } else { 0.0 };
        let [now, then] = [1.0 - lag, lag / 2.0].map(|share| share / f32::from(MAX_HEAT));
        for x in 0..width {
            let before = fire
                .heat_before()
                .map_or(grid.column(x), |it| &it.column(x)[grid.index(0, 0)..][..height]);
            for (heat, (&own, &before)) in self.heat.values[x..]
                .iter_mut()
                .step_by(width)
                .zip(grid.column(x).iter().zip(before))
            {
                *heat = now * f32::from(own) + then * f32::from(before);
            }
        }
        if fire.heat_before().is_none() {
            return self.heat.blur(0.5);
        }
        self.heat.sharpen();
    }

    /// `wall` is how much of the glow each pixel gives back, if anything stands behind the fire.
    pub fn paint(&mut self, scene: Scene, light: &Light, wall: &[i16x8], pixels: &mut [Pixel]) {
        [&mut self.heat, &mut self.glow, &mut self.smoke]
            .into_iter()
            .for_each(|field| field.widen(scene));
        let share = |share: f32| i16x8::splat((share * ONE) as i16);
        let (edge, dimmest, solid) =
            (share(EDGE), share(DIMMEST), share(1.0 / f32::from(SHARPNESS)));
        let slope = share(2.0 * (BRIGHTEST - DIMMEST) / (1.0 - EDGE));
        let width = scene.pixels().width;
        for (y, line) in pixels.chunks_exact_mut(width).enumerate() {
            let [heat, glow, smoke] =
                [&self.heat, &self.glow, &self.smoke].map(|field| field.row(scene, y));
            let wall = wall.get(y * width.div_ceil(8)..).unwrap_or_default();
            let colours = |nth: usize| {
                let (within, glow) = ((heat.at(nth) - edge).max(i16x8::ZERO), glow.at(nth));
                let glow =
                    wall.get(nth).map_or(glow, |&wall| (glow + share(0.11)).mul_scale_round(wall));
                let flame = dimmest + within.mul_scale_round(slope);
                let cover = within.min(solid) * (2 * SHARPNESS);
                let level = (glow + (flame - glow).mul_scale_round(cover)).min(share(0.999)) >> 6;
                let smoke = smoke.at(nth).min(share(0.999)) >> 9;
                let places: i16x8 = smoke << 8 | level;
                places.to_array().map(|at| light.pixels[at as usize % (SMOKES * LEVELS)])
            };
            let (eights, rest) = line.as_chunks_mut::<8>();
            eights.iter_mut().enumerate().for_each(|(nth, pixels)| *pixels = colours(nth));
            if !rest.is_empty() {
                rest.copy_from_slice(&colours(width / 8)[..rest.len()]);
            }
        }
    }
}

/// Value noise from 0 to 1, which rises by one of its units in each of `beats`.
fn rising(seed: u32, x: f32, y: f32, (beats, count): (f64, u32)) -> f32 {
    let y = y + (beats - (beats as u32) as f64) as f32;
    let (column, row) = (x as u32, y as u32);
    let corner = |right: u32, down: u32| {
        Hash::of(seed << 16 | (column + right), (beats as u32 + row + down) % count).share(0)
    };
    let (across, down) = (ramp(0.0, 1.0, x - column as f32), ramp(0.0, 1.0, y - row as f32));
    lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across), down)
}
