//! The `edits` setting: its size, its meaning, and what it refuses.

use sim::doom::DOOM;
use sim::edits::{Action, Edit, Edits, Segment};
use sim::forest::FOREST;
use sim::packing::seal;
use sim::random::{Random, Stream};
use sim::settings::Value;
use sim::{Brush, MODELS};

/// A hand that swings about a grid `width` across, reported sixty times a second with some jitter.
fn drag(seconds: usize, width: f64, first_step: u64, seed: u32) -> Vec<Edit> {
    let mut random = Random::new(seed, Stream::Trials);
    let mut cell_at = |frame: usize| {
        let time = (frame as f64 + f64::from(random.below(100)) / 400.0) / 60.0;
        let swing =
            |rate: f64| libm::sin(rate * time + f64::from(seed)) + libm::sin(0.37 * rate * time);
        [(0.5 + 0.2 * swing(5.0)) * width, (0.3 + 0.12 * swing(6.3)) * width].map(|at| at as i16)
    };
    let cells: Vec<_> = (0..=60 * seconds).map(&mut cell_at).collect();
    let edit = |(frame, pair): (usize, &[[i16; 2]])| {
        let segment =
            Segment { brush: Brush::Ignite, radius_in_quarters: 14, from: pair[0], to: pair[1] };
        Edit { after: first_step + frame as u64 * 27 / 60, action: Action::Stroke(segment) }
    };
    cells.windows(2).enumerate().map(edit).collect()
}

fn packed(list: Vec<Edit>) -> String {
    Edits { list, ..Edits::default() }.pack().expect("they are within the limits")
}

#[test]
fn a_stroke_takes_about_a_hundred_characters_and_a_minute_of_them_fits_a_link() {
    for (width, most) in [(320.0, 120), (1920.0, 190)] {
        assert!(
            packed(drag(1, width, 500, 1)).len() < most,
            "{}",
            packed(drag(1, width, 500, 1)).len()
        );
        let minute = drag(60, width, 500, 2);
        let text = packed(minute.clone());
        assert!(text.len() < 7600, "{} at {width}", text.len());
        assert_eq!(Edits::unpack(&text, DOOM.schema).unwrap().list, minute);
    }
}

#[test]
fn released_edits_keep_their_meaning() {
    let cut = |from, to| {
        Action::Stroke(Segment { brush: Brush::Firebreak, radius_in_quarters: 6, from, to })
    };
    let list = [
        (40, cut([3, -2], [9, 30])),
        (41, cut([9, 30], [i16::MIN, i16::MAX])),
        (70_000, Action::Set("wind", Value::Word("up-left"))),
    ];
    let edits = Edits {
        opens_at: 7,
        stop: None,
        list: list.map(|(after, action)| Edit { after, action }).into(),
    };
    assert_eq!(edits.pack().unwrap(), "1.HtAEQPUdQCHXaxz9kAt69kve3M8uul6fSR-Ra2zBktey.d4f4");
    assert_eq!(
        Edits::unpack("1.HtAEQPUdQCHXaxz9kAt69kve3M8uul6fSR-Ra2zBktey.d4f4", FOREST.schema),
        Ok(edits)
    );
    assert!(
        Edits::unpack("1.HtAEQPUdQCHXaxz9kAt69kve3M8uul6fSR-Ra2zBktey.d4f4", DOOM.schema)
            .unwrap_err()
            .contains("another page")
    );
}

#[test]
fn a_stop_follows_the_same_code_and_no_link_opens_after_it() {
    const CODE: &str = "HtAEQPUdQCHXaxz9kAt69kve3M8uul6fSR-Ra2zBktey";
    let read = |text: String| Edits::unpack(&seal(&text), FOREST.schema);
    let stopped = Edits { stop: Some(80_000), ..read(format!("1.{CODE}")).unwrap() };
    assert_eq!(stopped.pack(), Ok(seal(&format!("2.{CODE}.80000"))));
    assert_eq!(read(format!("2.{CODE}.80000")), Ok(stopped));
    for stop in ["6", "-1", "x", "2147483648", "9.9"] {
        assert!(read(format!("2.{CODE}.{stop}")).is_err(), "{stop}");
    }
    assert!(read(format!("3.{CODE}.9")).unwrap_err().contains("later version"));
}

#[test]
fn edits_cut_off_or_changed_anywhere_are_refused_and_the_rest_of_the_link_is_kept() {
    let text = packed(drag(1, 100.0, 0, 1));
    let changed = (2..text.len()).map(|at| {
        format!("{}{}{}", &text[..at], if &text[at..=at] == "7" { 8 } else { 7 }, &text[at + 1..])
    });
    for damaged in (1..text.len()).map(|length| text[..length].to_owned()).chain(changed) {
        let (read, problems) = FOREST.settings(&format!("width=50&edits={damaged}"));
        assert!(problems[0].to_string().starts_with("edits cannot be read. It has been cut off"));
        assert_eq!(read.to_given_query(), "width=50");
    }
}

#[test]
fn the_work_that_edits_ask_for_is_limited() {
    let sweep =
        Segment { brush: Brush::Plant, radius_in_quarters: 9000, from: [0; 2], to: [4000; 2] };
    let costly = packed(vec![Edit { after: 0, action: Action::Stroke(sweep) }; 2000]);
    let late = Edits { opens_at: 6000, stop: None, list: drag(1, 100.0, 6000, 1) }.pack().unwrap();
    for edits in [costly, late] {
        assert_eq!(FOREST.settings(&format!("edits={edits}")).1, []);
        let (read, problems) = FOREST.settings(&format!("width=4096&height=4096&edits={edits}"));
        assert!(problems[0].to_string().contains("at most 5960 steps on a grid of 4096 × 4096"));
        assert_eq!(read.to_given_query(), "width=4096&height=4096");
    }
}

#[test]
fn any_code_with_a_right_checksum_is_refused_or_packs_to_the_same_edits() {
    let (mut random, mut accepted) = (Random::new(1, Stream::Trials), 0);
    let real = packed(drag(1, 100.0, 0, 1));
    for _ in 0..600 {
        let kept = 2 + random.below(real.len() as u32 - 7) as usize;
        let noise = (0..random.below(400)).map(|_| char::from(b'A' + random.below(58) as u8));
        let text = seal(&real[..kept].chars().chain(noise).collect::<String>());
        for schema in MODELS.iter().map(|model| model.schema) {
            if let Ok(edits) = Edits::unpack(&text, schema) {
                assert_eq!(Edits::unpack(&edits.pack().unwrap(), schema), Ok(edits));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 20, "{accepted}");
}
