//! Four kinds of tree at every size from a sapling up, and what fire leaves of them.

use super::noise::{Hash, lerp, ramp, smooth};
use super::shade::{Colours, Shade};
use super::sprite::{Sketch, Sprite, Sprites};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Spruce,
    Pine,
    Oak,
    Birch,
}

/// One tree's looks, which never change.
#[derive(Clone, Copy, Debug)]
pub struct Tree {
    pub species: Species,
    /// Below [`Tree::VARIANTS`].
    pub variant: u8,
}

impl Tree {
    pub const VARIANTS: u8 = 6;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Alive,
    Alight,
    Charred,
}

/// A tree grows through this many sizes.
const SIZES: usize = 8;
const SAPLING: f32 = 0.3;

/// The sprites of one detail and one set of colours.
#[derive(Default)]
pub struct TreeSprites(Sprites);

impl TreeSprites {
    /// `maturity` runs from 0 for a sapling to 1.
    pub fn get(
        &mut self,
        tree: Tree,
        condition: Condition,
        maturity: f32,
        detail: usize,
        colours: &Colours,
    ) -> &Sprite {
        let size = (maturity * (SIZES - 1) as f32) as usize;
        let looks = tree.species as usize * usize::from(Tree::VARIANTS) + usize::from(tree.variant);
        self.0.get((looks * SIZES + size) * 3 + condition as usize, || {
            let luck = Hash::of(looks as u32, 7);
            let grown = lerp(0.86, 1.1, luck.share(0));
            let scale = grown * lerp(SAPLING, 1.0, size as f32 / (SIZES - 1) as f32);
            // Young leaves are paler.
            let freshness = 1.0 - size as f32 / (SIZES - 1) as f32;
            let warmth = lerp(tree.species.warmth(), 1.3, 0.6 * freshness) + 0.22 * luck.signed(1);
            let sketch = Sketch::new(detail, 1.3, 2.1);
            let foliage = (colours.foliage * (1.0 - 0.2 * colours.paleness)).warmed(warmth)
                * (1.0 + 0.08 * warmth + 0.1 * luck.signed(2));
            let mut artist =
                Artist { sketch, scale, seed: luck.0 >> 16, foliage, condition, colours };
            artist.draw(tree.species);
            artist.sketch.finish(1.0)
        })
    }
}

impl Species {
    /// How much yellower than the palette's tree colour it is.
    pub fn warmth(self) -> f32 {
        match self {
            Self::Spruce => -0.3,
            Self::Pine => 0.15,
            Self::Oak => 0.7,
            Self::Birch => 1.55,
        }
    }
}

/// Draws one tree, lit from the upper left. Lengths are those of a grown tree, in cells.
struct Artist<'a> {
    sketch: Sketch,
    scale: f32,
    seed: u32,
    foliage: Shade,
    condition: Condition,
    colours: &'a Colours,
}

