//! What lies between the land and the eye: firelight, smoke, clouds and their shadows.
//!
//! These vary slowly across the picture. They are worked out on a coarse mesh, as a colour that
//! multiplies the land and one that is added to it, and both are blended between its points.

use wide::bytemuck::cast;
use wide::u16x8;

use super::Scene;
use super::canvas::{Canvas, Wide};
use super::noise::{Texture, ramp};
use super::shade::{Colours, Shade};
use super::sprite::GROUP;
use crate::colour::Pixel;
use crate::geometry::{Point, Size};

/// Pixels between the points of the mesh.
const PITCH: usize = 8;
/// Light and smoke are gathered from this many cells beyond the picture.
const MARGIN_CELLS: usize = 6;
/// A multiplier is stored in 64ths, so that light can be up to four times daylight.
const DAYLIGHT: f32 = 64.0 / 255.0;

/// The sky at one moment.
pub struct Atmosphere {
    /// How far the wind has carried the air, in cells.
    pub drift: Point,
    /// How far smoke has risen, in cells.
    pub rise: f64,
    /// The share of the sky under cloud.
    pub cover: f32,
    /// The size of a cloud, in cells.
    pub cloud_size: f32,
}

/// What multiplies the land at a point, and what is then added.
type Filter = [Pixel; 2];

pub struct Air {
    texture: Texture,
    detail: usize,
    /// The points of the mesh, and how many of them on each side are outside the picture.
    mesh: Size,
    margin: usize,
    light: Vec<f32>,
    /// The same light, scattered further.
    halo: Vec<f32>,
    smoke: Vec<f32>,
    scratch: Vec<f32>,
    /// The mesh's rows above and below the pixels being lit.
    rows: [Vec<Filter>; 2],
}

impl Air {
    pub fn new(seed: u32) -> Self {
        let (light, halo, smoke, scratch, rows) = Default::default();
        let texture = Texture::new(seed);
        Self {
            texture,
            detail: 1,
            mesh: Size::default(),
            margin: 0,
            light,
            halo,
            smoke,
            scratch,
            rows,
        }
    }

    pub fn texture(&self) -> &Texture {
        &self.texture
    }

    /// Begins a picture with no fire in it.
    pub fn clear(&mut self, scene: Scene) {
        self.detail = scene.detail;
        self.margin = (MARGIN_CELLS * scene.detail).div_ceil(PITCH);
        let points = |pixels: usize| pixels.div_ceil(PITCH) + 1 + 2 * self.margin;
        self.mesh = Size::new(points(scene.pixels().width), points(scene.pixels().height));
        for field in [&mut self.light, &mut self.halo, &mut self.smoke, &mut self.scratch] {
            field.clear();
            field.resize(self.mesh.area(), 0.0);
        }
    }

    /// An `amount` of 1 from every cell would light the whole picture fully.
    pub fn add_light(&mut self, at: (f32, f32), amount: f32) {
        self.deposit(at, amount, |air| &mut air.light);
    }

    /// An `amount` of 1 from every cell would fill the whole picture with thick smoke.
    pub fn add_smoke(&mut self, at: (f32, f32), amount: f32) {
        self.deposit(at, amount, |air| &mut air.smoke);
    }

    #[inline]
    fn deposit(
        &mut self,
        (x, y): (f32, f32),
        amount: f32,
        field: impl Fn(&mut Self) -> &mut Vec<f32>,
    ) {
        let [x, y] = [x, y].map(|pixels| pixels / PITCH as f32 + self.margin as f32);
        let Size { width, height } = self.mesh;
        if x < 0.0 || y < 0.0 || x >= (width - 1) as f32 || y >= (height - 1) as f32 {
            return;
        }
        let (column, row) = (x as i32, y as i32);
        let (across, down) = (x - column as f32, y - row as f32);
        let amount = amount * (self.detail * self.detail) as f32 / (PITCH * PITCH) as f32;
        let (at, field) = (row as usize * width + column as usize, field(self));
        for (at, amount) in [(at, amount * (1.0 - down)), (at + width, amount * down)] {
            field[at] += amount * (1.0 - across);
            field[at + 1] += amount * across;
        }
    }

