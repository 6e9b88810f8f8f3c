//! All that leaves the engine.

use sim::forest::wind::Wind;

use crate::map::SIZE;
use crate::paths::{Distances, index, moved, places};
use crate::{Command, Ending, Game, Place, Tile};

pub const VIEW_WIDTH: i32 = 21;
pub const VIEW_HEIGHT: i32 = 15;

/// Places in a view are counted from its top left corner, and the player is in the middle.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Two bytes a place, in reading order: its tile, and its light. No light means remembered.
    pub tiles: Vec<u8>,
    /// Where the view's corner is on the map.
    pub corner: Place,
    pub facing: Place,
    pub health: u8,
    pub flares: u8,
    /// What a blow would do from here.
    pub power: u8,
    pub torch_is_lit: bool,
    pub wind: Wind,
    /// Its place and health, only while it is in sight.
    pub monster: Option<(Place, u8)>,
    pub ending: Option<Ending>,
}

impl Game {
    pub fn view(&self) -> View {
        let corner = (self.player.0 - View::MIDDLE.0, self.player.1 - View::MIDDLE.1);
        let bytes = |place: Place| match index(moved(corner, place), SIZE) {
            Some(at) => [self.memory[at] as u8, self.light[at]],
            None => [Tile::Unknown as u8, 0],
        };
        let monster = (moved(self.monster.place, (-corner.0, -corner.1)), self.monster.health);
        View {
            tiles: places(View::SIZE).flat_map(bytes).collect(),
            corner,
            facing: self.facing,
            health: self.health,
            flares: self.flares,
            power: self.power(),
            torch_is_lit: self.torch_is_lit,
            wind: self.map.wind,
            monster: self.sees_monster().then_some(monster),
            ending: self.ending(),
        }
    }
}

impl View {
    pub const SIZE: Place = (VIEW_WIDTH, VIEW_HEIGHT);
    pub const MIDDLE: Place = (VIEW_WIDTH / 2, VIEW_HEIGHT / 2);

    /// The tile at a place, and its light.
    pub fn at(&self, place: Place) -> (Tile, u8) {
        index(place, Self::SIZE).map_or((Tile::Unknown, 0), |at| {
            (Tile::ALL[usize::from(self.tiles[2 * at])], self.tiles[2 * at + 1])
        })
    }

    /// The first move towards a place, hoping that unseen ground is open and keeping out of fire.
    pub fn command_towards(&self, goal: Place) -> Option<Command> {
        let is_open = |place| self.at(place).0.is_walkable() && !self.at(place).0.burns();
        Command::stepping(Distances::to(goal, Self::SIZE, is_open).step_from(Self::MIDDLE)?)
    }
}

#[cfg(test)]
mod tests {
    use sim::random::{Random, Stream};

    use super::*;

    #[test]
    fn what_is_hidden_never_changes_the_view() {
        let random = &mut Random::new(1, Stream::Steps);
        for seed in 0..40 {
            let mut game = Game::new(seed);
            for _ in 0..30 {
                game.play(
                    [Command::Torch, Command::ALL[random.below(4) as usize]]
                        [random.below(2) as usize],
                );
                let mut altered = game.clone();
                // A dark place within sight's range could cast a shadow, but only on darker places.
                let is_hidden =
                    |&place: &Place| index(place, SIZE).is_some_and(|at| game.light[at] == 0);
                let is_unlit =
                    |&place: &Place| crate::paths::squared_distance(place, game.player) > 56;
                let hidden: Vec<Place> = places(SIZE).filter(is_hidden).collect();
                for place in &hidden {
                    let was = game.map.get(*place);
                    let alike = if was.blocks_sight() {
                        [Tile::Tree, Tile::Rock]
                    } else {
                        [Tile::Water, Tile::Pack]
                    };
                    let any = [Tile::Tree, Tile::Grass];
                    altered.map.set(
                        *place,
                        if is_unlit(place) { any } else { alike }[random.below(2) as usize],
                    );
                }
                if !game.sees_monster() {
                    altered.monster.place = hidden[random.below(hidden.len() as u32) as usize];
                    altered.monster.health = 7;
                }
                altered.look();
                assert_eq!(altered.view(), game.view(), "seed {seed}");
            }
        }
    }

    #[test]
    fn every_forest_is_connected_and_has_one_pack() {
        for seed in 0..200 {
            let game = Game::new(seed);
            let reached = game.map.distances_to(game.player);
            assert!(places(SIZE).all(|place| reached.from(place).is_some() == game.map.get(place).is_walkable()));
            assert_eq!(places(SIZE).filter(|&place| game.map.get(place) == Tile::Pack).count(), 1);
            assert!(reached.from(game.monster.place) > Some(30));
        }
    }
}
