//! `kindling shape`, on pictures that are hard to trace.

use std::fs;

use sim::doom::shape::Bitmap;
use sim::geometry::Size;

use crate::support::assert_contains;
use crate::support::command::{kindling, run_to_png};

/// The cells of the default grid that a shape sets alight.
fn burning(shape: &str) -> Bitmap {
    let link = format!("/doom?start=0&source=none&palette=000-000-000-0f0&blend=0&shape={shape}");
    let dots = run_to_png(sim::MODELS, &[&link]).iter().map(|pixel| pixel[1] == 255).collect();
    Bitmap { size: Size::new(320, 168), dots }
}

fn traced(name: &str, flags: &[&str]) -> Bitmap {
    let path = format!("{}/../end2end/pictures/{name}", env!("CARGO_MANIFEST_DIR"));
    let output = kindling(&[&["shape", &path], flags].concat());
    assert_eq!((output.code, output.stderr.is_empty()), (0, flags.is_empty()), "{name}");
    burning(output.stdout.trim())
}

/// How many separate patches of cells burn, and how many do not. Burning ones touch at corners too.
fn patches(cells: &Bitmap) -> [usize; 2] {
    [true, false].map(|kind| {
        let (mut left, mut count) =
            (cells.dots.iter().map(|&dot| dot == kind).collect::<Vec<_>>(), 0);
        while let Some(first) = left.iter().position(|&dot| dot) {
            let (mut open, steps) = (vec![first], &[1, 320, 319, 321][..if kind { 4 } else { 2 }]);
            while let Some(at) = open.pop() {
                if left.get_mut(at).is_some_and(std::mem::take) {
                    open.extend(steps.iter().flat_map(|step| [at + step, at.wrapping_sub(*step)]));
                }
            }
            count += 1;
        }
        count
    })
}

#[test]
fn letters_on_a_tile_burn_alike_despite_a_border_a_stray_pixel_or_a_turn() {
    let clean = traced("tile-clean.png", &[]);
    // F and R, and then the background and the hole in the R.
    assert_eq!(patches(&clean), [2, 2]);
    for name in ["tile-border.png", "tile-corner.png", "exif6.png"] {
        let differing = traced(name, &[])
            .dots
            .into_iter()
            .zip(&clean.dots)
            .filter(|(one, other)| one != *other);
        assert!(differing.count() < clean.dots.len() / 50, "{name}");
    }
}

#[test]
fn a_badge_has_its_letters_unless_the_threshold_is_low_and_thin_lines_stay_whole() {
    assert_eq!(patches(&traced("badge.png", &[])), [2, 3]);
    assert_eq!(patches(&traced("badge.png", &["--threshold", "10%"])), [1, 1]);
    // One figure, which parts the inside of its circle in two.
    assert_eq!(patches(&traced("thin-lines-2px.png", &[])), [1, 3]);
    assert_contains(&kindling(&["shape", "any.png", "--threshold", "2"]).stderr, "0.05 to 0.95");
}

#[test]
fn shape_prints_a_logo_or_its_fault() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("logo.png");
    let shape = |contents: &[u8]| {
        fs::write(&file, contents).unwrap();
        kindling(&["shape", file.to_str().unwrap()])
    };
    let grey_png = |side: u32, pixels: &[u8]| {
        let mut bytes = Vec::new();
        let mut writer = png::Encoder::new(&mut bytes, side, side).write_header().unwrap();
        match pixels {
            [] => writer.write_chunk(png::chunk::IDAT, &[]).unwrap(),
            _ => writer.write_image_data(pixels).unwrap(),
        }
        drop(writer);
        bytes
    };
    let dot = grey_png(3, &[0, 0, 0, 0, 255, 0, 0, 0, 0]);
    let slab = shape(&dot);
    assert_contains(&slab.stderr, "one solid slab");
    // A square whose side is 62% of the 168 rows.
    assert_eq!(burning(slab.stdout.trim()).dots.iter().filter(|&&dot| dot).count(), 104 * 104);
    let empty = kindling(&["shape", "--invert", file.to_str().unwrap()]);
    assert_eq!((empty.code, empty.stdout.as_str()), (2, ""));
    assert_contains(&empty.stderr, "None of this would burn");
    for (contents, cause) in [
        (&[][..], "file is empty"),
        (&dot[..45], "damaged"),
        (b"<svg></svg>", "give it to Picture on /doom"),
        (b"\xff\xd8\xff\xe0", "reads only PNG"),
        (&grey_png(3, &[7; 9]), "one colour"),
        (&grey_png(9000, &[]), "9000 × 9000"),
    ] {
        let output = shape(contents);
        assert_eq!((output.code, output.stdout.as_str()), (2, ""));
        assert_contains(&output.stderr, cause);
    }
}
