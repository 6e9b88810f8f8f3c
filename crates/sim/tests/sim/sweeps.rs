//! Sweeps against their trials' own links, and against cases worked out on paper.

use sim::lab::statistics::Mean;
use sim::lab::sweep::settings::{BY, VARY, choose};
use sim::lab::sweep::{FOREST_SWEEP, Subject, Sweep, WILDFIRE_SWEEP};
use sim::random::{Random, Stream};
use sim::settings::{Kind, Role, Values};
use sim::wildfire::{WILDFIRE, Wildfire};
use sim::{MODELS, Run};

use crate::{assert_near, random_links, readings, settled, warmed_up};

const PLANE: &str = "land=plane&fuel=1&towns=0&fires=centre&width=101&height=101&cell=5";

#[test]
fn every_trial_is_the_run_at_its_link() {
    let mut random = Random::new(5, Stream::Trials);
    for experiment in [&FOREST_SWEEP, &WILDFIRE_SWEEP] {
        let model = MODELS.iter().find(|model| model.name() == experiment.name).unwrap();
        for _ in 0..12 {
            // With a random set-up, painting and changes of rules.
            let run = random_links::query(model, &mut random);
            let own = random_links::values(experiment.page, &mut random);
            let own = ["vary", "by"].map(|name| format!("{name}={}", own.value(name))).join("&");
            let query =
                experiment.settings(&format!("{run}&{own}&points=2&trials=1&steps=40")).to_query();
            let sweep = Sweep::of(&settled(experiment, &query));
            for (nth, measures) in readings(experiment, &query).measures.into_iter().enumerate() {
                let link = sweep.trial(nth).to_query();
                let opened = warmed_up(model, &link);
                assert_eq!(opened.measure(), measures, "{link}");
                assert_eq!(opened.time().step, opened.time().first_step + 40);
            }
        }
    }
}

#[test]
fn an_interval_ends_where_a_measure_must() {
    // Of 20 and 80, the mean is 50 and its standard error 30. Student's t is 12.706.
    let mean = Mean::of_sums(2.0, 100.0, 6800.0);
    let interval = |experiment| {
        Sweep::of(&settled(experiment, "width=10&height=10")).interval(mean, 0).unwrap()
    };
    assert_eq!(interval(&FOREST_SWEEP), [0.0, 100.0]);
    assert_near(interval(&WILDFIRE_SWEEP)[1], 431.19, 0.01, "a wildfire's");
}

#[test]
fn a_forest_that_never_burns_fills_as_compound_interest_says() {
    let query = "seed=3&density=0&fires=0&ignition=0&width=50&height=40&steps=20&vary=growth&from=0.001&to=0.1&points=3&trials=30";
    let settings = settled(&FOREST_SWEEP, query);
    let (sweep, trials) = (Sweep::of(&settings), readings(&FOREST_SWEEP, query).measures);
    assert_eq!(sweep.points, [0.001, 0.01, 0.1]);
    for (place, means) in sweep.means((0..3).cycle().zip(trials)).into_iter().enumerate() {
        let (column, factor) = sweep.measure(&settings, place);
        let (cover, share) =
            (means[column].times(factor), 1.0 - (1.0 - sweep.points[place]).powi(20));
        // Each of 2,000 cells in 30 trials has that chance of a tree.
        let margin = 100.0 * 2.045 * (share * (1.0 - share) / 60_000.0).sqrt();
        assert_near(cover.value, 100.0 * share, 2.0 * margin, "cover");
        assert_near(cover.margin().unwrap(), margin, 0.35 * margin, "margin");
    }
}

#[test]
fn on_a_plane_without_embers_trials_cannot_differ_and_have_no_interval() {
    let query = format!("{PLANE}&vary=wind-speed&from=0&to=2&points=2&trials=3&steps=600");
    let sweep = Sweep::of(&settled(&WILDFIRE_SWEEP, &query));
    let means = sweep.means((0..2).cycle().zip(readings(&WILDFIRE_SWEEP, &query).measures));
    assert!(!sweep.can_differ() && means.iter().all(|it| it[1].margin().is_none()));
    // Calm short grass at 6% spreads 1.4 m a minute, so in 100 minutes it burns a circle of 140 m.
    assert_near(means[0][1].value, std::f64::consts::PI * 1.4 * 1.4, 0.15, "hectares");
    for query in [format!("{query}&spotting=0.5"), query.replace("fires=centre", "fires=2")] {
        assert!(Sweep::of(&settled(&WILDFIRE_SWEEP, &query)).can_differ());
    }
    let certain = "density=1&fires=centre&ignition=0&vary=growth&from=0&to=1";
    let can_differ = |points| {
        Sweep::of(&settled(&FOREST_SWEEP, &format!("{certain}&points={points}"))).can_differ()
    };
    assert_eq!([2, 3].map(can_differ), [false, true]);
}

