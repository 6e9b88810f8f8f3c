//! Two players, who know only what the views show them.

use std::collections::{HashMap, HashSet};

use game::paths::{Distances, index, moved, places, squared_distance};
use game::{Command, Ending, Game, Place, Tile, View};

/// At least as large as the map.
const WORLD: Place = (56, 42);

pub struct Bot {
    careful: bool,
    /// The world in reading order.
    known: Vec<Tile>,
    /// Where it has stood, and how hard it could hit from there.
    powers: HashMap<Place, u8>,
    visited: HashSet<Place>,
}

/// The ending, and the commands that led to it.
pub fn play(seed: u32, careful: bool) -> (Ending, Vec<Command>) {
    let known = vec![Tile::Unknown; places(WORLD).count()];
    let mut bot = Bot { careful, known, powers: HashMap::new(), visited: HashSet::new() };
    let (mut game, mut commands) = (Game::new(seed), Vec::new());
    loop {
        let view = game.view();
        if let Some(ending) = view.ending {
            return (ending, commands);
        }
        commands.push(bot.choose(&view));
        game.play(commands[commands.len() - 1]);
    }
}

impl Bot {
    fn choose(&mut self, view: &View) -> Command {
        if !view.torch_is_lit {
            return Command::Torch;
        }
        let here = moved(view.corner, View::MIDDLE);
        let seen = places(View::SIZE).map(|place| (moved(view.corner, place), view.at(place).0));
        for (place, tile) in seen.filter(|(_, tile)| *tile != Tile::Unknown) {
            self.known[index(place, WORLD).expect("a place in the world")] = tile;
        }
        self.powers.insert(here, view.power);
        self.visited.insert(here);
        let charge = view.monster.and_then(|(place, _)| view.command_towards(place));
        let choice = if self.careful {
            self.think(view, here, charge)
        } else {
            charge.or_else(|| self.explore(here))
        };
        choice.unwrap_or(Command::Wait)
    }

    fn think(&self, view: &View, here: Place, charge: Option<Command>) -> Option<Command> {
        let gap = view.monster.map(|(place, _)| squared_distance(place, View::MIDDLE));
        let pack = places(WORLD).find(|&place| self.known(place) == Some(Tile::Pack));
        let best = self
            .powers
            .iter()
            .map(|(place, power)| (*power, *place))
            .max()
            .filter(|(power, _)| *power >= 4);
        match (gap, pack, best) {
            (Some(9..=40), ..) if view.flares > 0 => Some(Command::Flare),
            (Some(1), Some(pack), _) if view.health <= 8 && squared_distance(pack, here) == 1 => {
                self.towards(here, pack)
            }
            (Some(1), ..) => charge,
            (_, Some(pack), _) if view.health <= 10 && pack != here => self.towards(here, pack),
            // It waits beside the pack, in its clearing.
            (_, Some(pack), _) => self.towards(here, moved(pack, (1, 0))),
            (_, None, Some((_, ground))) if gap.is_some() || view.health < 20 => {
                self.towards(here, ground)
            }
            (Some(_), ..) => None,
            _ => self.explore(here),
        }
    }

    fn known(&self, place: Place) -> Option<Tile> {
        Some(self.known[index(place, WORLD)?]).filter(|tile| *tile != Tile::Unknown)
    }

    fn is_safe(&self, place: Place) -> bool {
        self.known(place).is_some_and(|tile| tile.is_walkable() && !tile.burns())
    }

    fn towards(&self, here: Place, goal: Place) -> Option<Command> {
        Command::stepping(Distances::to(goal, WORLD, |place| self.is_safe(place)).step_from(here)?)
    }

    /// Heads for near ground at the edge of what it knows. A careful bot prefers open ground.
    fn explore(&self, here: Place) -> Option<Command> {
        let steps = Distances::to(here, WORLD, |place| self.is_safe(place));
        let around = |place: Place| places((5, 5)).map(move |(x, y)| moved(place, (x - 2, y - 2)));
        let cost = |place: Place| {
            let steps = steps.from(place).filter(|_| !self.visited.contains(&place))?;
            let unknown = around(place).filter(|near| self.known(*near).is_none()).count();
            let blocked = around(place)
                .filter(|near| self.known(*near).is_some_and(|tile| !tile.is_walkable()));
            (unknown >= 5).then(|| {
                (steps as usize + if self.careful { 2 * blocked.count() } else { 0 }, place)
            })
        };
        self.towards(here, places(WORLD).filter_map(cost).min()?.1)
    }
}
