//! A patch of forest small enough to follow cell by cell.

use sim::forest::kernel::Kernel;
use sim::forest::planes::{Cell, Planes};
use sim::forest::planting::{self, Fires};
use sim::forest::rule::Rule;
use sim::forest::settings::ForestSettings;
use sim::geometry::Size;
use sim::random::{Random, Stream};

pub const SIZE: Size = Size::new(9, 9);
pub const QUERY: &str = "growth=0&ignition=0&neighbours=4&embers=0.8&wind=right";

#[derive(Clone)]
pub struct Patch {
    pub planes: Planes,
    seed: u32,
    random: Random,
    /// The trees that an ember lit in the latest step, with no fire beside them.
    pub lit_by_ember: Vec<(usize, usize)>,
}

impl Patch {
    /// The first patch from this seed on whose first step, by the opening rule, shows both ways of catching.
    pub fn from_seed(seed: u32) -> Self {
        let rule = ForestSettings::from_query(QUERY).0.rule();
        let shows_both = |patch: &Self| {
            let mut next = patch.clone();
            next.step(rule);
            !next.lit_by_ember.is_empty() && next.lit_by_neighbour() > 0
        };
        let mut patches = (0..).map(|later| Self::planted(seed.wrapping_add(later)));
        patches.find(shows_both).unwrap_or_else(|| Self::planted(seed))
    }

    fn planted(seed: u32) -> Self {
        let mut planes = Planes::new(SIZE);
        planting::plant(&mut planes, seed, 0.8, Fires::Centre);
        Self { planes, seed, random: Random::new(seed, Stream::Steps), lit_by_ember: Vec::new() }
    }

    pub fn reset(&mut self) {
        *self = Self::planted(self.seed);
    }

    pub fn replant(&mut self) {
        *self = Self::from_seed(self.seed.wrapping_add(1));
    }

    pub fn step(&mut self, rule: Rule) {
        // Spread is certain, so whatever a step without embers would not light, an ember has lit.
        let mut calm = self.planes.clone();
        Kernel::new(Rule { embers: 0.0, ..rule }).step(&mut calm, &mut self.random.clone());
        Kernel::new(rule).step(&mut self.planes, &mut self.random);
        let cells = (0..SIZE.area()).map(|at| (at % SIZE.width, at / SIZE.width));
        self.lit_by_ember =
            cells.filter(|&(x, y)| self.planes.get(x, y) != calm.get(x, y)).collect();
    }

    pub fn lit_by_neighbour(&self) -> usize {
        self.planes.population(Cell::Burning) as usize - self.lit_by_ember.len()
    }

    /// Gives a cell its next state.
    pub fn cycle(&mut self, x: usize, y: usize) {
        let next = Cell::ALL[(self.planes.get(x, y) as usize + 1) % Cell::ALL.len()];
        self.planes.set(x, y, next);
        self.lit_by_ember.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_first_step_lights_a_neighbour_and_a_tree_two_or_three_cells_downwind() {
        let mut patch = Patch::from_seed(2);
        for _ in 0..50 {
            patch.step(ForestSettings::from_query(QUERY).0.rule());
            let burns = |&(x, y): &(usize, usize)| patch.planes.get(x, y) == Cell::Burning;
            let downwind: Vec<_> = [(6, 4), (7, 4)].into_iter().filter(burns).collect();
            assert!(!downwind.is_empty() && downwind == patch.lit_by_ember);
            assert!([(3, 4), (5, 4), (4, 3), (4, 5)].iter().any(burns));
            patch.replant();
        }
    }
}
