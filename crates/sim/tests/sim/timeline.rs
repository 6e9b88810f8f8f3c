//! Seeking, undo, the set-up and replays, case by case.

use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::geometry::{Point, Stroke};
use sim::history::STEPS_KEPT;
use sim::{Brush, Command, Controller, Driver, Gesture, MAX_SNAPSHOT_BYTES, Model, Run};

use crate::{arrive, settings};

const FOREST_LINK: &str = "seed=3&width=70&height=60&start=9&growth=0.03&ignition=0.001&spread=0.7";
const DOOM_LINK: &str = "seed=3&width=96&height=48&flame=0.4&source=torch";

fn page(model: &'static Model, query: &str) -> Controller {
    let mut page = Controller::new(model, settings(model, query));
    arrive(&mut page);
    page
}

fn line(from: (u32, u32), to: (u32, u32)) -> Stroke {
    let middle = |(x, y): (u32, u32)| Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
    Stroke { from: middle(from), to: middle(to), radius: 2.0 }
}

fn with(page: &Controller, name: &str, value: &str) -> sim::settings::Values {
    let mut form = page.settings();
    form.set_text(name, value).expect("the value is valid");
    form.into_values()
}

fn set(page: &mut Controller, name: &str, value: &str) {
    page.apply(Command::Set(with(page, name, value)));
}

fn draw(page: &mut Controller, brush: Brush, stroke: Stroke) {
    page.apply(Command::Stroke(brush, stroke));
    page.apply(Command::End(Gesture::Stroke));
}

fn steps(page: &mut Controller, count: u32) {
    (0..count).for_each(|_| page.apply(Command::Step));
}

fn complete(page: &mut Controller, command: Command) {
    page.apply(command);
    arrive(page);
}

fn query(page: &Controller) -> String {
    page.settings().to_query()
}

#[test]
fn the_set_up_outlasts_reset_and_a_change_of_wind_and_later_strokes_do_not() {
    let mut forest =
        page(&FOREST, "seed=1&width=40&height=20&density=1&fires=0&growth=0&ignition=0");
    draw(&mut forest, Brush::Firebreak, Stroke { radius: 1.0, ..line((20, 0), (20, 19)) });
    assert_eq!(forest.run().measure()[0], 3.0 * 20.0, "a line three cells wide");
    steps(&mut forest, 1);
    draw(&mut forest, Brush::Firebreak, line((5, 5), (5, 5)));
    set(&mut forest, "wind", "left");
    let link = query(&forest);
    complete(&mut forest, Command::Reset);
    for forest in [forest, page(&FOREST, &link)] {
        assert_eq!((forest.run().time().step, forest.run().measure()[0]), (0, 60.0));
        assert!(
            query(&forest) == link && link.contains("wind=left") && !forest.timeline().has_replay()
        );
    }
}

#[test]
fn a_drag_is_one_undo_and_a_look_is_undone_without_touching_the_future() {
    let mut forest = page(&FOREST, FOREST_LINK);
    for x in 0..50 {
        forest.apply(Command::Stroke(Brush::Firebreak, line((x, 9), (x + 1, 9))));
        forest.advance(1);
    }
    complete(&mut forest, Command::Seek(20));
    set(&mut forest, "palette", "night");
    assert_eq!((forest.timeline().steps_so_far(), forest.run().edits().len()), (9..=59, 50));
    forest.apply(Command::Undo);
    assert!(query(&forest).contains("paused=1&edits=") && forest.run().edits().len() == 50);
    complete(&mut forest, Command::Undo);
    assert!(!forest.timeline().can_undo() && forest.run().edits().is_empty());
    assert_eq!(forest.run().time().step, 20);
}

