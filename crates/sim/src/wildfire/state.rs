//! One wildfire: its front, the weather that drives it, and what it has done so far.

use std::ops::Range;
use std::sync::Arc;

use super::behaviour::{Behaviour, length};
use super::challenge::{Challenge, Cue, Maker, Refusal, Score, Supplies};
use super::cover::{Canopy, Cover};
use super::embers;
use super::first_fires;
use super::front::{Front, Plot};
use super::land::Land;
use super::settings::{CHALLENGE, CREW, SPOTTING, WildfireScope, WildfireSettings};
use super::site::Site;
use super::tools::{Tools, can_treat, needs_water};
use super::weather::Weather;
use crate::capability::Raster;
use crate::geometry::{Point, Stroke};
use crate::live::{Across, across};
use crate::{Brush, Measures, Simulation, Time};

pub const STEPS_A_MINUTE: f32 = 6.0;

#[derive(Clone)]
pub struct Wildfire {
    pub(super) front: Front,
    pending: Option<Pending>,
    weather: Weather,
    spotting: f32,
    /// The seed of the embers.
    luck: u32,
    tools: Tools,
    crew: u32,
    challenge: Option<Arc<Challenge>>,
    /// It stands from the step at which the fire was first out.
    final_score: Option<Score>,
    burned: u32,
    crowned: u32,
    houses_lost: u32,
    tallest_flame: f32,
    /// The minute at which the latest cell caught.
    last_caught: f32,
}

/// The land and the first fires, while they are still to come.
#[derive(Clone)]
enum Pending {
    Land(Box<Site>),
    Puzzle(Box<Maker>),
}

/// What a fire has come to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Summary {
    pub hectares: f64,
    pub houses_lost: u32,
    pub houses: u32,
    pub minutes: f64,
    /// In metres.
    pub tallest_flame: f64,
}

/// What can be said of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub cover: Cover,
    pub canopy: Canopy,
    /// Ground that has dried again is untouched.
    pub plot: Plot,
    pub has_house: bool,
    /// In metres, and as a rise over a run.
    pub height: f32,
    pub slope: f32,
    /// What the head of a fire would do here in the present weather, if it can burn.
    pub fire: Option<Behaviour>,
}

impl Wildfire {
    pub fn land(&self) -> &Land {
        self.front.land()
    }

    /// In reading order.
    pub fn plots(&self) -> &[Plot] {
        &self.front.plots
    }

    pub fn weather(&self) -> Weather {
        self.weather
    }

    pub fn has_embers(&self) -> bool {
        self.spotting > 0.0
    }

    pub fn minutes(&self) -> f32 {
        self.front.now
    }

    pub fn supplies(&self) -> Option<Supplies> {
        self.tools.supplies.map(|[left, _]| left)
    }

    /// What each of the crew may spend.
    pub fn share(&self) -> Option<Supplies> {
        let [_, Supplies { line, drops }] = self.tools.supplies?;
        Some(Supplies { line: line.div_ceil(self.crew), drops: drops.div_ceil(self.crew) })
    }

    /// Whether a firebreak would clear this cell.
    pub fn can_cut(&self, [x, y]: [i16; 2]) -> bool {
        let at = self.front.beside([0, 0], [x.into(), y.into()]);
        at.is_some_and(|at| can_treat(&self.front, at) && !self.front.is_in_town(at))
    }

    /// Whether a drop here would wet anything new.
    pub fn needs_water(&self, at: Point) -> bool {
        needs_water(&self.front, at)
    }

    /// With its minute.
    pub fn refusal(&self) -> Option<(Refusal, f32)> {
        self.tools.refusal
    }

    /// Only a challenge has one.
    pub fn score_so_far(&self) -> Option<Score> {
        let ([left, given], Summary { houses, houses_lost, hectares, .. }) =
            (self.tools.supplies?, self.summary());
        let (saved, used, cell) =
            (houses - houses_lost, given.without(left), self.land().plan.cell);
        self.final_score.or(Some(Score { saved, houses, left, used, cell, hectares }))
    }

    /// The same, once its fire is out.
    pub fn score(&self) -> Option<Score> {
        self.score_so_far().filter(|_| self.final_score.is_some() || self.is_out())
    }

    /// The supplies that a puzzle's own solution leaves.
    pub fn par(&self) -> Option<Supplies> {
        self.challenge.as_ref()?.par
    }

    /// Each one's cell, and the minute at which it caught.
    pub fn lost_houses(&self) -> impl Iterator<Item = (usize, f32)> {
        let houses = self.land().houses.iter().map(|&at| at as usize);
        houses.filter_map(|at| Some((at, self.plots()[at].burned_at()?)))
    }

