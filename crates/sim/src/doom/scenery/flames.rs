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
const COARSE: usize = 26;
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
    /// For a row of pixels, their glow and smoke, and their places among the light's.
    air: Vec<[i16x8; 2]>,
    places: Vec<[i16; 8]>,
}

impl Flames {
    pub fn follow(&mut self, fire: &Doom, props: &Props, phase: Phase, lag: f32) {
        self.take_heat(fire, lag);
        props.hide_foot(&mut self.heat, if fire.heat_before().is_some() { 1.35 } else { 2.0 });
        let grid = self.heat.size;
        let cells = (grid.width.min(grid.height) / COARSE).max(1);
        self.glow.shrink(&self.heat, cells);
        let Size { width, height } = self.glow.size;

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
        let (large, small) =
            (Rising::new(phase.beats(34.0, lag)), Rising::new(phase.beats(15.0, lag)));
        for (at, smoke) in
            self.smoke.values.iter_mut().enumerate().filter(|(at, _)| plume[*at] > 0.01)
        {
            let (x, y) = ((at % width) as f32, (at / width) as f32);
            let thinning =
                ramp(0.0, 0.12, y / height as f32) * (1.0 - ramp(0.1, 0.26, self.glow.values[at]));
            if thinning == 0.0 {
                continue;
            }
            let bend = large.at(1, x / 9.0, y / 7.0);
            let wisp = small.at(2, (x + 7.0 * bend) / 2.6, y / 5.0) * 0.5
                + large.at(3, (x + 4.0 * bend) / 6.0, y / 11.0) * 0.5;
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
    #[inline(never)]
    pub fn paint(&mut self, scene: Scene, light: &Light, wall: &[i16x8], pixels: &mut [Pixel]) {
        [&mut self.heat, &mut self.glow, &mut self.smoke]
            .into_iter()
            .for_each(|field| field.widen(scene));
        let share = |share: f32| i16x8::splat((share * ONE) as i16);
        let (edge, dimmest, solid) =
            (share(EDGE), share(DIMMEST), share(1.0 / f32::from(SHARPNESS)));
        let slope = share(2.0 * (BRIGHTEST - DIMMEST) / (1.0 - EDGE));
        let (ambient, full, width) = (share(0.11), share(0.999), scene.pixels().width);
        self.places.resize(width.div_ceil(8), [0; 8]);
        for (y, line) in pixels.chunks_exact_mut(width).enumerate() {
            // Glow and smoke are soft enough for a few rows to share them.
            if y == 0 || y.is_multiple_of(scene.detail.min(4)) {
                let (glow, smoke) = (self.glow.row(scene, y).1, self.smoke.row(scene, y).1);
                self.air.clear();
                self.air.extend(
                    glow.zip(smoke)
                        .map(|(glow, smoke)| [glow, smoke.min(full).max(i16x8::ZERO) >> 9 << 8]),
                );
            }
            let shade = |heat: i16x8, glow: i16x8, smoke: i16x8| {
                let within = (heat - edge).max(i16x8::ZERO);
                let flame = dimmest + within.mul_scale_round(slope);
                let cover = within.min(solid) * (2 * SHARPNESS);
                let level: i16x8 =
                    (glow + (flame - glow).mul_scale_round(cover)).min(full).max(i16x8::ZERO) >> 6;
                (smoke | level).to_array()
            };
            let each = self.places.iter_mut().zip(self.heat.row(scene, y).1).zip(&self.air);
            match wall.get(y * self.air.len()..).filter(|_| !wall.is_empty()) {
                Some(wall) => {
                    each.zip(wall).for_each(|(((places, heat), &[glow, smoke]), &wall)| {
                        *places = shade(heat, (glow + ambient).mul_scale_round(wall), smoke);
                    })
                }
                None => each.for_each(|((places, heat), &[glow, smoke])| {
                    *places = shade(heat, glow, smoke)
                }),
            }
            let look_up = |place: i16| light.pixels[place as usize % (SMOKES * LEVELS)];
            // Eight at a time, since the compiler unrolls no loops for WebAssembly.
            let (eights, rest) = line.as_chunks_mut::<8>();
            for (pixels, places) in eights.iter_mut().zip(&self.places) {
                *pixels = std::array::from_fn(|nth| look_up(places[nth]));
            }
            rest.iter_mut()
                .zip(self.places[self.places.len() - 1])
                .for_each(|(to, at)| *to = look_up(at));
        }
    }
}

/// Value noise from 0 to 1, which rises by one of its units in each beat.
struct Rising {
    first: u32,
    share: f32,
    count: u32,
}

impl Rising {
    fn new((beats, count): (f64, u32)) -> Self {
        Self { first: beats as u32 % count, share: beats.fract() as f32, count }
    }

    #[inline]
    fn at(&self, seed: u32, x: f32, y: f32) -> f32 {
        let y = y + self.share;
        let (column, row) = (x as i32, y as i32);
        let ease = |share: f32| share * share * (3.0 - 2.0 * share);
        let (across, down) = (ease(x - column as f32), ease(y - row as f32));
        let along = |row: u32| {
            let row = if row < self.count { row } else { row % self.count };
            let corner = |right: i32| Hash::of(seed << 16 | (column + right) as u32, row).share(0);
            lerp(corner(0), corner(1), across)
        };
        lerp(along(self.first + row as u32), along(self.first + row as u32 + 1), down)
    }
}
