//! The defaults, the presets and the worst of sounds against WCAG's three-flashes threshold.
//!
//! A cell flashes if it makes more than three pairs of opposing changes in a second, in luminance
//! or in saturated red. Such cells changing together must cover under a quarter of any 341 × 256
//! pixels, with the grid shown 960 pixels wide.

use std::collections::VecDeque;
use std::sync::LazyLock;

use sim::colour::Pixel;
use sim::doom::DOOM;
use sim::forest::FOREST;
use sim::live::Live;
use sim::scenery::Scene;
use sim::settings::Kind;
use sim::settings::common::SPEED;
use sim::{MODELS, Model, Run};

use crate::warmed_up;

/// Each measure of a colour, scaled so that a change of 1 counts.
fn measures(pixel: Pixel) -> [f32; 2] {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|byte| ((byte as f32 / 255.0 + 0.055) / 1.055).powf(2.4))
    });
    let [red, green, blue, _] = pixel.map(|byte| LINEAR[usize::from(byte)]);
    let is_red = red >= 0.8 * (red + green + blue);
    [
        10.0 * (0.2126 * red + 0.7152 * green + 0.0722 * blue),
        if is_red { 16.0 * (red - green - blue) } else { 0.0 },
    ]
}

#[derive(Clone, Default)]
struct Watch {
    /// The furthest value since the last turn, and which way that was.
    extreme: f32,
    rising: bool,
    turns: VecDeque<usize>,
}

impl Watch {
    /// Which way the value has just turned, if that makes it flash.
    fn see(&mut self, value: f32, frame: usize, frames_a_second: usize) -> Option<bool> {
        let onward = if self.rising { value - self.extreme } else { self.extreme - value };
        if onward > 0.0 || onward <= -1.0 {
            self.extreme = value;
        }
        if onward > -1.0 {
            return None;
        }
        self.rising = !self.rising;
        self.turns.retain(|turn| turn + frames_a_second > frame);
        self.turns.push_back(frame);
        (self.turns.len() > 6).then_some(self.rising)
    }
}

fn largest_flashing_share(model: &'static Model, query: &str) -> f64 {
    largest_share_with(model, query, &|_, _, _| {})
}

/// `disturb` comes before each step, with the time and the step's length in seconds.
fn largest_share_with(
    model: &'static Model,
    query: &str,
    disturb: &dyn Fn(&mut Run, f32, f32),
) -> f64 {
    let mut run = warmed_up(model, query);
    let speed = run.settings().get(SPEED).expect("a steady speed") as usize;
    // Scenery moves between steps, and is watched at about 30 pictures a second.
    let scene =
        run.has_scenery().then(|| Scene::whole(run.size(), (960 / run.size().width).min(6)));
    let size = scene.map_or(run.size(), Scene::pixels);
    let frames_a_step = if scene.is_some() { 30_usize.div_ceil(speed) } else { 1 };
    let speed = speed * frames_a_step;
    let (across, down) = (size.width * 341 / 960, (size.width * 256 / 960).min(size.height));
    // A sample of the cells stands for them all.
    let gap = size.width.div_ceil(120);
    let cells: Vec<(usize, usize)> = (0..size.height)
        .step_by(gap)
        .flat_map(|y| (0..size.width).step_by(gap).map(move |x| (x, y)))
        .collect();
    let (mut watches, mut largest) =
        (vec![[Watch::default(), Watch::default()]; cells.len()], 0.0_f64);
    for frame in 0..3 * speed {
        if frame % frames_a_step == 0 {
            disturb(&mut run, frame as f32 / speed as f32, frames_a_step as f32 / speed as f32);
            run.step();
        }
        let lag = 1.0 - (frame % frames_a_step + 1) as f32 / frames_a_step as f32;
        let picture = match scene {
            Some(scene) => run.scenery(Scene { lag, ..scene }),
            None => run.picture(),
        };
        let mut together = [const { Vec::new() }; 4];
        for (&(x, y), watches) in cells.iter().zip(&mut watches) {
            for (nth, (watch, value)) in
                watches.iter_mut().zip(measures(picture[y * size.width + x])).enumerate()
            {
                _ = watch
                    .see(value, frame, speed)
                    .map(|rising| together[2 * nth + usize::from(rising)].push((x, y)));
            }
        }
        for (left, top) in (0..25)
            .map(|at| ((size.width - across) * (at % 5) / 4, (size.height - down) * (at / 5) / 4))
        {
            let is_inside = |(x, y): &&(usize, usize)| {
                (left..left + across).contains(x) && (top..top + down).contains(y)
            };
            let most = together
                .iter()
                .map(|cells| cells.iter().filter(is_inside).count())
                .max()
                .unwrap_or(0);
            largest = largest.max((most * gap * gap) as f64 / (across * down) as f64);
        }
    }
    largest
}

