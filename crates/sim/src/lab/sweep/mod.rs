//! A sweep: runs of a model along a range of one setting, with a curve for each value of a second.

pub mod forest;
pub mod settings;
pub mod wildfire;

pub use forest::FOREST_SWEEP;
pub use wildfire::WILDFIRE_SWEEP;

use super::statistics::Mean;
use super::{Extent, Readings, Trials, trial_seed};
use crate::edits::Edits;
use crate::settings::common::{self, EDITS};
use crate::settings::{Kind, Schema, Setting, Settings, Slider, Value, Values};
use crate::{Measures, Model, Run, round};
use settings::{MEASURE, POINTS, STEPS, TRIALS, VARY};

/// The mean of each of a model's columns.
pub type Means = [Mean; 5];

/// What a sweep needs to know of its model.
pub struct Subject {
    /// Without its painter.
    pub model: &'static Model,
    /// The numbers that can vary, each with the range that is swept unless a link gives one.
    pub numbers: &'static [(Setting, [f64; 2])],
    /// Whether two trials with these settings could differ, and if not, why, in a sentence.
    pub has_luck: fn(&Values) -> bool,
    pub why_no_luck: &'static str,
}

impl Subject {
    pub fn of(sweep: &Schema) -> &'static Self {
        match sweep.name == FOREST_SWEEP.page.name {
            true => &forest::SUBJECT,
            false => &wildfire::SUBJECT,
        }
    }
}

/// The trials that a link asks for. A round has one at each *place*: each point of each curve in turn.
#[derive(Clone)]
pub struct Sweep {
    pub subject: &'static Subject,
    /// The model's own settings.
    pub run: Values,
    pub vary: &'static Setting,
    pub points: Vec<f64>,
    pub is_logarithmic: bool,
    /// The second setting, and its value on each curve.
    pub by: Option<(&'static Setting, Vec<Value>)>,
    pub rounds: usize,
    steps: u64,
}

impl PartialEq for Sweep {
    fn eq(&self, other: &Self) -> bool {
        let trials = |it: &Self| {
            (it.vary.name, it.by.clone().map(|(by, at)| (by.name, at)), it.rounds, it.steps)
        };
        (&self.run, &self.points, trials(self)) == (&other.run, &other.points, trials(other))
    }
}

impl Sweep {
    pub fn of(values: &Values) -> Self {
        let (subject, vary) = (Subject::of(values.schema()), values.setting(&VARY.read(values)));
        let ([from, to], count) = (settings::range(values), POINTS.read(values));
        let Kind::Number(range) = vary.kind else { unreachable!("only numbers can vary") };
        let is_logarithmic = matches!(range.slider, Slider::Logarithmic(_))
            && from.min(to) > 0.0
            && from.max(to) / from.min(to) > 9.999;
        // Rounded, so that a column says 0.57 and not 0.5700000000000001.
        let point = |nth: usize| {
            let share = nth as f64 / (count - 1).max(1) as f64;
            let (value, digits) = match is_logarithmic {
                true => (from * libm::pow(to / from, share), 5),
                false => (from + (to - from) * share, 7),
            };
            match nth {
                0 => from,
                _ if nth == count - 1 => to,
                _ if range.whole => libm::round(value),
                _ => round::significant(value, digits),
            }
        };
        let mut points: Vec<f64> = (0..count).map(point).collect();
        points.dedup();
        Self {
            subject,
            run: values.carried_to(subject.model.schema),
            vary,
            points,
            is_logarithmic,
            by: settings::by(values).map(|by| (by, settings::at(values, by).unwrap_or_default())),
            rounds: TRIALS.read(values),
            steps: STEPS.read(values),
        }
    }

    pub fn curves(&self) -> usize {
        self.by.as_ref().map_or(1, |(_, at)| at.len().max(1))
    }

    pub fn extent(&self) -> Extent {
        Extent::of(self.rounds, self.curves() * self.points.len())
    }

