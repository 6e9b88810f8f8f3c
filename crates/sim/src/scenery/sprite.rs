//! Small pictures, drawn once with soft edges and then stamped many times.

use super::shade::Shade;
use crate::colour::Pixel;

/// Pixels are stamped in groups of this many.
pub const GROUP: usize = 4;

/// Colours are multiplied by their alpha. One brighter than its alpha adds light.
pub struct Sprite {
    pub rows: Vec<Row>,
    pub groups: Vec<[Pixel; GROUP]>,
}

/// A row without its clear ends.
pub struct Row {
    /// From the sprite's foot.
    pub left: i32,
    pub down: i32,
    pub groups: std::ops::Range<usize>,
}

/// A sprite being drawn. Lengths are in cells from its foot, with y upwards.
pub struct Sketch {
    /// Pixels a cell.
    detail: f32,
    /// The foot, in pixels from the top left corner.
    foot: (i32, i32),
    width: usize,
    pixels: Vec<(Shade, f32)>,
}

impl Sketch {
    /// It reaches `reach` to either side, `height` up, and half a cell down.
    pub fn new(detail: usize, reach: f32, height: f32) -> Self {
        let detail = detail as f32;
        let foot = ((reach * detail).ceil() as i32, (height * detail).ceil() as i32);
        let width = 2 * foot.0 as usize + 1;
        let rows = foot.1 as usize + (0.5 * detail).ceil() as usize;
        Self { detail, foot, width, pixels: vec![(Shade::default(), 0.0); width * rows] }
    }

    /// The share of a pixel that a shape covers, if its centre is `depth` inside the outline.
    pub fn coverage(&self) -> impl Fn(f32) -> f32 + use<> {
        let detail = self.detail;
        move |depth| (depth * detail + 0.5).clamp(0.0, 1.0)
    }

    /// Lays `paint`'s colour and alpha over each pixel within `reach` of `centre`.
    pub fn paint(
        &mut self,
        centre: (f32, f32),
        reach: (f32, f32),
        paint: impl Fn(f32, f32) -> (Shade, f32),
    ) {
        let span = |middle: f32, reach: f32, pixels: usize| {
            let reach = reach * self.detail + 1.5;
            (middle - reach) as usize..((middle + reach) as usize).min(pixels)
        };
        let middle = (
            self.foot.0 as f32 + centre.0 * self.detail,
            self.foot.1 as f32 - centre.1 * self.detail,
        );
        let columns = span(middle.0, reach.0, self.width);
        for row in span(middle.1, reach.1, self.pixels.len() / self.width) {
            for column in columns.clone() {
                let (colour, alpha) = paint(
                    (column as f32 - middle.0) / self.detail,
                    (middle.1 - row as f32 - 0.5) / self.detail,
                );
                let (under, under_alpha) = &mut self.pixels[row * self.width + column];
                *under = under.mix(colour, alpha);
                *under_alpha += (1.0 - *under_alpha) * alpha;
            }
        }
    }

    /// With an `opacity` under 1 the sprite hides less than it adds, and so glows.
    pub fn finish(self, opacity: f32) -> Sprite {
        let mut sprite = Sprite { rows: Vec::new(), groups: Vec::new() };
        for (down, row) in (-self.foot.1..).zip(self.pixels.chunks_exact(self.width)) {
            let is_seen = |(_, alpha): &(Shade, f32)| *alpha > 0.01;
            let (Some(first), Some(last)) =
                (row.iter().position(is_seen), row.iter().rposition(is_seen))
            else {
                continue;
            };
            let start = sprite.groups.len();
            sprite.groups.extend(row[first..=last].chunks(GROUP).map(|group| {
                std::array::from_fn(|at| {
                    group
                        .get(at)
                        .map_or([0; 4], |(colour, alpha)| colour.with_alpha(alpha * opacity))
                })
            }));
            let left = first as i32 - self.foot.0;
            sprite.rows.push(Row { left, down, groups: start..sprite.groups.len() });
        }
        sprite
    }
}

/// Sprites that are drawn when they are first needed.
#[derive(Default)]
pub struct Sprites(Vec<Option<Sprite>>);

impl Sprites {
    pub fn get(&mut self, index: usize, draw: impl FnOnce() -> Sprite) -> &Sprite {
        if self.0.len() <= index {
            self.0.resize_with(index + 1, || None);
        }
        self.0[index].get_or_insert_with(draw)
    }
}
