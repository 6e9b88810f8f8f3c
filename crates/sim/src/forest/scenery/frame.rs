//! One picture of the forest's scenery, layer by layer. Ages are in steps.

use super::land::{Land, Site};
use super::memory::{Mark, Memory, Plot};
use crate::forest::planes::Planes;
use crate::scenery::air::{Air, Atmosphere};
use crate::scenery::canvas::Canvas;
use crate::scenery::flames::FlameSprites;
use crate::scenery::ground::{Ground, Surface};
use crate::scenery::noise::{Hash, Texture, lerp, ramp, wave};
use crate::scenery::shade::Colours;
use crate::scenery::trees::{Condition, TreeSprites};
use crate::scenery::{Scene, bolt};

/// How long each thing lasts after a tree has caught.
const FLAME_STEPS: f32 = 4.6;
const SPARK_STEPS: f32 = 9.0;
const COAL_STEPS: f32 = 22.0;
const SMOKE_STEPS: f32 = 18.0;

/// All of that has ended, and every sapling has grown, after this long.
pub const SETTLING_STEPS: u64 = 26;

const GROWING_STEPS: f32 = 18.0;
const DRYING_STEPS: f32 = 25.0;
/// A mark has gone once its cell could expect to have grown this many trees.
const HEALING_GROWTH: f32 = 1.0;
/// Cells that smoke rises up the picture in a step.
const RISE: f32 = 0.16;
const BOLT_SECONDS: f32 = 0.45;
/// With fewer pixels a cell, trees are part of the ground.
const LEAST_TREE_DETAIL: usize = 3;
/// Sprites of cells this far outside a scene can still reach into it.
const REACH: usize = 4;

/// The settings that bear on the picture.
pub struct Look {
    pub colours: Colours,
    pub steps_a_second: f32,
    pub cloud_cover: f32,
    pub has_coals: bool,
    pub has_lightning: bool,
}

/// The tables and sprites for one detail and one set of colours.
pub struct Kit {
    made_for: (usize, Colours),
    ground: Ground,
    trees: TreeSprites,
    flames: FlameSprites,
    air: Air,
}

impl Kit {
    pub fn new(seed: u32, detail: usize, colours: &Colours) -> Self {
        let (trees, flames) = Default::default();
        Self {
            made_for: (detail, *colours),
            ground: Ground::new(detail, colours),
            trees,
            flames,
            air: Air::new(seed),
        }
    }

    pub fn suits(&self, detail: usize, colours: &Colours) -> bool {
        self.made_for == (detail, *colours)
    }
}

pub struct Frame<'a> {
    pub planes: &'a Planes,
    pub memory: &'a Memory,
    pub land: &'a Land,
    pub look: &'a Look,
    pub step: u64,
    pub scene: Scene,
}