#[test]
fn a_box_that_loses_the_focus_to_a_drag_ends_only_its_own_gesture() {
    let mut fire = page(&DOOM, DOOM_LINK);
    for typed in ["H", "Hi"] {
        fire.apply(Command::Adjust("text", with(&fire, "text", typed)));
    }
    fire.apply(Command::Stroke(Brush::Ignite, line((1, 1), (1, 1))));
    fire.apply(Command::End(Gesture::Setting("text")));
    draw(&mut fire, Brush::Ignite, line((1, 1), (9, 9)));
    let edits_left = [(); 2].map(|()| {
        complete(&mut fire, Command::Undo);
        fire.run().edits().len()
    });
    assert_eq!(edits_left, [2, 0]);
}

#[test]
fn a_setting_that_changes_in_the_middle_of_a_stroke_is_undone_with_it() {
    let mut fire = page(&DOOM, DOOM_LINK);
    fire.apply(Command::Stroke(Brush::Ignite, line((1, 1), (5, 5))));
    fire.apply(Command::Adjust("wind", with(&fire, "wind", "2")));
    draw(&mut fire, Brush::Ignite, line((5, 5), (9, 9)));
    assert_eq!(fire.run().edits().len(), 3);
    complete(&mut fire, Command::Undo);
    assert!(fire.run().edits().is_empty() && !fire.timeline().can_undo());
}

#[test]
fn a_reset_pressed_twice_is_one_undo() {
    let mut forest = page(&FOREST, FOREST_LINK);
    for command in [Command::Step, Command::Reset, Command::Reset, Command::Undo] {
        forest.apply(command);
    }
    assert_eq!((forest.run().position(), forest.timeline().can_undo()), (10, false));
}

#[test]
fn a_drawing_that_is_cleared_is_gone_in_the_replay_too_and_undo_brings_it_back() {
    let mut fire = page(&DOOM, DOOM_LINK);
    draw(&mut fire, Brush::Fuel, line((10, 20), (80, 20)));
    let drawn = fire.settings().value("shape").to_string();
    assert!(!drawn.is_empty() && !query(&fire).contains("edits"));
    steps(&mut fire, 9);
    set(&mut fire, "shape", "");
    steps(&mut fire, 9);
    let mut replay = Run::new(&DOOM, fire.timeline().replay().unwrap()).warmed_up();
    (0..18).for_each(|_| replay.step());
    assert!(replay.picture() == fire.run().picture());
    fire.apply(Command::Undo);
    assert!(fire.run().is_warming_up());
    assert_eq!(fire.settings().value("shape").to_string(), drawn, "even before the run is there");
}

#[test]
fn a_replay_opens_two_seconds_before_its_first_edit_and_wakes_a_still_fire() {
    let mut fire = page(&DOOM, "seed=1&width=20&height=20&start=10&lit=0&speed=30&paused=1");
    steps(&mut fire, 500);
    set(&mut fire, "lit", "1");
    let mut replay = page(&DOOM, &fire.timeline().replay().unwrap().to_query());
    assert_eq!((replay.run().time().step, replay.timeline().steps_so_far()), (450, 10..=510));
    assert_eq!((replay.is_paused(), replay.advance(70)), (false, 70));
    assert!(query(&replay).contains("lit=1") && replay.opened_replay().is_some());
    set(&mut replay, "wind", "2");
    assert!(replay.opened_replay().is_none());
}

#[test]
fn a_shared_moment_opens_on_its_picture_and_a_replay_reaches_its_senders_stop() {
    let mut sender = page(&FOREST, FOREST_LINK);
    steps(&mut sender, 100);
    let watched = page(&FOREST, &sender.timeline().replay_from(109).unwrap().to_query());
    assert!(watched.run().picture() == sender.run().picture(), "even with no edit");
    draw(&mut sender, Brush::Firebreak, line((10, 5), (10, 50)));
    steps(&mut sender, 30);
    set(&mut sender, "wind", "left");
    steps(&mut sender, 200);
    let present = page(&FOREST, &sender.timeline().replay_from(339).unwrap().to_query());
    assert!(present.run().picture() == sender.run().picture());
    assert_eq!(present.timeline().steps_so_far(), 9..=339);

    let link = sender.timeline().replay_to(339).unwrap().to_query();
    let mut friend = page(&FOREST, &link);
    // Two seconds are 40 steps.
    assert_eq!((friend.run().position(), friend.timeline().senders_stop()), (69, Some(339)));
    assert_eq!(friend.timeline().replay_to(70).unwrap().to_query(), link, "passed on at once");
    assert_eq!(friend.run().steps_of_story(), 270);
    complete(&mut friend, Command::Seek(u64::MAX));
    assert!(friend.run().picture() == sender.run().picture());
    set(&mut friend, "wind", "up");
    assert_eq!(friend.timeline().senders_stop(), None);
}

