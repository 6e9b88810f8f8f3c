//! Challenges as games: their tools, their scores, and those that a teacher makes.

use sim::geometry::{Point, Stroke};
use sim::random::{Random, Stream};
use sim::settings::Values;
use sim::wildfire::challenge::{Refusal, Score, Supplies, own};
use sim::wildfire::{Plot, WILDFIRE, Wildfire};
use sim::{Brush, Command, Controller, Driver, Gesture, Run, Visitor, opening_settings};

use crate::{arrive, random_links, settings, warmed_up};

/// Level grass in cells of 10 m, with 300 m of line and two drops.
pub const OWN: &str = "challenge=own&seed=1&width=60&height=60&land=plane&fuel=2&cell=10&fires=centre&towns=1&wind-speed=6&start=6&line=300&drops=2&rain=60";

pub fn fire(run: &Run) -> &Wildfire {
    run.state().expect("a wildfire")
}

pub fn finish(run: &mut Run) -> Score {
    loop {
        match fire(run).score() {
            Some(score) => return score,
            None => run.step(),
        }
    }
}

pub fn stroke(from: (i32, i32), to: (i32, i32)) -> Stroke {
    let [from, to] = [from, to].map(|(x, y)| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
    Stroke { from, to, radius: 1.0 }
}

fn controller(query: &str) -> Controller {
    let mut controller = Controller::new(&WILDFIRE, settings(&WILDFIRE, query));
    arrive(&mut controller);
    controller
}

fn left(run: &Run) -> (u32, u32) {
    let Supplies { line, drops } = fire(run).supplies().expect("it is a challenge");
    (line, drops)
}

#[test]
fn a_press_spends_one_drop_and_says_why_when_it_spends_none() {
    let mut page = controller(OWN);
    let mut press = |points: &[(i32, i32)]| {
        points
            .iter()
            .for_each(|&at| page.apply(Command::Stroke(Brush::Drop, stroke(points[0], at))));
        page.apply(Command::End(Gesture::Stroke));
        (left(page.run()).1, fire(page.run()).refusal().map(|it| it.0))
    };
    assert_eq!(press(&[(10, 10), (20, 10), (30, 10), (50, 10)]), (1, None));
    assert_eq!(press(&[(10, 10)]), (1, Some(Refusal::NothingToWet)));
    assert_eq!(press(&[(12, 10)]), (0, Some(Refusal::NoWater)));
    assert_eq!(press(&[(40, 10)]), (0, Some(Refusal::NoWater)));
    let is_wet = |x: usize| matches!(fire(page.run()).plots()[600 + x], Plot::Wet { .. });
    assert_eq!([6, 16, 17, 40].map(is_wet), [true, true, false, false]);
}

#[test]
fn a_slant_costs_the_same_as_a_staircase_and_running_out_is_said() {
    let (mut slant, mut stairs) = (warmed_up(&WILDFIRE, OWN), warmed_up(&WILDFIRE, OWN));
    slant.stroke(Brush::Line, stroke((0, 0), (9, 9)));
    (0..18).for_each(|nth| {
        stairs.stroke(Brush::Line, stroke(((nth + 1) / 2, nth / 2), (nth / 2 + 1, (nth + 1) / 2)))
    });
    assert_eq!([left(&slant).0, left(&stairs).0], [20, 20]);
    assert_eq!(fire(&slant).refusal(), None);
    slant.stroke(Brush::Line, stroke((0, 55), (59, 55)));
    assert_eq!((left(&slant).0, fire(&slant).refusal().unwrap().0), (0, Refusal::NoLine));
    assert_eq!(fire(&slant).plots().iter().filter(|&&plot| plot == Plot::Line).count(), 30);
}

#[test]
fn rain_ends_a_challenge_on_its_minute_and_the_score_then_stands() {
    let mut run = warmed_up(&WILDFIRE, OWN);
    run.stroke(Brush::Line, stroke((0, 0), (9, 0)));
    let score = finish(&mut run);
    assert_eq!(run.time().step, 360);
    assert_eq!([score.metres(score.used), score.metres(score.left)], [100.0, 200.0]);
    run.step();
    run.stroke(Brush::Line, stroke((0, 2), (9, 2)));
    run.step();
    assert_eq!(fire(&run).score(), Some(score));
}

#[test]
fn each_lesson_has_a_solution_that_takes_no_strokes() {
    for name in ["uphill", "shift", "embers"] {
        let mut run = warmed_up(&WILDFIRE, &format!("challenge={name}&solution=1"));
        run.stroke(Brush::Line, stroke((0, 0), (9, 0)));
        let score = finish(&mut run);
        assert!(score.is_win(), "{name}");
        assert_eq!(fire(&run).par(), Some(score.left), "{name}");
    }
}

/// The teacher's own run is the reference: her challenge, left alone, burns as it would have.
#[test]
fn a_teachers_challenge_is_the_fire_on_her_screen() {
    let (mut random, mut made) = (Random::new(5, Stream::Trials), 0);
    while made < 40 {
        let query = random_links::query(&WILDFIRE, &mut random);
        let mut page = controller(&query);
        let last_stroke = page
            .run()
            .edits()
            .iter()
            .rfind(|it| matches!(it.action, sim::edits::Action::Stroke(_)));
        page.apply(Command::Seek(
            page.run().time().first_step + last_stroke.map_or(0, |it| it.after),
        ));
        arrive(&mut page);
        if fire(page.run()).is_out() || fire(page.run()).supplies().is_some() {
            continue;
        }
        let link = own::from_run(page.run()).unwrap().to_query();
        let mut pupils = warmed_up(&WILDFIRE, &link);
        assert_eq!(
            fire(&pupils).score_so_far().unwrap().used,
            Supplies { line: 0, drops: 0 },
            "{link}"
        );
        for _ in 0..=random_links::REPLAY_STEPS {
            let burned = |run: &Run| run.arrivals().unwrap().values;
            assert!(burned(&pupils) == burned(page.run()), "{query} as {link}");
            pupils.step();
            page.apply(Command::Step);
        }
        made += 1;
    }
}

#[test]
fn a_challenge_is_not_made_of_a_dead_fire_or_of_strokes_still_to_come() {
    let cold = warmed_up(&WILDFIRE, "fires=0");
    assert!(own::from_run(&cold).unwrap_err().to_string().starts_with("Nothing is burning."));
    let mut page = controller("seed=1&land=plane&fuel=2&fires=centre");
    (0..9).for_each(|_| page.apply(Command::Step));
    page.apply(Command::Stroke(Brush::Firebreak, stroke((0, 0), (9, 0))));
    page.apply(Command::Seek(4));
    arrive(&mut page);
    let mut pupils = warmed_up(&WILDFIRE, &own::from_run(page.run()).unwrap().to_query());
    assert_eq!(pupils.time().step, 4);
    finish(&mut pupils);
    assert!(!fire(&pupils).plots().contains(&Plot::Line));
}

#[test]
fn rain_before_the_first_picture_is_refused() {
    let (_, problems) = WILDFIRE.settings("challenge=own&start=600&rain=100");
    assert_eq!(
        problems[0].to_string(),
        "rain must be after minute 100, when the fire is first shown."
    );
}

#[test]
fn a_daily_link_takes_the_visitors_date_and_spells_out_no_weather() {
    let visitor = Visitor { seed: Some(5), date: Some(20261227), ..Visitor::UNKNOWN };
    let opened = |query: &str| opening_settings(&WILDFIRE, query, visitor).into_values();
    let today = opened("challenge=daily");
    assert_eq!(today.to_query(), "seed=20261227&challenge=daily&speed=6&paused=1&legend=1");
    assert_eq!(Values::from_query(WILDFIRE.schema, &today.to_query()), (today, Vec::new()));
    assert_eq!(
        ["challenge=daily&seed=9", "challenge=own"].map(|query| opened(query).seed()),
        [9, 5]
    );
}
