//! The part of the scenery that never moves: the land in view, once green and once burnt.
//!
//! A picture takes each pixel from one or the other, by the cell that the pixel belongs to.

use wide::f32x4;

use crate::colour::{Pixel, Rgb};
use crate::scenery::Scene;
use crate::scenery::canvas::Canvas;
use crate::scenery::noise::{Hash, Texture, lerp, ramp};
use crate::scenery::shade::{Colours, Shade};
use crate::scenery::trees::{Condition, Species, Tree, TreeSprites};
use crate::wildfire::cover::{Canopy, Cover};
use crate::wildfire::land::Land;
use crate::wildfire::land::Terrain;
use crate::wildfire::maps::{from_afar, natural, sunlight};

const SHALLOWS: Rgb = Rgb(0x4f97a0);
const DEEPS: Rgb = Rgb(0x1c4668);
const SAND: Rgb = Rgb(0xc9b98a);
/// With fewer pixels a cell, trees are part of the ground.
const LEAST_TREE_DETAIL: usize = 3;
/// The cell that a pixel belongs to is at most this many from the one that it lies in.
pub const RAGGEDNESS: usize = 2;

pub struct Backdrop {
    pub scene: Scene,
    pub green: Vec<Pixel>,
    pub burnt: Vec<Pixel>,
    /// Each pixel's cell among the scene's, with ragged borders, times 256, plus its grain.
    pub owners: Vec<u32>,
}

/// What varies smoothly from one cell to the next.
#[derive(Clone, Copy, Default)]
struct Sample {
    ground: Shade,
    sun: f32,
    water: f32,
    /// The same over a wider area, for the water's depth.
    depth: f32,
    road: f32,
    rock: f32,
}

impl Sample {
    fn of(land: &Land, x: usize, y: usize) -> Self {
        let size = land.size();
        let cover_at = |x: usize, y: usize| {
            land.cover[y.min(size.height - 1) * size.width + x.min(size.width - 1)]
        };
        let cover = cover_at(x, y);
        let around = [(2, 0), (-2, 0), (0, 2), (0, -2), (3, 3), (-3, 3), (3, -3), (-3, -3)];
        let is_water = |&(across, down): &(isize, isize)| {
            cover_at(x.saturating_add_signed(across), y.saturating_add_signed(down)) == Cover::WATER
        };
        let ground = match cover {
            Cover::WATER => SAND.into(),
            Cover::ROAD => natural(Cover::SHORT_GRASS).into(),
            _ => from_afar(land, y * size.width + x),
        };
        Self {
            ground,
            // Shade shows relief, and would only make all of a plane dark.
            sun: if land.plan.terrain == Terrain::Plane || cover == Cover::NO_DATA {
                1.0
            } else {
                sunlight(land, x, y)
            },
            water: f32::from(cover == Cover::WATER),
            depth: if cover == Cover::WATER {
                around.iter().filter(|step| is_water(step)).count() as f32 / 8.0
            } else {
                0.0
            },
            road: f32::from(cover == Cover::ROAD),
            rock: f32::from(cover == Cover::ROCK),
        }
    }

    #[inline]
    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            ground: self.ground.mix(other.ground, share),
            sun: lerp(self.sun, other.sun, share),
            water: lerp(self.water, other.water, share),
            depth: lerp(self.depth, other.depth, share),
            road: lerp(self.road, other.road, share),
            rock: lerp(self.rock, other.rock, share),
        }
    }
}

/// What makes one pixel differ from the next. All but the grain are about zero.
struct Noise {
    rough: [f32; 2],
    mottle: f32,
    speck: f32,
    grain: f32,
}