#[test]
fn a_logo_keeps_what_was_erased_wherever_it_goes_even_while_a_seek_is_under_way() {
    let mut shape = sim::doom::shape::Shape::default();
    shape.logo = sim::doom::shape::Bitmap::from_fn(sim::geometry::Size::new(20, 20), |_, _| true);
    let link = "seed=1&width=100&height=100&source=none&start=0&palette=000-000-000-0f0&blend=0";
    let mut fire = page(&DOOM, &format!("{link}&logo-size=0.2&shape={}", shape.pack().text));
    let burns = |fire: &Controller, [x, y]: [usize; 2]| fire.run().picture()[100 * y + x][1] == 255;
    draw(&mut fire, Brush::Erase, line((50, 50), (50, 50)));
    set(&mut fire, "logo-x", "0.2");
    assert_eq!([[14, 50], [20, 50]].map(|cell| burns(&fire, cell)), [true, false]);
    steps(&mut fire, 20);
    let settings = query(&fire);
    complete(&mut fire, Command::Seek(0));
    fire.apply(Command::Seek(20));
    assert!(fire.run().is_warming_up());
    assert_eq!(query(&fire), settings);
}

#[test]
fn the_history_keeps_the_latest_steps_and_marks_edits() {
    let mut forest = page(&FOREST, "width=16&height=16&start=10500");
    for (name, value) in [("palette", "night"), ("growth", "0.5")] {
        set(&mut forest, name, value);
        steps(&mut forest, 1);
    }
    let history = forest.timeline().history();
    assert_eq!(history.latest(usize::MAX).count(), STEPS_KEPT);
    let last: Vec<_> = history.latest(2).map(|row| (row.step, row.edited)).collect();
    assert_eq!(last, [(10501, false), (10502, true)]);
}

#[test]
fn after_a_jump_beyond_the_history_its_rows_can_be_had_again() {
    let mut forest = page(&FOREST, "seed=1&width=30&height=30&ignition=0.01");
    steps(&mut forest, 12_000);
    let rows = |page: &Controller| {
        page.timeline().history().latest(STEPS_KEPT).cloned().collect::<Vec<_>>()
    };
    let before = rows(&forest);
    complete(&mut forest, Command::Seek(5));
    assert_eq!(rows(&forest).len(), 6);
    complete(&mut forest, Command::Seek(12_000));
    complete(&mut forest, Command::FillHistory);
    assert!(rows(&forest) == before);
}

#[test]
fn snapshots_stay_within_their_memory_and_near_the_present() {
    // Scenery's memory makes these the largest snapshots for their steps' work.
    let mut forest = page(&FOREST, "seed=1&width=512&height=512&density=0&growth=0");
    let held = allocation_counter::measure(|| steps(&mut forest, 9000));
    assert!(
        (MAX_SNAPSHOT_BYTES * 8 / 10..MAX_SNAPSHOT_BYTES).contains(&(held.bytes_max as usize)),
        "{held:?}"
    );
    forest.apply(Command::Seek(8990));
    assert!(forest.run().time().step > 8990 - 300);
    forest.apply(Command::Seek(5000));
    assert!((2500..=5000).contains(&forest.run().time().step));
}
