//! The colours of flames, glow and smoke, and laying anything else over them.

use crate::colour::{Pixel, along};
use crate::doom::settings::{BLEND, DoomSettings, PALETTE, TRANSPARENT};
use crate::scenery::noise::ramp;
use crate::scenery::shade::Shade;

pub const LEVELS: usize = 256;
pub const SMOKES: usize = 32;
/// Below this share of the palette the light fades out.
const FADING: f32 = 0.44;

pub struct Light {
    /// The palette, from cold to hot.
    shades: Vec<Shade>,
    /// A pixel for each thickness of smoke and each level of light.
    pub pixels: Box<[Pixel; SMOKES * LEVELS]>,
    pub is_transparent: bool,
}

impl Light {
    pub fn new(settings: &DoomSettings) -> Self {
        let (stops, is_transparent) = (settings.get(PALETTE), settings.get(TRANSPARENT));
        let colour = |level: usize| match settings.get(BLEND) {
            true => along(&stops, level, LEVELS),
            false => stops[(level * (stops.len() - 1) + LEVELS / 2) / (LEVELS - 1)],
        };
        let shades: Vec<Shade> = (0..LEVELS).map(|level| colour(level).into()).collect();
        let grey = Shade([0.5, 0.48, 0.48]).mix(shades[LEVELS / 2], 0.15);
        let pixel = |at: usize| {
            let (level, smoke) =
                ((at % LEVELS) as f32 / LEVELS as f32, (at / LEVELS) as f32 / SMOKES as f32);
            let smoke = 0.36 * smoke * (1.0 - ramp(0.1, 0.5, level));
            // Glow is the light of the flames, and has their colour.
            let (lit, strength) = (
                shades[(at % LEVELS).max((FADING * LEVELS as f32) as usize)],
                (level / FADING).min(1.0),
            );
            if !is_transparent {
                return shades[0]
                    .mix(lit, strength * (0.25 + 0.75 * strength.sqrt()))
                    .mix(grey, smoke)
                    .with_alpha(1.0);
            }
            let mut pixel = lit.with_alpha(strength * strength);
            over(&mut pixel, grey, smoke);
            pixel
        };
        let pixels = (0..SMOKES * LEVELS)
            .map(pixel)
            .collect::<Vec<_>>()
            .try_into()
            .expect("it has that many");
        Self { shades, pixels, is_transparent }
    }

    /// The colour of a heat from 0 to 1.
    #[inline]
    pub fn glow(&self, heat: f32) -> Shade {
        self.shades[((heat * LEVELS as f32) as usize).min(LEVELS - 1)]
    }
}

/// Lays a colour over a pixel, which may itself be see-through.
#[inline]
pub fn over(pixel: &mut Pixel, colour: Shade, cover: f32) {
    if cover >= 1.0 {
        *pixel = colour.with_alpha(1.0);
    } else if cover > 0.0 {
        let [red, green, blue, alpha] = pixel.map(|byte| f32::from(byte) * (1.0 / 255.0));
        let alpha = cover + alpha * (1.0 - cover);
        *pixel = Shade([red, green, blue]).mix(colour, cover / alpha).with_alpha(alpha);
    }
}
