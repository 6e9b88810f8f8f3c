//! A challenge that is made here, and so comes with a solution: a lesson, or a day's.

use std::sync::{Arc, Mutex, PoisonError};

use super::daily::Search;
use super::forecast::Forecast;
use super::lessons::Lesson;
use super::solution::Solution;
use super::{Challenge, Supplies};
use crate::wildfire::Wildfire;
use crate::wildfire::land::{Land, Plan};
use crate::wildfire::landscape::Survey;
use crate::wildfire::settings::{CHALLENGE, SPOTTING, WildfireSettings};
use crate::wildfire::weather::Weather;

pub struct Puzzle {
    pub land: Arc<Land>,
    /// The cells that are lit at step 0.
    pub fires: Vec<usize>,
    pub supplies: Supplies,
    pub solution: Option<Solution>,
}

/// All of a challenge but its land and its fires, for trying those out.
#[derive(Clone)]
pub struct Trial {
    pub plan: Plan,
    pub weather: Weather,
    pub first_step: u64,
    pub spotting: f32,
    challenge: Arc<Challenge>,
}

impl Trial {
    /// The fire at its first picture.
    pub fn first_picture(&self, land: Arc<Land>, fires: &[usize]) -> Wildfire {
        let mut fire = Wildfire::unlit(land, self.weather, self.spotting);
        fire.begin(fires, Some(self.challenge.clone()));
        fire.run_on(0..self.first_step);
        fire
    }

    /// What that comes to if nobody fights it.
    pub fn unchecked(&self, at_first: &Wildfire) -> Wildfire {
        let mut fire = at_first.clone();
        fire.run_on(self.first_step..self.challenge.last_step());
        fire
    }

    fn of_lesson(&self, lesson: &Lesson) -> Puzzle {
        let land = Arc::new(Survey::new(self.plan).finish());
        let fires = vec![self.plan.cell_at(lesson.fire)];
        let at_first = self.first_picture(land.clone(), &fires);
        let solution =
            Solution::find(&at_first, self.first_step, &self.unchecked(&at_first), lesson.supplies);
        Puzzle { land, fires, supplies: lesson.supplies, solution }
    }
}

/// Another try, a replay and a result to beat all ask for the same puzzle again.
static LATEST: Mutex<Option<(Plan, Weather, Arc<Puzzle>)>> = Mutex::new(None);

/// A puzzle that is being made.
#[derive(Clone)]
pub struct Maker {
    trial: Trial,
    lesson: Option<&'static Lesson>,
    search: Search,
}

impl Maker {
    pub fn new(settings: &WildfireSettings, first_step: u64, challenge: &Challenge) -> Self {
        let trial = Trial {
            plan: settings.plan(),
            weather: settings.weather(),
            first_step,
            spotting: settings.get(SPOTTING) as f32,
            challenge: challenge.clone().into(),
        };
        Self {
            trial,
            lesson: settings.get(CHALLENGE).lesson(),
            search: Search::new(settings.seed()),
        }
    }

    /// Does a few milliseconds of the work, and gives the puzzle once it is finished.
    pub fn advance(&mut self) -> Option<Arc<Puzzle>> {
        let Trial { plan, weather, .. } = self.trial;
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((.., known)) = latest().as_ref().filter(|it| (it.0, it.1) == (plan, weather)) {
            return Some(known.clone());
        }
        let puzzle = Arc::new(match self.lesson {
            Some(lesson) => self.trial.of_lesson(lesson),
            None => self.search.try_once(&self.trial, Forecast::of(plan.seed).fires)?,
        });
        *latest() = Some((plan, weather, puzzle.clone()));
        Some(puzzle)
    }
}
