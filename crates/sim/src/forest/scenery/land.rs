//! What never changes in a forest: which tree each cell would grow, and just where.

use crate::geometry::Size;
use crate::scenery::noise::{Hash, smooth};
use crate::scenery::trees::{Species, Tree};

#[derive(Clone, Copy)]
pub struct Site {
    pub tree: Tree,
    /// The foot of its trunk, in cells from the grid's corner.
    pub foot: (f32, f32),
    pub dryness: f32,
    pub luck: Hash,
}

/// A site for each cell, in reading order.
pub struct Land(pub Vec<Site>);

impl Land {
    pub fn new(seed: u32, grid: Size) -> Self {
        // Stands are larger in a larger forest, or they would blur into one green.
        let stand = (grid.area() as f32).sqrt().max(56.0) / 4.5;
        let site = |at: usize| {
            let (x, y) = ((at % grid.width) as f32, (at / grid.width) as f32);
            let noise =
                |layer: u32, size: f32| smooth(seed.wrapping_add(layer), x / size, y / size, 1024);
            let (luck, more) = (Hash::of(at as u32, seed), Hash::of(seed, at as u32));
            // Luck mixes the kinds where two stands meet.
            let dryness = 0.75 * noise(1, stand) + 0.25 * noise(2, 0.35 * stand);
            let is_broadleaf = dryness + 0.1 * more.signed(0) > 0.5;
            let is_pioneer = noise(3, 0.6 * stand) + 0.22 * more.signed(1) > 0.64;
            let species = match (is_broadleaf, is_pioneer) {
                (false, false) => Species::Spruce,
                (false, true) => Species::Pine,
                (true, false) => Species::Oak,
                (true, true) => Species::Birch,
            };
            let tree = Tree { species, variant: (more.share(2) * f32::from(Tree::VARIANTS)) as u8 };
            let foot = (x + 0.5 + 0.38 * luck.signed(0), y + 0.85 + 0.34 * luck.signed(1));
            Site { tree, foot, dryness, luck }
        };
        Self((0..grid.area()).map(site).collect())
    }
}
