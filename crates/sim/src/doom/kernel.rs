//! The Doom rule, sixteen cells at a time.
//!
//! A cell only writes to the row above, so no cell of a column reads what an earlier one of that
//! column wrote. Sixteen can therefore move at once, as one masked store for each value of r.

use std::ops::Range;

use wide::{i8x16, i16x8, u8x16};

use super::air::{Air, Draught, Phase, STRONGEST_PUSH, WEAR, WHOLE_PUSH};
use super::dice::{Dice, Lean, Odds, register};
use super::grid::{HeatGrid, LANES, Pairs};
use super::source::Ceiling;
use crate::random::Random;

// On its own, it gets all the registers.
#[inline(never)]
pub fn step(grid: &mut HeatGrid, lean: Lean, dice: &mut Dice) {
    let (width, stride) = (grid.size().width, grid.stride);
    let column = |nth: usize| {
        let nth = if nth >= width { nth - width } else { nth };
        let x = if lean == Lean::Left { nth } else { width - 1 - nth };
        x * stride..(x + 1) * stride
    };
    // Browsers would build each of these again for every register, if they were constants.
    let thresholds = std::hint::black_box(
        [0, Odds::R2_FROM, Odds::R3_FROM - 1]
            .map(|byte| i8x16::splat(byte.wrapping_sub(Odds::R1_FROM) as i8)),
    );
    for nth in 0..width {
        let by_r = [nth + 1, nth, nth + width - 1, nth + width - 2].map(column);
        let columns = grid.heat.get_disjoint_mut(by_r).expect("a grid is at least four cells wide");
        move_column(columns, thresholds, dice.roll_odds(), dice.random());
    }

    // Swapping each column with the next, in the gusts' rows only, rotates those rows by one.
    let Some(gusts) = dice.roll_gusts() else { return };
    for nth in 1..width {
        let pair = grid.heat.get_disjoint_mut([nth - 1, nth].map(column));
        let [near, far] = pair.expect("two different columns").map(registers);
        for ((near, far), gusts) in near.iter_mut().zip(far).zip(gusts) {
            let [gusts, was_near, was_far] = [*gusts, *near, *far].map(u8x16::from_array);
            store_where(near, gusts, was_far);
            store_where(far, gusts, was_near);
        }
    }
}

/// Each cell only reads the step before, so eight are worked at once, as 16-bit numbers.
#[inline(never)]
pub fn swirl(
    grid: &mut HeatGrid,
    before: &mut Pairs,
    air: &mut Air,
    phase: Phase,
    dice: &mut Dice,
) {
    let (width, Draught { rise, upwind, reach, jostle, loss }) = (grid.size().width, air.draught);
    let [jostle, loss, strongest, one] = [jostle, loss, STRONGEST_PUSH, 1].map(i16x8::splat);
    before.take(grid);
    air.begin(phase);
    for (x, column) in grid.heat.chunks_exact_mut(grid.stride).take(width).enumerate() {
        let from = |aside: usize| {
            before.column((x + upwind + aside) % width)[rise..].as_chunks::<LANES>().0
        };
        let (left, middle, right) = (from(width - reach % width), from(0), from(reach));
        let [pushes, coolings] = air.column(x).map(|cells| cells.as_chunks::<2>().0);
        let rolls = dice.roll_bytes().as_chunks::<LANES>().0;
        for (nth, cells) in registers(column).iter_mut().enumerate() {
            let halves = |bytes: [u8; LANES]| {
                [i16x8::from_u8x16_low(bytes.into()), i16x8::from_u8x16_high(bytes.into())]
            };
            let (left, middle, right, die) =
                (halves(left[nth]), halves(middle[nth]), halves(right[nth]), halves(rolls[nth]));
            let heat = |half: usize| {
                let (left, middle, right, die) = (left[half], middle[half], right[half], die[half]);
                let jostled = pushes[nth][half] + ((die & (one + one)) - one) * jostle;
                let push = jostled.min(strongest).max(-strongest);
                let mixed = middle * WHOLE_PUSH + push.max(i16x8::ZERO) * (left - middle)
                    - push.min(i16x8::ZERO) * (right - middle);
                (mixed - (left - right).abs() * WEAR - coolings[nth][half] - (die & one) * loss
                    + die)
                    >> 8
            };
            *cells = u8x16::narrow_i16x8(heat(0), heat(1)).to_array();
        }
    }
}

/// Over a narrow source, holds each of the lowest rows to its ceiling, a column at a time.
pub fn taper(grid: &mut HeatGrid, columns: Range<usize>, ceilings: &[Ceiling]) {
    for x in columns {
        let top = grid.index(x, grid.size().height - ceilings.len());
        for (heat, ceiling) in grid.heat[top..].iter_mut().zip(ceilings) {
            let aside = x as f32 + 0.5 - ceiling.axis;
            let most = (ceiling.peak - ceiling.falloff * aside * aside) as u8;
            *heat = (*heat - heat.saturating_sub(most).div_ceil(2)) * u8::from(most > 0);
        }
    }
}

/// Moves the heat of one column into the four that it can land in, which are given in order of r.
#[inline]
fn move_column(
    [r0, own, r2, r3]: [&mut [u8]; 4],
    [turn, r2_from, r3_after]: [i8x16; 3],
    odds: Odds,
    random: &mut Random,
) {
    // Processors compare signed bytes in one instruction, so the thresholds are made signed.
    let signed = |byte: u8| i8x16::splat(byte as i8);
    let extra_shift = signed(Odds::R1_FROM.wrapping_sub(odds.extra_from));
    let extra_end = signed(Odds::R1_FROM.wrapping_add(odds.extra_count));
    let odd_cooling = u8x16::splat(odds.cooling);

    let landings = registers(r0).iter_mut().zip(registers(r2)).zip(registers(r3));
    // A local generator stays in registers, and rolls while the cells before are still being moved.
    let mut local = random.clone();
    for (nth, ((r0, r2), r3)) in landings.enumerate() {
        let die = register(&mut local).cast_signed();
        let own = &mut own[nth * LANES..][..=LANES];
        let heat = u8x16::from_array(*own.last_chunk().expect("a register and one more cell"));
        let own = own.first_chunk_mut().expect("a register and one more cell");
        // The air above the flames has no heat to move.
        if heat == u8x16::ZERO {
            *own = [0; LANES];
            continue;
        }

        let extra = (die + extra_shift).simd_lt(extra_end).cast_unsigned();
        // The dice are turned to begin at r = 1, where a cold cell's is put so that it moves nothing aside.
        let die = (die ^ turn) & !heat.simd_eq(u8x16::ZERO).cast_signed();
        let even = die.simd_lt(i8x16::ZERO).cast_unsigned();
        let is_r0 = die.simd_lt(r2_from).cast_unsigned();
        let is_r3 = die.simd_gt(r3_after).cast_unsigned();
        // A true mask is −1, so subtracting it adds one.
        let cooled = heat.saturating_sub((odd_cooling & !even) - extra);

        store_where(own, !(even | is_r3), cooled);
        store_where(r0, is_r0, cooled);
        store_where(r2, even ^ is_r0, cooled);
        store_where(r3, is_r3, cooled);
    }
    *random = local;
}

#[inline]
fn registers(column: &mut [u8]) -> &mut [[u8; LANES]] {
    column.as_chunks_mut().0
}

#[inline]
fn store_where(cells: &mut [u8; LANES], mask: u8x16, heat: u8x16) {
    *cells = mask.bitselect(heat, u8x16::from_array(*cells)).to_array();
}
