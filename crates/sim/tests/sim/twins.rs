//! Each kernel against its plain twin, on random grids of awkward sizes.

use sim::doom::air::{Air, Phase};
use sim::doom::dice::{Dice, Lean};
use sim::doom::grid::{HeatGrid, Pairs};
use sim::doom::source::{Outline, Source};
use sim::forest::kernel::Kernel;
use sim::forest::planes::{Cell, Planes};
use sim::forest::rule::Rule;
use sim::forest::wind::Wind;
use sim::geometry::Size;
use sim::random::{Random, Stream};
use sim::settings::Choice;
use sim::{doom, forest};

/// Around the edges of registers and words, and of the margins beside them.
const SIDES: [usize; 18] = [8, 9, 15, 16, 17, 18, 33, 57, 58, 59, 61, 62, 63, 64, 65, 67, 128, 131];

fn pick<T: Copy>(random: &mut Random, from: &[T]) -> T {
    from[random.below(from.len() as u32) as usize]
}

fn cells(size: Size) -> impl Iterator<Item = (usize, usize)> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| (x, y)))
}

#[test]
fn the_doom_kernel_equals_the_plain_rule() {
    for case in 0..400 {
        let random = &mut Random::new(case, Stream::Decoration);
        let size = Size::new(pick(random, &SIDES), pick(random, &SIDES));
        let wind = random.below(9) as i8 - 4;
        let mut fast = HeatGrid::new(size);
        cells(size).for_each(|(x, y)| fast.set(x, y, (random.below(45) as u8).saturating_sub(8)));
        let mut dice = Dice::new(case, size.height);
        dice.weight(wind, pick(random, &[0.1, 0.37, 0.501, 1.0, 1.001, 2.5, 30.0]));
        let (mut plain, mut same_dice) = (fast.clone(), dice.clone());
        for step in 0..4 {
            doom::kernel::step(&mut fast, Lean::of(wind, step), &mut dice);
            doom::plain::step(&mut plain, Lean::of(wind, step), &mut same_dice);
            for (x, y) in cells(size) {
                assert_eq!(fast.get(x, y), plain.get(x, y), "case {case}, step {step}, ({x}, {y})");
            }
        }
    }
}

#[test]
fn the_swirl_kernel_equals_the_plain_rule() {
    for case in 0..300 {
        let random = &mut Random::new(case, Stream::Decoration);
        // A tall grid has tongues that reach further.
        let size = Size::new(pick(random, &SIDES), pick(random, &SIDES) * pick(random, &[1, 1, 9]));
        let mut fast = HeatGrid::new(size);
        cells(size).for_each(|(x, y)| fast.set(x, y, (random.below(45) as u8).saturating_sub(8)));
        let (swirl, flame) =
            (pick(random, &[0.01, 0.5, 1.0]), pick(random, &[10.0, 100.0, 3000.0]));
        let mut air = Air::new(case, size, swirl, random.below(9) as i8 - 4, flame, 1.0);
        let (mut before, mut dice) =
            (Pairs::new(&fast, air.draught.rise), Dice::new(case, size.height));
        let (mut plain, mut same_air, mut same_dice) = (fast.clone(), air.clone(), dice.clone());
        for step in 0..3 {
            let phase = Phase { step: 1000 * step, period: None };
            doom::kernel::swirl(&mut fast, &mut before, &mut air, phase, &mut dice);
            doom::plain::swirl(&mut plain, &mut same_air, phase, &mut same_dice);
            for (x, y) in cells(size) {
                assert_eq!(fast.get(x, y), plain.get(x, y), "case {case}, step {step}, ({x}, {y})");
                assert!(fast.get(x, y) <= 36);
            }
        }
    }
}

#[test]
fn the_taper_equals_the_plain_rule() {
    for case in 0..100 {
        let random = &mut Random::new(case, Stream::Decoration);
        let size = Size::new(pick(random, &SIDES), pick(random, &SIDES));
        let source = pick(random, &[Source::Torch, Source::Candle, Source::Campfire]);
        let (flame, wind) = (pick(random, &[0.1, 1.0, 30.0]), random.below(9) as i8 - 4);
        let mut outline = Outline::new(source, size, flame, wind).unwrap();
        let mut dice = Dice::new(case, size.height);
        for step in 0..20 {
            let mut fast = HeatGrid::new(size);
            cells(size).for_each(|(x, y)| fast.set(x, y, random.below(37) as u8));
            let mut plain = fast.clone();
            let (columns, ceilings) = (outline.columns(), outline.roll(&mut dice));
            doom::kernel::taper(&mut fast, columns.clone(), ceilings);
            doom::plain::taper(&mut plain, columns, ceilings);
            for (x, y) in cells(size) {
                assert_eq!(fast.get(x, y), plain.get(x, y), "case {case}, step {step}, ({x}, {y})");
            }
        }
    }
}

#[test]
fn the_forest_kernel_equals_the_plain_rule() {
    for case in 0..600 {
        let random = &mut Random::new(case, Stream::Decoration);
        let size = Size::new(pick(random, &SIDES), pick(random, &SIDES));
        let rule = Rule {
            growth: pick(random, &[0.0, 0.01, 0.3, 1.0]),
            ignition: pick(random, &[0.0, 0.002, 0.2]),
            humidity: pick(random, &[0.0, 0.5, 1.0]),
            spread: pick(random, &[0.0, 0.15, 0.5, 1.0, 1.0]),
            embers: pick(random, &[0.0, 0.4, 1.0]),
            wind: pick(random, Wind::ALL),
            diagonals: pick(random, &[false, true]),
            wrap: pick(random, &[false, true]),
        };
        let fire_share = pick(random, &[2, 20, 70]);
        let mut fast = Planes::new(size);
        for (x, y) in cells(size) {
            let other = pick(random, &[Cell::Tree, Cell::Tree, Cell::Tree, Cell::Empty, Cell::Ash]);
            fast.set(x, y, if random.below(100) < fire_share { Cell::Burning } else { other });
        }
        let (mut plain, mut same_random) = (fast.clone(), random.clone());
        for step in 0..4 {
            Kernel::new(rule).step(&mut fast, random);
            plain = forest::plain::step(&plain, &rule, &mut same_random);
            for (x, y) in cells(size) {
                assert_eq!(fast.get(x, y), plain.get(x, y), "case {case}, step {step}, ({x}, {y})");
            }
            for cell in Cell::ALL {
                let expected = cells(size).filter(|&(x, y)| plain.get(x, y) == cell).count();
                assert_eq!(fast.population(cell) as usize, expected, "nothing lives in a margin");
            }
        }
    }
}
