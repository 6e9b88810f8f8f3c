//! A fire to fight with limited supplies, until the rain.
//!
//! A challenge is a script of cues that the fire follows by itself. A `puzzle` adds its land and a
//! `solution`. It is one of the `lessons`, or is found by the `daily` search under a `forecast`. A
//! teacher's `own` has the link's land, and `answers` marks the links that are handed in.

pub mod answers;
mod cut;
mod daily;
pub mod date;
mod forecast;
mod lessons;
pub mod own;
mod puzzle;
mod score;
mod solution;

use super::settings::{
    BRIEF, CELL, CHALLENGE, DROPS, LINE, RAIN, SET_UP, SOLUTION, SPOTTING, WIND_TO,
    WildfireSettings,
};
use super::state::STEPS_A_MINUTE;
pub use super::tools::{Refusal, Supplies};
use super::weather::Weather;
use crate::edits::{Action, Edit, Edits, Segment};
use crate::settings::{Value, Values};
use forecast::Forecast;
pub use lessons::Lesson;
pub(super) use puzzle::Maker;
use puzzle::{Puzzle, Trial};
pub use score::Score;

/// The minute at which rain ends a lesson or a day's puzzle.
pub(super) const USUAL_RAIN: f64 = 150.0;
/// Seeds below this are no dates.
pub const PUZZLES: u32 = 1_000_000;

crate::choice! {
    pub enum ChallengeName {
        None = ("none", "None"),
        Uphill = ("uphill", "Uphill"),
        Shift = ("shift", "Wind shift"),
        Embers = ("embers", "Embers"),
        Daily = ("daily", "Today’s fire"),
        Own = ("own", "Your own"),
    }
}

impl ChallengeName {
    pub fn lesson(self) -> Option<&'static Lesson> {
        match self {
            Self::Uphill => Some(&lessons::UPHILL),
            Self::Shift => Some(&lessons::SHIFT),
            Self::Embers => Some(&lessons::EMBERS),
            Self::None | Self::Daily | Self::Own => None,
        }
    }

    /// Whether it has a land of its own making, and a solution.
    pub fn is_puzzle(self) -> bool {
        !matches!(self, Self::None | Self::Own)
    }
}

/// Something that a challenge does to its fire.
#[derive(Clone, Copy)]
pub(super) enum Cue {
    Stroke(Segment),
    /// With its `spotting`.
    Weather(Weather, f32),
    /// Strokes before this are free.
    Supplies(Supplies),
    Rain,
}

#[derive(Clone)]
pub(super) struct Challenge {
    /// Each with its step, in order. The last is the rain.
    cues: Vec<(u64, Cue)>,
    /// What the solution leaves of the supplies.
    pub par: Option<Supplies>,
    pub plays_solution: bool,
    first_step: u64,
}

impl Challenge {
    /// A puzzle's has no supplies until it is given the puzzle.
    pub fn of(settings: &WildfireSettings, first_step: u64) -> Option<Self> {
        let name = Some(settings.get(CHALLENGE)).filter(|&name| name != ChallengeName::None)?;
        let rain = ((rain(settings) * f64::from(STEPS_A_MINUTE)).ceil() as u64).max(first_step);
        let mut in_force = settings.clone();
        let cue = |Edit { after, action }| match action {
            Action::Stroke(segment) => (after, Cue::Stroke(segment)),
            Action::Set(name, value) => {
                in_force.replace(name, value);
                (after, Cue::Weather(in_force.weather(), in_force.get(SPOTTING) as f32))
            }
        };
        let script = script(settings).into_iter().filter(|edit| edit.after < rain);
        let cues = script.map(cue).chain([(rain, Cue::Rain)]).collect();
        let plays_solution = name.is_puzzle() && settings.get(SOLUTION);
        let mut challenge = Self { cues, par: None, plays_solution, first_step };
        if name == ChallengeName::Own {
            // A hair is added, or 0.3 m of line would make two cells of 0.1 m.
            let line = (settings.get(LINE) / settings.get(CELL) + 1e-9) as u32;
            challenge
                .add([(first_step, Cue::Supplies(Supplies { line, drops: settings.get(DROPS) }))]);
        }
        Some(challenge)
    }

    pub fn take_up(&mut self, Puzzle { supplies, solution, .. }: &Puzzle) {
        self.add([(self.first_step, Cue::Supplies(*supplies))]);
        let Some(solution) = solution else { return };
        self.par = Some(supplies.without(solution.cost));
        if self.plays_solution {
            self.add(solution.cues.iter().copied());
        }
    }

    /// They follow any others of their step.
    fn add(&mut self, cues: impl IntoIterator<Item = (u64, Cue)>) {
        for (step, cue) in cues {
            self.cues.insert(self.cues.partition_point(|other| other.0 <= step), (step, cue));
        }
    }

    pub fn cues_at(&self, step: u64) -> &[(u64, Cue)] {
        let rest = &self.cues[self.cues.partition_point(|cue| cue.0 < step)..];
        &rest[..rest.partition_point(|cue| cue.0 == step)]
    }

    fn last_step(&self) -> u64 {
        self.cues.last().map_or(0, |cue| cue.0)
    }
}

/// The minute at which it rains.
pub fn rain(values: &Values) -> f64 {
    if CHALLENGE.read(values) == ChallengeName::Own { RAIN.read(values) } else { USUAL_RAIN }
}

/// The edits that a challenge makes by itself, counted from step 0.
pub(super) fn script(values: &Values) -> Vec<Edit> {
    let shift = match CHALLENGE.read(values) {
        ChallengeName::Own => {
            return Edits::unpack(&SET_UP.read(values), values.schema()).unwrap_or_default().list;
        }
        ChallengeName::Daily => Forecast::of(values.seed()).shift,
        other => other.lesson().and_then(|lesson| lesson.shift),
    };
    let turn = |(minute, wind_to): (u32, u32)| Edit {
        after: u64::from(minute) * STEPS_A_MINUTE as u64,
        action: Action::Set(WIND_TO.name(), Value::Number(wind_to.into())),
    };
    shift.map(turn).into_iter().collect()
}

/// The query of the settings that a challenge decides.
pub(super) fn fixed(values: &Values) -> String {
    const PLAIN: &str = "wind-at=flames&canopy-cover=0&fire-at=&ground=&land-seed=auto";
    match (CHALLENGE.read(values), CHALLENGE.read(values).lesson()) {
        (ChallengeName::Daily, _) => [&Forecast::of(values.seed()).query(), PLAIN].join("&"),
        (_, Some(lesson)) => [lessons::COMMON, lesson.fixed, PLAIN].join("&"),
        _ => String::new(),
    }
}

pub fn title(values: &Values) -> String {
    match (CHALLENGE.read(values), date::Date::of_seed(values.seed())) {
        (ChallengeName::Daily, Some(date)) => format!("The fire of {date}"),
        (ChallengeName::Daily, None) => format!("Puzzle {}", values.seed()),
        (other, _) => other.lesson().map_or("Challenge", |lesson| lesson.title).into(),
    }
}

/// The task, in one sentence.
pub fn briefing(values: &Values) -> String {
    match CHALLENGE.read(values) {
        ChallengeName::Daily => {
            format!("Save every house: {}.", Forecast::of(values.seed()).warning())
        }
        ChallengeName::Own if BRIEF.read(values).is_empty() => {
            "Save every house until the rain comes.".into()
        }
        ChallengeName::Own => BRIEF.read(values),
        other => other.lesson().map_or("", |lesson| lesson.briefing).into(),
    }
}
