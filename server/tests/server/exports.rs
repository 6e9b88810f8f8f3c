//! The sizes of what `kindling run` writes. The browser tests read the pictures back.

use std::fs;

use sim::colour::Pixel;

use crate::support::command::{kindling, run_to_png};

fn written(name: &str, arguments: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    let output = kindling(&[&["run", "-o", file.to_str().unwrap()], arguments].concat());
    assert_eq!((output.code, output.stderr.as_str()), (0, ""), "{arguments:?}");
    fs::read(file).unwrap()
}

#[test]
fn every_models_defaults_make_a_sheet_with_as_many_frames_as_fit() {
    // 29 pictures of 960 × 600 are within 17 million pixels, and 25 of them fill five columns.
    for (link, frames) in [
        ("/wildfire?seed=1", 25),
        ("/forest?seed=1&view=scenery", 30),
        ("/forest", 60),
        ("/doom", 60),
    ] {
        let data = String::from_utf8(written("sheet.json", &[link])).unwrap();
        assert_eq!(data.matches("duration").count(), frames, "{link}");
    }
}

#[test]
fn a_map_keeps_its_size_until_its_link_asks_for_a_legend() {
    let map = |more: &str| {
        run_to_png(sim::MODELS, &[&format!("/wildfire?seed=1&view=arrival&start=100{more}")])
    };
    assert_eq!(map("").len(), 160 * 100);
    let (bare, keyed) = (map("&enlarge=6"), map("&legend=1"));
    assert!(keyed.len() > bare.len() && keyed.starts_with(&bare));
    let strip = |map: Vec<Pixel>| map[bare.len()..].to_vec();
    // The first band's colour, then the wind, the scale and the units.
    assert!(strip(keyed.clone()).contains(&[0x3b, 0x14, 0x70, 255]));
    for change in ["wind-to=180", "cell=7", "units=us"] {
        assert!(strip(map(&format!("&legend=1&{change}"))) != strip(keyed.clone()), "{change}");
    }
}

#[test]
fn a_zip_has_a_real_date_and_deflates_what_it_sizes_afterwards() {
    let zip = written("frames.zip", &["/doom?frames=2&width=8&height=8"]);
    let field = |at: usize| u16::from_le_bytes([zip[at], zip[at + 1]]);
    // In the local header: the method, and then years from 1980, the month and the day.
    assert_eq!((field(8), field(12)), (8, 20 << 9 | 1 << 5 | 1));
}

#[test]
fn an_animation_of_a_long_play_runs_faster_to_reach_its_senders_stop() {
    let edits = sim::edits::Edits { stop: Some(5960), ..Default::default() }.pack().unwrap();
    let link = "/forest?seed=1&width=8&height=8&ignition=0.01&growth=0.2&glow=0&speed=20&columns=1";
    // With two seconds more it is 6000 steps, and 15 seconds are 300 frames of 20 steps each.
    let sheet = run_to_png(sim::MODELS, &[&format!("{link}&edits={edits}"), "--sheet"]);
    assert_eq!(sheet.len(), 300 * 64);
    assert_eq!(sheet[298 * 64..][..64], run_to_png(sim::MODELS, &[link, "--steps", "5960"]));
}
