//! The ground as the fire has left it, put together from the backdrop by each cell's look.

use std::ops::Range;

use super::backdrop::{Backdrop, RAGGEDNESS};
use crate::colour::{Pixel, Rgb};
use crate::geometry::Size;
use crate::scenery::canvas::Canvas;
use crate::scenery::noise::ramp;
use crate::scenery::shade::{Colours, Shade};
use crate::wildfire::maps::WET;

pub const HEATS: usize = 32;

/// What a cell's pixels show: the green land, the burnt one at some heat, or water from a drop.
pub const GREEN: u8 = 0;
pub const COLD: u8 = 1;
pub const SOAKED: u8 = COLD + HEATS as u8;
/// Trees that a fire has passed under, which are left brown.
pub const SCORCHED: u8 = u8::MAX;
const RUST: Rgb = Rgb(0x6b4020);

/// `looks` has one for each cell of the backdrop's scene.
pub fn paint(backdrop: &Backdrop, looks: &[u8], colours: &Colours, canvas: &mut Canvas) {
    let Backdrop { scene, green, burnt, owners } = backdrop;
    let glows: [Pixel; HEATS] = std::array::from_fn(|heat| {
        let heat = heat as f32 / HEATS as f32;
        (colours.glow(0.4 * heat) * ramp(0.0, 0.45, heat)).with_alpha(0.0)
    });
    let shown = |owner: u32, green: Pixel, burnt: Pixel| {
        match looks[(owner >> 8) as usize] {
            GREEN => green,
            COLD => burnt,
            SCORCHED => {
                // The living trees' own light and shade, in rust.
                let (rust, light) = (RUST.opaque(), u16::from(green[1]).min(130));
                let part =
                    |nth: usize| u16::from(rust[nth]) * light / 110 + u16::from(burnt[nth]) / 3;
                [part(0) as u8, part(1) as u8, part(2) as u8, u8::MAX]
            }
            look @ ..SOAKED => {
                // Coals last longest in the hollows.
                let glow = glows[usize::from(look - COLD)
                    .saturating_sub(usize::from(owner as u8) * HEATS / 230)];
                std::array::from_fn(|nth| burnt[nth].saturating_add(glow[nth]))
            }
            look => {
                Shade::from(green).mix(WET.into(), f32::from(look - SOAKED) / 24.0).with_alpha(1.0)
            }
        }
    };
    canvas.pixels.copy_from_slice(green);
    let (detail, width) = (scene.detail, canvas.size.width);
    for row in 0..scene.cells.height {
        let columns = touched_columns(looks, scene.cells, row);
        for y in row * detail..(row + 1) * detail {
            let span = y * width + columns.start * detail..y * width + columns.end * detail;
            let sources = owners[span.clone()].iter().zip(&burnt[span.clone()]);
            for (pixel, (&owner, &burnt)) in canvas.pixels[span].iter_mut().zip(sources) {
                *pixel = shown(owner, *pixel, burnt);
            }
        }
    }
}

/// The columns of a row of cells outside which every pixel is green.
fn touched_columns(looks: &[u8], cells: Size, row: usize) -> Range<usize> {
    let near = row.saturating_sub(RAGGEDNESS)..(row + RAGGEDNESS + 1).min(cells.height);
    let rows = looks[near.start * cells.width..near.end * cells.width].chunks(cells.width);
    let first = rows.clone().filter_map(|row| row.iter().position(|&it| it != GREEN)).min();
    let last = rows.filter_map(|row| row.iter().rposition(|&it| it != GREEN)).max();
    first.zip(last).map_or(0..0, |(first, last)| {
        first.saturating_sub(RAGGEDNESS)..(last + RAGGEDNESS + 1).min(cells.width)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Run;
    use crate::scenery::Scene;
    use crate::wildfire::scenery::Scenery;
    use crate::wildfire::{WILDFIRE, Wildfire};

    #[test]
    fn the_ground_is_green_exactly_where_a_pixels_cell_is() {
        for seed in 1..=3 {
            let query = format!("seed={seed}&width=48&height=40&fires=3&start=100");
            let run = Run::new(&WILDFIRE, WILDFIRE.settings(&query).0).warmed_up();
            let wildfire: &Wildfire = run.state().expect("a wildfire");
            let (mut scenery, scene) = (Scenery::new(wildfire.land()), Scene::whole(run.size(), 7));
            let mut pixels = vec![Pixel::default(); scene.pixels().area()];
            scenery.read_cells(wildfire, scene);
            let canvas = &mut Canvas { size: scene.pixels(), pixels: &mut pixels };
            scenery.paint_ground(wildfire.land(), scene, canvas);
            let Backdrop { green, burnt, owners, .. } = scenery.backdrop.expect("a backdrop");
            assert!(scenery.looks.contains(&GREEN) && scenery.looks.contains(&COLD));
            for (at, owner) in owners.into_iter().enumerate() {
                match scenery.looks[(owner >> 8) as usize] {
                    GREEN => assert_eq!(pixels[at], green[at]),
                    COLD => assert_eq!(pixels[at], burnt[at]),
                    _ => assert!(pixels[at] != green[at] || green[at] == burnt[at]),
                }
            }
        }
    }
}