    pub fn is_out(&self) -> bool {
        self.front.entries.is_empty()
    }

    pub fn summary(&self) -> Summary {
        Summary {
            hectares: rounded(self.land().hectares(self.burned)),
            houses_lost: self.houses_lost,
            houses: self.land().houses.len() as u32,
            minutes: rounded(if self.is_out() { self.last_caught } else { self.front.now }.into()),
            tallest_flame: rounded(self.tallest_flame.into()),
        }
    }

    pub fn crowned_hectares(&self) -> f64 {
        self.land().hectares(self.crowned)
    }

    /// The hectares burned by each of `points` even times, from the start to the summary's.
    pub fn burned_curve(&self, points: usize) -> Vec<f64> {
        let (mut caught, end) = (vec![0; points], self.summary().minutes as f32);
        for plot in self.plots() {
            if let Plot::Burned { at, .. } = *plot {
                caught[((at / end * (points - 1) as f32).ceil() as usize).min(points - 1)] += 1;
            }
        }
        let so_far = |sum: &mut u32, cells: u32| {
            *sum += cells;
            Some(self.land().hectares(*sum))
        };
        caught.into_iter().scan(0, so_far).collect()
    }

    /// A blaze is a front of three-metre flames, half way round the land.
    pub(super) fn burning(&self) -> Across {
        let size = self.land().size();
        let flames = self.front.edge().map(|(at, fire)| (at % size.width, fire.flame));
        across(size, 3.0 * (size.width + size.height) as f32, flames)
    }

    /// The fiercest burning cell is the one on the fire's edge whose head would have the longest flames,
    /// or else the fastest crown fire.
    pub(super) fn measure(&self) -> Measures {
        let burning = self.front.edge().map(|(_, fire)| fire);
        let rank = |fire: &Behaviour| (fire.crown.map(|_| fire.head_rate()), fire.flame);
        let fiercest =
            burning.reduce(|most, fire| if rank(&fire) > rank(&most) { fire } else { most });
        let (rate, flame) = fiercest.map_or((0.0, 0.0), |fire| (fire.head_rate(), fire.flame));
        let hectares = self.land().hectares(self.burned);
        [self.front.now.into(), hectares, self.houses_lost.into(), rate.into(), flame.into()]
            .map(rounded)
    }

    pub(super) fn arrivals(&self) -> Raster {
        self.land().raster(self.plots().iter().map(|plot| plot.burned_at()).collect(), 2)
    }

    pub fn spot(&self, x: usize, y: usize) -> Option<Spot> {
        let (land, at) = (self.land(), self.front.beside([x, y], [0, 0])?);
        Some(Spot {
            cover: land.cover[at],
            canopy: land.canopy(at),
            plot: match self.plots()[at] {
                Plot::Wet { until } if until <= self.front.now => Plot::Untouched,
                plot => plot,
            },
            has_house: land.has_house(at),
            height: land.heights[at],
            slope: length(land.gradient(x, y)),
            fire: self.front.bed.behaviour([x, y]),
        })
    }

    pub(super) fn unlit(land: Arc<Land>, weather: Weather, spotting: f32) -> Self {
        Self {
            luck: land.plan.seed,
            front: Front::new(land, &weather),
            pending: None,
            weather,
            spotting,
            tools: Tools::default(),
            crew: 1,
            challenge: None,
            final_score: None,
            burned: 0,
            crowned: 0,
            houses_lost: 0,
            tallest_flame: 0.0,
            last_caught: 0.0,
        }
    }

    pub(super) fn begin(&mut self, fires: &[usize], challenge: Option<Arc<Challenge>>) {
        self.challenge = challenge;
        fires.iter().for_each(|&at| self.front.light(at, 0.0, false));
        self.burn_due();
        self.follow_challenge(0);
    }

    pub(super) fn run_on(&mut self, steps: Range<u64>) {
        steps.for_each(|step| self.step(Time { step, first_step: 0 }));
    }

    fn follow_challenge(&mut self, step: u64) {
        if let Some(challenge) = self.challenge.clone() {
            self.follow(challenge.cues_at(step));
        }
    }

    pub(super) fn follow(&mut self, cues: &[(u64, Cue)]) {
        for (_, cue) in cues {
            crate::deadline::check();
            match *cue {
                Cue::Stroke(segment) => self.use_tool(segment.brush, segment.stroke()),
                Cue::Weather(weather, spotting) => {
                    self.spotting = spotting;
                    self.set_weather(weather);
                }
                Cue::Supplies(supplies) => {
                    self.tools = Tools::rationed(supplies);
                    self.tools.provide_for(self.crew);
                }
                Cue::Rain => self.set_weather(Weather {
                    moisture: 100.0,
                    live_moisture: 300.0,
                    ..self.weather
                }),
            }
        }
        if !cues.is_empty() {
            self.settle();
            self.front.follow_weather();
        }
    }

