//! Links read what people type, and say what is wrong with the rest.

use routes::Route;
use sim::MODELS;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::forest::settings::GROWTH;
use sim::random::{Random, Stream};
use sim::settings::common::WIDTH;
use sim::settings::{Kind, Problem, split_link};

use crate::settings;

#[test]
fn links_read_what_people_type() {
    for (typed, meant) in [
        ("DENSITY=0,5&Wind=Up-Left", "density=0.5&wind=up-left"),
        ("density=%20.25+&spread=0.7%25&embers=50%", "density=0.25&spread=0.007&embers=0.5"),
        ("ignition=1E-5&start=1e+3", "start=1000&ignition=0.00001"),
        ("wrap=YES&lightning=off&paused", "wrap=1&paused=1&lightning=0"),
        ("neighbors=4&fires=center", "fires=centre&neighbours=4"),
        ("width=1,024&height=64.0&seed=1.000.000", "seed=1000000&width=1024&height=64"),
        ("palette=%23000-0F0-#ff0000-abc", "palette=000000-00ff00-ff0000-aabbcc"),
        ("seed=1&amp;speed=MAX&amp;amp;scale=2/", "seed=1&speed=max&scale=2"),
        ("seed=7&#038;density=0.6.", "seed=7&density=0.6"),
        ("seed=7&#x26;wind=up&paused).", "seed=7&wind=up&paused=1"),
        ("wrap=wrap&seed=7%E2%80%9D,", "seed=7&wrap=1"),
        ("%E2%80%8Bse%C2%ADed=1%E2%80%8E2&wind=up%EF%BB%BF", "seed=12&wind=up"),
        (
            "msclkid=1&igsh=a&mc_cid=2&mc_eid=3&_gl=1*x&ref=y&density=1,000&speed=2,5",
            "density=1&speed=2.5",
        ),
        ("utm_source=x&fbclid=1&gclid=2&&seed=3&seed=3&growth=-0", "seed=3&growth=0"),
    ] {
        assert_eq!(settings(&FOREST, typed).to_given_query(), meant);
    }
}

#[test]
fn a_bad_setting_is_named_and_the_others_are_kept() {
    for (bad, message) in [
        ("width=7", "width cannot be “7”. It takes a whole number from 8 to 4096."),
        ("width=20.5", "width cannot be “20.5”"),
        ("start=10.000", "start “10.000” is ambiguous"),
        ("speed=1,000", "speed “1,000” is ambiguous"),
        ("reference=1", "no setting called “reference”"),
        ("density=NaN", "density cannot be “NaN”. It takes a number from 0 to 1."),
        ("speed=inf", "from 1 to 1000, or max"),
        ("seed=4294967296", "from 0 to 4294967295"),
        ("wind=north", "one of up-left, up,"),
        ("palette=000-fff", "4 hex colours"),
        ("palette=%C3%A9a-%C3%A9%C3%A9%C3%A9", "4 hex colours"),
        ("wrap=2", "0 or 1"),
        ("wrap=1&wrap=0", "wrap is given twice"),
        ("colour=red", "no setting called “colour”. This page takes seed, width"),
        ("width=4096&height=4096&start=6000", "start takes at most 5960 steps"),
    ] {
        let (read, problems) = FOREST.settings(&format!("growth=0.25&{bad}&spread=0.5"));
        assert_eq!(problems.len(), 1, "{bad}");
        assert!(problems[0].to_string().contains(message), "{}", problems[0]);
        assert!(read.to_query().contains("growth=0.25") && read.to_query().contains("spread=0.5"));
    }
}

#[test]
fn words_keep_their_full_stop_and_a_link_cut_short_is_not_taken_for_a_whole_one() {
    assert_eq!(settings(&DOOM, "seed=1&text=The+end.").to_given_query(), "seed=1&text=The+end.");
    assert_eq!(FOREST.settings("density=0.6...").1.len(), 1);
}

#[test]
fn complaints_are_few_and_short() {
    let query = format!("{}=1&", "x".repeat(500)).repeat(50);
    let problems = DOOM.settings(&query).1;
    assert_eq!(problems.len(), 11);
    assert!(problems.iter().all(|problem| problem.to_string().len() < 300));
    assert_eq!(problems[10].to_string(), "The link has 40 more problems.");
}

