//! Pictures show the cells, and decoration changes none of them.

use sim::Run;
use sim::colour::{Pixel, Rgb, along};
use sim::doom::paint::heat_colours;
use sim::forest::planes::Cell;
use sim::geometry::{Point, Size, Window};

use crate::{assert_near, doom, forest, heat_grid, planes, typed};

const PLAIN_FOREST: &str = "palette=000-0f0-f00-00f&glow=0";
const PLAIN_COLOURS: [Pixel; 4] =
    [[0, 0, 0, 255], [0, 255, 0, 255], [255, 0, 0, 255], [0, 0, 255, 255]];

fn paint(run: &Run, window: Window) -> impl Iterator<Item = (usize, usize, Pixel)> + use<> {
    let mut pixels = vec![[9; 4]; window.pixels.area()];
    run.paint(window, &mut pixels);
    pixels.into_iter().enumerate().map(move |(at, pixel)| {
        let (column, row) = (at % window.pixels.width, at / window.pixels.width);
        (window.left + column * window.shrink, window.top + row * window.shrink, pixel)
    })
}

fn windows(size: Size) -> [Window; 2] {
    let corner =
        Window::covering(size, Point::new(70.0, 70.0), Point::new(1e4, 1e4), 1, usize::MAX);
    [Window::whole(size), corner]
}

#[test]
fn every_pixel_shows_its_cell() {
    for (width, height) in [(8, 8), (9, 17), (63, 16), (64, 33), (131, 99), (200, 81)] {
        let size = format!("width={width}&height={height}&start=60");
        // 37 stops in which red equals the heat.
        let fire = doom(&format!("{size}&palette=000000-240000&transparent=1"));
        let wood = forest(&format!("{size}&{PLAIN_FOREST}&growth=0.1&ignition=0.01"));
        for window in windows(Size::new(width, height)) {
            for (x, y, pixel) in paint(&fire, window) {
                let heat = heat_grid(&fire).get(x, y);
                assert_eq!(pixel, [heat, 0, 0, if heat == 0 { 0 } else { 255 }]);
            }
            for (x, y, pixel) in paint(&wood, window) {
                assert_eq!(pixel, PLAIN_COLOURS[planes(&wood).get(x, y) as usize]);
            }
        }
    }
}

#[test]
fn zoomed_out_a_pixel_burns_if_any_of_its_cells_does() {
    let wood = forest(&format!("width=203&height=101&fires=40&{PLAIN_FOREST}"));
    for shrink in [2, 4, 8, 32] {
        let window =
            Window::covering(wood.size(), Point::default(), Point::new(1e4, 1e4), shrink, 1 << 20);
        for (left, top, pixel) in paint(&wood, window) {
            let burns = (left..203.min(left + shrink)).any(|x| {
                (top..101.min(top + shrink)).any(|y| planes(&wood).get(x, y) == Cell::Burning)
            });
            assert_eq!(pixel == PLAIN_COLOURS[2], burns);
        }
    }
}

#[test]
fn the_afterglow_fades_behind_the_front() {
    let query = "width=40&height=8&density=1&fires=left&growth=0&ignition=0&start=10";
    let row = forest(&format!("{query}&palette=000-0f0-f00-00f")).picture();
    let reds: Vec<u8> = row[4..=8].iter().map(|pixel| pixel[0]).collect();
    assert!(reds[0] == 0 && reds.is_sorted_by(|older, newer| older < newer), "{reds:?}");
    assert_eq!(row[9..=11], [PLAIN_COLOURS[3], PLAIN_COLOURS[2], PLAIN_COLOURS[1]]);
}

#[test]
fn the_classic_palette_is_the_playstation_s() {
    let expected = "070707 1f0707 2f0f07 470f07 571707 671f07 771f07 8f2707 9f2f07 af3f07 \
        bf4707 c74707 df4f07 df5707 df5707 d75f07 d75f07 d7670f cf6f0f cf770f \
        cf7f0f cf8717 c78717 c78f17 c7971f bf9f1f bf9f1f bfa727 bfa727 bfaf2f \
        b7af2f b7b72f b7b737 cfcf6f dfdf9f efefc7 ffffff";
    let colours = heat_colours(&typed(""));
    let found = colours.map(|[red, green, blue, _]| Rgb::new(red, green, blue).to_string());
    assert_eq!(found.to_vec(), expected.split_whitespace().collect::<Vec<_>>());
    assert_eq!(along(&[Rgb(0), Rgb(0x0000ff), Rgb(0xff0000)], 27, 37), Rgb(0x800080));
}

fn sky(wood: &Run) -> Vec<u8> {
    let mut pixels = vec![[0; 4]; wood.size().area()];
    wood.paint_overlay(Window::whole(wood.size()), &mut pixels);
    pixels.iter().map(|pixel| pixel[3]).collect()
}

fn sky_after(wood: &mut Run, steps: usize) -> Vec<u8> {
    (0..steps)
        .map(|_| {
            wood.step();
            sky(wood)
        })
        .last()
        .unwrap_or_default()
}

#[test]
fn clouds_cover_their_share_and_stay_thin() {
    for cover in [0.1, 0.25, 0.5, 0.8, 1.0] {
        let skies = (0..40).flat_map(|seed| {
            sky(&forest(&format!("width=64&height=64&clouds={cover}&seed={seed}")))
        });
        let alphas: Vec<u8> = skies.collect();
        let covered = alphas.iter().filter(|&&alpha| alpha > 0).count();
        assert_near(covered as f64 / alphas.len() as f64, cover, 0.06, "cover");
        assert!(alphas.iter().all(|&alpha| alpha <= 64));
    }
}

#[test]
fn clouds_go_with_the_wind_and_turn_without_a_jump() {
    let query = "width=128&height=128&clouds=0.5&lightning=0&seed=4294967295";
    let difference = |before: &[u8], after: &[u8], shift: isize| -> u32 {
        let moved = |at: usize| after[at.wrapping_add_signed(shift)];
        (1000..15_000).map(|at| u32::from(before[at].abs_diff(moved(at)))).sum()
    };
    for (wind, shift) in [("right", 5), ("left", -5), ("down", 5 * 128), ("up-left", -5 * 129)] {
        let mut wood = forest(&format!("{query}&wind={wind}"));
        let (before, after) = (sky(&wood), sky_after(&mut wood, 20));
        assert!(
            difference(&before, &after, shift) * 2 < difference(&before, &after, -shift),
            "{wind}"
        );
        assert_eq!(sky(&wood), after, "without a step the sky is still");

        let next = sky_after(&mut wood, 1);
        crate::configure(&mut wood, &format!("{query}&wind=up-right"));
        let turned = sky_after(&mut wood, 1);
        assert!(difference(&next, &turned, 0) < 2 * difference(&after, &next, 0));
    }
}

#[test]
fn lightning_is_one_occasional_pixel_and_decoration_leaves_the_run_alone() {
    let mut stormy = forest(&format!("{PLAIN_FOREST}&clouds=0.4"));
    let bolts: Vec<usize> = (0..200)
        .map(|_| sky_after(&mut stormy, 1).iter().filter(|&&alpha| alpha == 255).count())
        .collect();
    assert!(bolts.iter().all(|&count| count <= 1));
    assert!((5..120).contains(&bolts.iter().sum::<usize>()));
    let clear = forest(&format!("{PLAIN_FOREST}&clouds=0&lightning=0&start=200"));
    assert_eq!(stormy.picture(), clear.picture());
}
