//! The frames of a link's run.

use sim::geometry::Size;
use sim::settings::Settings;
use sim::settings::common::{FRAMES, MAX_FRAMES, SPEED};
use sim::{Model, Run};

use super::error::Error;
use super::shot::{Shot, checked_size};

/// A GIF cannot show more frames a second. A sheet has the same frames.
pub const FASTEST_GIF: f64 = 50.0;
/// Slow scenery gets frames between its steps, up to about this many a second.
const SMOOTH: f64 = 25.0;
/// With `frames=auto`, there are this many, or enough to go on this long after a replay or a title.
const USUAL_FRAMES: usize = 60;
const LAST_SECONDS: f64 = 2.0;
/// Cells × steps between reports of progress.
const REPORT_WORK: usize = 20_000_000;

/// What is to be exported. It is checked against the limits before any work is done.
pub struct Request<'a> {
    pub model: &'static Model,
    pub settings: &'a Settings,
    /// Told what share of each phase is done.
    pub progress: &'a dyn Fn(Phase, f64),
}

/// The parts of an export, in order.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    WarmingUp,
    Looping,
    Drawing,
}

/// Brings a run to its first picture, or `steps` after it.
pub fn run_on(run: &mut Run, steps: u64, progress: &dyn Fn(Phase, f64)) {
    let goal = run.position() + steps;
    let batch = (REPORT_WORK / run.size().area()).max(1) as u64;
    while run.is_warming_up() || run.time().step < goal {
        match run.is_warming_up() {
            true => _ = run.advance(batch as u32),
            false => (0..batch.min(goal - run.time().step)).for_each(|_| run.step()),
        }
        progress(Phase::WarmingUp, run.time().step as f64 / goal.max(1) as f64);
    }
}

pub(super) struct Film<'a> {
    /// It has not yet warmed up.
    pub run: Run,
    pub frames: usize,
    most: u64,
    pub seconds_a_frame: f64,
    /// At most one of these is more than 1. A run too fast to show skips steps.
    steps_a_frame: u64,
    frames_a_step: usize,
    progress: &'a dyn Fn(Phase, f64),
}

impl<'a> Film<'a> {
    /// `fastest` is the most frames a second that the format takes, and `most` its pixels in all.
    pub fn new(request: &Request<'a>, fastest: f64, most: u64) -> Self {
        let run = Run::new(request.model, request.settings.clone());
        let speed = request.settings.get(SPEED).unwrap_or(fastest);
        let steps = (speed / fastest).ceil();
        let frames_a_step = if run.has_scenery() { ((SMOOTH / speed) as usize).max(1) } else { 1 };
        let story = match run.steps_of_story() {
            0 => 0.0,
            story => (story as f64 + LAST_SECONDS * speed) / steps * frames_a_step as f64,
        };
        let affordable =
            checked_size(&run, Size::new(1, 1)).map_or(0, |size| most / size.area() as u64);
        let auto = (story.min(affordable as f64) as usize).clamp(USUAL_FRAMES, MAX_FRAMES);
        Self {
            run,
            most,
            frames: request.settings.get(FRAMES).unwrap_or(auto),
            seconds_a_frame: steps / speed / frames_a_step as f64,
            steps_a_frame: steps as u64,
            frames_a_step,
            progress: request.progress,
        }
    }

    /// The size of a frame, if all of them together are within the format's limit.
    pub fn checked_frame(&self) -> Result<Size, Error> {
        let (size, frames, most) =
            (checked_size(&self.run, Size::new(1, 1))?, self.frames, self.most);
        if frames as u64 * size.area() as u64 > most {
            return Err(Error::TooLong { frames, size, most });
        }
        Ok(size)
    }

    /// Each frame's delay in whole ticks. Rounding the times, not the delays, keeps the speed.
    pub fn delays(&self, ticks_a_second: u16) -> impl Fn(usize) -> u16 + use<> {
        let seconds_a_frame = self.seconds_a_frame;
        let shown_at = move |frame: usize| {
            (frame as f64 * seconds_a_frame * f64::from(ticks_a_second)).round()
        };
        move |nth| (shown_at(nth + 1) - shown_at(nth)) as u16
    }

    /// Shows `each` the frames, as a loop if the run can make one.
    pub fn play(self, mut each: impl FnMut(usize, Shot) -> Result<(), Error>) -> Result<(), Error> {
        let mut run = self.run;
        run_on(&mut run, 0, self.progress);
        if self.frames > 1 {
            // A loop closes a period or two after the flames have climbed the grid.
            let period = self.frames as u64 * self.steps_a_frame;
            let likely = (run.size().height as u64 + 2 * period) as f64;
            let batch = (REPORT_WORK / run.size().area()).max(1) as u64;
            run.enter_loop(period, &|steps| {
                if steps.is_multiple_of(batch) {
                    (self.progress)(Phase::Looping, (steps as f64 / likely).min(1.0));
                }
            });
        }
        for frame in 0..self.frames {
            let frames_behind = frame.next_multiple_of(self.frames_a_step) - frame;
            each(frame, Shot::of(&run, frames_behind as f32 / self.frames_a_step as f32)?)?;
            if frames_behind == 0 {
                (0..self.steps_a_frame).for_each(|_| run.step());
            }
            (self.progress)(Phase::Drawing, (frame + 1) as f64 / self.frames as f64);
        }
        Ok(())
    }
}