    /// Lights and veils everything painted so far.
    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        scene: Scene,
        atmosphere: &Atmosphere,
        colours: &Colours,
    ) {
        let points =
            |cells: f32| ((cells * self.detail as f32 / PITCH as f32 + 0.5) as usize).max(1);
        let (near, far) = (points(0.7), points(2.6));
        blur(&mut self.light, &mut self.scratch, self.mesh.width, near);
        self.halo.copy_from_slice(&self.light);
        blur(&mut self.halo, &mut self.scratch, self.mesh.width, far);
        blur(&mut self.smoke, &mut self.scratch, self.mesh.width, near);

        let width = canvas.size.width;
        self.next_row(0, scene, atmosphere, colours);
        for (row, band) in canvas.pixels.chunks_mut(width * PITCH).enumerate() {
            self.next_row(row + 1, scene, atmosphere, colours);
            self.light_band(band, width);
        }
    }

    /// A browser optimises a function only between calls, so this is not left inside a whole picture's.
    #[inline(never)]
    fn light_band(&self, band: &mut [Pixel], width: usize) {
        let [above, below] = self.rows.each_ref().map(|row| row.windows(2));
        for (column, (above, below)) in above.zip(below).enumerate() {
            for first in (0..PITCH).step_by(GROUP) {
                light_strip(band, width, column * PITCH + first, [above, below]);
            }
        }
    }

    /// Makes the mesh's row `row` the lower of the two being blended.
    fn next_row(&mut self, row: usize, scene: Scene, atmosphere: &Atmosphere, colours: &Colours) {
        let cells_a_point = PITCH as f32 / scene.detail as f32;
        let y = scene.top as f32 + row as f32 * cells_a_point;
        // Each layer of noise has its own scale, and moves at its own share of the wind.
        let layer = |scale: f32, speed: f64, rise: f64| {
            let offset = |drift: f64| Texture::wrapped(drift * f64::from(scale));
            let (left, top) =
                (offset(-atmosphere.drift.x * speed), offset(rise - atmosphere.drift.y * speed));
            move |x: f32, y: f32| (left + x * scale, top + y * scale)
        };
        let clouds = layer(16.0 / atmosphere.cloud_size, 0.3, atmosphere.rise * 0.03);
        let billows = layer(2.6, 1.9, atmosphere.rise);
        let texture = &self.texture;
        let sample = |(x, y): (f32, f32)| texture.at(x, y);
        // The texture's values lie roughly evenly between 0.28 and 0.72.
        let clear_level =
            0.76 - 0.5 * atmosphere.cover + if atmosphere.cover == 0.0 { 1.0 } else { 0.0 };
        let cloud_at =
            |x: f32, y: f32| ramp(clear_level - 0.07, clear_level + 0.07, sample(clouds(x, y)));
        let bloom = 1.0 - 0.75 * colours.paleness;

        self.rows.swap(0, 1);
        self.rows[1].clear();
        for column in 0..self.mesh.width - 2 * self.margin {
            let at = (row + self.margin) * self.mesh.width + column + self.margin;
            let x = scene.left as f32 + column as f32 * cells_a_point;
            let soften = |amount: f32| amount / (1.0 + amount);
            let light = soften(2.2 * self.light[at].max(0.0) + 3.0 * self.halo[at].max(0.0));
            let mut smoke = 0.0;
            if self.smoke[at] > 0.003 {
                let billow = sample(billows(x, y));
                smoke = 0.8 * soften(self.smoke[at] * (1.1 + 4.4 * ramp(0.36, 0.7, billow)));
            }
            // A cloud stands up and to the left of its shadow, and thins out over a fire.
            let shadow = cloud_at(x, y);
            let mist = 0.1
                * cloud_at(x + 0.1 * atmosphere.cloud_size, y + 0.16 * atmosphere.cloud_size)
                * (1.0 - light);

            let daylight = Shade::new(0.96, 0.95, 0.98).mix(Shade::new(0.6, 0.66, 0.8), shadow)
                * (1.0 - 0.45 * light);
            let veil = smoke + mist * (1.0 - smoke);
            let multiplier = (daylight + colours.firelight * (2.4 * light * bloom)) * (1.0 - veil);
            let lit_smoke = colours
                .smoke
                .mix(colours.firelight * 0.85 + colours.smoke * 0.22, (1.5 * light).min(1.0));
            let addend = lit_smoke * smoke
                + Shade::new(0.85, 0.9, 1.0) * (veil - smoke)
                + colours.firelight * (0.3 * light * light * bloom);
            self.rows[1].push([(multiplier * DAYLIGHT).with_alpha(0.0), addend.with_alpha(1.0)]);
        }
    }
}

