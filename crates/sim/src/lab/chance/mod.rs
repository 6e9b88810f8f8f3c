//! The chance of burning: many fires on one land, and how often each cell burned.
//!
//! Where the link has a firebreak, each fire is burned without it too. The difference is then the
//! break's own, with none of the luck of where the fires began.

mod landmarks;
pub mod map;
pub mod settings;

use std::ops::Range;

pub use landmarks::{Landmark, MAX_TOWNS};

use super::statistics::Mean;
use super::sweep::wildfire::{MODEL, hold_land};
use super::sweep::{ending_after, run_of};
use super::{Experiment, Extent, Readings, trial_seed};
use crate::edits::Edits;
use crate::random::{Random, Stream};
use crate::settings::common::START;
use crate::settings::{Value, Values};
use crate::wildfire::settings::{
    FIRE_AT, FIRES, Fires, SCHEMA, WIND_SPEED, WIND_TO, fire_at, has_luck, has_seeded_land,
};
use crate::wildfire::{Plot, Wildfire};
use settings::{STEPS, TRIALS, WIND_SPREAD, firebreak_in, is_firebreak, set_edits};

pub static BURN_CHANCE: Experiment = Experiment {
    name: settings::NAME,
    title: "Chance of burning",
    page: &settings::PAGE,
    command: &settings::COMMAND,
    presets: settings::PRESETS,
    length: TRIALS.name(),
    unit: "fires",
    settle: |values| {
        if has_seeded_land(values) {
            hold_land(values);
        }
    },
    extent: |values| Extent::of(TRIALS.read(values), 1),
    trials: |values| {
        let study = Study::of(values);
        Box::new(move |fires| Readings { burns: study.burn(fires), ..Readings::default() })
    },
};

/// A whole number from each fire. These add up exactly, in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Total {
    sum: i64,
    squares: i64,
}

impl Total {
    fn of(value: i64) -> Self {
        Self { sum: value, squares: value * value }
    }

    fn add(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares = self.squares.saturating_add(other.squares);
    }

    pub fn mean(self, fires: u32) -> Mean {
        Mean::of_sums(fires.into(), self.sum as f64, self.squares as f64)
    }
}

/// What some fires did, or how much less they did for a firebreak.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Damage {
    /// The fires that reached each cell, and each landmark.
    pub cells: Vec<i32>,
    pub landmarks: Vec<i32>,
    pub cells_burned: Total,
    pub houses_lost: Total,
}

impl Damage {
    fn add(&mut self, other: Self) {
        for (own, more) in [(&mut self.cells, other.cells), (&mut self.landmarks, other.landmarks)]
        {
            own.resize(own.len().max(more.len()), 0);
            own.iter_mut().zip(more).for_each(|(own, more)| *own += more);
        }
        self.cells_burned.add(other.cells_burned);
        self.houses_lost.add(other.houses_lost);
    }
}

/// Its size does not grow with the number of fires.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Burns {
    pub fires: u32,
    /// With any firebreak.
    pub done: Damage,
    /// It has no counts where there is no firebreak.
    pub spared: Damage,
}

impl Burns {
    pub fn add(&mut self, later: Self) {
        self.fires += later.fires;
        self.done.add(later.done);
        self.spared.add(later.spared);
    }

    /// The fires that reached a landmark, and those that would have without the firebreak.
    pub fn reaching(&self, landmark: usize) -> [i32; 2] {
        let count = |damage: &Damage| damage.landmarks.get(landmark).copied().unwrap_or(0);
        [count(&self.done), count(&self.done) + count(&self.spared)]
    }
}

/// The fires that a link asks for.
pub struct Study {
    values: Values,
    /// The land with its firebreak, and no fire.
    pub unlit: Wildfire,
    pub landmarks: Vec<Landmark>,
    /// The cells that can burn, unless the link says where its fires begin.
    beginnings: Vec<u32>,
    /// The cells of the firebreak.
    firebreak: Vec<[i32; 2]>,
    has_other_edits: bool,
}

impl Study {
    pub fn of(values: &Values) -> Self {
        let mut bare = values.carried_to(&SCHEMA);
        [START.name(), FIRE_AT.name()].into_iter().for_each(|name| bare.reset(name));
        bare.replace(FIRES.name(), Value::Number(0.0));
        let edits = Edits::of(values).list;
        _ = set_edits(&mut bare, firebreak_in(&edits));
        let unlit = wildfire(bare);
        let (cover, size) = (&unlit.land().cover, unlit.land().size());
        let can_begin = |&at: &u32| !is_placed(values) && cover[at as usize].fuel().is_some();
        let lines = (0..size.area()).filter(|&at| unlit.plots()[at] == Plot::Line);
        Self {
            values: values.clone(),
            landmarks: landmarks::of(&unlit),
            beginnings: (0..size.area() as u32).filter(can_begin).collect(),
            firebreak: lines
                .map(|at| [at % size.width, at / size.width].map(|it| it as i32))
                .collect(),
            has_other_edits: !edits.iter().all(is_firebreak),
            unlit,
        }
    }

