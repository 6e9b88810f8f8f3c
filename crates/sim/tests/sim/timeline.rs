//! Seeking, undo and replays, held to a straight run that is given each edit by hand.

use sim::colour::Pixel;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::geometry::{Point, Stroke, Window};
use sim::history::{STEPS_CHARTED, STEPS_KEPT};
use sim::random::{Random, Stream};
use sim::scenery::Scene;
use sim::settings::Settings;
use sim::{Brush, MAX_SNAPSHOT_BYTES, Measures, Model, Run};

use crate::settings;

const FOREST_LINK: &str = "seed=3&width=70&height=60&start=9&growth=0.03&ignition=0.001&spread=0.7";
const DOOM_LINK: &str = "seed=3&width=96&height=48&flame=0.4&source=torch";

fn page(model: &'static Model, query: &str) -> Run {
    Run::new(model, settings(model, query)).with_history().with_timeline().warmed_up()
}

fn line(from: (u32, u32), to: (u32, u32)) -> Stroke {
    let middle = |(x, y): (u32, u32)| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
    Stroke { from: middle(from), to: middle(to), radius: 2.0 }
}

/// As a page does it: the form has the run's link, and one control changes.
fn set(run: &mut Run, name: &str, value: &str) {
    let mut form = run.link();
    form.set_text(name, value).expect("the value is valid");
    run.begin_change();
    run.configure(form);
}

fn arrive(run: &mut Run) {
    while run.is_warming_up() {
        run.advance(97);
    }
}

fn seek(run: &mut Run, step: u64) {
    run.seek(step);
    arrive(run);
}

/// The cells, what lies over them, and the chart.
fn seen(run: &mut Run) -> (u64, [Vec<Pixel>; 3], Vec<(u64, Measures)>) {
    let mut overlay = vec![[0; 4]; run.size().area()];
    run.paint_overlay(Window::whole(run.size()), &mut overlay);
    let chart = run.history().latest(STEPS_CHARTED).map(|row| (row.step, row.measures)).collect();
    (run.time().step, [run.picture(), overlay, run.scenery(Scene::whole(run.size(), 2))], chart)
}

#[derive(Clone, Debug)]
enum Deed {
    Stroke(Brush, Stroke),
    Set(&'static str, &'static str),
}

/// What a person has done, kept apart from the run's own record.
#[derive(Clone)]
struct Diary {
    first: Settings,
    deeds: Vec<(u64, Deed)>,
}

impl Diary {
    fn straight_run(&self, model: &'static Model, step: u64) -> Run {
        let mut run = Run::new(model, self.first.clone()).with_history().warmed_up();
        let mut form = self.first.clone();
        loop {
            let now = run.time().step;
            for (_, deed) in self.deeds.iter().filter(|(at, _)| *at == now) {
                match deed {
                    Deed::Stroke(brush, stroke) => run.stroke(*brush, *stroke),
                    Deed::Set(name, value) => {
                        form.set_text(name, value).expect("the value is valid");
                        run.configure(form.clone());
                    }
                }
            }
            if now == step {
                return run;
            }
            run.step();
        }
    }
}

