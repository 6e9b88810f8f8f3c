//! The thing in the trees.

use crate::Place;
use crate::map::{Map, SIZE};
use crate::paths::{Distances, moved};

/// Turns before it first stirs, and turns for which it runs when badly hurt.
const SLEEP: u32 = 20;
const FLIGHT: u32 = 14;

#[derive(Clone)]
pub(crate) struct Monster {
    pub place: Place,
    pub health: u8,
    /// Where it is running to, and for how many more turns.
    flight: Option<(Place, u32)>,
}

impl Monster {
    pub fn new(place: Place, health: u8) -> Self {
        Self { place, health, flight: None }
    }

    pub fn flee(&mut self, map: &Map, player: Place) {
        self.flight = Some((around(player, self.place, map).farthest, FLIGHT));
    }

    /// Takes its turn, and says whether that was to strike the player.
    pub fn act(&mut self, map: &Map, player: Place, turn: u32) -> bool {
        if let Some((refuge, turns)) = self.flight.take()
            && let Some(step) = around(player, refuge, map).step_from(self.place)
        {
            self.place = moved(self.place, step);
            self.flight = (turns > 1).then_some((refuge, turns - 1));
            return false;
        }
        let Some(step) = map.distances_to(player).step_from(self.place) else { return false };
        let strikes = moved(self.place, step) == player;
        // It limps, losing one step in three, so that the player can choose the ground.
        if !strikes && turn > SLEEP && !turn.is_multiple_of(3) {
            self.place = moved(self.place, step);
        }
        strikes
    }
}

/// Distances to `goal` by paths that avoid the player.
fn around(player: Place, goal: Place, map: &Map) -> Distances {
    Distances::to(goal, SIZE, |place| place != player && map.get(place).is_walkable())
}