impl Backdrop {
    /// Inlined, its loops would have a browser optimise all of its caller during the first picture.
    #[inline(never)]
    pub fn new(
        land: &Land,
        scene: Scene,
        texture: &Texture,
        trees: &mut TreeSprites,
        colours: &Colours,
    ) -> Self {
        let (size, detail, stride) = (scene.pixels(), scene.detail as f32, scene.cells.width + 2);
        let cell =
            |first: usize, nth: usize, cells: usize| (first + nth).saturating_sub(1).min(cells - 1);
        // Only the two rows that a pixel lies between are kept, since a large land has millions.
        let samples = |row: usize| -> Vec<Sample> {
            let y = cell(scene.top, row, land.size().height);
            (0..stride)
                .map(|nth| Sample::of(land, cell(scene.left, nth, land.size().width), y))
                .collect()
        };
        let (mut upper_row, mut upper, mut lower) = (0, samples(0), samples(1));
        let [green, burnt] = [(); 2].map(|()| Vec::with_capacity(size.area()));
        let mut backdrop = Self { scene, green, burnt, owners: Vec::with_capacity(size.area()) };
        let (mut suns, mut line) =
            (Vec::with_capacity(size.area()), vec![Sample::default(); stride]);
        for row in 0..size.height {
            let y = (row as f32 + 0.5) / detail;
            let above = (y + 0.5) as usize;
            while upper_row < above {
                upper_row += 1;
                upper = std::mem::replace(&mut lower, samples(upper_row + 1));
            }
            for (nth, sample) in line.iter_mut().enumerate() {
                *sample = upper[nth].towards(lower[nth], y + 0.5 - above as f32);
            }
            backdrop.add_row(&line, row, texture, colours, &mut suns);
        }
        if scene.detail >= LEAST_TREE_DETAIL {
            backdrop.plant(land, trees, colours);
        }
        // The sun comes last, so that woods show the hills under them.
        for picture in [&mut backdrop.green, &mut backdrop.burnt] {
            picture.chunks_mut(size.width).zip(suns.chunks(size.width)).for_each(light_row);
        }
        backdrop
    }

    /// A browser optimises a function only between calls, so the first picture is made a row at a time.
    #[inline(never)]
    fn add_row(
        &mut self,
        line: &[Sample],
        row: usize,
        texture: &Texture,
        colours: &Colours,
        suns: &mut Vec<f32>,
    ) {
        let Scene { left, top, cells, detail, .. } = self.scene;
        let (width, y) = (cells.width * detail, (row as f32 + 0.5) / detail as f32);
        let south = top as f32 + y;
        let lines = [9.0 * south, 9.0 * south + 37.0, 1.7 * south].map(|y| texture.line(y));
        for first in (0..width).step_by(4) {
            let xs = (f32x4::from_array([0.5, 1.5, 2.5, 3.5]) + first as f32) / detail as f32;
            let east = xs + left as f32;
            let rough = [lines[0].at(9.0 * east) - 0.5, lines[1].at(9.0 * east + 61.0) - 0.5];
            let mottle = (lines[2].at(1.7 * east) - 0.5).to_array();
            let speck = |lane: usize| {
                Hash::of((left * detail + first + lane) as u32, (top * detail + row) as u32)
                    .signed(0)
            };
            let speck = f32x4::from_array([speck(0), speck(1), speck(2), speck(3)]);
            let within = |it: f32x4, most: f32| it.fast_max(f32x4::ZERO).fast_min(most.into());
            let grain = within(0.5 + 1.5 * rough[0] + 0.22 * speck, 0.99);
            let owner = |along: f32x4, rough: f32x4, cells: usize| {
                within(along + 2.2 * rough, (cells - 1) as f32).fast_trunc_int()
            };
            let owners = owner(y.into(), rough[1], cells.height) * cells.width as i32
                + owner(xs, rough[0], cells.width);
            let owners = (owners << 8_u32 | (grain * 256.0).fast_trunc_int()).to_array();
            let befores = (xs + 0.5).fast_trunc_int();
            let shares = (xs + 0.5 - f32x4::from_i32x4(befores)).to_array();
            for lane in 0..(width - first).min(4) {
                let before = befores.to_array()[lane] as usize;
                let sample = line[before].towards(line[before + 1], shares[lane]);
                let noise = Noise {
                    rough: [rough[0].to_array()[lane], rough[1].to_array()[lane]],
                    mottle: mottle[lane],
                    speck: speck.to_array()[lane],
                    grain: grain.to_array()[lane],
                };
                self.owners.push(owners[lane] as u32);
                suns.push(self.add_pixel(&sample, noise, colours));
            }
        }
    }