impl Artist<'_> {
    fn draw(&mut self, species: Species) {
        if self.condition == Condition::Charred {
            return self.snag(matches!(species, Species::Spruce | Species::Pine));
        }
        if self.condition == Condition::Alive {
            self.shadow();
        }
        let bark = self.colours.earth * 0.42;
        match species {
            Species::Spruce => {
                self.limb((0.0, 0.0), (0.0, 0.4), 0.06, bark);
                (0..5).for_each(|tier| self.skirt(tier as f32 / 4.0));
            }
            Species::Pine => {
                self.limb((0.0, 0.0), (0.0, 1.0), 0.06, bark * Shade::new(1.5, 1.1, 1.0));
                (1..5).for_each(|tier| self.skirt(0.15 + 0.85 * tier as f32 / 4.0));
            }
            Species::Oak => {
                self.limb((0.0, 0.0), (0.0, 0.6), 0.08, bark);
                self.crown(0.88, (0.42, 0.36), 0.27);
            }
            Species::Birch => {
                self.limb(
                    (0.0, 0.0),
                    (0.02, 0.8),
                    0.05,
                    Shade::WHITE.mix(self.foliage, 0.3) * 0.85,
                );
                self.crown(1.05, (0.27, 0.42), 0.21);
            }
        }
    }

    fn paint(
        &mut self,
        centre: (f32, f32),
        reach: (f32, f32),
        shape: impl Fn(f32, f32) -> (Shade, f32),
    ) {
        let (scale, coverage) = (self.scale, self.sketch.coverage());
        let scaled = |(x, y): (f32, f32)| (x * scale, y * scale);
        self.sketch.paint(scaled(centre), scaled(reach), |x, y| {
            let (colour, depth) = shape(x / scale, y / scale);
            (colour, coverage(depth * scale))
        });
    }

    /// The colour of leaves in this much light, from 0 to 1. Sunlit ones are also warmer.
    fn leaves(&self) -> impl Fn(f32) -> Shade + use<> {
        let (shaded, sunlit) = match self.condition {
            Condition::Alight => (self.colours.glow(0.0) * 0.5, self.colours.glow(0.52)),
            _ => {
                let bright = 1.5 - 0.5 * self.colours.paleness;
                (
                    self.foliage * Shade::new(0.3, 0.36, 0.5),
                    self.foliage * Shade::new(1.12, 1.0, 0.94) * bright,
                )
            }
        };
        move |light| shaded.mix(sunlit, light.clamp(0.0, 1.0))
    }

    fn shadow(&mut self) {
        let scale = self.scale;
        self.sketch.paint((0.36 * scale, 0.02), (0.8 * scale, 0.36 * scale), |x, y| {
            let distance = libm::hypotf(x / 0.8, y / 0.36) / scale;
            (Shade::new(0.0, 0.01, 0.03), 0.42 * ramp(1.0, 0.55, distance))
        });
    }

    /// A straight length of wood that tapers towards `to`.
    fn limb(&mut self, from: (f32, f32), to: (f32, f32), radius: f32, colour: Shade) {
        let run = (to.0 - from.0, to.1 - from.1);
        let reach = (run.0.abs() + radius, run.1.abs() + radius);
        self.paint(from, reach, |x, y| {
            let along = ((x * run.0 + y * run.1) / (run.0 * run.0 + run.1 * run.1)).clamp(0.0, 1.0);
            let aside = x - along * run.0;
            let light = 1.0 - 0.35 * (aside / radius).clamp(-1.0, 1.0);
            (colour * light, radius * (1.0 - 0.55 * along) - libm::hypotf(aside, y - along * run.1))
        });
    }

    /// One tier of a conifer's branches, `height` of the way up it.
    fn skirt(&mut self, height: f32) {
        let (leaves, seed) = (self.leaves(), self.seed + (height * 16.0) as u32);
        let (half_width, rise) = (lerp(0.56, 0.19, height), lerp(0.72, 0.5, height));
        self.paint((0.0, lerp(0.16, 1.28, height)), (half_width + 0.1, rise), |x, y| {
            let needles = smooth(seed, 11.0 * x / (1.3 - y / rise), 3.0 * y, 64) - 0.5;
            let side = x / (half_width * (1.0 - y / rise)).max(0.02);
            let hem = 0.13 * (x / half_width) * (x / half_width) - 0.1 * needles;
            let depth = (half_width * (1.0 - y / rise) - x.abs() + 0.07 * needles).min(y - hem);
            let light =
                0.56 - 0.36 * side - 0.75 * (y - hem) / rise * (1.0 - height) + 0.14 * height;
            (leaves(light + 0.3 * needles), depth)
        });
    }

    /// A round crown, as clumps of leaves from its far rim to its middle.
    fn crown(&mut self, height: f32, spread: (f32, f32), clump: f32) {
        const CLUMPS: u32 = 13;
        for nth in (0..CLUMPS).rev() {
            let (leaves, seed, luck) = (self.leaves(), self.seed + nth, Hash::of(self.seed, nth));
            // The golden angle spaces them evenly.
            let (sine, cosine) =
                libm::sincosf(2.4 * nth as f32 + self.seed as f32 + 0.4 * luck.signed(0));
            let out = (nth as f32 / (CLUMPS - 1) as f32).sqrt();
            let radius = clump * (1.0 + 0.22 * luck.signed(1));
            let centre = (out * cosine * spread.0, height + out * sine * spread.1);
            let exposure = 0.5 + 0.26 * out * (0.8 * sine - 0.6 * cosine);
            self.paint(centre, (radius + 0.05, radius + 0.05), |x, y| {
                let leaf = smooth(seed, 12.0 * x, 12.0 * y, 64) - 0.5;
                let light = exposure + 0.27 * (0.8 * y - 0.6 * x) / radius + 0.26 * leaf;
                (leaves(light), radius - libm::hypotf(x, y) + 0.08 * leaf)
            });
        }
    }

    /// A dead trunk with a few stumps of branches.
    fn snag(&mut self, is_conifer: bool) {
        let wood = self.colours.charcoal * 0.45;
        let height = if is_conifer { 1.15 } else { 0.8 };
        // A pale edge keeps it apart from the burnt ground.
        self.limb((-0.035, 0.0), (-0.03, height), 0.06, self.colours.ash * 0.5);
        self.limb((0.0, 0.0), (0.0, height), 0.09, wood);
        for nth in 0..4 {
            let luck = Hash::of(self.seed, nth);
            let from = (0.0, height * (0.35 + 0.14 * nth as f32));
            let length = (0.3 - 0.04 * nth as f32) * (0.7 + 0.5 * luck.share(0));
            let (side, rise) =
                (if nth % 2 == 0 { 1.0 } else { -1.0 }, if is_conifer { -0.2 } else { 1.2 });
            self.limb(from, (side * length, from.1 + rise * length), 0.05, wood);
        }
    }
}
