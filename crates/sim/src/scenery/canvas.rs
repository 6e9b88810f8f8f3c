//! The picture being painted, and the blending of sprites and points of light into it.

use wide::bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::shade::Shade;
use super::sprite::{GROUP, Sprite};
use crate::colour::Pixel;
use crate::geometry::Size;

pub struct Canvas<'a> {
    pub size: Size,
    pub pixels: &'a mut [Pixel],
}

/// Four pixels with room to multiply: red and blue in one register, green and alpha in the other.
#[derive(Clone, Copy)]
pub struct Wide(pub [u16x8; 2]);

impl Wide {
    #[inline(always)]
    pub fn new(pixels: [Pixel; GROUP]) -> Self {
        let pairs: u16x8 = cast(pixels);
        Self([pairs & u16x8::splat(0xff), pairs >> 8])
    }

    /// Each channel times a number of 256ths.
    #[inline(always)]
    fn scaled(self, factors: u16x8) -> u8x16 {
        let [even, odd] = self.0;
        cast((even * factors) >> 8 | (odd * factors) & u16x8::splat(0xff00))
    }
}

const OPAQUE: [Pixel; GROUP] = [[0, 0, 0, 255]; GROUP];

#[inline(always)]
fn blend(under: [Pixel; GROUP], over: u8x16) -> [Pixel; GROUP] {
    let alphas = cast::<_, u32x4>(over) >> 24;
    let showing = u16x8::splat(256) - cast::<_, u16x8>(alphas | alphas << 16);
    cast(Wide::new(under).scaled(showing).saturating_add(over) | cast::<_, u8x16>(OPAQUE))
}

impl Canvas<'_> {
    /// Stamps a sprite with its foot at (x, y). Its rows slide `lean` pixels for each above that.
    pub fn stamp(&mut self, sprite: &Sprite, (x, y): (f32, f32), lean: f32, opacity: f32) {
        let fade = u16x8::splat((opacity.clamp(0.0, 1.0) * 256.0) as u16);
        let is_faded = opacity < 1.0;
        let width = self.size.width as i32;
        // The offset keeps the conversion to whole pixels rounding one way.
        const OFFSET: i32 = 1024;
        let (x, y) = (x + OFFSET as f32, (y + OFFSET as f32) as i32 - OFFSET);
        let upright = x as i32;
        for row in &sprite.rows {
            if (y + row.down) as u32 >= self.size.height as u32 {
                continue;
            }
            let line = &mut self.pixels[((y + row.down) * width) as usize..][..width as usize];
            let foot =
                if lean == 0.0 { upright } else { (x - lean * row.down.min(0) as f32) as i32 };
            let mut at = foot - OFFSET + row.left;
            for &group in &sprite.groups[row.groups.clone()] {
                let over = if is_faded { Wide::new(group).scaled(fade) } else { cast(group) };
                match line.get_mut(at as usize..).and_then(<[Pixel]>::first_chunk_mut) {
                    Some(under) => *under = blend(*under, over),
                    None => blend_at_edge(line, at, over),
                }
                at += GROUP as i32;
            }
        }
    }

    /// Adds light at a point, shared among the four pixels around it.
    pub fn spark(&mut self, (x, y): (f32, f32), light: Shade) {
        if x < 0.0
            || y < 0.0
            || x >= (self.size.width - 1) as f32
            || y >= (self.size.height - 1) as f32
        {
            return;
        }
        let (column, row) = (x as usize, y as usize);
        let (across, down) = (x - column as f32, y - row as f32);
        let at = row * self.size.width + column;
        for (at, weight) in [(at, 1.0 - down), (at + self.size.width, down)] {
            for (pixel, share) in self.pixels[at..].iter_mut().zip([1.0 - across, across]) {
                let added = (light * (weight * share)).with_alpha(0.0);
                *pixel =
                    std::array::from_fn(|channel| pixel[channel].saturating_add(added[channel]));
            }
        }
    }
}

#[cold]
fn blend_at_edge(line: &mut [Pixel], at: i32, over: u8x16) {
    let under = std::array::from_fn(|nth| {
        line.get((at + nth as i32) as usize).copied().unwrap_or_default()
    });
    for (at, pixel) in (at..).zip(blend(under, over)) {
        if let Some(target) = line.get_mut(at as usize) {
            *target = pixel;
        }
    }
}