fn drive(model: &'static Model, query: &str, rules: &[(&'static str, &'static str)], seed: u32) {
    let mut random = Random::new(seed, Stream::Trials);
    let mut run = page(model, query);
    let mut diary = Diary { first: settings(model, query), deeds: Vec::new() };
    // Each with the step at which it was left, if the run then began again.
    let (mut undone, mut done): (Vec<(Diary, Option<u64>)>, Vec<_>) = (Vec::new(), Vec::new());
    for turn in 0..36 {
        let mut step = run.time().step;
        let mut cell = || (random.below(70), random.below(48));
        let stroke = line(cell(), cell());
        let deed = match random.below(12) {
            0..3 => Some(Deed::Stroke(model.brushes[turn % model.brushes.len()], stroke)),
            3 | 4 => {
                let (name, value) = rules[random.below(rules.len() as u32) as usize];
                (run.link().value(name).to_string() != value).then_some(Deed::Set(name, value))
            }
            5 | 6 => {
                let steps = random.below(700);
                (0..steps).for_each(|_| run.step());
                step += u64::from(steps);
                None
            }
            7 | 8 => {
                let steps = run.steps_so_far();
                step = steps.start() + random.word() % (steps.end() - steps.start() + 1);
                run.seek(step);
                None
            }
            9 if turn % 3 == 0 => {
                done.push((diary.clone(), Some(step)));
                undone.clear();
                set(&mut run, "seed", &(100 + turn).to_string());
                let mut first = run.link();
                // The set-up and the drawing come along, as the tests below check.
                first.set_seed(100 + turn as u32);
                (diary, step) = (Diary { first, deeds: Vec::new() }, run.time().first_step);
                None
            }
            choice => {
                let is_redo = choice == 9 || choice == 10 && !undone.is_empty();
                let (from, to) =
                    if is_redo { (&mut undone, &mut done) } else { (&mut done, &mut undone) };
                assert_eq!(if is_redo { run.can_redo() } else { run.can_undo() }, !from.is_empty());
                if let Some((other, left_at)) = from.pop() {
                    to.push((std::mem::replace(&mut diary, other), left_at.map(|_| step)));
                    step = left_at.unwrap_or(step);
                }
                if is_redo {
                    run.redo()
                } else {
                    run.undo()
                }
                None
            }
        };
        if let Some(deed) = deed {
            done.push((diary.clone(), None));
            undone.clear();
            diary.deeds.retain(|(at, _)| *at <= step);
            diary.deeds.push((step, deed.clone()));
            run.begin_change();
            match deed {
                Deed::Stroke(brush, stroke) => run.stroke(brush, stroke),
                Deed::Set(name, value) => set(&mut run, name, value),
            }
        }
        arrive(&mut run);
        let mut straight = diary.straight_run(model, step);
        assert!(seen(&mut run) == seen(&mut straight), "seed {seed}, turn {turn}");
        assert_eq!(run.settings().to_query(), straight.settings().to_query(), "seed {seed}");
    }
    let end = *run.steps_so_far().end();
    let mut replay =
        Run::new(model, settings(model, &run.replay().expect("it is short").to_query()))
            .warmed_up();
    while replay.time().step < end {
        replay.step();
    }
    assert!(replay.picture() == diary.straight_run(model, end).picture(), "seed {seed}");
}

#[test]
fn random_edits_seeks_and_undos_give_the_forest_of_a_straight_run() {
    let rules = [
        ("wind", "left"),
        ("wind", "up-right"),
        ("growth", "0.1"),
        ("wrap", "1"),
        ("spread", "0.4"),
    ];
    (0..6).for_each(|seed| drive(&FOREST, FOREST_LINK, &rules, seed));
}

#[test]
fn random_edits_seeks_and_undos_give_the_doom_fire_of_a_straight_run() {
    let rules = [
        ("wind", "3"),
        ("lit", "0"),
        ("lit", "1"),
        ("text", "Hé=&"),
        ("text-mode", "rise"),
        ("source", "floor"),
        ("flame", "0.2"),
    ];
    (0..6).for_each(|seed| drive(&DOOM, DOOM_LINK, &rules, seed));
}

#[test]
fn the_set_up_outlasts_reset_and_a_change_of_wind_and_later_strokes_do_not() {
    let query = "seed=1&width=40&height=20&density=1&fires=0&growth=0&ignition=0";
    let mut run = page(&FOREST, query);
    run.stroke(Brush::Firebreak, Stroke { radius: 1.0, ..line((20, 0), (20, 19)) });
    assert_eq!(run.measure()[0], 3.0 * 20.0, "a line three cells wide");
    run.step();
    run.stroke(Brush::Firebreak, line((5, 5), (5, 5)));
    set(&mut run, "wind", "left");
    let link = run.link().to_query();
    run.reset();
    for mut run in [run.warmed_up(), page(&FOREST, &link)] {
        assert_eq!((run.time().step, run.measure()[0]), (0, 60.0));
        assert!(run.link().to_query() == link && link.contains("wind=left") && !run.has_replay());
    }
}

