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
/// The most seconds that it takes to reach a sender's stop. A longer way there is run faster.
const LONGEST_STORY: f64 = 15.0;
/// It has fewer where that many are beyond a limit, but at least these.
const FEWEST_FRAMES: usize = 8;
/// A film that leaves frames out shows about this many a second, and if need be runs faster.
const SLOWEST: f64 = 12.0;
/// Cells × steps between reports of progress.
const REPORT_WORK: usize = 20_000_000;

/// What is to be exported. It is checked against the limits before any work is done.
pub struct Request<'s, 'a> {
    pub model: &'static Model,
    pub settings: &'s Settings,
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
    /// The seconds between two frames before any are left out, and one in how many is kept.
    period: f64,
    stride: usize,
    /// How many times as fast as the run it goes even so.
    skip: usize,
    /// At most one of these is more than 1. A run too fast to show skips steps.
    steps_a_frame: u64,
    frames_a_step: usize,
    progress: &'a dyn Fn(Phase, f64),
}

impl<'a> Film<'a> {
    /// `fastest` is the most frames a second that the format takes, and `most` its pixels in all.
    pub fn new(request: &Request<'_, 'a>, fastest: f64, most: u64) -> Self {
        let run = Run::new(request.model, request.settings.clone());
        let speed = request.settings.get(SPEED).unwrap_or(fastest);
        let steps = (speed / fastest).ceil();
        // A loop is a whole number of steps.
        let is_smoothed = run.has_scenery() && request.model.looping.is_none();
        let frames_a_step = if is_smoothed { ((SMOOTH / speed) as usize).max(1) } else { 1 };
        let story = match run.steps_of_story() {
            0 => 0.0,
            story => (story as f64 + LAST_SECONDS * speed) / steps * frames_a_step as f64,
        };
        let affordable = checked_size(&run).map_or(0, |size| most / size.area() as u64);
        let (period, chosen) = (steps / speed / frames_a_step as f64, request.settings.get(FRAMES));
        let longest =
            (LONGEST_STORY / period).min(affordable.min(MAX_FRAMES as u64) as f64).max(1.0);
        let skip = if run.stop().is_some() && chosen.is_none() {
            (story / longest).ceil().max(1.0)
        } else {
            1.0
        };
        let auto = ((story / skip).min(affordable as f64) as usize).clamp(USUAL_FRAMES, MAX_FRAMES);
        Self {
            run,
            most,
            frames: chosen.unwrap_or(auto),
            period,
            skip: skip as usize,
            stride: 1,
            steps_a_frame: steps as u64,
            frames_a_step,
            progress: request.progress,
        }
    }

    /// What `check` gives. If nobody chose how many frames there are, they are cut until it passes.
    pub fn shorten_for<T>(&mut self, check: fn(&Self) -> Result<T, Error>) -> Result<T, Error> {
        while check(self).is_err() && self.can_lose_frames() {
            self.frames -= 1;
        }
        check(self)
    }

    fn can_lose_frames(&self) -> bool {
        self.frames > FEWEST_FRAMES && self.run.settings().get(FRAMES).is_none()
    }

    /// The size of a frame, once all of them together are within the format's limit.
    pub fn checked_frame(&mut self) -> Result<Size, Error> {
        self.shorten_for(|&Self { ref run, frames, most, .. }| {
            let size = checked_size(run)?;
            let fits = frames as u64 * size.area() as u64 <= most;
            fits.then_some(size).ok_or(Error::TooLong { frames, size, most })
        })
    }

    /// Keeps one frame in `stride`, unless they were chosen or are a loop's, and at least a few.
    pub fn thinned(self, stride: usize) -> Self {
        let loops = self.run.model().looping.is_some() && self.run.steps_of_story() == 0;
        let most = if loops || !self.can_lose_frames() { 1 } else { self.frames / FEWEST_FRAMES };
        let stride = stride.min(most);
        Self { frames: self.frames.div_ceil(stride), stride, ..self }
    }

    /// The longest stride at which it still runs at its own speed.
    pub fn smooth_stride(&self) -> usize {
        ((1.01 / SLOWEST / self.period) as usize).max(1)
    }

    pub fn seconds_a_frame(&self) -> f64 {
        self.period * self.stride.min(self.smooth_stride()) as f64
    }

    /// How many times as fast as the run it goes.
    pub fn speed_up(&self) -> f64 {
        self.period * (self.stride * self.skip) as f64 / self.seconds_a_frame()
    }

    /// Each frame's delay in whole ticks. Rounding the times, not the delays, keeps the speed.
    pub fn delays(&self, ticks_a_second: u16) -> impl Fn(usize) -> u16 + use<> {
        let seconds_a_frame = self.seconds_a_frame();
        let shown_at = move |frame: usize| {
            (frame as f64 * seconds_a_frame * f64::from(ticks_a_second)).round()
        };
        move |nth| (shown_at(nth + 1) - shown_at(nth)) as u16
    }

    /// Shows `each` the frames, as a loop if the run can make one.
    pub fn play(mut self, each: impl FnMut(usize, Shot) -> Result<(), Error>) -> Result<(), Error> {
        let (run, progress) = (&mut self.run, self.progress);
        run_on(run, 0, progress);
        if self.frames > 1 {
            // A loop closes a period or two after the flames have climbed the grid.
            let period = self.frames as u64 * self.steps_a_frame;
            let likely = (run.size().height as u64 + 2 * period) as f64;
            let batch = (REPORT_WORK / run.size().area()).max(1) as u64;
            run.enter_loop(period, &|steps| {
                if steps.is_multiple_of(batch) {
                    progress(Phase::Looping, (steps as f64 / likely).min(1.0));
                }
            });
        }
        let all = 0..self.frames;
        self.show(all, each)
    }

    /// Shows `each` only these frames, which are in order.
    pub fn show(
        mut self,
        frames: impl Iterator<Item = usize>,
        mut each: impl FnMut(usize, Shot) -> Result<(), Error>,
    ) -> Result<(), Error> {
        run_on(&mut self.run, 0, &|_, _| {});
        let first = self.run.time().step;
        for frame in frames {
            let (tick, ticks) = (frame * self.stride * self.skip, self.frames_a_step);
            let step = first + tick.div_ceil(ticks) as u64 * self.steps_a_frame;
            (self.run.time().step..step).for_each(|_| self.run.step());
            let lag = (tick.next_multiple_of(ticks) - tick) as f32 / ticks as f32;
            each(frame, Shot::of(&self.run, lag)?)?;
            (self.progress)(Phase::Drawing, (frame + 1) as f64 / self.frames as f64);
        }
        Ok(())
    }
}
