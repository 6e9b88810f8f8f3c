//! The ground: a surface for each cell, with ragged borders and a grain.

use super::Scene;
use super::canvas::Canvas;
use super::noise::{Hash, ramp, smooth};
use super::shade::{Colours, Shade};
use crate::colour::Pixel;
use crate::geometry::Size;

/// Each kind of surface comes in this many degrees, and has this many colours in its grain.
const DEGREES: usize = 32;
const GRAINS: usize = 16;
/// The pattern of borders and grain repeats after this many cells.
const TILE: usize = 12;

/// What a cell's ground looks like. Each number runs from 0 to 1.
#[derive(Clone, Copy)]
pub enum Surface {
    Grass {
        dryness: f32,
    },
    Coals {
        heat: f32,
    },
    Scar {
        regrowth: f32,
    },
    Earth {
        regrowth: f32,
    },
    /// Trees too small in the picture to draw.
    Canopy {
        warmth: f32,
    },
    Wet {
        dryness: f32,
    },
}

impl Surface {
    const KINDS: [fn(f32) -> Self; 6] = [
        |dryness| Self::Grass { dryness },
        |heat| Self::Coals { heat },
        |regrowth| Self::Scar { regrowth },
        |regrowth| Self::Earth { regrowth },
        |dryness| Self::Wet { dryness },
        |warmth| Self::Canopy { warmth },
    ];

    #[inline]
    fn index(self) -> u8 {
        let (kind, degree) = match self {
            Self::Grass { dryness } => (0, dryness),
            Self::Coals { heat } => (1, heat),
            Self::Scar { regrowth } => (2, regrowth),
            Self::Earth { regrowth } => (3, regrowth),
            Self::Wet { dryness } => (4, dryness),
            Self::Canopy { warmth } => (5, warmth),
        };
        (kind * DEGREES as i32 + ((degree * DEGREES as f32) as i32).clamp(0, DEGREES as i32 - 1))
            as u8
    }

    /// `grain` runs from 0 in the hollows to 1 on the tufts.
    fn shade(self, grain: f32, colours: &Colours) -> Shade {
        let grass = |dryness: f32| {
            colours.grass.warmed(1.1 * dryness - 0.45)
                * (0.9 + 0.2 * dryness)
                * (0.84 + 0.32 * grain)
        };
        let burnt = colours.charcoal.mix(colours.ash, 0.06 + 0.36 * grain * grain * grain);
        // Grass comes back tuft by tuft, and fresher than it will be.
        let regrown = |bare: Shade, regrowth: f32| {
            let fresh = grass(0.45)
                * Shade::new(0.97, 1.1, 0.94).mix(Shade::WHITE, ramp(0.7, 1.0, regrowth));
            bare.mix(fresh, ramp(0.0, 0.45, 1.45 * regrowth - (1.0 - grain)))
        };
        match self {
            Self::Grass { dryness } => grass(dryness),
            Self::Canopy { warmth } => {
                colours.foliage.warmed(2.0 * warmth - 0.4) * (0.55 + 0.9 * grain)
            }
            Self::Coals { heat } => {
                let glow = 0.9 * heat - 1.1 * grain + 0.12 * ramp(0.0, 0.2, heat);
                burnt.mix(colours.glow(0.42 * glow.max(0.0)), ramp(0.0, 0.4, glow))
            }
            Self::Scar { regrowth } => regrown(burnt, regrowth),
            Self::Earth { regrowth } => regrown(colours.earth * (0.8 + 0.36 * grain), regrowth),
            Self::Wet { dryness } => {
                let water = Shade::new(0.14, 0.32, 0.5)
                    .mix(Shade::new(0.55, 0.78, 0.95), grain * grain * grain);
                water.mix(grass(0.45), dryness)
            }
        }
    }
}

/// The ground's tables for one detail and one set of colours.
pub struct Ground {
    detail: usize,
    colours: Box<[[Pixel; GRAINS]; 256]>,
    /// For each pixel of the tile: which of the nine nearest cells it shows, times 16, plus its grain.
    tile: Vec<u8>,
    /// The surface of each cell of the scene, with a border of one cell.
    surfaces: Vec<u8>,
}