    /// It gives the pixel's sunlight.
    #[inline]
    fn add_pixel(&mut self, sample: &Sample, noise: Noise, colours: &Colours) -> f32 {
        let (Noise { rough, mottle, speck, grain }, detail) = (noise, self.scene.detail);
        let edge =
            |share: f32, level: f32| ((share - level) * detail as f32 * 0.9 + 0.5).clamp(0.0, 1.0);
        let green = sample.ground.warmed(0.9 * mottle) * (0.9 + 0.2 * grain + 0.25 * mottle);
        let burnt = colours
            .charcoal
            .mix(colours.ash, 0.1 + 0.3 * grain * grain + 0.45 * ramp(0.0, 0.25, mottle) * grain);
        // The edges below are ragged, but do not reach this far.
        if sample.rock + sample.water + sample.road == 0.0 && detail >= LEAST_TREE_DETAIL {
            self.green.push(green.with_alpha(1.0));
            self.burnt.push(burnt.with_alpha(1.0));
            return sample.sun;
        }
        let rock = Shade::from(natural(Cover::ROCK))
            * (0.97 + 0.55 * (rough[1] - rough[0]) + 0.09 * speck);
        let water = Shade::from(SHALLOWS)
            .mix(DEEPS.into(), 0.35 * ramp(0.5, 1.0, sample.water) + 0.65 * sample.depth)
            * (1.0 + 0.22 * rough[1]);
        let road = Shade::from(natural(Cover::ROAD)) * (1.05 + 0.04 * speck);
        let wet = edge(sample.water + 0.35 * rough[0], 0.42);
        // A crag has a dark foot and little shade, which tells it from smoke and from burnt ground.
        let rocky = sample.rock + 0.6 * rough[1] * ramp(0.0, 0.2, sample.rock);
        let (rock, bare) = (rock * lerp(0.5, 1.12, ramp(0.4, 0.85, rocky)), edge(rocky, 0.42));
        let overlay = |ground: Shade| {
            let ground = ground.mix(rock, bare);
            ground.mix(water, wet).mix(road, edge(sample.road, 0.45)).with_alpha(1.0)
        };
        self.green.push(overlay(green));
        self.burnt.push(overlay(burnt));
        lerp(sample.sun, 1.0, wet.max(0.6 * bare))
    }

    /// From the back to the front.
    fn plant(&mut self, land: &Land, sprites: &mut TreeSprites, colours: &Colours) {
        let (Scene { left, top, cells, detail, .. }, grid) = (self.scene, land.size());
        let size = self.scene.pixels();
        let mut canvases =
            [(&mut self.green, Condition::Alive), (&mut self.burnt, Condition::Charred)]
                .map(|(pixels, condition)| (Canvas { size, pixels }, condition));
        for y in top..(top + cells.height + 2).min(grid.height) {
            for x in left.saturating_sub(1)..(left + cells.width + 1).min(grid.width) {
                let luck = Hash::of((y * grid.width + x) as u32, land.plan.seed);
                let (share, kinds, maturity) =
                    growth(land.cover[y * grid.width + x], land.canopy(y * grid.width + x));
                if luck.share(0) >= share {
                    continue;
                }
                let more = Hash::of(luck.0, 1);
                let tree = Tree {
                    species: kinds[usize::from(more.share(0) < 0.35)],
                    variant: (more.0 >> 8) as u8 % Tree::VARIANTS,
                };
                let foot = self.scene.to_pixels(
                    x as f32 + 0.5 + 0.4 * luck.signed(1),
                    y as f32 + 0.9 + 0.35 * luck.signed(2),
                );
                for (canvas, condition) in &mut canvases {
                    let sprite = sprites.get(
                        tree,
                        *condition,
                        maturity * lerp(0.65, 1.0, luck.share(3)),
                        detail,
                        colours,
                    );
                    canvas.stamp(sprite, foot, 0.0, 1.0);
                }
            }
        }
    }
}

#[inline(never)]
fn light_row((pixels, suns): (&mut [Pixel], &[f32])) {
    for (pixel, &sun) in pixels.iter_mut().zip(suns) {
        // Shade is bluer than sunlight.
        let light = Shade::new(1.08, 1.0, 0.8) * sun + Shade::new(-0.06, 0.0, 0.16);
        *pixel = (Shade::from(*pixel) * light).with_alpha(1.0);
    }
}

/// The share of a cover's cells with a tree or a bush, their two kinds, and their size.
fn growth(cover: Cover, canopy: Canopy) -> (f32, [Species; 2], f32) {
    use Species::{Birch, Oak, Pine, Spruce};
    if canopy.cover() > 0.0 && cover.fuel().is_some() {
        let kinds =
            if cover.likeness() == Cover::LEAF_LITTER { [Oak, Birch] } else { [Spruce, Pine] };
        return (canopy.cover() / 65.0, kinds, (canopy.height() / 18.0).clamp(0.4, 1.0));
    }
    match cover.likeness().0 {
        1 | 3 => (0.008, [Oak, Birch], 0.5),
        2 => (0.13, [Oak, Pine], 0.85),
        4 | 7 => (0.95, [Oak, Oak], 0.4),
        5 | 6 => (0.5, [Birch, Oak], 0.25),
        9 => (0.85, [Oak, Birch], 1.0),
        8 | 10 => (0.92, [Spruce, Pine], 1.0),
        11..=13 => (0.05, [Pine, Spruce], 0.6),
        _ => (0.0, [Oak, Oak], 0.0),
    }
}
