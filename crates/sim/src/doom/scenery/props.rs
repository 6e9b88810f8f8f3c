//! What a source's flames stand on: a handle, a candle, a ring of stones or a hearth.
//!
//! Each is a few rounded rods. They are shaded once for a scene, and then only flicker.

use wide::i16x8;

use super::field::Field;
use super::light::{Light, over};
use crate::colour::Pixel;
use crate::doom::Doom;
use crate::doom::source::{HEARTH, Source};
use crate::geometry::Size;
use crate::scenery::Scene;
use crate::scenery::noise::{Hash, Texture, ramp};
use crate::scenery::shade::Shade;

#[derive(Clone, Copy, PartialEq)]
enum Stuff {
    Log,
    Handle,
    Cloth,
    Iron,
    Wax,
    Stone,
    Coal,
}

/// Its ends and its radius, in units of its prop. x is from the middle, and y is up from the floor.
type Rod = (Stuff, [f32; 2], [f32; 2], f32);

/// From back to front.
fn rods(source: Source) -> Vec<Rod> {
    use Stuff::{Cloth, Coal, Handle, Iron, Log, Stone, Wax};
    let lumps = |stuff, count: u32, breadth: f32, up: f32, radius: f32| {
        (0..count).map(move |nth| {
            let hash = Hash::of(nth * 7 % count, count);
            let aside = 2.0 * (nth * 7 % count) as f32 / (count - 1) as f32 - 1.0;
            let (x, y) = (breadth * aside, up * (0.6 + 0.5 * hash.share(0) + 0.7 * aside * aside));
            let (radius, half) = (radius * (0.8 + 0.4 * hash.share(1)), 0.4 * radius);
            (stuff, [x - half, y + 0.5 * half * hash.signed(2)], [x + half, y], radius)
        })
    };
    match source {
        Source::Torch => vec![
            (Handle, [0.0, -0.1], [0.0, 0.7], 0.12),
            (Cloth, [-0.1, 0.93], [0.1, 0.96], 0.12),
            (Cloth, [-0.13, 0.84], [0.13, 0.79], 0.115),
            (Cloth, [-0.1, 0.67], [0.11, 0.72], 0.105),
            (Iron, [-0.13, 0.55], [0.13, 0.55], 0.04),
        ],
        Source::Candle => vec![
            (Iron, [0.0, 0.9], [0.012, 1.1], 0.013),
            (Wax, [0.0, -0.3], [0.0, 0.3], 0.24),
            (Wax, [-0.225, 0.62], [-0.215, 0.88], 0.036),
            (Wax, [0.1, 0.7], [0.1, 0.87], 0.03),
            (Wax, [0.225, 0.45], [0.215, 0.88], 0.03),
            (Wax, [-0.21, 0.89], [0.21, 0.89], 0.035),
        ],
        Source::Campfire => [
            (Log, [-0.95, 0.12], [0.08, 0.66], 0.12),
            (Log, [0.95, 0.12], [-0.1, 0.6], 0.125),
            (Log, [-0.4, 0.05], [0.02, 0.56], 0.11),
            (Log, [0.45, 0.05], [0.1, 0.5], 0.11),
        ]
        .into_iter()
        .chain(lumps(Stone, 9, 1.15, 0.07, 0.14))
        .collect(),
        Source::Logs => lumps(Coal, 24, 0.95, 0.03, 0.06)
            .chain([
                (Log, [-0.72, 0.24], [0.3, 0.47], 0.105),
                (Log, [0.78, 0.22], [-0.18, 0.41], 0.1),
                (Log, [-0.86, 0.16], [0.84, 0.18], 0.115),
            ])
            .chain([-0.55, 0.55].into_iter().flat_map(|x| {
                [(Iron, [x, -0.1], [x, 0.24], 0.02), (Iron, [x, 0.27], [x, 0.27], 0.036)]
            }))
            .collect(),
        Source::Floor | Source::None => Vec::new(),
    }
}

/// Where a prop stands, in cells.
#[derive(Clone, Copy, PartialEq)]
struct Stand {
    source: Source,
    grid: Size,
    middle: f32,
    unit: f32,
    half_width: f32,
}

/// A pixel of a prop, with its colour in the dark and what the fire's usual light adds to that.
struct Fleck {
    at: u32,
    column: u32,
    cover: f32,
    dark: Shade,
    lit: Shade,
}

#[derive(Default)]
pub struct Props {
    shaded_for: Option<(Stand, Scene)>,
    palette: Vec<Shade>,
    flecks: Vec<Fleck>,
    /// A hearth's bricks, as shares of the glow in 32768ths.
    pub wall: Vec<i16x8>,
    flicker: Vec<f32>,
}