    /// The settings that the trials at a place have of their own.
    pub fn changes(&self, place: usize) -> Vec<(&'static Setting, Value)> {
        let (curve, point) = (place / self.points.len(), place % self.points.len());
        let second = self.by.as_ref().and_then(|(by, at)| Some((*by, at.get(curve)?.clone())));
        second.into_iter().chain([(self.vary, Value::Number(self.points[point]))]).collect()
    }

    pub fn seed(&self, nth: usize) -> u32 {
        trial_seed(self.run.seed(), nth)
    }

    /// Such as "Dead fuel moisture, %: 6", for each of those.
    pub fn describe(&self, place: usize) -> Vec<String> {
        let describe = |(setting, value): (&Setting, Value)| {
            format!("{}: {}", setting.label, setting.label_of(&value))
        };
        self.changes(place).into_iter().map(describe).collect()
    }

    /// The model's settings that all the trials at a place share.
    fn run_at(&self, place: usize) -> Values {
        let mut run = self.run.clone();
        for (setting, value) in self.changes(place) {
            run.replace(setting.name, value);
        }
        run
    }

    fn cells_at(&self, place: usize) -> f64 {
        common::grid(&self.run_at(place)).area() as f64
    }

    /// The model's settings for one trial. As a link, they open on its last step.
    pub fn trial(&self, nth: usize) -> Values {
        let mut run = self.run_at(nth % self.extent().round);
        run.set_seed(self.seed(nth));
        ending_after(run, self.steps)
    }

    pub fn can_differ(&self) -> bool {
        (0..self.extent().round).any(|place| (self.subject.has_luck)(&self.run_at(place)))
    }

    /// The means at each place, of trials that are given with their places.
    pub fn means(&self, trials: impl Iterator<Item = (usize, Measures)>) -> Vec<Means> {
        let mut means = vec![Means::default(); self.extent().round];
        for (place, measures) in trials {
            means[place].iter_mut().zip(measures).for_each(|(mean, measure)| mean.add(measure));
        }
        means
    }

    /// The 95% interval of a column's mean, cut to what is possible. Each of a forest's columns counts cells.
    pub fn interval(&self, mean: Mean, place: usize) -> Option<[f64; 2]> {
        let most = match self.subject.model.name() == FOREST_SWEEP.name {
            true => self.cells_at(place),
            false => f64::INFINITY,
        };
        mean.margin().map(|margin| [-margin, margin].map(|it| (mean.value + it).clamp(0.0, most)))
    }

    /// What the `measure` of `looks` makes of a trial or the means at a place: one column, times a factor.
    pub fn measure(&self, looks: &Values, place: usize) -> (usize, f64) {
        let (word, columns) = (MEASURE.read(looks).replace('-', "_"), self.subject.model.columns());
        let is_cover = word == forest::COVER;
        let column = columns.iter().position(|&it| it == if is_cover { "trees" } else { &word });
        (column.unwrap_or(0), if is_cover { 100.0 / self.cells_at(place) } else { 1.0 })
    }
}

/// The same settings as a paused replay, which opens so many steps after its first picture.
pub(super) fn ending_after(mut run: Values, steps: u64) -> Values {
    let mut list = Edits::of(&run).list;
    list.retain(|edit| edit.after <= steps);
    let edits = Edits { opens_at: steps, stop: Some(steps), list };
    run.replace(EDITS.name(), Value::Text(edits.pack().unwrap_or_default()));
    run.set_paused(true);
    run
}

/// A trial is the very run that its link opens on.
pub(super) fn run_of(model: &'static Model, trial: Values) -> Run {
    Run::new(model, Settings::assume(trial)).warmed_up()
}

fn trials(values: &Values) -> Trials {
    let sweep = Sweep::of(values);
    Box::new(move |trials| Readings {
        measures: trials
            .map(|nth| run_of(sweep.subject.model, sweep.trial(nth)).measure())
            .collect(),
        ..Readings::default()
    })
}
