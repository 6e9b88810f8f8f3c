//! The colours of flames, glow and smoke, and laying anything else over them.

use wide::bytemuck::cast;
use wide::{f32x4, u8x16};

use crate::colour::Pixel;
use crate::doom::palettes;
use crate::doom::settings::{BLEND, DoomSettings, PALETTE, TRANSPARENT};
use crate::scenery::noise::ramp;
use crate::scenery::shade::Shade;

pub const LEVELS: usize = 256;
pub const SMOKES: usize = 32;
/// Below this share of the palette the light fades out.
const FADING: f32 = 0.44;

pub struct Light {
    /// The palette, from cold to hot.
    pub shades: Vec<Shade>,
    /// A pixel for each thickness of smoke and each level of light.
    pub pixels: Box<[Pixel; SMOKES * LEVELS]>,
    pub is_transparent: bool,
}

impl Light {
    pub fn new(settings: &DoomSettings) -> Self {
        let (stops, is_transparent) = (settings.get(PALETTE), settings.get(TRANSPARENT));
        let colour = |level: usize| palettes::sample(&stops, settings.get(BLEND), level, LEVELS);
        let shades: Vec<Shade> = (0..LEVELS).map(|level| colour(level).into()).collect();
        let grey = Shade::new(0.5, 0.48, 0.48).mix(shades[LEVELS / 2], 0.15);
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
#[inline(always)]
pub fn over(pixel: &mut Pixel, shade: Shade, cover: f32) {
    if cover <= 0.0 {
        return;
    }
    let [red, green, blue] = shade.channels();
    let mut colour = f32x4::from_array([red, green, blue, 1.0]) * 255.0;
    if cover < 1.0 {
        let under = f32x4::from_array(pixel.map(f32::from));
        let alpha = cover + f32::from(pixel[3]) * (1.0 / 255.0) * (1.0 - cover);
        let share = cover / alpha;
        colour = under + (colour - under) * f32x4::from_array([share, share, share, cover]);
    }
    // Adding 2²³ leaves each as a whole number in its lowest byte.
    let bytes: u8x16 =
        cast(colour.fast_min(f32x4::splat(255.0)).fast_max(f32x4::ZERO) + 8_388_608.0);
    *pixel = cast::<_, [Pixel; 4]>(bytes.shuffle(cast([[0_u8, 4, 8, 12]; 4])))[0];
}
