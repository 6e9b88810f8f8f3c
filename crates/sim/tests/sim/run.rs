//! `Run` itself, with a model small enough to work out on paper.

use sim::colour::Pixel;
use sim::forest::Forest;
use sim::geometry::{Point, Size, Stroke, Window};
use sim::settings::common::{self, EDITS, HEIGHT, SEED, SPEED, START, WIDTH};
use sim::settings::{AnyModel, Key, Range, Role, Schema, Settings, Slider};
use sim::{Brush, Configured, Measures, Model, Moved, Painter, Run, Simulation, Time};

use crate::{doom, settings};

sim::scope!(pub CandleScope = SCHEMA, includes AnyModel);

type CandleSettings = Settings<CandleScope>;

const fn count(name: &'static str, role: Role, default: f64) -> Key<u32, CandleScope> {
    Key::number(name, role, Range::whole(0.0, 255.0, Slider::None), default)
}

const WAX: Key<u32, CandleScope> = count("wax", Role::Start, 20.0);
const BURN: Key<u32, CandleScope> = count("burn", Role::Rule, 1.0);
const TINT: Key<u32, CandleScope> = count("tint", Role::Look, 0.0);

static SCHEMA: Schema = Schema {
    name: "candle",
    settings: &[
        SEED.setting,
        WIDTH.defaulting_to(8.0).setting,
        HEIGHT.defaulting_to(8.0).setting,
        START.defaulting_to_word(&["auto"]).setting,
        WAX.setting,
        BURN.setting,
        SPEED.setting,
        TINT.setting,
        EDITS.setting,
    ],
    check: common::check_warm_up,
    fixed: Schema::NOTHING_FIXED,
    caveats: &[],
};

static CANDLE: Model = Model::of::<Candle, CandlePainter>();

/// Loses `burn` of its wax at each step, and is still once it has none. Any stroke adds ten.
#[derive(Clone)]
struct Candle {
    wax: u32,
    burn: u32,
    /// The time that the run last gave it.
    told: Time,
}

impl Simulation for Candle {
    type Scope = CandleScope;

    const TITLE: &str = "candle";
    const BRUSHES: &[Brush] = &[Brush::Plant];
    const COLUMNS: &[&str] = &["wax"];

    /// As in the Doom fire, `auto` depends on a rule.
    fn first_step(settings: &CandleSettings) -> u64 {
        settings.get(START).unwrap_or(2 * u64::from(settings.get(BURN)))
    }

    fn new(settings: &CandleSettings, time: Time) -> Self {
        Self { wax: settings.get(WAX), burn: settings.get(BURN), told: time }
    }

    fn configure(&mut self, settings: &CandleSettings, time: Time) {
        (self.burn, self.told) = (settings.get(BURN), time);
    }

    fn step(&mut self, time: Time) {
        (self.wax, self.told) = (self.wax.saturating_sub(self.burn), time);
    }

    fn is_still(&self, _: Time) -> bool {
        self.wax == 0
    }

    fn stroke(&mut self, _: Brush, _: Stroke) {
        self.wax += 10;
    }

    fn measure(&self) -> Measures {
        [self.wax.into(), 0.0, 0.0, 0.0, 0.0]
    }
}

/// Every pixel is the wax, the tint and the step.
struct CandlePainter {
    tint: u8,
}

impl Painter<Candle> for CandlePainter {
    fn new(settings: &CandleSettings, _: &Candle) -> Self {
        Self { tint: settings.get(TINT) as u8 }
    }

    fn configure(&mut self, settings: &CandleSettings) {
        *self = Self { tint: settings.get(TINT) as u8 };
    }

    fn paint(&mut self, candle: &Candle, time: Time, _: Window, pixels: &mut [Pixel]) {
        pixels.fill([candle.wax as u8, self.tint, time.step as u8, 255]);
    }
}

const DAB: Stroke = Stroke { from: Point::new(1.0, 1.0), to: Point::new(1.0, 1.0), radius: 1.0 };

/// At step 0, and keeping its history.
fn candle(query: &str) -> Run {
    Run::new(&CANDLE, settings(&CANDLE, query)).with_history()
}

