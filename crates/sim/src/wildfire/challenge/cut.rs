//! The shortest firebreak that parts two places: a minimum cut, found by Edmonds and Karp's method.
//!
//! Fire cannot pass between barriers that touch at a corner, so only cells that share a side are
//! joined. Each cell is two nodes, a way in and a way out, and clearing it cuts the link between them.

use std::collections::VecDeque;

use crate::geometry::Size;

const UNLIMITED: u32 = u32::MAX / 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    /// Fire does not cross it.
    Bare,
    Clearable,
    Unclearable,
    Inside,
    Outside,
}

pub struct Cut {
    /// The cells to clear, in reading order.
    pub line: Vec<usize>,
    /// Whether each cell is then still joined to the inside.
    pub is_inside: Vec<bool>,
}

/// Links come in pairs, so link `n ^ 1` leads back along link `n`.
struct Network {
    /// Each node's latest link.
    latest: Vec<Option<u32>>,
    links: Vec<Link>,
}

struct Link {
    to: u32,
    room: u32,
    /// The one before it from the same node.
    earlier: Option<u32>,
}

/// How a search came to a node.
#[derive(Clone, Copy, PartialEq)]
enum Reached {
    Not,
    AtFirst,
    By(u32),
}

impl Network {
    fn join(&mut self, from: usize, to: usize, room: u32) {
        for (from, to, room) in [(from, to, room), (to, from, 0)] {
            let earlier = self.latest[from].replace(self.links.len() as u32);
            self.links.push(Link { to: to as u32, room, earlier });
        }
    }

    /// Spreads from `starts` along links that have room, until it comes to an end.
    fn search(
        &self,
        starts: &[usize],
        is_end: impl Fn(usize) -> bool,
        reached: &mut [Reached],
    ) -> Option<usize> {
        reached.fill(Reached::Not);
        starts.iter().for_each(|&node| reached[node] = Reached::AtFirst);
        let mut queue: VecDeque<usize> = starts.iter().copied().collect();
        while let Some(node) = queue.pop_front() {
            if is_end(node) {
                return Some(node);
            }
            let mut next = self.latest[node];
            while let Some(nth) = next {
                let Link { to, room, earlier } = self.links[nth as usize];
                if room > 0 && reached[to as usize] == Reached::Not {
                    reached[to as usize] = Reached::By(nth);
                    queue.push_back(to as usize);
                }
                next = earlier;
            }
        }
        None
    }
}

/// Of the shortest lines, the one nearest the inside. There is none if it takes over `most` cells.
pub fn shortest(size: Size, ground: &[Cell], most: u32) -> Option<Cut> {
    let (way_in, way_out) = (|at: usize| 2 * at, |at: usize| 2 * at + 1);
    let cells = || (0..size.area()).filter(|&at| ground[at] != Cell::Bare);
    let mut network = Network { latest: vec![None; 2 * size.area()], links: Vec::new() };
    for at in cells() {
        let room = if ground[at] == Cell::Clearable { 1 } else { UNLIMITED };
        network.join(way_in(at), way_out(at), room);
        for side in size.sides(at).filter(|&side| ground[side] != Cell::Bare) {
            network.join(way_out(at), way_in(side), UNLIMITED);
        }
    }
    let starts: Vec<usize> =
        cells().filter(|&at| ground[at] == Cell::Inside).map(way_out).collect();
    let mut reached = vec![Reached::Not; 2 * size.area()];
    // Each path that shares no clearable cell with the others costs one cell of line.
    for _ in 0..=most {
        let is_end = |node: usize| ground[node / 2] == Cell::Outside;
        let Some(mut node) = network.search(&starts, is_end, &mut reached) else {
            let is_reached = |node: usize| reached[node] != Reached::Not;
            let is_inside: Vec<bool> = (0..size.area()).map(way_out).map(is_reached).collect();
            let line = cells().filter(|&at| is_reached(way_in(at)) && !is_inside[at]).collect();
            return Some(Cut { line, is_inside });
        };
        while let Reached::By(nth) = reached[node] {
            network.links[nth as usize].room -= 1;
            let back = &mut network.links[nth as usize ^ 1];
            back.room += 1;
            node = back.to as usize;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `H` is inside and `F` outside, `#` is bare, and `g` cannot be cleared. It marks the line `x`.
    fn cut(rows: &[&str], most: u32) -> Option<Vec<String>> {
        let size = Size::new(rows[0].len(), rows.len());
        let mut cells = rows.concat().into_bytes();
        let ground = |cell: &u8| match cell {
            b'H' => Cell::Inside,
            b'F' => Cell::Outside,
            b'#' => Cell::Bare,
            b'g' => Cell::Unclearable,
            _ => Cell::Clearable,
        };
        let ground: Vec<Cell> = cells.iter().map(ground).collect();
        shortest(size, &ground, most)?.line.into_iter().for_each(|at| cells[at] = b'x');
        Some(cells.chunks(size.width).map(|row| String::from_utf8_lossy(row).into()).collect())
    }

    #[test]
    fn the_line_closes_the_gaps_between_rocks() {
        let land = ["F...#...H", "F.......H", "F...#...H", "F...#...H", "F.......H"];
        let lined = ["F...#...H", "F....x..H", "F...#...H", "F...#...H", "F....x..H"];
        assert_eq!(cut(&land, 2).unwrap(), lined);
        assert_eq!(cut(&land, 1), None);
    }

    #[test]
    fn it_goes_round_gardens_and_cuts_corners() {
        let land = ["Hg...F", "gg...F", ".....F", "FFFFFF"];
        assert_eq!(cut(&land, 9).unwrap(), ["Hgx..F", "ggx..F", "xx...F", "FFFFFF"]);
        assert_eq!(cut(&["HgF"], 99), None);
    }
}