#[test]
fn a_drag_is_one_undo_and_a_look_is_undone_without_touching_the_future() {
    let mut run = page(&FOREST, FOREST_LINK);
    run.begin_change();
    for x in 0..50 {
        run.stroke(Brush::Firebreak, line((x, 9), (x + 1, 9)));
        run.step();
    }
    seek(&mut run, 20);
    set(&mut run, "palette", "night");
    set(&mut run, "paused", "1");
    assert_eq!((run.steps_so_far(), run.edits().len()), (9..=59, 50));
    run.undo();
    assert!(run.link().to_query().contains("paused=1&edits=") && run.edits().len() == 50);
    run.undo();
    arrive(&mut run);
    assert!(!run.can_undo() && run.edits().is_empty() && run.time().step == 20);
}

#[test]
fn a_reset_pressed_twice_is_one_undo() {
    let mut run = page(&FOREST, FOREST_LINK);
    run.step();
    for _ in 0..2 {
        run.begin_change();
        run.reset();
    }
    run.undo();
    assert_eq!((run.position(), run.can_undo()), (10, false));
}

#[test]
fn a_drawing_that_is_cleared_is_gone_in_the_replay_too_and_undo_brings_it_back() {
    let mut run = page(&DOOM, DOOM_LINK);
    run.begin_change();
    run.stroke(Brush::Fuel, line((10, 20), (80, 20)));
    let drawn = run.link().value("shape").to_string();
    assert!(!drawn.is_empty() && !run.link().to_query().contains("edits"));
    (0..9).for_each(|_| run.step());
    set(&mut run, "shape", "");
    (0..9).for_each(|_| run.step());
    let mut replay = Run::new(&DOOM, run.replay().unwrap()).warmed_up();
    (0..18).for_each(|_| replay.step());
    assert!(replay.picture() == run.picture());
    run.undo();
    arrive(&mut run);
    assert_eq!(run.link().value("shape").to_string(), drawn);
}

#[test]
fn a_replay_opens_two_seconds_before_its_first_edit_and_wakes_a_still_fire() {
    let mut run = page(&DOOM, "seed=1&width=20&height=20&start=10&lit=0&speed=30&paused=1");
    (0..500).for_each(|_| run.step());
    set(&mut run, "lit", "1");
    let mut replay = page(&DOOM, &run.replay().unwrap().to_query());
    assert_eq!((replay.time().step, replay.steps_so_far()), (450, 10..=510));
    assert_eq!(replay.advance(70), 70);
    assert!(replay.link().to_query().contains("lit=1") && replay.opened_replay().is_some());
    set(&mut replay, "wind", "2");
    assert!(replay.opened_replay().is_none());
}

#[test]
fn after_a_jump_beyond_the_history_its_rows_can_be_had_again() {
    let mut run = page(&FOREST, "seed=1&width=30&height=30&ignition=0.01");
    (0..12_000).for_each(|_| run.step());
    let rows = |run: &Run| run.history().latest(STEPS_KEPT).cloned().collect::<Vec<_>>();
    let before = rows(&run);
    seek(&mut run, 5);
    assert_eq!(rows(&run).len(), 6);
    seek(&mut run, 12_000);
    run.fill_history();
    arrive(&mut run);
    assert!(rows(&run) == before);
}

#[test]
fn snapshots_stay_within_their_memory_and_near_the_present() {
    // Scenery's memory makes these the largest snapshots for their steps' work.
    let mut run = page(&FOREST, "seed=1&width=512&height=512&density=0&growth=0");
    let held = allocation_counter::measure(|| (0..9000).for_each(|_| run.step()));
    assert!(
        (MAX_SNAPSHOT_BYTES * 8 / 10..MAX_SNAPSHOT_BYTES).contains(&(held.bytes_max as usize)),
        "{held:?}"
    );
    run.seek(8990);
    assert!(run.time().step > 8990 - 300);
    run.seek(5000);
    assert!((2500..=5000).contains(&run.time().step));
}