#[test]
fn the_land_seed_makes_the_land_and_the_seed_the_luck() {
    let run = |seeds: &str| {
        warmed_up(&WILDFIRE, &format!("{seeds}&width=60&height=50&start=200&spotting=1"))
    };
    let cover = |run: &Run| run.state::<Wildfire>().unwrap().land().cover.clone();
    let [plain, spelled, lucky, moved] =
        ["seed=1", "seed=1&land-seed=1", "seed=2&land-seed=1", "seed=1&land-seed=2"].map(run);
    assert_eq!(plain.fingerprint(), spelled.fingerprint());
    assert!(cover(&lucky) == cover(&plain) && lucky.fingerprint() != plain.fingerprint());
    assert!(cover(&moved) == cover(&run("seed=2")));
    let embers =
        |seed| run(&format!("seed={seed}&land-seed=1&fire-at=9x25&wind-speed=25")).fingerprint();
    assert_ne!(embers(1), embers(2));
    // A class link has no seed, and must still have the teacher's land.
    assert!(settled(&WILDFIRE_SWEEP, "seed=7").to_seedless_query().contains("land-seed=7&"));
    assert!(!settled(&WILDFIRE_SWEEP, &format!("seed=7&{PLANE}")).to_query().contains("land-seed"));
}

#[test]
fn students_intervals_match_the_published_table_and_hold_the_truth() {
    for (freedom, quantile) in
        [(1, 12.706), (4, 2.776), (6, 2.447), (9, 2.262), (19, 2.093), (120, 1.980)]
    {
        let count = f64::from(freedom + 1);
        let mean = Mean::of_sums(count, 0.0, count * f64::from(freedom));
        assert_near(mean.margin().unwrap(), quantile, 0.0006, "quantile");
    }
    let mut random = Random::new(2, Stream::Trials);
    let mut holds = || {
        let mut mean = Mean::default();
        (0..5).for_each(|_| mean.add(random.word().count_ones().into()));
        mean.margin().is_some_and(|margin| (mean.value - 32.0).abs() <= margin)
    };
    assert_near((0..4000).filter(|_| holds()).count() as f64 / 4000.0, 0.95, 0.012, "coverage");
}

#[test]
fn points_are_even_or_even_in_the_logarithm() {
    for (query, points) in [
        ("vary=ignition&from=1e-7&to=1e-5&points=5", &[1e-7, 3.1623e-7, 1e-6, 3.1623e-6, 1e-5][..]),
        ("vary=growth&from=0&to=0.3&points=4", &[0.0, 0.1, 0.2, 0.3]),
        ("vary=density&from=1%25&to=99%25&points=3", &[0.01, 0.5, 0.99]),
        ("vary=width&from=256&to=16&points=3", &[256.0, 64.0, 16.0]),
        ("vary=fires&from=1&to=3&points=9", &[1.0, 2.0, 3.0]),
    ] {
        assert_eq!(Sweep::of(&settled(&FOREST_SWEEP, query)).points, points);
    }
}

#[test]
fn every_number_of_a_model_can_vary_and_can_have_curves() {
    for experiment in [&FOREST_SWEEP, &WILDFIRE_SWEEP] {
        for setting in Subject::of(experiment.page).model.schema.settings {
            let is_of_challenges = ["line", "drops", "rain", "crew"].contains(&setting.name);
            let is_number =
                matches!((setting.kind, setting.role), (Kind::Number(_), Role::Start | Role::Rule));
            for key in [VARY, BY]
                .into_iter()
                .filter(|_| is_number && !is_of_challenges && setting.name != "seed")
            {
                let mut settings = settled(experiment, "vary=start");
                if key.name() == "vary" || setting.name != "start" {
                    assert_eq!(choose(&mut settings, key.name(), setting.name), Ok(()));
                    assert!(
                        Sweep::of(&settled(experiment, &settings.to_query())).extent().round > 4
                    );
                }
            }
        }
    }
}

#[test]
fn curves_are_read_as_people_type_them_and_bad_sweeps_are_refused_by_name() {
    for at in ["3_6.5_12", "3+6,5+12", "3,+6.5,+12", "3,6.5,12", "3%25;6.5;12;12"] {
        assert_eq!(
            settled(&WILDFIRE_SWEEP, &format!("by=moisture&at={at}")).value("at").to_string(),
            "3_6.5_12"
        );
    }
    for (query, complaint) in [
        ("by=moisture&at=3,6", "a lone comma is ambiguous"),
        ("by=moisture&at=3_60", "moisture cannot be “60”"),
        ("by=wind-to&at=1_2_3_4_5_6_7_8_9_10_11_12_13", "at most 12 values"),
        ("at=3_6", "at needs by"),
        ("by=wind-speed", "another setting than vary"),
        ("to=500", "wind-speed cannot be “500”"),
        ("vary=view", "vary cannot be “view”"),
        ("fire-at=100x9&vary=width", "fire-at is off the land"),
        ("challenge=uphill", "the lab takes none"),
        ("trials=20000", "runs is 180000, and the limit here is 100000"),
    ] {
        let (kept, problems) =
            Values::from_query(WILDFIRE_SWEEP.page, &format!("moisture=9&{query}"));
        assert!(problems[0].to_string().contains(complaint), "{problems:?}");
        assert!(kept.is_given("moisture"), "{query}");
    }
    assert_eq!(Values::from_query(WILDFIRE_SWEEP.command, "trials=20000").1, []);
}
