//! A bolt of lightning.

use super::canvas::Canvas;
use super::noise::{Hash, lerp, smooth};
use super::shade::Shade;

const CORE: Shade = Shade::new(0.95, 0.97, 1.0);
const GLOW: Shade = Shade::new(0.1, 0.13, 0.24);

/// Paints a forked bolt, `length` pixels long, down to `target`. `cell` is a cell's side in pixels.
pub fn paint(
    canvas: &mut Canvas,
    target: (f32, f32),
    length: f32,
    cell: f32,
    seed: u32,
    brightness: f32,
) {
    let luck = Hash::of(seed, 0);
    let zigzag = |seed: u32, down: f32| {
        let corner = |scale: f32| {
            let (nth, within) = ((down * scale) as u32, (down * scale).fract());
            lerp(Hash::of(seed, nth).signed(0), Hash::of(seed, nth + 1).signed(0), within)
        };
        length
            * (0.2 * (smooth(seed, 3.0 * down, 0.0, 64) - 0.5)
                + 0.035 * corner(13.0)
                + 0.01 * corner(41.0))
    };
    let trunk = |down: f32| {
        let slant = 0.25 * length * luck.signed(0) * (1.0 - down);
        (
            target.0 + slant + zigzag(seed, down) - zigzag(seed, 1.0),
            target.1 - length * (1.0 - down),
        )
    };
    let mut stroke =
        |path: &dyn Fn(f32) -> (f32, f32), pixels: f32, strength: &dyn Fn(f32) -> f32| {
            let halo = (0.4 * cell).clamp(1.0, 8.0) as i32;
            for nth in 0..=(2.0 * pixels) as u32 {
                let down = nth as f32 / (2.0 * pixels);
                let ((x, y), strength) = (path(down), brightness * strength(down));
                for aside in -halo..=halo {
                    let glow = GLOW * (1.0 - aside.abs() as f32 / (halo + 1) as f32);
                    let core = CORE * (0.6 + 0.04 * cell - aside.abs() as f32).clamp(0.0, 1.0);
                    canvas.spark((x + aside as f32, y), (glow + core) * strength);
                }
            }
        };
    stroke(&trunk, length, &|down| (4.0 * down).min(1.0));
    for fork in 1..=3 {
        let start = trunk(0.15 + 0.5 * luck.share(fork));
        let side = if fork % 2 == 0 { 0.2 } else { -0.2 };
        let seed = seed.wrapping_add(fork);
        let path = |down: f32| {
            (
                start.0 + side * length * down + 0.5 * (zigzag(seed, down) - zigzag(seed, 0.0)),
                start.1 + 0.28 * length * down,
            )
        };
        stroke(&path, 0.3 * length, &|down| 0.5 * (1.0 - down));
    }
}
