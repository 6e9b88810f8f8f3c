//! The tiles as pixel art, and the light on them.

use game::paths::{moved, places};
use game::{Place, Tile, VIEW_HEIGHT, VIEW_WIDTH, View};
use sim::colour::{Pixel, Rgb};
use sim::geometry::Size;

use crate::sprites::{SIDE, colour, sprites};

const NIGHT: Rgb = Rgb(0x05060a);
const MOONLIGHT: Rgb = Rgb(0x4a6296);
/// Light falls off in this many bands.
const BANDS: usize = 10;

pub fn paint(view: &View) -> (Size, Vec<Pixel>) {
    let size = (VIEW_WIDTH * SIDE, VIEW_HEIGHT * SIDE);
    (
        Size::new(size.0 as usize, size.1 as usize),
        places(size).map(|at| pixel(view, at).opaque()).collect(),
    )
}

fn pixel(view: &View, (x, y): Place) -> Rgb {
    let place = (x / SIDE, y / SIDE);
    let (tile, own_light) = view.at(place);
    if tile == Tile::Unknown {
        return NIGHT;
    }
    // Each place keeps one of its tile's looks, or its mirror image.
    let (column, row) = moved(view.corner, place);
    let looks = sprites(tile);
    let luck = ((column * 7919 + row * 104_729) as u32).wrapping_mul(0x9e37_79b1) >> 16;
    let across = if luck & 8 == 0 { x % SIDE } else { SIDE - 1 - x % SIDE };
    let lit =
        colour(looks[luck as usize % looks.len()][(y % SIDE) as usize].as_bytes()[across as usize]);
    let remembered = NIGHT.mix(MOONLIGHT, lit.brightness().min(200).into(), 330);
    // Anything in sight is a little brighter than a memory, and what is known fades at its edge.
    let light = blended(view, (x, y), |(_, light)| light);
    let known = blended(view, (x, y), |(tile, _)| if tile == Tile::Unknown { 0 } else { u8::MAX });
    let shown = remembered.mix(lit, if own_light > 0 { (light + 2).min(BANDS) } else { 0 }, BANDS);
    NIGHT.mix(shown, (2 * known).saturating_sub(BANDS / 2).min(BANDS), BANDS)
}

/// A measure of the four nearest tiles, blended between their centres, in bands.
fn blended(view: &View, (x, y): Place, measure: fn((Tile, u8)) -> u8) -> usize {
    let (x, y) = (x + SIDE / 2, y + SIDE / 2);
    let share = |within: i32, far: i32| if far == 1 { within % SIDE } else { SIDE - within % SIDE };
    let part = |(right, down): Place| {
        i32::from(measure(view.at((x / SIDE - 1 + right, y / SIDE - 1 + down))))
            * share(x, right)
            * share(y, down)
    };
    ([(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(part).sum::<i32>() / SIDE / SIDE) as usize
        * BANDS
        / 255
}
