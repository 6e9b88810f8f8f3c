//! One forest following another that is computed elsewhere.
//!
//! The follower ages its own fires, from burning to ash to empty, and is told only the rest.

use super::planes::{Cell, Planes};

/// A cell's place in reading order, and what it has become.
pub type Change = (u32, Cell);

impl Planes {
    /// The certain part of a step.
    pub fn age(&mut self) {
        let [_, ash, .., next] = &mut self.fires;
        self.empty.iter_mut().zip(ash).for_each(|(empty, ash)| *empty |= *ash);
        next.fill(0);
        self.fires.rotate_right(1);
    }

    /// What would turn this forest into `target`, which is the same size, in reading order.
    pub fn changes_to(&self, target: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for word in self.words() {
            let differs = |cell: Cell| self.plane(cell)[word] ^ target.plane(cell)[word];
            let differing = differs(Cell::Tree) | differs(Cell::Burning) | differs(Cell::Ash);
            for (x, y) in self.cells_in(word, differing) {
                changes.push(((y * self.size().width + x) as u32, target.get(x, y)));
            }
        }
        changes
    }

    /// Changes beyond the grid are ignored.
    pub fn apply(&mut self, changes: &[Change]) {
        let size = self.size();
        for &(at, cell) in changes.iter().filter(|(at, _)| (*at as usize) < size.area()) {
            self.set(at as usize % size.width, at as usize / size.width, cell);
        }
    }
}
