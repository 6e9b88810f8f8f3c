//! The Doom rule, one cell at a time. Read this first: [`super::kernel`] must equal it.

use std::ops::Range;

use super::air::{Air, Draught, Phase, STRONGEST_PUSH, WEAR, WHOLE_HEAT, WHOLE_PUSH};
use super::dice::{Choice, Dice, Lean};
use super::grid::HeatGrid;
use super::source::Ceiling;
use crate::geometry::Size;

/// Visits the columns in turn, each from the top down, changing the grid in place.
pub fn step(grid: &mut HeatGrid, lean: Lean, dice: &mut Dice) {
    let Size { width, height } = grid.size();
    let column = |nth: usize| match lean {
        Lean::Left => nth,
        Lean::Right => width - 1 - nth,
    };
    for nth in 0..width {
        let (odds, rolls) = dice.roll_column();
        let rolls = rolls.as_flattened();
        for y in 1..height {
            let heat = grid.get(column(nth), y);
            if heat == 0 {
                grid.set(column(nth), y - 1, 0);
            } else {
                let Choice { r, cooling } = odds.choice(rolls[rolls.len() + y - height]);
                let across = (nth + width + 1 - usize::from(r)) % width;
                grid.set(column(across), y - 1, heat.saturating_sub(cooling));
            }
        }
    }

    // The classic rule ends there. A strong wind then slides some whole rows one cell further.
    let Some(gusts) = dice.roll_gusts().map(<[_]>::as_flattened) else { return };
    for y in (0..height - 1).filter(|y| gusts[gusts.len() + y + 1 - height] != 0) {
        let row: Vec<u8> = (0..width).map(|nth| grid.get(column(nth), y)).collect();
        (0..width).for_each(|nth| grid.set(column(nth), y, row[(nth + 1) % width]));
    }
}

/// With swirl, each cell takes the heat from below it, mixed with that from the side that the air
/// pushes from. It loses what the air cools, and more at a flame's side, which wears tongues to a
/// point. Its die rounds the result to a whole heat.
pub fn swirl(grid: &mut HeatGrid, air: &mut Air, phase: Phase, dice: &mut Dice) {
    let (Size { width, height }, before) = (grid.size(), grid.clone());
    let Draught { rise, upwind, reach, jostle, loss } = air.draught;
    air.begin(phase);
    for x in 0..width {
        let ([pushes, coolings], rolls) = (air.column(x), dice.roll_bytes());
        for y in 0..height - 1 {
            let below = |aside: usize| {
                let heat = |y: usize| {
                    i16::from(before.get((x + upwind + aside) % width, y.min(height - 1)))
                };
                heat(y + rise) + heat(y + rise + 1)
            };
            let (left, middle, right) = (below(width - reach % width), below(0), below(reach));
            let at = rolls.len() + y + 1 - height;
            let [push, cooling] = [pushes, coolings].map(|cells| cells[at / 8].to_array()[at % 8]);
            let die = i16::from(rolls[at]);
            let push = (push + if die & 2 == 0 { -jostle } else { jostle })
                .clamp(-STRONGEST_PUSH, STRONGEST_PUSH);
            let side = if push > 0 { left } else { right };
            let mixed = middle * (WHOLE_PUSH - push.abs()) + side * push.abs();
            let lost = WEAR * (left - right).abs() + cooling + if die & 1 == 1 { loss } else { 0 };
            grid.set(x, y, ((mixed - lost + die).max(0) / WHOLE_HEAT) as u8);
        }
    }
}

/// Over a narrow source, holds each of the lowest rows to its ceiling. A cell over the ceiling loses
/// half of the excess, which keeps its grain, and one outside the flame goes cold.
pub fn taper(grid: &mut HeatGrid, columns: Range<usize>, ceilings: &[Ceiling]) {
    for (y, ceiling) in (grid.size().height - ceilings.len()..).zip(ceilings) {
        for x in columns.clone() {
            let aside = x as f32 + 0.5 - ceiling.axis;
            let most = (ceiling.peak - ceiling.falloff * aside * aside) as u8;
            let heat = grid.get(x, y);
            if most == 0 {
                grid.set(x, y, 0);
            } else if heat > most {
                grid.set(x, y, most + (heat - most) / 2);
            }
        }
    }
}