#[test]
fn a_refused_value_changes_nothing() {
    let mut read = settings(&FOREST, "start=100000&height=4096");
    let before = read.clone();
    assert!(read.try_set(WIDTH, 4096).is_err());
    assert_eq!(read, before);
}

#[test]
fn every_default_and_preset_is_valid_and_a_link_spells_out_the_run() {
    for model in MODELS {
        for setting in model.schema.settings {
            assert_eq!(setting.read(&setting.default().to_string()), Ok(setting.default()));
        }
        model.presets.iter().for_each(|preset| drop(settings(model, preset.query)));
    }
    assert_eq!(
        Route::Model(DOOM.name()).link(&settings(&DOOM, "seed=5&palette=blue").to_query()),
        "/doom?seed=5&width=320&height=168&start=auto&wind=-1&flame=1&lit=1&source=floor&text-mode=burn&speed=27&palette=blue"
    );
}

#[test]
fn any_link_reads_back_as_itself() {
    let parts = [
        "0", "1", "9", ",", ".", "%", "e", "-", "+", "#", "fff", "max", "é", "%00", "&", "=", "000",
    ];
    let random = &mut Random::new(1, Stream::Steps);
    for model in MODELS.repeat(3000) {
        let (schema, mut query) = (model.schema, String::new());
        for _ in 0..6 {
            query += &format!(
                "&{}=",
                schema.settings[random.below(schema.settings.len() as u32) as usize].name
            );
            (0..random.below(5))
                .for_each(|_| query += parts[random.below(parts.len() as u32) as usize]);
        }
        let read = model.settings(&query).0;
        let (again, problems) = model.settings(&read.to_given_query());
        assert_eq!(again, read, "{query}");
        assert!(problems.iter().all(|problem| matches!(problem, Problem::Undrawable { .. })));
    }
}

#[test]
fn a_link_splits_into_path_and_query() {
    for (link, path, query) in [
        ("https://example.org:8443/Forest/?seed=1#top", "/forest", "seed=1"),
        ("localhost:3000/lab/percolation", "/lab/percolation", ""),
        (" doom?palette=#000-#f00&seed=2 ", "/doom", "palette=#000-#f00&seed=2"),
        ("http://example.org", "/", ""),
        ("(example.org/forest%E2%80%8B).", "/forest", ""),
        ("/doom?text=Team+#1&flame=0.5#watch", "/doom", "text=Team+#1&flame=0.5"),
        ("/doom?text=C#&seed=7&#038;wind=2", "/doom", "text=C#&seed=7&#038;wind=2"),
        ("/doom?text=No#1", "/doom", "text=No#1"),
        ("/doom?seed=7#_=_", "/doom", "seed=7"),
    ] {
        assert_eq!(split_link(link), (path.to_owned(), query));
    }
}

#[test]
fn every_slider_stop_is_a_short_valid_value_and_growth_reaches_zero() {
    for setting in MODELS.iter().flat_map(|model| model.schema.settings) {
        let Kind::Number(range) = &setting.kind else { continue };
        for stop in range.stops() {
            assert!(stop.to_string().len() <= 10, "{stop}");
            assert_eq!(setting.read(&stop.to_string()), Ok(stop));
        }
    }
    let mut read = settings(&FOREST, "growth=0.00012");
    let nudged = [(); 3].map(|()| {
        read.nudge(GROWTH.name(), -1).unwrap();
        read.to_given_query()
    });
    assert_eq!(nudged, ["growth=0.0001", "growth=0", "growth=0"]);
}

#[test]
fn at_the_controls_a_message_names_settings_by_their_labels() {
    let refusal = |schema, query, name, text| {
        let mut values = sim::settings::Values::from_query(schema, query).0;
        values.set_text(name, text).unwrap_err().by_labels(schema)
    };
    let (doom, lab) = (sim::doom::DOOM.schema, &sim::lab::fire_sizes::settings::PAGE);
    for (message, start) in [
        (refusal(doom, "", "flame", "99"), "Flame height cannot be “99”"),
        (refusal(doom, "width=4096", "start", "900000"), "Start at step takes at most"),
        (refusal(lab, "", "theta", "1000000"), "Plantings a strike × (Warm-up + Strikes)"),
    ] {
        assert!(message.starts_with(start), "{message}");
    }
}
