//! What feeds the Doom fire.

use sim::Run;

use crate::{doom, heat_grid};

const NARROW: [&str; 3] = ["torch", "candle", "campfire"];

fn warm_cells(fire: &Run, y: usize) -> usize {
    (0..fire.size().width).filter(|&x| heat_grid(fire).get(x, y) > 0).count()
}

#[test]
fn a_narrow_flame_stays_clear_of_a_sprite_s_sides_and_tapers_to_a_flickering_tip() {
    for (source, seed) in
        NARROW.into_iter().flat_map(|source| (0..4).map(move |seed| (source, seed)))
    {
        for rest in ["wind=0&flame=0.4", "wind=-1", "wind=4&flame=30"] {
            let query = format!("source={source}&seed={seed}&width=32&height=48&{rest}");
            let mut fire = doom(&query);
            let (mut tips, mut belly, mut shoulder) = (Vec::new(), 0, 0);
            for _ in 0..200 {
                fire.step();
                let grid = heat_grid(&fire);
                assert!((0..48).all(|y| grid.get(0, y) == 0 && grid.get(31, y) == 0), "{query}");
                let tip = (0..48).find(|&y| warm_cells(&fire, y) > 0).expect("a flame");
                tips.push(tip);
                belly += warm_cells(&fire, 47 - (47 - tip) / 4);
                shoulder += warm_cells(&fire, tip + (47 - tip) / 8);
            }
            assert!(2 * shoulder < belly, "{query}: {shoulder} near the tip, {belly} at the belly");
            tips.sort_unstable();
            assert!(
                tips[0] > 0 && tips[199] < 36,
                "{query}: tips from {} to {}",
                tips[0],
                tips[199]
            );
            assert!(tips[190] - tips[10] >= 2, "{query}: the tip is still");
        }
    }
}

#[test]
fn a_narrow_flame_loops_exactly() {
    for (source, period) in
        NARROW.into_iter().flat_map(|source| [2, 7, 24].map(|period| (source, period)))
    {
        let mut fire = doom(&format!("source={source}&seed=2&width=32&height=48&wind=0"));
        fire.enter_loop(period, &|_| {});
        let first = fire.picture();
        for step in 1..=3 * period {
            fire.step();
            assert_eq!(
                fire.picture() == first,
                step % period == 0,
                "{source}, step {step} of {period}"
            );
        }
    }
}

#[test]
fn without_a_floor_words_burn_alone() {
    let fire = doom("source=none&seed=1&text=HOT");
    assert!((0..84).map(|y| warm_cells(&fire, y)).sum::<usize>() > 1000);
    assert!((100..168).all(|y| warm_cells(&fire, y) == 0));
}

#[test]
fn a_new_palette_changes_no_cell_of_a_torch() {
    let query = "source=torch&seed=3&width=32&height=48";
    let (mut left_alone, mut recoloured) = (doom(query), doom(&format!("{query}&palette=blue")));
    crate::configure(&mut recoloured, query);
    for _ in 0..20 {
        left_alone.step();
        recoloured.step();
        assert!(left_alone.picture() == recoloured.picture());
    }
}
