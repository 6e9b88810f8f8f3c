//! The forest that a seed makes, and the fire in it.

use sim::forest::kernel::Kernel;
use sim::forest::planes::{Cell, Planes};
use sim::forest::rule::Rule;
use sim::forest::wind::Wind;
use sim::geometry::Size;
use sim::random::{Chance, Random, Stream};

use crate::Place;
use crate::paths::{Distances, STEPS, index, moved, places, squared_distance};

pub const SIZE: Place = (55, 41);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Never seen.
    Unknown,
    Grass,
    Tree,
    Rock,
    Water,
    Fire,
    Ash,
    Pack,
    Flare,
}

impl Tile {
    pub const ALL: [Self; 9] = [
        Self::Unknown,
        Self::Grass,
        Self::Tree,
        Self::Rock,
        Self::Water,
        Self::Fire,
        Self::Ash,
        Self::Pack,
        Self::Flare,
    ];

    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Tree | Self::Rock)
    }

    pub fn is_walkable(self) -> bool {
        !self.blocks_sight() && self != Self::Water
    }

    pub fn burns(self) -> bool {
        matches!(self, Self::Fire | Self::Flare)
    }
}

#[derive(Clone)]
pub(crate) struct Map {
    tiles: Vec<Tile>,
    pub wind: Wind,
}

impl Map {
    /// A forest whose open ground is all connected, and where the player begins in it.
    pub fn grow(seed: u32) -> (Self, Place) {
        let random = &mut Random::new(seed, Stream::Planting);
        let (across, down) = STEPS[random.below(4) as usize];
        let wind = Wind { across: across as i8, down: down as i8 };
        let mut map = Self { tiles: vec![Tile::Rock; (SIZE.0 * SIZE.1) as usize], wind };
        let middle = (SIZE.0 / 2, SIZE.1 / 2);
        let somewhere = |random: &mut Random| {
            (
                5 + random.below(SIZE.0 as u32 - 10) as i32,
                5 + random.below(SIZE.1 as u32 - 10) as i32,
            )
        };
        map.plant(middle, SIZE.0, 0.3, random);
        for _ in 0..9 {
            map.plant(somewhere(random), 5, 0.6, random);
        }
        for _ in 0..5 {
            let pond = somewhere(random);
            map.cover(pond, 2, || Tile::Water);
            map.cover(moved(pond, (2, 1)), 2, || Tile::Water);
        }
        // The player begins among trees, and has to find the clearings.
        let spots = std::iter::repeat_with(|| somewhere(random));
        let clearings: Vec<Place> =
            spots.filter(|&spot| squared_distance(spot, middle) > 120).take(7).collect();
        for &clearing in &clearings {
            map.plant(clearing, 5, 0.0, random);
        }
        map.cover(middle, 1, || Tile::Grass);
        map.connect(middle);
        let nearest =
            clearings.into_iter().min_by_key(|&clearing| squared_distance(clearing, middle));
        map.set(nearest.unwrap_or(middle), Tile::Pack);
        (map, middle)
    }

    fn plant(&mut self, centre: Place, radius: i32, density: f64, random: &mut Random) {
        self.cover(centre, radius, || match Chance::new(density).happens(random) {
            true if random.below(12) == 0 => Tile::Rock,
            true => Tile::Tree,
            false => Tile::Grass,
        });
    }

    /// Changes a disc of tiles, leaving the wall of rock around the map.
    fn cover(&mut self, centre: Place, radius: i32, mut tile: impl FnMut() -> Tile) {
        let inner = places((SIZE.0 - 2, SIZE.1 - 2)).map(|place| moved(place, (1, 1)));
        for place in inner.filter(|&place| squared_distance(place, centre) <= radius * (radius + 1))
        {
            self.set(place, tile());
        }
    }

    /// Cuts a path from each cut-off patch of ground towards `start`.
    fn connect(&mut self, start: Place) {
        loop {
            let reached = self.distances_to(start);
            let is_cut_off =
                |&place: &Place| self.get(place).is_walkable() && reached.from(place).is_none();
            let Some(mut place) = places(SIZE).find(is_cut_off) else { return };
            while reached.from(place).is_none() {
                self.set(place, Tile::Grass);
                let (across, down) = (start.0 - place.0, start.1 - place.1);
                place = moved(
                    place,
                    if across.abs() > down.abs() {
                        (across.signum(), 0)
                    } else {
                        (0, down.signum())
                    },
                );
            }
        }
    }

    /// Beyond the map there is only rock.
    pub fn get(&self, place: Place) -> Tile {
        index(place, SIZE).map_or(Tile::Rock, |at| self.tiles[at])
    }

    pub fn set(&mut self, place: Place, tile: Tile) {
        if let Some(at) = index(place, SIZE) {
            self.tiles[at] = tile;
        }
    }

    pub fn distances_to(&self, goal: Place) -> Distances {
        Distances::to(goal, SIZE, |place| self.get(place).is_walkable())
    }

    /// One step of the forest's own rule, in wood too wet to grow or to catch by itself.
    pub fn spread_fire(&mut self, random: &mut Random) {
        if !self.tiles.iter().any(|tile| tile.burns()) {
            return;
        }
        let mut planes = Planes::new(Size::new(SIZE.0 as usize, SIZE.1 as usize));
        for ((x, y), tile) in places(SIZE).zip(&self.tiles) {
            let cell = if *tile == Tile::Tree {
                Cell::Tree
            } else if tile.burns() {
                Cell::Burning
            } else {
                continue;
            };
            planes.set(x as usize, y as usize, cell);
        }
        let rule =
            Rule { spread: 0.75, embers: 0.6, wind: self.wind, diagonals: true, ..Rule::INERT };
        Kernel::new(rule).step(&mut planes, random);
        for ((x, y), tile) in places(SIZE).zip(&mut self.tiles) {
            match planes.get(x as usize, y as usize) {
                Cell::Burning => *tile = Tile::Fire,
                Cell::Ash if *tile == Tile::Fire => *tile = Tile::Ash,
                _ => {}
            }
        }
    }

    /// Whether a place is in or next to a fire or a flare.
    pub fn scorches(&self, place: Place) -> bool {
        places((3, 3)).any(|(x, y)| self.get(moved(place, (x - 1, y - 1))).burns())
    }
}