impl Props {
    pub fn follow(&mut self, fire: &Doom, scene: Scene, light: &Light) {
        let (grid, (source, outline)) = (fire.grid().size(), fire.source());
        let (width, height) = (grid.width as f32, grid.height as f32);
        let (flame, half_width, lean) =
            outline.map_or((0.0, 0.0, 0.0), |it| (it.height, it.half_width, it.lean));
        let (unit, drift) = match source {
            Source::Torch | Source::Candle => (0.36 * flame, 0.21 * lean * flame),
            Source::Campfire => (0.9 * half_width, 0.0),
            _ => ((HEARTH * width / 2.0).min(0.62 * height), 0.0),
        };
        let stand = Stand { source, grid, middle: width / 2.0 + drift, unit, half_width };
        let wanted = Some((stand, Scene { lag: 0.0, ..scene }));
        if std::mem::replace(&mut self.shaded_for, wanted) != wanted || self.palette != light.shades
        {
            self.palette.clone_from(&light.shades);
            self.flecks = flecks(stand, scene, light);
            self.wall = if source == Source::Logs { bricks(stand, scene) } else { Vec::new() };
        }
    }

    /// The cells burn from the floor up, so the flame beside a handle or a candle is left unseen.
    /// That was its hottest part, so the rest is brightened by `gain`.
    pub fn hide_foot(&self, heat: &mut Field, gain: f32) {
        let Some((Stand { source, middle, unit, half_width, .. }, _)) = self.shaded_for else {
            return;
        };
        let foot = match source {
            Source::Torch => 0.62,
            Source::Candle => 0.94,
            _ => return,
        };
        for (row, heats) in heat
            .values
            .chunks_exact_mut(heat.size.width)
            .rev()
            .enumerate()
            .take((2.8 * unit) as usize)
        {
            let breadth =
                1.5 * half_width * ((row as f32 / unit - foot) / (1.8 - foot)).max(0.0).sqrt();
            let reach = ((middle - 2.0 * half_width) as usize, (4.0 * half_width) as usize + 1);
            for (x, heat) in heats.iter_mut().enumerate().skip(reach.0).take(reach.1) {
                let within = 1.0 - (x as f32 + 0.5 - middle).abs() / breadth.max(0.01);
                *heat =
                    (gain * *heat).min((1.6 * within).max(0.0) + ramp(1.5, 1.8, row as f32 / unit));
            }
        }
    }

    pub fn paint(&mut self, scene: Scene, glow: &Field, heat: &Field, pixels: &mut [Pixel]) {
        let Some((Stand { grid, unit, middle, .. }, _)) =
            self.shaded_for.filter(|_| !self.flecks.is_empty())
        else {
            return;
        };
        let burning = ramp(0.0, 0.12, glow.at(middle, grid.height as f32 - 1.1 * unit));
        self.flicker.clear();
        self.flicker.extend((0..scene.pixels().width).map(|x| {
            let x = scene.left as f32 + x as f32 / scene.detail as f32;
            burning * (0.8 + 0.45 * heat.at(x, grid.height as f32 - 0.9 * unit))
        }));
        for fleck in &self.flecks {
            let colour = fleck.dark + fleck.lit * self.flicker[fleck.column as usize];
            over(&mut pixels[fleck.at as usize], colour, fleck.cover);
        }
    }
}

fn flecks(
    Stand { source, grid, middle, unit, .. }: Stand,
    scene: Scene,
    palette: &Light,
) -> Vec<Fleck> {
    let firelight = palette.glow(0.72).mix(Shade::WHITE, 0.25);
    let (rods, size, scale) = (rods(source), scene.pixels(), unit * scene.detail as f32);
    let (texture, mut flecks) = (Texture::new(3), Vec::new());
    let (left, floor) = scene.to_pixels(middle, grid.height as f32);
    for row in (floor - 1.2 * scale) as usize..size.height {
        for column in (left - 1.5 * scale) as usize..((left + 1.5 * scale) as usize).min(size.width)
        {
            let place = [(column as f32 + 0.5 - left) / scale, (floor - row as f32 - 0.5) / scale];
            let first = flecks.len();
            let mut shadow: f32 = 1.0;
            for (nth, rod) in rods.iter().enumerate().rev() {
                let (depth, surface) = surface(rod, place, nth as f32, &texture);
                if let Some((albedo, light, heat)) = surface.filter(|_| depth * scale > -0.5) {
                    let (at, column, cover) =
                        ((row * size.width + column) as u32, column as u32, depth * scale + 0.5);
                    let dark = albedo * (0.22 * shadow);
                    let lit = (dark + albedo * firelight * (light * shadow))
                        .mix(palette.glow(heat), (4.0 * heat).min(1.0));
                    flecks.push(Fleck { at, column, cover, dark, lit: lit + dark * -1.0 });
                    if cover >= 1.0 {
                        break;
                    }
                }
                shadow *=
                    1.0 - if rod.0 == Stuff::Wax { 0.12 } else { 0.6 } * ramp(-0.05, 0.0, depth);
            }
            flecks[first..].reverse();
        }
    }
    flecks
}

