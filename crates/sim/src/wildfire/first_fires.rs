//! Where the fires that a link asks for begin.

use super::cover::Cover;
use super::land::Land;
use super::settings::{FIRES, Fires, WildfireSettings, fire_at};
use crate::scenery::noise::{Hash, lerp};

/// The mixed fuels in which a fire gets going, whatever the weather.
const QUICKEST_FIRST: [Cover; 5] =
    [Cover::CHAPARRAL, Cover::TALL_GRASS, Cover::SHORT_GRASS, Cover::WOODED_GRASS, Cover::BRUSH];

/// Scattered fires begin upwind, in the quickest fuel of a few places tried.
pub fn places(land: &Land, settings: &WildfireSettings) -> Vec<usize> {
    if let Some([x, y]) = fire_at(settings) {
        let size = land.size();
        return Vec::from_iter((x < size.width && y < size.height).then(|| y * size.width + x));
    }
    let Fires::Count(count) = settings.get(FIRES) else {
        return vec![land.plan.cell_at((0.5, 0.5))];
    };
    let place = |nth: u32| {
        let tried = (0..6).map(|attempt| {
            let luck = Hash::of(settings.luck() ^ nth << 20, attempt + 100);
            let [across, down] =
                [0, 16].map(|shift| f32::from((luck.0 >> shift) as u16) / 65_536.0);
            // Each has its own band of the map, on the wild side of the road.
            let band = (nth as f32 + down) / count as f32;
            land.plan.cell_at((lerp(0.08, 0.45, across), lerp(0.15, 0.85, band)))
        });
        let speed = |at: &usize| {
            QUICKEST_FIRST.iter().rev().position(|&it| it == land.cover[*at].likeness())
        };
        tried.filter(|&at| land.cover[at].fuel().is_some()).max_by_key(speed)
    };
    (0..count).filter_map(place).collect()
}
