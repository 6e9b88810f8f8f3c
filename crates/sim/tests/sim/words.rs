//! Words on fire, loops, and the ways of colouring that exports rely on.

use sim::doom::paint::heat_colours;
use sim::doom::settings::{DoomSettings, TEXT};

use crate::{doom, heat_grid, typed};

const COLD: [u8; 4] = [7, 7, 7, 255];

#[test]
fn risen_words_are_left_alone_once_the_flames_have_died() {
    let mut fire = doom("seed=1&width=16&height=16&text=T&text-mode=rise");
    (0..400).for_each(|_| fire.step());
    assert!(fire.is_still());
    let draw =
        |row: &[[u8; 4]]| row.iter().map(|&pixel| if pixel == COLD { '.' } else { '#' }).collect();
    let mut rows: Vec<String> = fire.picture().chunks(16).map(draw).collect();
    rows.dedup();
    assert_eq!(
        rows,
        ["................", ".....######.....", ".......##.......", "................"]
    );
}

#[test]
fn burning_words_give_off_flames_at_any_size() {
    let warm_cells = |query: &str| {
        let fire = doom(&format!("seed=1&flame=0.5&{query}"));
        (0..320 * 60).filter(|at| heat_grid(&fire).get(at % 320, at / 320) > 0).count()
    };
    assert_eq!(warm_cells(""), 0);
    assert!(warm_cells("text=HOT") > 1000);
    for size in ["width=8&height=8", "width=9&height=400", "width=900&height=9"] {
        assert_ne!(
            doom(&format!("{size}&text={}", "Wÿ".repeat(22))).picture(),
            doom(size).picture()
        );
    }
}

#[test]
fn a_character_that_the_font_lacks_gets_a_notice_and_the_rest_is_kept() {
    let (read, problems) = DoomSettings::from_query("text=It’s 火 %26 é");
    assert_eq!(read.get(TEXT), "It's 火 & é");
    assert!(problems[0].to_string().contains("lacks “火”"));
}

#[test]
fn a_loop_repeats_exactly_and_still_moves() {
    for (query, period) in
        [("", 60), ("wind=0", 7), ("wind=4&flame=3&text=Hi", 24), ("start=0&flame=30", 2)]
    {
        let mut fire = doom(&format!("seed=2&{query}"));
        fire.enter_loop(period);
        let first = fire.picture();
        for step in 1..=2 * period {
            fire.step();
            assert_eq!(fire.picture() == first, step % period == 0, "{query}, step {step}");
        }
    }
}

#[test]
fn unblended_colours_are_exact_and_soft_edges_fade() {
    let mut exact = heat_colours(&typed("palette=000-f00-ff0&blend=0")).to_vec();
    exact.dedup();
    assert_eq!(exact, [[0, 0, 0, 255], [255, 0, 0, 255], [255, 255, 0, 255]]);
    let soft = heat_colours(&typed("palette=000-f00&transparent=1&soft=1"));
    assert_eq!([soft[0][3], soft[6][3], soft[12][3]], [0, 127, 255]);
    assert_eq!(soft[1][0], 85);
}