/// Lights the group of pixels at `left` in each line of a band, between four points of the mesh.
#[inline]
fn light_strip(band: &mut [Pixel], width: usize, left: usize, corners: [&[Filter]; 2]) {
    const SHIFT: u32 = PITCH.ilog2();
    let right = u16x8::from_array([0, 0, 1, 1, 2, 2, 3, 3]) + u16x8::splat((left % PITCH) as u16);
    let along = |pair: &[Filter], part: usize| {
        let (Wide(from), Wide(to)) =
            (Wide::new([pair[0][part]; GROUP]), Wide::new([pair[1][part]; GROUP]));
        let blend = |half: usize| {
            (from[half] * (u16x8::splat(PITCH as u16) - right) + to[half] * right) >> SHIFT
        };
        [blend(0), blend(1)]
    };
    // Each is its value times the pitch, and what that gains with each line.
    let descend = |part: usize| {
        let (top, bottom) = (along(corners[0], part), along(corners[1], part));
        [(top[0] << SHIFT, bottom[0] - top[0]), (top[1] << SHIFT, bottom[1] - top[1])]
    };
    let (mut multiplier, mut addend) = (descend(0), descend(1));
    let mut light = |land: [Pixel; GROUP]| -> [Pixel; GROUP] {
        let Wide(land) = Wide::new(land);
        let mut channels = |half: usize| {
            let lit =
                ((land[half] * (multiplier[half].0 >> SHIFT)) >> 6_u32) + (addend[half].0 >> SHIFT);
            multiplier[half].0 += multiplier[half].1;
            addend[half].0 += addend[half].1;
            lit.min(u16x8::splat(255))
        };
        cast(channels(0) | channels(1) << 8)
    };
    for line in band.chunks_exact_mut(width) {
        let rest = &mut line[left.min(width)..];
        let whole = rest.first_chunk().copied();
        let lit = light(whole.unwrap_or_else(|| padded(rest)));
        match rest.first_chunk_mut() {
            Some(group) => *group = lit,
            None => rest.copy_from_slice(&lit[..rest.len()]),
        }
    }
}

#[cold]
fn padded(pixels: &[Pixel]) -> [Pixel; GROUP] {
    std::array::from_fn(|nth| pixels.get(nth).copied().unwrap_or_default())
}

/// Spreads each value over about `radius` points around it, by two box filters each way.
fn blur(field: &mut [f32], scratch: &mut [f32], width: usize, radius: usize) {
    for _ in 0..2 {
        box_filter(field, scratch, 1, radius);
        box_filter(scratch, field, width, radius);
    }
}

/// Averages along `stride`. Rows run into each other at their ends, which lie in the margin.
fn box_filter(from: &[f32], to: &mut [f32], stride: usize, radius: usize) {
    to.copy_from_slice(from);
    for gap in (1..=radius).map(|points| (points * stride).min(from.len())) {
        to[gap..].iter_mut().zip(from).for_each(|(sum, value)| *sum += value);
        to.iter_mut().zip(&from[gap..]).for_each(|(sum, value)| *sum += value);
    }
    let share = 1.0 / (2 * radius + 1) as f32;
    to.iter_mut().for_each(|sum| *sum *= share);
}