impl Ground {
    pub fn new(detail: usize, colours: &Colours) -> Self {
        let mut table = Box::new([[Pixel::default(); GRAINS]; 256]);
        for (index, grains) in table.iter_mut().enumerate().take(Surface::KINDS.len() * DEGREES) {
            let surface =
                Surface::KINDS[index / DEGREES]((index % DEGREES) as f32 / (DEGREES - 1) as f32);
            *grains = std::array::from_fn(|grain| {
                surface.shade(grain as f32 / (GRAINS - 1) as f32, colours).with_alpha(1.0)
            });
        }
        let side = TILE * detail;
        let tile = (0..side * side).map(|at| tile_pixel(at % side, at / side, detail)).collect();
        Self { detail, colours: table, tile, surfaces: Vec::new() }
    }

    /// `surface` is asked about the cells of the scene, and those of the grid beside them.
    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        scene: Scene,
        grid: Size,
        surface: impl Fn(usize, usize) -> Surface,
    ) {
        let stride = scene.cells.width + 2;
        self.surfaces.clear();
        for row in 0..scene.cells.height + 2 {
            let y = (scene.top + row).saturating_sub(1).min(grid.height - 1);
            let x = |column: usize| (scene.left + column).saturating_sub(1).min(grid.width - 1);
            self.surfaces.extend((0..stride).map(|column| surface(x(column), y).index()));
        }

        let (detail, width) = (self.detail, canvas.size.width);
        for (row, band) in canvas.pixels.chunks_exact_mut(width * detail).enumerate() {
            for column in 0..scene.cells.width {
                let mut nearest = [&self.colours[0]; 16];
                for (nth, colours) in nearest.iter_mut().enumerate().take(9) {
                    *colours = &self.colours
                        [usize::from(self.surfaces[(row + nth / 3) * stride + column + nth % 3])];
                }
                let corner = ((scene.top + row) % TILE * TILE * detail
                    + (scene.left + column) % TILE)
                    * detail;
                let look_up =
                    |both: u8| nearest[usize::from(both) / GRAINS][usize::from(both) % GRAINS];
                for y in 0..detail {
                    let (fours, rest) =
                        self.tile[corner + y * TILE * detail..][..detail].as_chunks::<4>();
                    let (groups, last) =
                        band[y * width + column * detail..][..detail].as_chunks_mut::<4>();
                    // Unrolled by hand, since the compiler unrolls no loops for WebAssembly.
                    for (group, four) in groups.iter_mut().zip(fours) {
                        *group = [
                            look_up(four[0]),
                            look_up(four[1]),
                            look_up(four[2]),
                            look_up(four[3]),
                        ];
                    }
                    last.iter_mut().zip(rest).for_each(|(pixel, &both)| *pixel = look_up(both));
                }
            }
        }
    }
}

fn tile_pixel(x: usize, y: usize, detail: usize) -> u8 {
    let luck = Hash::of(x as u32, y as u32);
    let (across, down) = ((x as f32 + 0.5) / detail as f32, (y as f32 + 0.5) / detail as f32);
    let noise = |seed: u32, features: i32| {
        smooth(seed, across * features as f32, down * features as f32, features * TILE as i32) - 0.5
    };
    let neighbour = |along: f32, seed: u32| {
        let wander = 0.75 * noise(seed, 1) + 0.45 * noise(seed + 2, 3) + 0.12 * luck.signed(seed);
        ((along.fract() + wander + 1.0) as u8).min(2)
    };
    let grain = 0.5 + 0.45 * noise(5, 2) + 0.65 * noise(6, 5) + 0.14 * luck.signed(3);
    (3 * neighbour(down, 1) + neighbour(across, 2)) * GRAINS as u8
        + (grain.clamp(0.0, 0.99) * GRAINS as f32) as u8
}
