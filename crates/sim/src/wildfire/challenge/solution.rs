//! A way to save every house: the shortest line across the fire's path, and water on whatever leaps it.

use super::cut::{self, Cell};
use super::{Cue, Supplies};
use crate::Brush;
use crate::edits::Segment;
use crate::wildfire::Wildfire;

/// Steps between looks for new fires, which is two seconds at a challenge's usual speed.
const LOOKOUT: u64 = 12;

#[derive(Clone)]
pub struct Solution {
    pub cues: Vec<(u64, Cue)>,
    pub cost: Supplies,
}

impl Solution {
    /// `at_first` is the fire at `first_step`, and `unchecked` is what it comes to if it is left
    /// alone. Any solution that this gives has been played through, and lost no house.
    pub fn find(
        at_first: &Wildfire,
        first_step: u64,
        unchecked: &Wildfire,
        most: Supplies,
    ) -> Option<Self> {
        let size = at_first.land().size();
        // A line only delays fire, so ground that it would not reach anyway needs none.
        let is_reached =
            |at: usize| size.sides(at).chain([at]).any(|at| unchecked.plots()[at].is_burned());
        let ground = |at: usize| match ground(at_first, at) {
            _ if !is_reached(at) => Cell::Bare,
            _ if at_first.plots()[at].is_burned() => Cell::Outside,
            _ if at_first.land().has_house(at) => Cell::Inside,
            other => other,
        };
        let cut =
            cut::shortest(size, &(0..size.area()).map(ground).collect::<Vec<_>>(), most.line)?;

        let (mut fire, mut step) = (at_first.clone(), first_step);
        let mut solution = Self { cues: Vec::new(), cost: Supplies { line: 0, drops: 0 } };
        cut.line.iter().for_each(|&at| solution.add(&mut fire, step, Brush::Firebreak, at));
        while !fire.is_out() && fire.summary().houses_lost == 0 {
            fire.run_on(step..step + LOOKOUT);
            step += LOOKOUT;
            let spot_fire =
                |fire: &Wildfire| fire.front.edge().map(|it| it.0).find(|&at| cut.is_inside[at]);
            while let Some(at) = spot_fire(&fire) {
                if solution.cost.drops == most.drops {
                    return None;
                }
                solution.add(&mut fire, step, Brush::Drop, at);
            }
        }
        (fire.summary().houses_lost == 0).then_some(solution)
    }

    fn add(&mut self, fire: &mut Wildfire, step: u64, brush: Brush, at: usize) {
        let cell = fire.front.place(at).map(|along| along as i16);
        let cue = Cue::Stroke(Segment { brush, radius_in_quarters: 0, from: cell, to: cell });
        fire.follow(&[(step, cue)]);
        self.cues.push((step, cue));
        *if brush == Brush::Drop { &mut self.cost.drops } else { &mut self.cost.line } += 1;
    }
}

fn ground(fire: &Wildfire, at: usize) -> Cell {
    match fire.land().cover[at].fuel() {
        None => Cell::Bare,
        _ if fire.front.is_in_town(at) => Cell::Unclearable,
        _ => Cell::Clearable,
    }
}

/// The line that encloses the cells that are `inside`, within `reach` of them, or else `most` + 1.
pub fn ring_cost(fire: &Wildfire, inside: &[usize], reach: usize, most: u32) -> u32 {
    let size = fire.land().size();
    let beyond =
        |at: usize| if ground(fire, at) == Cell::Bare { Cell::Bare } else { Cell::Outside };
    let mut map: Vec<Cell> = (0..size.area()).map(beyond).collect();
    let mut edge = inside.to_vec();
    edge.iter().for_each(|&at| map[at] = Cell::Inside);
    for _ in 0..reach {
        let around = std::mem::take(&mut edge).into_iter().flat_map(|at| size.sides(at));
        for at in around {
            if map[at] == Cell::Outside {
                map[at] = ground(fire, at);
                edge.push(at);
            }
        }
    }
    cut::shortest(size, &map, most).map_or(most + 1, |cut| cut.line.len() as u32)
}
