//! How brightly the player sees each place: it must be both lit and in their line of sight.

use crate::map::{Map, SIZE};
use crate::paths::{index, places, squared_distance};
use crate::{Place, VIEW_WIDTH, sight};

const TORCH_RANGE: i32 = 7;
const FIRE_RANGE: i32 = 4;

/// For each place in reading order, from 0 for unseen up to 255.
pub(crate) fn seen(map: &Map, player: Place, torch_is_lit: bool) -> Vec<u8> {
    let mut light = vec![0; (SIZE.0 * SIZE.1) as usize];
    let look = |from: Place, range: i32, reveal: &mut dyn FnMut(Place, usize)| {
        sight::look(from, range, &|place| map.get(place).blocks_sight(), &mut |place| {
            if let Some(at) = index(place, SIZE) {
                reveal(place, at);
            }
        });
    };
    let own = if torch_is_lit { (player, TORCH_RANGE, 255) } else { (player, 1, 50) };
    let fires =
        places(SIZE).filter(|&place| map.get(place).burns()).map(|place| (place, FIRE_RANGE, 255));
    for (source, range, strength) in fires.chain([own]) {
        let reach = range * (range + 1) + 1;
        look(source, range, &mut |place, at| {
            let brightness = strength * (reach - squared_distance(source, place)).max(0) / reach;
            light[at] = light[at].max(brightness as u8);
        });
    }
    let mut seen = vec![0; light.len()];
    look(player, VIEW_WIDTH / 2, &mut |_, at| seen[at] = light[at]);
    seen
}