    /// In cells.
    pub fn firebreak_length(&self) -> usize {
        self.firebreak.len()
    }

    pub fn can_differ(&self) -> bool {
        let turns = WIND_SPREAD.read(&self.values) > 0.0 && WIND_SPEED.read(&self.values) > 0.0;
        !is_placed(&self.values) || turns || has_luck(&self.values)
    }

    /// The wildfire's settings for one fire. As a link, they open on its last step.
    pub fn fire(&self, nth: usize) -> Values {
        let (mut run, width) = (self.values.carried_to(&SCHEMA), self.unlit.land().size().width);
        run.set_seed(trial_seed(self.values.seed(), nth));
        let mut random = Random::new(run.seed(), Stream::Planting);
        if !self.beginnings.is_empty() {
            let at = self.beginnings[random.below(self.beginnings.len() as u32) as usize] as usize;
            run.replace(FIRE_AT.name(), Value::Text(format!("{}x{}", at % width, at / width)));
        }
        // In tenths of a degree, which keeps the link short.
        let [wind, spread] = [WIND_TO.read(&run), WIND_SPREAD.read(&self.values)]
            .map(|it| libm::round(10.0 * it) as u32);
        if spread > 0 {
            let turned = (3600 + wind - spread + random.below(2 * spread + 1)) % 3600;
            run.replace(WIND_TO.name(), Value::Number(f64::from(turned) / 10.0));
        }
        ending_after(run, STEPS.read(&self.values))
    }

    fn burn(&self, fires: Range<usize>) -> Burns {
        let counts = || Damage {
            cells: vec![0; self.unlit.plots().len()],
            landmarks: vec![0; self.landmarks.len()],
            ..Damage::default()
        };
        let spared = if self.firebreak.is_empty() { Damage::default() } else { counts() };
        let mut burns = Burns { fires: fires.len() as u32, done: counts(), spared };
        for nth in fires {
            let settings = self.fire(nth);
            let fire = wildfire(settings.clone());
            let [cells, houses] = self.count(&fire, &mut burns.done, 1);
            burns.done.cells_burned.add(Total::of(cells));
            burns.done.houses_lost.add(Total::of(houses));
            if self.may_have_met_firebreak(&fire) {
                let unbroken =
                    self.count(&wildfire(without_firebreak(settings)), &mut burns.spared, 1);
                self.count(&fire, &mut burns.spared, -1);
                burns.spared.cells_burned.add(Total::of(unbroken[0] - cells));
                burns.spared.houses_lost.add(Total::of(unbroken[1] - houses));
            }
        }
        burns
    }

    /// Adds `weight` to the count of all that a fire reached, and gives its cells and its houses.
    fn count(&self, fire: &Wildfire, damage: &mut Damage, weight: i32) -> [i64; 2] {
        let mut cells = 0;
        for (count, plot) in damage.cells.iter_mut().zip(fire.plots()) {
            *count += weight * i32::from(plot.is_burned());
            cells += i64::from(plot.is_burned());
        }
        for (count, landmark) in damage.landmarks.iter_mut().zip(&self.landmarks) {
            *count +=
                weight * i32::from(landmark.cells.iter().any(|&at| fire.plots()[at].is_burned()));
        }
        [cells, fire.summary().houses_lost.into()]
    }

    /// Without embers, a fire feels nothing beyond the cells next to the box that it has burned in.
    fn may_have_met_firebreak(&self, fire: &Wildfire) -> bool {
        if self.firebreak.is_empty() {
            return false;
        } else if fire.has_embers() || self.has_other_edits {
            return true;
        }
        let (width, mut low, mut high) = (fire.land().size().width, [i32::MAX; 2], [i32::MIN; 2]);
        for (at, _) in fire.plots().iter().enumerate().filter(|it| it.1.is_burned()) {
            for (axis, along) in [at % width, at / width].into_iter().enumerate() {
                (low[axis], high[axis]) =
                    (low[axis].min(along as i32 - 1), high[axis].max(along as i32 + 1));
            }
        }
        let is_near =
            |cell: &[i32; 2]| (0..2).all(|axis| (low[axis]..=high[axis]).contains(&cell[axis]));
        self.firebreak.iter().any(is_near)
    }
}

/// Whether a link says where its fires begin.
pub fn is_placed(values: &Values) -> bool {
    fire_at(values).is_some() || FIRES.read(values) == Fires::Centre
}

fn without_firebreak(mut fire: Values) -> Values {
    let Edits { opens_at, mut list, .. } = Edits::of(&fire);
    list.retain(|edit| !is_firebreak(edit));
    _ = set_edits(&mut fire, list);
    ending_after(fire, opens_at)
}

fn wildfire(settings: Values) -> Wildfire {
    run_of(&MODEL, settings).into_state().expect("the model is the wildfire")
}
