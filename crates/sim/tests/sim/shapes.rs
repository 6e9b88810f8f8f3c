//! Drawings, traced pictures and lettering, and their life in a link.

use sim::doom::settings::{DoomSettings, SHAPE};
use sim::doom::shape::{Bitmap, Doubt, Placing, Shape, Tones, Tracing, Untraceable};
use sim::doom::{DOOM, Doom};
use sim::geometry::{Point, Size, Stroke};
use sim::random::{Random, Stream};
use sim::{Brush, Run};

use crate::{doom, heat_grid};

const WHITE: [u8; 4] = [255; 4];

fn packed(drawing: Bitmap) -> String {
    let mut shape = Shape::default();
    shape.drawing = drawing;
    shape.pack().text
}

fn ring(size: Size) -> Bitmap {
    let (middle, radius) =
        (Point::new(size.width as f64 / 2.0, size.height as f64 / 2.0), size.height as f64 / 3.0);
    Bitmap::from_fn(size, |x, y| {
        (Point::new(x as f64 + 0.5, y as f64 + 0.5).distance(middle) / radius - 1.0).abs() < 0.1
    })
}

fn noise(size: Size, seed: u32, percent: u32) -> Bitmap {
    let mut random = Random::new(seed, Stream::Decoration);
    Bitmap { size, dots: (0..size.area()).map(|_| random.below(100) < percent).collect() }
}

fn rows(bitmap: &Bitmap) -> Vec<String> {
    bitmap
        .dots
        .chunks(bitmap.size.width)
        .map(|row| row.iter().map(|&dot| if dot { '#' } else { '.' }).collect())
        .collect()
}

fn drawn(fire: &Run) -> String {
    (DOOM.drawing.as_ref().expect("a drawing").read)(fire.state::<Doom>().expect("a Doom fire"))
}

#[test]
fn any_small_picture_comes_back_dot_for_dot() {
    for seed in 0..300 {
        let size = Size::new(1 + seed as usize % 97, 1 + seed as usize * 7 % 61);
        let mut picture = noise(size, seed, [1, 10, 50, 99, 100][seed as usize % 5]);
        picture.dots[0] = true;
        assert_eq!(Shape::unpack(&packed(picture.clone())).drawing, picture, "seed {seed}");
    }
}

#[test]
fn a_released_shape_keeps_its_meaning() {
    let heart = [".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."];
    let picture = Bitmap::from_fn(Size::new(7, 6), |x, y| heart[y].as_bytes()[x] == b'#');
    assert_eq!(packed(picture), "1.7.6.hbQp0s.1d9d");
    assert_eq!(rows(&Shape::unpack("1.7.6.hbQp0s.1d9d").drawing), heart);
}

#[test]
fn a_doodle_is_short_and_noise_is_simplified_until_it_fits_a_link() {
    assert!(packed(ring(Size::new(480, 270))).len() < 400);
    let mut shape = Shape::default();
    shape.drawing = noise(Size::new(480, 480), 1, 20);
    shape.logo = noise(Size::new(320, 200), 3, 20);
    shape.set_lettering("火", Some(noise(Size::new(400, 100), 2, 20)));
    let packed = shape.pack();
    assert!(packed.is_simplified && packed.text.len() < 4900);
    assert_eq!(Shape::check(&packed.text), Ok(()));
}

#[test]
fn a_shape_cut_off_or_changed_anywhere_is_refused_and_the_rest_of_the_link_is_kept() {
    let text = packed(ring(Size::new(64, 40)));
    let changed = (2..text.len()).map(|at| {
        format!("{}{}{}", &text[..at], if &text[at..=at] == "7" { 8 } else { 7 }, &text[at + 1..])
    });
    for damaged in (1..text.len()).map(|length| text[..length].to_owned()).chain(changed) {
        let (read, problems) = DoomSettings::from_query(&format!("width=50&shape={damaged}"));
        assert_eq!(
            problems[0].to_string(),
            "shape cannot be read. It has been cut off or changed. Copy the whole link again."
        );
        assert_eq!((read.grid().width, read.get(SHAPE).as_str()), (50, ""));
    }
    assert!(Shape::check("3.8.8.AA.0000").unwrap_err().contains("later version"));
    assert!(Shape::check("heart").unwrap_err().contains("kindling shape"));
    assert!(Shape::check(&"1.".repeat(3000)).unwrap_err().contains("longer"));
}