fn configure(run: &mut Run, query: &str) -> Configured {
    run.configure(settings(&CANDLE, query))
}

fn state(run: &Run) -> &Candle {
    run.state().expect("a candle")
}

/// The step, the wax, and whether the run is edited.
type Row = (u64, u32, bool);

fn now(run: &Run) -> Row {
    (run.time().step, state(run).wax, run.is_edited())
}

fn history(run: &Run) -> Vec<Row> {
    let records = run.history().latest(usize::MAX);
    records.map(|record| (record.step, record.measures[0] as u32, record.edited)).collect()
}

#[test]
fn a_warm_up_stops_at_the_first_picture() {
    let mut run = candle("start=5");
    assert_eq!((run.advance(3), run.is_warming_up()), (3, true));
    assert_eq!((run.advance(100), run.is_warming_up()), (2, false));
    assert_eq!(now(&run), (5, 15, false));
    assert_eq!(state(&run).told, Time { step: 4, first_step: 5 }, "a step is told where it begins");
    assert_eq!(now(&run.warmed_up()), (5, 15, false));
    assert_eq!(now(&candle("start=5").warmed_up()), (5, 15, false));
    assert!(!candle("start=0").is_warming_up());
}

#[test]
fn a_warm_up_goes_on_through_stillness() {
    let mut run = candle("start=5&wax=2");
    assert_eq!(run.advance(100), 5);
    assert_eq!(now(&run), (5, 0, false));
}

#[test]
fn advancing_stops_when_still_but_a_step_is_always_taken() {
    let mut run = candle("start=0&burn=3");
    assert_eq!([0, 4, 100, 100].map(|most| run.advance(most)), [0, 4, 3, 0]);
    assert!(run.is_still());
    run.step();
    assert_eq!(now(&run), (8, 0, false));
}

#[test]
fn a_start_setting_restarts_with_all_the_new_settings() {
    let mut run = candle("start=3").warmed_up();
    run.stroke(Brush::Plant, DAB);
    assert_eq!(configure(&mut run, "start=3&width=9&burn=2&tint=7"), Configured::Restarted);
    assert_eq!((run.size(), run.is_warming_up()), (Size::new(9, 8), true));
    assert_eq!(history(&run), [(0, 20, false)]);
    assert_eq!(run.warmed_up().picture(), [[14, 7, 3, 255]; 72]);
}

#[test]
fn a_rule_continues_the_run_and_marks_it_edited_for_good() {
    let mut run = candle("start=3").warmed_up();
    assert_eq!(configure(&mut run, "start=3&burn=5"), Configured::Continued);
    run.step();
    assert_eq!(now(&run), (4, 12, true));
    assert_eq!(configure(&mut run, "start=3"), Configured::Continued);
    assert_eq!(configure(&mut run, "start=3&tint=7"), Configured::Continued);
    assert_eq!(now(&run), (4, 12, true));
}

#[test]
fn a_look_a_pace_or_a_default_spelled_out_neither_restarts_nor_edits() {
    let mut run = candle("start=3").warmed_up();
    for query in ["start=3&wax=20&burn=1", "start=3&speed=max", "start=3&tint=7"] {
        assert_eq!(configure(&mut run, query), Configured::Continued, "{query}");
        assert_eq!(now(&run), (3, 17, false), "{query}");
        assert_eq!(run.settings().to_query(), settings(&CANDLE, query).to_query());
    }
    assert_eq!(run.picture(), [[17, 7, 3, 255]; 64]);
}

#[test]
fn a_rule_begins_an_unseen_run_again_and_never_calls_for_another_warm_up() {
    let mut run = candle("burn=4");
    assert_eq!((run.time().first_step, run.advance(3)), (8, 3));
    assert_eq!(configure(&mut run, "burn=1"), Configured::Restarted);
    assert_eq!(state(&run).told, Time { step: 0, first_step: 2 });
    assert_eq!(run.advance(100), 2);
    assert_eq!(now(&run), (2, 18, false));
    configure(&mut run, "burn=9");
    assert_eq!(run.time(), Time { step: 2, first_step: 2 });
}

