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

/// Where risen words are drawn, once the flames have died.
fn risen(query: &str) -> Vec<Vec<bool>> {
    let mut fire = doom(&format!("seed=1&flame=0.3&text-mode=rise&{query}"));
    (0..400).for_each(|_| fire.step());
    let width = fire.size().width;
    fire.picture()
        .chunks(width)
        .map(|row| row.iter().map(|&pixel| pixel != COLD).collect())
        .collect()
}

/// The runs of `true`.
fn bands(marks: impl Iterator<Item = bool>) -> usize {
    marks.collect::<Vec<_>>().chunk_by(|one, next| one == next).filter(|run| run[0]).count()
}

#[test]
fn long_words_take_more_lines_and_lose_no_letter() {
    for (query, letters) in [
        ("width=96&height=54&text=STARTING SOON!!", &[8, 6][..]),
        ("width=320&height=168&text=BRB", &[3]),
        ("width=32&height=48&text=HELLO THERE FIRE", &[5, 5, 4]),
        ("width=16&height=48&text=EEEEEEEEEE", &[4, 4, 2]),
    ] {
        let rows = risen(query);
        let lines = rows.split(|row| !row.contains(&true)).filter(|line| !line.is_empty());
        let count =
            |line: &[Vec<bool>]| bands((0..line[0].len()).map(|x| line.iter().any(|row| row[x])));
        assert_eq!(lines.map(count).collect::<Vec<_>>(), letters, "{query}");
    }
}

#[test]
fn a_v_has_no_stem_like_a_y() {
    let rows_of_one_stroke = |letter: &str| {
        let rows = risen(&format!("width=16&height=16&text={letter}"));
        rows.iter().filter(|row| bands(row.iter().copied()) == 1).count()
    };
    assert!(rows_of_one_stroke("V") <= 3 && rows_of_one_stroke("Y") >= 5);
}

#[test]
fn with_swirl_an_m_and_a_w_have_three_strokes() {
    for (letter, strokes) in [("n", 2), ("H", 2), ("m", 3), ("M", 3), ("w", 3), ("W", 3)] {
        let rows = risen(&format!("width=48&height=96&swirl=1&text={letter}"));
        assert_eq!(
            rows.iter().map(|row| bands(row.iter().copied())).max(),
            Some(strokes),
            "{letter}"
        );
    }
}

#[test]
fn words_keep_a_dark_outline_on_a_transparent_fire() {
    let picture = doom("seed=1&source=none&transparent=1&text=I&flame=0.1").picture();
    let lowest_opaque = picture.iter().rfind(|pixel| pixel[3] == 255).unwrap();
    assert_eq!(*lowest_opaque, COLD);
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
        fire.enter_loop(period, &|_| {});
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

#[test]
fn characters_are_counted_as_people_count_and_a_line_break_is_a_space() {
    let read = |text: &str| sim::doom::settings::TEXT.setting.read(text).map(|it| it.to_string());
    let family = "👨\u{200d}👩\u{200d}👧\u{200d}👦";
    assert_eq!(read(&family.repeat(7)), Ok(family.repeat(7)));
    assert!(read(&"e\u{301}".repeat(44)).is_ok() && read(&"e\u{301}".repeat(45)).is_err());
    assert!(read(&"🇮🇪👍🏽".repeat(22)).is_ok() && read(&"🇮🇪👍🏽".repeat(23)).is_err());
    assert!(read(&family.repeat(21)).unwrap_err().to_string().contains("500 bytes"));
    for gap in ["\n", " \r\n ", "\t", "\n\n", "\u{2028}"] {
        assert_eq!(read(&format!("Happy{gap}day")), Ok("Happy day".into()), "{gap:?}");
    }
}

#[test]
fn drawn_words_wrap_where_their_script_allows_and_know_their_direction() {
    use sim::doom::lines::{is_right_to_left, wrap};
    let frame = sim::geometry::Size::new(288, 67);
    assert_eq!(wrap("Привет, мир", frame), ["Привет, мир"]);
    assert_eq!(
        wrap("С днём рождения, дорогая наша бабушка", frame),
        ["С днём рождения,", "дорогая наша бабушка"]
    );
    assert_eq!(
        wrap("お誕生日おめでとうございます、また来年もよろしく", frame),
        ["お誕生日おめでとうござい", "ます、また来年もよろしく"]
    );
    let halves = wrap("一二三四五六七八九十，二三四五六七八九十", frame);
    assert_eq!(
        halves,
        ["一二三四五六七八九十，", "二三四五六七八九十"],
        "no line begins with a comma"
    );
    assert_eq!(
        ["1. שלום Rust", "مرحبا!", "Rust שלום", "火"].map(is_right_to_left),
        [true, true, false, false]
    );
}