#[test]
fn a_drawing_keeps_its_proportions_in_any_grid_and_its_thin_lines_in_a_small_one() {
    let corner = Bitmap::from_fn(Size::new(2, 2), |x, y| x == 0 || y == 1);
    assert_eq!(
        rows(&corner.fitted_in(Size::new(8, 4))),
        ["..##....", "..##....", "..####..", "..####.."]
    );
    assert_eq!(rows(&corner.fitted_in(Size::new(2, 4))), ["..", "#.", "##", ".."]);
    let line = Bitmap::from_fn(Size::new(12, 4), |_, y| y == 2);
    assert_eq!(rows(&line.fitted_in(Size::new(3, 1))), ["###"]);
}

#[test]
fn a_drawing_burns_for_good_until_it_is_erased_and_its_link_gives_the_same_run() {
    for grid in ["width=120&height=80", "width=1000&height=333"] {
        let query = format!("seed=1&source=none&start=0&{grid}");
        let mut fire = doom(&query);
        let stroke =
            Stroke { from: Point::new(20.0, 60.0), to: Point::new(100.0, 60.0), radius: 8.0 };
        fire.stroke(Brush::Fuel, stroke);
        let query = format!("{query}&shape={}", drawn(&fire));
        let mut reloaded = doom(&query);
        for _ in 0..300 {
            fire.step();
            reloaded.step();
        }
        assert!(fire.picture() == reloaded.picture(), "{grid}");
        assert!((30..90).filter(|&x| heat_grid(&fire).get(x, 50) > 0).count() > 50, "{grid}");

        crate::configure(&mut fire, &query);
        assert_eq!(
            fire.state::<Doom>().unwrap().is_simplified_in(""),
            None,
            "the strokes are gone"
        );
        fire.stroke(Brush::Erase, stroke);
        assert_eq!(drawn(&fire), "");
        (0..300).for_each(|_| fire.step());
        assert!(heat_grid(&fire).is_cold(), "{grid}");
    }
}

#[test]
fn put_out_a_drawing_goes_cold_and_sleeps() {
    let mut fire = doom(&format!("seed=1&lit=0&shape={}", packed(ring(Size::new(320, 168)))));
    (0..400).for_each(|_| fire.step());
    assert!(fire.is_still() && !fire.picture().contains(&WHITE));
}

#[test]
fn a_logo_is_traced_by_its_alpha_or_else_by_its_contrast() {
    let logo = ["........", "..####..", "..#.....", "..###...", "........"];
    let whole = Placing { size: 1.0, centre: Point::new(0.5, 0.5) };
    for (ink, paper) in [
        ([0, 0, 0, 255], WHITE),
        (WHITE, [9, 9, 60, 255]),
        ([200, 0, 0, 255], [0, 120, 0, 255]),
        ([0, 0, 0, 255], [0; 4]),
        (WHITE, [255, 255, 255, 0]),
    ] {
        let pixels: Vec<_> =
            logo.concat().chars().map(|dot| if dot == '#' { ink } else { paper }).collect();
        let tones = Tones::of(Size::new(8, 5), &pixels).unwrap();
        assert_eq!(
            rows(&whole.place(&tones.logo(Tracing::FIRST), Size::new(4, 3))),
            ["####", "#...", "###."]
        );
        assert_eq!(
            rows(
                &whole.place(
                    &tones.logo(Tracing { invert: true, ..Tracing::FIRST }),
                    Size::new(4, 3)
                )
            ),
            ["....", ".###", "...#"]
        );
        let in_corner = Placing { size: 0.5, centre: Point::new(1.0, 0.0) };
        assert_eq!(
            rows(&in_corner.place(&tones.logo(Tracing::FIRST), Size::new(8, 6)))[..4],
            ["....####", "....#...", "....###.", "........"]
        );
    }
    for pixel in [WHITE, [0; 4]] {
        assert_eq!(Tones::of(Size::new(3, 2), &[pixel; 6]).unwrap_err(), Untraceable);
    }
}