    fn use_tool(&mut self, brush: Brush, stroke: Stroke) {
        self.tools.apply(&mut self.front, brush, stroke);
        self.burn_due();
    }

    fn burn_due(&mut self) {
        while let Some((entry, flames)) = self.front.burn_next() {
            self.burned += 1;
            self.crowned += u32::from(flames.are_in_crowns);
            // One step of a gale can cross the whole land.
            if self.burned.is_multiple_of(1024) {
                crate::deadline::check();
            }
            self.houses_lost += u32::from(self.land().has_house(entry.at as usize));
            self.tallest_flame = self.tallest_flame.max(flames.metres);
            self.last_caught = self.front.last_arrival;
            embers::throw(&mut self.front, &entry, flames, &self.weather, self.spotting, self.luck);
        }
    }

    fn set_weather(&mut self, weather: Weather) {
        if std::mem::replace(&mut self.weather, weather) != weather {
            // Earlier strokes of the same batch are settled, as they would have been one by one.
            self.settle();
            self.front.change_weather(&weather);
        }
    }
}

/// To four decimal places, which is a square metre in hectares.
fn rounded(value: f64) -> f64 {
    libm::round(value * 1e4) / 1e4
}

impl Simulation for Wildfire {
    type Scope = WildfireScope;

    fn new(settings: &WildfireSettings, time: Time) -> Self {
        let challenge = Challenge::of(settings, time.first_step);
        let pending = match challenge.as_ref().filter(|_| settings.get(CHALLENGE).is_puzzle()) {
            Some(challenge) => {
                Pending::Puzzle(Maker::new(settings, time.first_step, challenge).into())
            }
            None => Pending::Land(Site::new(settings).into()),
        };
        let sea = Land::all(settings.plan(), Cover::WATER).into();
        let mut wildfire = Self {
            pending: Some(pending),
            challenge: challenge.map(Arc::new),
            crew: settings.get(CREW),
            luck: settings.luck(),
            ..Self::unlit(sea, settings.weather(), settings.get(SPOTTING) as f32)
        };
        wildfire.prepare();
        wildfire
    }

    fn is_prepared(&self) -> bool {
        self.pending.is_none()
    }

    fn prepare(&mut self) {
        let (land, fires) = match self.pending.as_mut() {
            None => return,
            Some(Pending::Land(site)) => {
                let Some(land) = site.advance() else { return };
                (land.clone(), first_fires::places(&land, &site.settings))
            }
            Some(Pending::Puzzle(maker)) => {
                let Some(puzzle) = maker.advance() else { return };
                self.challenge.iter_mut().for_each(|it| Arc::make_mut(it).take_up(&puzzle));
                self.luck = puzzle.land.plan.seed;
                (puzzle.land.clone(), puzzle.fires.clone())
            }
        };
        (self.front.bed.land, self.pending) = (land, None);
        self.begin(&fires, self.challenge.clone());
    }

    /// A challenge keeps its own weather, whatever a link's edits say.
    fn configure(&mut self, settings: &WildfireSettings, _: &str, _: Time) {
        self.crew = settings.get(CREW);
        self.tools.provide_for(self.crew);
        if self.challenge.is_none() {
            self.spotting = settings.get(SPOTTING) as f32;
            self.set_weather(settings.weather());
        }
    }

    fn step(&mut self, time: Time) {
        self.final_score = self.score();
        self.front.run_to((time.step + 1) as f32 / STEPS_A_MINUTE);
        self.burn_due();
        self.follow_challenge(time.step + 1);
    }

    fn is_still(&self, _: Time) -> bool {
        self.is_out()
    }

    fn outcome(&self) -> String {
        if self.burned == 0 { "nothing is burning" } else { "the fire is out" }.into()
    }

    fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        if !self.challenge.as_ref().is_some_and(|challenge| challenge.plays_solution) {
            self.use_tool(brush, stroke);
        }
    }

    fn settle(&mut self) {
        self.front.drop_cut_off();
    }

    fn each_word(&self, take: &mut dyn FnMut(u64)) {
        for plot in self.plots() {
            take(match *plot {
                Plot::Untouched | Plot::Catching(_) => 0,
                Plot::Line => 1,
                Plot::Burned { at, .. } => 2 << 32 | u64::from(at.to_bits()),
                Plot::Wet { until } => 3 << 32 | u64::from(until.to_bits()),
            });
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(self.plots()) + size_of_val(&self.front.entries[..])
    }
}
