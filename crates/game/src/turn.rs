//! The state of a game, and what one command does to it.

use sim::random::{Random, Stream};

use crate::map::{Map, SIZE};
use crate::monster::Monster;
use crate::paths::{STEPS, index, moved, places};
use crate::{Place, Tile, light};

pub const PLAYER_HEALTH: u8 = 20;
pub const MONSTER_HEALTH: u8 = 57;
const PACK_HEALS: u8 = 12;
const BURN: u8 = 2;
const FLARES: u8 = 3;
const FLARE_HIT: u8 = 4;
const FLARE_TURNS: u32 = 5;
/// How far a flare flies when there is nothing to aim at.
const THROW: usize = 5;
/// It clears nearer trees than this, so that it does not burn the thrower.
const SAFE_THROW: usize = 2;
/// This many open tiles in sight add one to a blow.
const TILES_A_POINT: usize = 28;
/// The battery ends any game, which also bounds a saved one.
const LAST_TURN: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Up,
    Right,
    Down,
    Left,
    Wait,
    Torch,
    Flare,
}

impl Command {
    /// Saved games store a command as its place here.
    pub const ALL: [Self; 7] =
        [Self::Up, Self::Right, Self::Down, Self::Left, Self::Wait, Self::Torch, Self::Flare];

    pub fn step(self) -> Option<Place> {
        STEPS.get(self as usize).copied()
    }

    pub fn stepping(step: Place) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.step() == Some(step))
    }
}

/// Something that the player did, felt or saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    TorchCaught,
    Blocked(Tile),
    Struck(u8),
    Bitten(u8),
    Burned(u8),
    Healed(u8),
    Threw,
    FlareHit(u8),
    NoFlares,
    MonsterAppeared,
    MonsterBurned(u8),
    MonsterFled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Killed,
    BatteryDied,
}

#[derive(Clone)]
pub struct Game {
    pub(crate) map: Map,
    pub(crate) player: Place,
    pub(crate) facing: Place,
    pub(crate) health: u8,
    pub(crate) flares: u8,
    pub(crate) monster: Monster,
    /// Each place's brightness to the player now, and its tile when last seen.
    pub(crate) light: Vec<u8>,
    pub(crate) memory: Vec<Tile>,
    pub(crate) torch_is_lit: bool,
    /// Flares on the ground, each with the turn at which it goes out.
    lit_flares: Vec<(Place, u32)>,
    turn: u32,
    random: Random,
}

impl Game {
    pub fn new(seed: u32) -> Self {
        let (map, player) = Map::grow(seed);
        let mut game = Self {
            monster: Monster::new(map.distances_to(player).farthest, MONSTER_HEALTH),
            map,
            player,
            facing: (1, 0),
            health: PLAYER_HEALTH,
            flares: FLARES,
            light: Vec::new(),
            memory: vec![Tile::Unknown; (SIZE.0 * SIZE.1) as usize],
            torch_is_lit: false,
            lit_flares: Vec::new(),
            turn: 0,
            random: Random::new(seed, Stream::Steps),
        };
        game.look();
        game
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        match (self.monster.health, self.health) {
            (0, _) => Some(Ending::Won),
            (_, 0) => Some(Ending::Killed),
            _ => (self.turn >= LAST_TURN).then_some(Ending::BatteryDied),
        }
    }

    pub(crate) fn sees_monster(&self) -> bool {
        index(self.monster.place, SIZE).is_some_and(|at| self.light[at] > 0)
    }

    /// What a blow would do from here.
    pub(crate) fn power(&self) -> u8 {
        let open = self
            .light
            .iter()
            .zip(&self.memory)
            .filter(|(light, tile)| **light > 0 && tile.is_walkable());
        1 + (open.count() / TILES_A_POINT) as u8
    }

    /// Nothing if the command changes nothing at all, and so need not be saved.
    pub fn play(&mut self, command: Command) -> Option<Vec<Event>> {
        if self.ending().is_some() || (command == Command::Torch && self.torch_is_lit) {
            return None;
        }
        let (mut events, saw_monster, health) =
            (Vec::new(), self.sees_monster(), self.monster.health);
        let takes_turn = match command.step() {
            Some(step) => self.walk(step, &mut events),
            None if command == Command::Torch => self.light_torch(&mut events),
            None if command == Command::Flare => self.throw_flare(&mut events),
            None => true,
        };
        if takes_turn {
            self.pass_turn(health, &mut events);
        }
        self.look();
        events.extend((self.sees_monster() && !saw_monster).then_some(Event::MonsterAppeared));
        Some(events)
    }