#[test]
fn ending_a_warm_up_gives_the_run_of_a_link_that_starts_there() {
    let mut run = candle("start=9");
    run.advance(4);
    run.end_warm_up().unwrap();
    let linked = candle("start=4").warmed_up();
    assert_eq!((run.time(), run.record()), (linked.time(), linked.record()));
    assert_eq!(state(&run).told, Time { step: 4, first_step: 4 });
    assert_eq!(history(&run), history(&linked));
    assert_eq!(configure(&mut run, "start=4"), Configured::Continued);
}

#[test]
fn ending_a_warm_up_that_is_over_changes_nothing() {
    let mut run = candle("start=2").warmed_up();
    run.step();
    run.end_warm_up().unwrap();
    assert_eq!(run.time(), Time { step: 3, first_step: 2 });
    assert_eq!(run.settings().get(START), Some(2));
}

#[test]
fn a_restart_keeps_the_settings_and_clears_the_history_and_edits() {
    let mut run = candle("start=2").warmed_up();
    configure(&mut run, "start=2&burn=5");
    run.step();
    run.restart();
    assert_eq!((now(&run), run.is_warming_up()), ((0, 20, false), true));
    run.step();
    assert_eq!(history(&run), [(0, 20, false), (1, 15, false)]);
}

#[test]
fn each_record_holds_the_settings_that_led_to_its_step() {
    let mut run = candle("start=1").warmed_up();
    configure(&mut run, "start=1&burn=5");
    run.advance(2);
    configure(&mut run, "start=1&burn=2");
    assert_eq!(history(&run), [(0, 20, false), (1, 19, false), (2, 14, true), (3, 9, true)]);
    let records = run.history().latest(3);
    let burns: Vec<u32> = records.map(|record| BURN.read(&record.settings)).collect();
    assert_eq!(burns, [1, 5, 5]);
}

#[test]
fn a_history_is_kept_only_from_when_it_is_asked_for_and_of_a_model_that_measures() {
    let mut run = Run::new(&CANDLE, settings(&CANDLE, "start=2"));
    run.restart();
    run.advance(2);
    assert_eq!(history(&run), []);
    assert_eq!(history(&run.with_history()), [(2, 18, false)]);
    assert_eq!(history(&doom("width=8&height=8").with_history()), []);
}

#[test]
fn following_records_each_step_and_a_jump_forgets_those_before() {
    let mut run = candle("start=0");
    let wax = |wax| move |candle: &mut Candle| candle.wax = wax;
    run.follow(Moved::OneStep, wax(7));
    run.follow(Moved::Nowhere, wax(30));
    assert_eq!(now(&run), (1, 30, false));
    assert_eq!(history(&run), [(0, 20, false), (1, 30, false)]);

    run.follow(Moved::To(50), wax(4));
    run.follow(Moved::OneStep, wax(3));
    assert_eq!(history(&run), [(50, 4, false), (51, 3, false)]);

    run.follow(Moved::To(6), wax(9));
    assert_eq!((now(&run), history(&run)), ((6, 9, false), vec![(6, 9, false)]));
}

#[test]
fn the_state_of_another_model_is_neither_given_nor_followed() {
    let mut run = candle("start=0");
    assert!(run.state::<Forest>().is_none());
    run.follow(Moved::To(50), |_: &mut Forest| unreachable!("a candle is no forest"));
    assert_eq!(now(&run), (0, 20, false));
}

#[test]
fn a_brush_edits_the_run_unless_the_model_lacks_it() {
    let mut run = candle("start=0");
    run.stroke(Brush::Water, DAB);
    assert_eq!(now(&run), (0, 20, false));
    run.stroke(Brush::Plant, DAB);
    run.step();
    assert_eq!(history(&run), [(0, 30, true), (1, 29, true)]);
}

#[test]
fn a_model_that_cannot_loop_stays_where_it_is() {
    let mut run = candle("start=3").warmed_up();
    run.enter_loop(10, &|_| {});
    assert_eq!(now(&run), (3, 17, false));
}
