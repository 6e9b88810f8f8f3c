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
        let (mut changes, words) = (Vec::new(), self.words());
        for word in words.clone() {
            let differs = |cell: Cell| self.plane(cell)[word] ^ target.plane(cell)[word];
            let mut differing = differs(Cell::Tree) | differs(Cell::Burning) | differs(Cell::Ash);
            while differing != 0 {
                let (y, nth) =
                    ((word - words.start) / self.stride, (word - words.start) % self.stride);
                let x = nth * 64 + differing.trailing_zeros() as usize;
                changes.push(((y * self.size().width + x) as u32, target.get(x, y)));
                differing &= differing - 1;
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