    fn light_torch(&mut self, events: &mut Vec<Event>) -> bool {
        self.torch_is_lit = true;
        events.push(Event::TorchCaught);
        false
    }

    fn walk(&mut self, step: Place, events: &mut Vec<Event>) -> bool {
        self.facing = step;
        let ahead = moved(self.player, step);
        let tile = self.map.get(ahead);
        if ahead == self.monster.place {
            events.push(Event::Struck(self.power()));
            self.monster.health = self.monster.health.saturating_sub(self.power());
        } else if !tile.is_walkable() {
            events.push(Event::Blocked(tile));
            return false;
        } else {
            self.player = ahead;
            // It is left lying for later unless it would do some good.
            let healed = PACK_HEALS.min(PLAYER_HEALTH - self.health);
            if tile == Tile::Pack && healed > 0 {
                self.health += healed;
                self.map.set(ahead, Tile::Grass);
                events.push(Event::Healed(healed));
            }
        }
        true
    }

    /// At the monster if it is in sight, and otherwise straight ahead.
    fn throw_flare(&mut self, events: &mut Vec<Event>) -> bool {
        events.push(if self.flares == 0 { Event::NoFlares } else { Event::Threw });
        let Some(left) = self.flares.checked_sub(1) else { return false };
        self.flares = left;
        let mut landing = self.player;
        if self.sees_monster() {
            landing = self.monster.place;
            self.monster.health = self.monster.health.saturating_sub(FLARE_HIT);
            events.push(Event::FlareHit(FLARE_HIT));
        } else {
            for flown in 0..THROW {
                let ahead = moved(landing, self.facing);
                let is_caught = flown >= SAFE_THROW && self.map.get(landing) == Tile::Tree;
                if !is_caught && self.map.get(ahead) != Tile::Rock {
                    landing = ahead;
                }
            }
        }
        if !matches!(self.map.get(landing), Tile::Water | Tile::Pack) {
            self.map.set(landing, Tile::Flare);
            self.lit_flares.push((landing, self.turn + FLARE_TURNS));
        }
        true
    }

    fn pass_turn(&mut self, monster_health_before: u8, events: &mut Vec<Event>) {
        self.turn += 1;
        self.map.spread_fire(&mut self.random);
        for (place, _) in self.lit_flares.extract_if(.., |(_, until)| *until < self.turn) {
            self.map.set(place, Tile::Ash);
        }
        if self.map.scorches(self.monster.place) {
            self.monster.health = self.monster.health.saturating_sub(BURN);
            events.extend(self.sees_monster().then_some(Event::MonsterBurned(BURN)));
        }
        if self.monster.health == 0 {
            return;
        }
        // It runs each time it loses a third of its health.
        let thirds = |health: u8| health.div_ceil(MONSTER_HEALTH / 3);
        if thirds(self.monster.health) < thirds(monster_health_before) {
            self.monster.flee(&self.map, self.player);
            events.extend(self.sees_monster().then_some(Event::MonsterFled));
        }
        if self.monster.act(&self.map, self.player, self.turn) {
            let bite = 2 + self.random.below(2) as u8;
            self.health = self.health.saturating_sub(bite);
            events.push(Event::Bitten(bite));
        }
        if self.map.scorches(self.player) {
            self.health = self.health.saturating_sub(BURN);
            events.push(Event::Burned(BURN));
        }
    }

    pub(crate) fn look(&mut self) {
        self.light = light::seen(&self.map, self.player, self.torch_is_lit);
        for ((place, light), memory) in places(SIZE).zip(&mut self.light).zip(&mut self.memory) {
            // Only what is on the screen counts as seen.
            if (place.1 - self.player.1).abs() > crate::VIEW_HEIGHT / 2 {
                *light = 0;
            }
            match (*light, *memory) {
                (1.., _) => *memory = self.map.get(place),
                (0, tile) if tile.burns() => *memory = Tile::Ash,
                _ => {}
            }
        }
    }
}