impl Frame<'_> {
    pub fn paint(&self, kit: &mut Kit, canvas: &mut Canvas) {
        kit.ground.paint(canvas, self.scene, self.planes.size(), |x, y| self.surface(x, y));
        if self.scene.detail >= LEAST_TREE_DETAIL {
            self.paint_trees(&mut kit.trees, kit.air.texture(), canvas);
        }
        self.paint_air(&mut kit.air, canvas);
        self.paint_flames(&mut kit.flames, canvas);
        self.paint_sparks(canvas);
        self.paint_bolt(canvas);
    }

    /// The age of something that happened in the course of `step`. At that step's own picture it is 1.
    #[inline]
    fn age(&self, step: u32) -> f32 {
        (self.step as u32).wrapping_sub(step) as f32 + 1.0 - self.scene.lag
    }

    /// The age of a cell's fire. Neighbours catch at different moments of a step, so a front creeps.
    #[inline]
    fn fire_age(&self, plot: &Plot, site: &Site) -> f32 {
        self.age(plot.marked_at) - 0.55 * site.luck.share(2)
    }

    /// Visits the cells within `reach` of the scene, from the back to the front.
    #[inline]
    fn for_each_cell(&self, reach: usize, mut visit: impl FnMut(usize, usize, &Plot, &Site)) {
        let (grid, Scene { left, top, cells, .. }) = (self.planes.size(), self.scene);
        let columns = left.saturating_sub(reach)..(left + cells.width + reach).min(grid.width);
        for y in top.saturating_sub(reach)..(top + cells.height + reach).min(grid.height) {
            let row = y * grid.width + columns.start..y * grid.width + columns.end;
            for ((x, plot), site) in
                columns.clone().zip(&self.memory.plots[row.clone()]).zip(&self.land.0[row])
            {
                visit(x, y, plot, site);
            }
        }
    }

    /// Visits the cells near the scene that caught fire less than `steps` ago, with that age.
    #[inline]
    fn for_each_fire(&self, reach: usize, steps: f32, mut visit: impl FnMut(f32, &Plot, &Site)) {
        self.for_each_cell(reach, |_, _, plot, site| {
            if plot.mark == Mark::Burnt
                && (self.step as u32).wrapping_sub(plot.marked_at) <= steps as u32
            {
                let age = self.fire_age(plot, site);
                if age > 0.0 && age < steps {
                    visit(age, plot, site);
                }
            }
        });
    }

    #[inline]
    fn has_tree(&self, x: usize, y: usize) -> bool {
        let (word, bit) = self.planes.locate(x, y);
        self.planes.trees[word] & bit != 0
    }

    #[inline]
    fn surface(&self, x: usize, y: usize) -> Surface {
        let at = y * self.planes.size().width + x;
        let (plot, site) = (&self.memory.plots[at], &self.land.0[at]);
        if self.scene.detail < LEAST_TREE_DETAIL && self.has_tree(x, y) {
            return Surface::Canopy { warmth: 0.2 + 0.4 * site.tree.species.warmth() };
        }
        let grass = Surface::Grass { dryness: 1.6 * site.dryness - 0.3 };
        let regrowth = self.memory.growth_since(plot) / HEALING_GROWTH;
        match plot.mark {
            Mark::Wet if self.age(plot.marked_at) < DRYING_STEPS => {
                Surface::Wet { dryness: self.age(plot.marked_at) / DRYING_STEPS }
            }
            Mark::Cut if regrowth < 1.0 => Surface::Earth { regrowth },
            Mark::Burnt | Mark::Scorched if regrowth < 1.0 => {
                let age = self.fire_age(plot, site);
                let lasts = if self.look.has_coals {
                    COAL_STEPS * lerp(0.35, 1.0, site.luck.share(3))
                } else {
                    FLAME_STEPS
                };
                match age {
                    ..0.0 => grass,
                    _ if age < lasts && plot.mark == Mark::Burnt => {
                        Surface::Coals { heat: 1.0 - age / lasts }
                    }
                    _ => Surface::Scar { regrowth: 1.35 * regrowth - 0.35 },
                }
            }
            _ => grass,
        }
    }

    fn paint_trees(&self, sprites: &mut TreeSprites, texture: &Texture, canvas: &mut Canvas) {
        let (detail, colours) = (self.scene.detail, &self.look.colours);
        let drift = self.memory.drift(self.scene.lag);
        let gusts = [drift.x, drift.y].map(|cells| Texture::wrapped(-1.5 * cells));
        let sway = if detail >= 6 { self.memory.breeze.x as f32 } else { 0.0 };
        let maturity = |age: f32, site: &Site| {
            (age / (GROWING_STEPS * lerp(0.7, 1.3, site.luck.share(3)))).min(1.0)
        };
        self.for_each_cell(REACH, |x, y, plot, site| {
            let foot = self.scene.to_pixels(site.foot.0, site.foot.1);
            let mut stamp = |condition: Condition, maturity: f32, lean: f32, opacity: f32| {
                if opacity > 0.0 {
                    canvas.stamp(
                        sprites.get(site.tree, condition, maturity, detail, colours),
                        foot,
                        lean,
                        opacity,
                    );
                }
            };
            if self.has_tree(x, y) {
                let age = self.age(plot.sprouted_at);
                let gust = if sway == 0.0 {
                    0.0
                } else {
                    texture.at(gusts[0] + site.foot.0, gusts[1] + site.foot.1)
                };
                stamp(
                    Condition::Alive,
                    maturity(age, site),
                    sway * 0.16 * ramp(0.4, 0.8, gust),
                    age,
                );
            } else if plot.mark == Mark::Burnt {
                let (age, size) =
                    (self.fire_age(plot, site), maturity(plot.burnt_tree_age.into(), site));
                let rot = self.memory.growth_since(plot) / HEALING_GROWTH;
                stamp(
                    Condition::Charred,
                    size,
                    0.0,
                    ramp(0.5, 1.5, age)
                        * ramp(0.0, -0.2, rot - lerp(0.35, 0.9, site.luck.share(1))),
                );
                stamp(Condition::Alive, size, 0.0, ramp(0.9, 0.3, age));
                stamp(Condition::Alight, size, 0.0, ramp(0.0, 0.5, age) * ramp(3.2, 1.4, age));
            }
        });
    }

    fn paint_air(&self, air: &mut Air, canvas: &mut Canvas) {
        let now = self.memory.drift(self.scene.lag);
        let seconds = self.scene.seconds(self.step, self.look.steps_a_second);
        air.clear(self.scene);
        self.for_each_fire(3 * SMOKE_STEPS as usize, SMOKE_STEPS, |age, _, site| {
            let (x, y) = site.foot;
            let flicker = 0.8 + 0.4 * wave(1.3 * seconds + site.luck.share(0));
            let coals =
                if self.look.has_coals { 0.1 * ramp(COAL_STEPS * 0.6, 0.0, age) } else { 0.0 };
            let light = flame_strength(age) * flicker + coals * ramp(0.0, 1.0, age);
            if light > 0.0 {
                air.add_light(self.scene.to_pixels(x, y - 0.7), light);
            }
            // Each puff keeps its own pace and strays sideways, so that a plume widens.
            let (then, luck) = (self.memory.drift(age + self.scene.lag), Hash::of(site.luck.0, 1));
            let (pace, stray) = (2.1 + 0.9 * luck.signed(0), 0.12 * age);
            let x = x + pace * (now.x - then.x) as f32 + stray * luck.signed(1);
            let y = y + pace * (now.y - then.y) as f32 + stray * luck.signed(2) - 1.2 - RISE * age;
            air.add_smoke(
                self.scene.to_pixels(x, y),
                0.65 * ramp(0.5, 3.0, age) * ramp(SMOKE_STEPS, 3.0, age),
            );
        });
        let grid = self.planes.size();
        let atmosphere = Atmosphere {
            drift: now,
            rise: f64::from(RISE) * (self.step as f64 - f64::from(self.scene.lag)),
            cover: self.look.cloud_cover,
            cloud_size: (grid.area() as f32).sqrt().max(40.0) / 2.2,
        };
        air.paint(canvas, self.scene, &atmosphere, &self.look.colours);
    }

    fn paint_flames(&self, sprites: &mut FlameSprites, canvas: &mut Canvas) {
        let (seconds, breeze) =
            (self.scene.seconds(self.step, self.look.steps_a_second), self.memory.breeze);
        self.for_each_fire(REACH, FLAME_STEPS, |age, plot, site| {
            let fuel = lerp(0.6, 1.0, ramp(0.0, GROWING_STEPS, plot.burnt_tree_age.into()));
            let strength = flame_strength(age) * fuel * lerp(0.62, 1.0, site.luck.share(3));
            let turn = seconds * 1.25 + site.luck.share(1);
            let lean =
                0.42 * breeze.x as f32 + 0.12 * (wave(0.7 * seconds + site.luck.share(0)) - 0.5);
            let sprite = sprites.get(strength, turn, self.scene.detail, &self.look.colours);
            canvas.stamp(
                sprite,
                self.scene.to_pixels(site.foot.0, site.foot.1 - 0.2),
                lean,
                6.0 * strength,
            );
        });
    }

    fn paint_sparks(&self, canvas: &mut Canvas) {
        let detail = self.scene.detail as f32;
        // Small cells throw fewer sparks each, or they would fill the air.
        let share = (detail * detail / 200.0).min(0.7);
        let glow = self.look.colours.glow(0.62);
        self.for_each_fire(3 * SPARK_STEPS as usize, SPARK_STEPS, |age, plot, site| {
            let luck = Hash::of(site.luck.0, plot.marked_at);
            let life = SPARK_STEPS * lerp(0.45, 1.0, luck.share(1));
            if luck.share(0) >= share || age > life {
                return;
            }
            let born = self.memory.drift(age + self.scene.lag);
            let tail = (0.45 * detail).ceil();
            for nth in 0..tail as u32 {
                let back = 0.3 * nth as f32 / tail;
                let (flown, now) =
                    ((age - back).max(0.0), self.memory.drift(back + self.scene.lag));
                let pace = 2.4 + 0.6 * luck.signed(2);
                let swirl = 0.9 * (wave(0.17 * flown + luck.share(3)) - 0.5);
                let x = site.foot.0
                    + pace * (now.x - born.x) as f32
                    + 0.15 * flown * luck.signed(3)
                    + swirl;
                let y = site.foot.1 + pace * (now.y - born.y) as f32
                    - 1.2
                    - 0.55 * flown * luck.share(2)
                    - swirl;
                let brightness =
                    ramp(life, 0.4 * life, age) * (1.0 - nth as f32 / tail) * (0.7 + 0.05 * detail);
                canvas.spark(self.scene.to_pixels(x, y), glow * brightness);
            }
        });
    }

    fn paint_bolt(&self, canvas: &mut Canvas) {
        let Some(strike) = self.memory.strike.filter(|_| self.look.has_lightning) else { return };
        let lasts = (BOLT_SECONDS * self.look.steps_a_second).max(1.5);
        let brightness = ramp(lasts, 0.3 * lasts, self.age(strike.step as u32));
        if brightness > 0.0 {
            let (x, y) = self.land.0[strike.y * self.planes.size().width + strike.x].foot;
            let detail = self.scene.detail as f32;
            let length = 0.45 * self.planes.size().height as f32 * detail;
            bolt::paint(
                canvas,
                self.scene.to_pixels(x, y - 1.0),
                length.min(900.0),
                detail,
                strike.step as u32,
                brightness,
            );
        }
    }
}

/// A flame leaps up, and dies down more slowly.
#[inline]
fn flame_strength(age: f32) -> f32 {
    ramp(-0.25, 0.9, age) * ramp(FLAME_STEPS, 1.2, age)
}