#[test]
fn no_default_or_preset_flashes() {
    for model in MODELS {
        let showpiece = (model.showpiece)(Model::USUAL_STAGE);
        let presets = model.presets.iter().map(|preset| (preset.label, preset.query));
        let views = match model.schema.find("view").map(|setting| &setting.kind) {
            Some(Kind::Choice(views)) => {
                views.iter().map(|view| format!("&view={}", view.0)).collect()
            }
            _ => vec![String::new()],
        };
        for ((label, query), view) in presets
            .chain([("default", ""), ("showpiece", &showpiece)])
            .flat_map(|link| views.iter().map(move |view| (link, view)))
        {
            let share = largest_flashing_share(
                model,
                &format!("{}{view}", query.replace("&view=scenery", "")),
            );
            println!("{} {label}{view}: {:.1}%", model.name(), 100.0 * share);
            assert!(share < 0.25, "{label}: {share}");
        }
    }
}

#[test]
fn a_forest_that_burns_all_at_once_does_flash() {
    assert!(
        largest_flashing_share(&FOREST, "density=1&growth=1&ignition=1&humidity=0&speed=30") > 0.9
    );
}

/// Silence and full loudness by turns, in every band at once or in each as its neighbours end.
fn beats(hertz: f32, is_staggered: bool, time: f32) -> [f32; 8] {
    let late = |band: usize| if is_staggered { 0.5 * (band % 2) as f32 } else { 0.0 };
    std::array::from_fn(|band| f32::from((time * hertz + late(band)).fract() < 0.4))
}

const TALL_FIRES: [&str; 8] = [
    "",
    "flame=1.35&wind=0",
    "flame=2&wind=0&palette=ember",
    "flame=1.1&wind=0&swirl=0.3",
    "flame=3&wind=0",
    "width=240&height=135&flame=1.3&swirl=1&palette=ghost",
    "width=240&height=135&flame=0.9&swirl=1&speed=60&palette=ember",
    "width=160&height=90&flame=0.9&swirl=1&palette=ember&view=scenery",
];

#[test]
fn no_sound_makes_the_flames_flash() {
    let presets = DOOM.presets.iter().filter(|it| it.label != "Full HD").map(|it| it.query);
    for query in TALL_FIRES.into_iter().chain(presets) {
        let rhythms = [1.0, 2.0, 3.5, 7.0, 13.5].map(|hertz| (hertz, false));
        for (hertz, is_staggered) in rhythms.into_iter().chain([(3.5, true)]) {
            let share = largest_share_with(&DOOM, query, &|run, time, seconds| {
                run.feed(Live::Loudness { bands: Some(beats(hertz, is_staggered, time)), seconds });
            });
            println!("{query} at {hertz} Hz: {:.1}%", 100.0 * share);
            assert!(share < 0.25, "{query} at {hertz} Hz: {share}");
        }
    }
}

#[test]
fn the_same_sound_would_flash_if_the_flames_followed_it_at_once() {
    let share = largest_share_with(&DOOM, TALL_FIRES[5], &|run, time, _| {
        run.feed(Live::Loudness { bands: Some(beats(4.5, false, time)), seconds: 10.0 });
    });
    assert!(share > 0.25, "{share}");
}
