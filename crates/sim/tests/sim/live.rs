//! Live input, and how much of each fire is burning.

use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::geometry::{Point, Stroke};
use sim::live::{Across, Live};
use sim::settings::common::SOUND;
use sim::wildfire::WILDFIRE;
use sim::{Brush, Controller, Driver, Model, Run, preset_settings};

use crate::{doom, settings, warmed_up};

const STEP: f32 = 1.0 / 27.0;

fn hear(run: &mut impl Driver, bands: Option<Across>, steps: u32) {
    for _ in 0..steps {
        run.feed(Live::Loudness { bands, seconds: STEP });
        run.advance(1);
    }
}

fn heats(run: &Run) -> Vec<u8> {
    let grid = crate::heat_grid(run);
    (0..grid.size().width).flat_map(|x| grid.column(x).to_vec()).collect()
}

/// The cells that show as flame, in each of so many strips from left to right.
fn flame_in<const STRIPS: usize>(run: &Run) -> [f32; STRIPS] {
    let heats = heats(run);
    let mut strips = heats.chunks(heats.len() / STRIPS);
    [(); STRIPS]
        .map(|()| strips.next().expect("a strip").iter().filter(|&&heat| heat > 4).count() as f32)
}

fn dab(x: f64, y: f64) -> Stroke {
    Stroke { from: Point::new(x, y), to: Point::new(x, y), radius: 5.0 }
}

#[test]
fn within_two_steps_a_beat_raises_swirling_flames_by_a_third_and_classic_ones_by_a_sixth() {
    for query in [
        "",
        "swirl=1",
        &(DOOM.showpiece)(Model::USUAL_STAGE),
        "swirl=1&source=logs",
        "swirl=1&source=campfire",
        "swirl=1&source=candle",
        "source=torch",
    ] {
        let mut run = doom(&format!("seed=3&{query}"));
        hear(&mut run, Some([0.0; 8]), 120);
        let [quiet] = flame_in(&run);
        hear(&mut run, Some([1.0; 8]), 2);
        let [loud] = flame_in(&run);
        let gain = if query.contains("swirl") { 1.33 } else { 1.17 };
        assert!(loud > gain * quiet, "{query}: {quiet} to {loud}");
    }
}

#[test]
fn low_notes_burn_on_the_left_and_high_ones_on_the_right() {
    for (bands, taller) in
        [([1., 1., 0., 0., 0., 0., 0., 0.], 0), ([0., 0., 0., 0., 0., 0., 1., 1.], 3)]
    {
        let mut run = doom("seed=3&swirl=1&wind=0");
        hear(&mut run, Some(bands), 120);
        let strips: [f32; 4] = flame_in(&run);
        assert!(strips[taller] > 1.6 * strips[3 - taller], "{strips:?}");
    }
}

#[test]
fn sound_stays_out_of_undo_and_the_link_whose_cells_come_back_when_it_ends() {
    for query in ["seed=3", "seed=3&swirl=1", "seed=3&swirl=1&source=torch"] {
        let mut page = Controller::new(&DOOM, settings(&DOOM, query));
        page.advance(u32::MAX);
        let (link, mut alone) = (page.settings(), doom(query));
        page.feed(Live::Flame(dab(50.0, 50.0)));
        hear(&mut page, Some([0.0, 1.0, f32::NAN, -3.0, 1e9, 0.5, f32::INFINITY, 0.2]), 40);
        alone.advance(40);
        assert_ne!(heats(page.run()), heats(&alone));
        assert!(!page.timeline().can_undo() && !page.run().is_edited());
        assert_eq!(page.settings(), link);

        hear(&mut page, None, 400);
        alone.advance(400);
        assert!(heats(page.run()) == heats(&alone), "{query}");
    }
}

/// A bar of 20 × 4 cells on a grid of 60 × 80.
fn bar(top: usize) -> Vec<u8> {
    let is_in = |at: usize| (20..40).contains(&(at % 60)) && (top..top + 4).contains(&(at / 60));
    (0..60 * 80).map(|at| 255 * u8::from(is_in(at))).collect()
}

const OVERLAY: &str =
    "seed=1&width=60&height=80&source=none&flame=0.4&swirl=1&wind=0&transparent=1";

#[test]
fn a_pages_text_burns_and_shows_through_its_flames() {
    let mut run = doom(OVERLAY);
    run.feed(Live::Text { covers: &bar(60), moved: 0 });
    run.advance(30);
    let alpha = |x: usize, y: usize| run.picture()[y * 60 + x][3];
    assert_eq!([alpha(30, 58), alpha(30, 61), alpha(30, 66), alpha(5, 58)], [255, 0, 0, 0]);
}

#[test]
fn flames_scroll_with_their_text() {
    let mut run = doom(OVERLAY);
    run.feed(Live::Text { covers: &bar(60), moved: 0 });
    run.advance(30);
    let before = run.picture();
    run.feed(Live::Text { covers: &bar(53), moved: -7 });
    assert!(run.picture()[..73 * 60] == before[7 * 60..]);
    run.feed(Live::Text { covers: &bar(60), moved: 7 });
    assert!(run.picture()[7 * 60..] == before[7 * 60..]);
}

#[test]
fn a_fire_with_nothing_to_burn_sleeps_until_it_has_something() {
    let mut run = doom(OVERLAY);
    assert!(run.is_still());
    run.feed(Live::Flame(dab(30.0, 70.0)));
    assert!((1..200).contains(&run.advance(1000)));
    run.feed(Live::Text { covers: &bar(60), moved: 0 });
    assert_eq!(run.advance(1000), 1000);
}

#[test]
fn one_thrown_flame_burns_for_a_while_where_it_fell() {
    let mut run = doom(OVERLAY);
    run.feed(Live::Flame(dab(30.0, 70.0)));
    let is_hot = |run: &Run| heats(run)[30 * 80 + 66] > 18;
    run.advance(8);
    assert!(is_hot(&run));
    run.advance(12);
    assert!(!is_hot(&run));
}

#[test]
fn each_fire_says_where_it_is_burning() {
    for (model, query) in [
        (&DOOM, "source=none&wind=0"),
        (&FOREST, "density=1&fires=0&ignition=0"),
        (&WILDFIRE, "land=plane&fires=0&towns=0"),
    ] {
        let mut run = warmed_up(model, &format!("seed=1&width=160&height=80&{query}"));
        assert_eq!(run.burning(), [0.0; 8], "{query}");
        run.stroke(Brush::Ignite, dab(130.0, 40.0));
        assert_eq!(
            run.burning().map(|it| it > 0.0),
            std::array::from_fn(|nth| nth == 6),
            "{query}"
        );
    }
}

#[test]
fn a_forests_burning_is_in_proportion_to_its_burning_trees() {
    let run = warmed_up(&FOREST, "seed=1&width=200&height=100&fires=9&start=12");
    let trees = run.measure()[2] as f32;
    // A blaze is a front twice round the forest, which is 1,200 trees.
    assert!(trees > 20.0 && (run.burning().iter().sum::<f32>() - trees / 1200.0).abs() < 1e-4);
}

#[test]
fn a_preset_leaves_the_sound_and_the_microphone_on() {
    let before = settings(&DOOM, "sound=1&listen=mic&sensitivity=0.8");
    let after = preset_settings(&DOOM, "palette=blue", &before, 1, false);
    assert_eq!(
        after.to_given_query(),
        "seed=1&palette=blue&sound=1&listen=mic&sensitivity=0.8&shape="
    );
    let before = settings(&FOREST, "sound=1");
    assert!(preset_settings(&FOREST, "wrap=1", &before, 1, false).get(SOUND));
}
