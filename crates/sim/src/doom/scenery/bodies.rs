//! Words, drawings and logos, which stand crisp in front of their flames.

use wide::i16x8;

use super::field::{Field, ONE};
use super::light::{Light, over};
use crate::Time;
use crate::colour::Pixel;
use crate::doom::Doom;
use crate::doom::tinder::Material;
use crate::scenery::Scene;
use crate::scenery::noise::{Texture, ramp};
use crate::scenery::shade::Shade;

/// A body ends where it is this much covered, which keeps a line of one cell whole.
const OUTLINE: f32 = 0.4;
/// How fast the cover falls at an outline, in a cell.
const SLOPE: f32 = 0.62;
const GRAINS: usize = 16;
const STAGES: usize = 64;

pub struct Bodies {
    cover: Field,
    /// How far each has burned, times its cover.
    stage: Field,
    grain: Texture,
    /// For each stage and grain of a material.
    colours: Vec<Shade>,
}

impl Bodies {
    pub fn new() -> Self {
        Self {
            cover: Field::default(),
            stage: Field::default(),
            grain: Texture::new(5),
            colours: Vec::new(),
        }
    }

    pub fn paint(
        &mut self,
        fire: &Doom,
        time: Time,
        scene: Scene,
        light: &Light,
        pixels: &mut [Pixel],
    ) {
        let (grid, material) =
            (fire.grid().size(), fire.tinder().map_or(Material::Lasting, |it| it.material));
        if fire.words().is_none() && fire.fuel().cells().next().is_none() {
            return;
        }
        [&mut self.cover, &mut self.stage].into_iter().for_each(|field| field.clear(grid, 1));
        let covers = &mut self.cover.values;
        let mut cover = |x: usize, y: usize, share: f32| {
            covers[y * grid.width + x] = share.max(covers[y * grid.width + x])
        };
        if let Some(words) =
            fire.words().filter(|words| words.rises || material == Material::Lasting)
        {
            words.for_each_cover(time.step, &mut cover);
        }
        match fire.tinder() {
            None => fire.fuel().cells().for_each(|(x, y)| cover(x, y, 1.0)),
            Some(tinder) => tinder.standing().for_each(|(x, y, stage)| {
                let share = 1.0 - 0.7 * ramp(0.88, 1.0, stage);
                cover(x, y, share);
                self.stage.values[y * grid.width + x] = stage * share;
            }),
        }
        [&mut self.cover, &mut self.stage].into_iter().for_each(|field| field.widen(scene));
        self.colours.clear();
        self.colours.extend(
            (0..STAGES * GRAINS).take_while(|_| material != Material::Lasting).map(|at| {
                let (own, glow) = material.look(
                    (at / GRAINS) as f32 / (STAGES - 1) as f32,
                    (at % GRAINS) as f32 / GRAINS as f32,
                );
                own.mix(light.glow(glow), ramp(0.0, 0.3, glow))
            }),
        );
        self.shade(material, scene, light, pixels);
    }

    /// Lets a page's own text show through.
    pub fn cut_hole(&mut self, fire: &Doom, scene: Scene, pixels: &mut [Pixel]) {
        let (Some(text), grid) = (fire.page_text(), fire.grid().size()) else { return };
        self.cover.clear(grid, 1);
        text.hole().for_each(|(x, y)| self.cover.values[y * grid.width + x] = 1.0);
        self.cover.widen(scene);
        for (y, line) in pixels.chunks_exact_mut(scene.pixels().width).enumerate() {
            let (is_used, covers) = self.cover.row(scene, y);
            let covers = covers.take_while(|_| is_used).flat_map(i16x8::to_array);
            for (pixel, cover) in line.iter_mut().zip(covers) {
                pixel[3] =
                    (f32::from(pixel[3]) * (1.0 - ramp(0.1, 0.5, f32::from(cover) / ONE))) as u8;
            }
        }
    }

    fn shade(&self, material: Material, scene: Scene, light: &Light, pixels: &mut [Pixel]) {
        let (detail, rows) = (scene.detail as f32, self.cover.size.height as f32);
        // What lasts is dark with a bright rim, and anything else has a dark one. Either shows on any ground.
        let (rim, rim_width) = match material {
            Material::Lasting => (light.glow(0.86), 0.27 * detail),
            _ => (Shade::new(0.1, 0.05, 0.03), 0.16 * detail),
        };
        let core = Shade::new(0.045, 0.03, 0.03).mix(light.glow(0.2), 0.25);
        let scale = [if material == Material::Wood { 120.0 } else { 420.0 }, 620.0]
            .map(|it| it / rows / detail);
        for (y, line) in pixels.chunks_exact_mut(scene.pixels().width).enumerate() {
            let ((is_used, covers), (_, stages)) =
                (self.cover.row(scene, y), self.stage.row(scene, y));
            for (nth, (eight, (cover, stage))) in
                line.chunks_mut(8).zip(covers.zip(stages)).enumerate().take_while(|_| is_used)
            {
                if !cover.simd_gt(i16x8::splat((0.2 * ONE) as i16)).any() {
                    continue;
                }
                let each = cover.to_array().into_iter().zip(stage.to_array());
                for (x, (pixel, (cover, stage))) in (8 * nth..).zip(eight.iter_mut().zip(each)) {
                    let (cover, stage) = (f32::from(cover) / ONE, f32::from(stage) / ONE);
                    // Pixels inside the outline.
                    let depth = (cover - OUTLINE) / SLOPE * detail;
                    if depth <= -0.5 {
                        continue;
                    }
                    let inside = (depth - rim_width + 0.5).clamp(0.0, 1.0);
                    let colour = if material == Material::Lasting {
                        rim.mix(light.glow(0.42).mix(core, ramp(0.45, 0.8, cover)), inside)
                    } else {
                        let (x, y) = (scene.left * scene.detail + x, scene.top * scene.detail + y);
                        let grain = ramp(
                            0.25,
                            0.75,
                            self.grain.at(x as f32 * scale[0], y as f32 * scale[1]),
                        );
                        let stage =
                            ((stage / cover * (STAGES - 1) as f32 + 0.5) as usize).min(STAGES - 1);
                        let own =
                            self.colours[stage * GRAINS + (grain * (GRAINS - 1) as f32) as usize];
                        if stage < STAGES / 8 {
                            rim.mix(own, inside)
                        } else {
                            light.glow(0.62).mix(own, inside)
                        }
                    };
                    over(pixel, colour, depth + 0.5);
                }
            }
        }
    }
}