/// How far inside a rod a place is. Near it, also its colour, its light and its heat.
fn surface(
    &(stuff, from, to, radius): &Rod,
    [x, y]: [f32; 2],
    seed: f32,
    texture: &Texture,
) -> (f32, Option<(Shade, f32, f32)>) {
    // A candle is cut off square, far above where a rod of its radius would end.
    let to = if stuff == Stuff::Wax && radius > 0.2 { [to[0], 0.9] } else { to };
    let (across, up) = (to[0] - from[0], to[1] - from[1]);
    let length = (across * across + up * up).sqrt().max(1e-6);
    let along = ((x - from[0]) * across + (y - from[1]) * up) / length;
    let nearest = along.clamp(0.0, length) / length;
    let (right, above) = (x - from[0] - nearest * across, y - from[1] - nearest * up);
    let distance = (right * right + above * above).sqrt();
    let mut depth = radius - distance;
    if depth < -0.06 {
        return (depth, None);
    }
    let round = ((above * across - right * up) / length / radius).clamp(-1.0, 1.0);
    let noise = |stretch: [f32; 2]| {
        texture.at(
            200.0 + 17.0 * seed + along * stretch[0],
            200.0 + round * (1.0 + 0.4 * round * round) * stretch[1],
        )
    };
    let facing = (1.0 - (distance / radius).min(1.0).powi(2)).sqrt();
    let from_above = 0.22 + 0.3 * facing + 0.75 * ramp(0.0, 1.0, above / radius);
    let (albedo, light, heat) = match stuff {
        Stuff::Log => {
            let (bark, cracks) = (noise([50.0, 26.0]), (noise([130.0, 13.0]) - 0.5).abs());
            depth = (depth + 0.05 * (bark - 0.5)).min(0.45 * radius - (-along).max(along - length));
            let char =
                ramp(0.2, 0.62, noise([40.0, 5.0]) + 0.42 - 0.75 * x.abs() + 0.16 * above / radius);
            let wood =
                Shade::new(0.2, 0.11, 0.06).mix(Shade::new(0.62, 0.4, 0.24), ramp(0.3, 0.7, bark));
            let heat = char
                * (0.62 * ramp(0.05, 0.0, cracks) * ramp(0.25, 0.6, bark)
                    + 0.42 * ramp(0.72, 1.0, distance / radius));
            (wood.mix(Shade::new(0.13, 0.11, 0.11) * (0.4 + 1.4 * bark), char), from_above, heat)
        }
        Stuff::Handle => (
            Shade::new(0.32, 0.18, 0.09).mix(Shade::new(0.66, 0.44, 0.24), noise([25.0, 24.0])),
            (0.15 + 0.8 * facing) * (0.5 + y),
            0.0,
        ),
        Stuff::Cloth => {
            let weave = noise([120.0, 30.0]);
            (
                Shade::new(0.3, 0.24, 0.2) * (0.3 + 1.2 * weave),
                from_above,
                0.75 * ramp(0.42, 0.72, weave) * ramp(0.6, 1.05, y),
            )
        }
        Stuff::Iron => (
            Shade::new(0.2, 0.19, 0.2),
            from_above + 0.8 * ramp(0.3, 0.9, right * -x.signum() / radius),
            0.7 * ramp(1.05, 1.1, y),
        ),
        Stuff::Wax => {
            depth = depth.min(0.925 - y);
            (
                Shade::new(0.98, 0.92, 0.8),
                (0.45 + 0.55 * facing) * (0.22 + 0.95 * y.max(0.0).powi(2)),
                0.0,
            )
        }
        Stuff::Stone => {
            let rough = texture.at(300.0 + 110.0 * x, 300.0 + 110.0 * y);
            depth += 0.06 * (texture.at(300.0 + 60.0 * x + 9.0 * seed, 100.0 + 60.0 * y) - 0.5);
            (Shade::new(0.44, 0.43, 0.44) * (0.5 + rough), 1.1 * from_above - 0.12, 0.0)
        }
        Stuff::Coal => (
            Shade::new(0.12, 0.1, 0.1),
            from_above,
            0.85 * ramp(
                0.35,
                0.8,
                texture.at(300.0 + 240.0 * x, 300.0 + 240.0 * y) + 0.2 - 0.3 * facing,
            ),
        ),
    };
    (depth, Some((albedo, light, heat)))
}

fn bricks(Stand { unit, middle, .. }: Stand, scene: Scene) -> Vec<i16x8> {
    let (size, texture) = (scene.pixels(), Texture::new(4));
    let (course, (left, top)) = (0.15 * unit * scene.detail as f32, scene.to_pixels(middle, 0.0));
    let share = |column: usize, row: usize| {
        let y = (row as f32 - top) / course;
        let x = (column as f32 - left) / course / 2.4 + 1000.0 + 0.5 * y.floor();
        let joint = ramp(
            0.0,
            0.12,
            (2.4 * x.fract().min(1.0 - x.fract())).min(y.fract().min(1.0 - y.fract())),
        );
        let face = 0.5
            + 0.25 * Hash::of(x as u32, y as u32).share(0)
            + 0.3 * texture.at(48.0 * x, 20.0 * y) * y.fract().sqrt();
        (32_767.0 * (0.25 + 0.75 * joint) * face.min(1.0)) as i16
    };
    let registers = size.width.div_ceil(8);
    let register = |at: usize| {
        i16x8::from_array(std::array::from_fn(|lane| {
            share(at % registers * 8 + lane, at / registers)
        }))
    };
    (0..registers * size.height).map(register).collect()
}