/// `b`, `r` and `w` are blue, red and white, and the rest is clear.
fn traced(picture: &[&str]) -> Tones {
    let colour = |dot| match dot {
        'b' => [20, 60, 200, 255],
        'r' => [200, 30, 30, 255],
        'w' => WHITE,
        _ => [0; 4],
    };
    let pixels: Vec<_> = picture.concat().chars().map(colour).collect();
    Tones::of(Size::new(picture[0].len(), picture.len()), &pixels).expect("it has a subject")
}

#[test]
fn colours_within_colours_burn_by_turns_and_the_lowest_threshold_burns_the_outline() {
    let badge = traced(&["..bbb..", ".bwwwb.", "bbwrwbb", ".bwwwb.", "..bbb.."]);
    let at = |threshold| rows(&badge.fitted_in(Size::new(7, 5), threshold));
    assert_eq!(
        at(Tracing::FIRST.threshold),
        ["..###..", ".#...#.", "##.#.##", ".#...#.", "..###.."]
    );
    assert_eq!(at(0.05), ["..###..", ".#####.", "#######", ".#####.", "..###.."]);

    let tile = traced(&[".......", ".bbbbb.", ".bwwbb.", ".bwbbb.", ".bbbbb.", "......."]);
    assert_eq!(rows(&tile.fitted_in(Size::new(2, 2), 0.4)), ["##", "#."], "only its writing");

    let halves = traced(&["....", ".br.", "...."]).fitted_in(Size::new(40, 20), 0.4);
    assert_eq!([10, 19, 20, 30].map(|x| halves.get(x, 10)), [true, false, false, true], "a seam");
}

#[test]
fn a_logos_thin_lines_and_thin_gaps_outlast_shrinking() {
    for is_line in [true, false] {
        let logo = Bitmap::from_fn(Size::new(20, 4), |x, _| (x == 9) == is_line);
        assert_eq!(rows(&logo.resized(Size::new(5, 1))), [if is_line { "..#.." } else { "##.##" }]);
    }
}

#[test]
fn a_slab_and_a_logo_of_almost_nothing_are_doubted() {
    let doubt = |is_set: fn(usize, usize) -> bool| {
        Doubt::about(&Bitmap::from_fn(Size::new(100, 100), is_set))
    };
    assert_eq!(
        doubt(|x, y| x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2) < 2500),
        Some(Doubt::Slab)
    );
    assert_eq!(doubt(|x, y| x == y), Some(Doubt::NearlyEmpty));
    assert_eq!(doubt(|_, _| false), Some(Doubt::Empty));
    assert_eq!(doubt(|x, y| x.abs_diff(50).max(y.abs_diff(50)) > 10), None);
}

#[test]
fn lettering_stands_in_for_its_own_words_only() {
    let mut shape = Shape::default();
    shape.set_lettering("火", Some(Bitmap::from_fn(Size::new(10, 10), |_, _| true)));
    let link = |words: &str| {
        format!("seed=1&width=50&height=50&source=none&text={words}&shape={}", shape.pack().text)
    };
    // Two fifths of the height is 20 cells, and the top of a line is white.
    let picture = doom(&link("火")).picture();
    assert_eq!(
        picture.chunks(50).map(|row| row.iter().filter(|&&pixel| pixel == WHITE).count()).max(),
        Some(20)
    );
    assert!(DOOM.settings(&link("水")).1[0].to_string().contains("lacks “水”"));
    assert!(
        doom(&link("Hi")).picture()
            == doom("seed=1&width=50&height=50&source=none&text=Hi").picture()
    );
}
