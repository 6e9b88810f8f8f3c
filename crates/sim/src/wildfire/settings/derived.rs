//! What follows from a wildfire's settings: its land, its weather, and whether its seed matters.

use std::sync::Arc;

use super::{
    CANOPY_BASE, CANOPY_COVER, CANOPY_DENSITY, CANOPY_HEIGHT, CELL, CHALLENGE, FIRE_AT, FIRES,
    FUEL, Fires, GROUND, LAND, LAND_SEED, LIVE_MOISTURE, MOISTURE, SLOPE, SPOTTING, TOWNS, WIND_AT,
    WIND_SPEED, WIND_TO, WildfireSettings,
};
use crate::edits::Action;
use crate::settings::{Value, Values};
use crate::wildfire::STEPS_A_MINUTE;
use crate::wildfire::challenge::{self, ChallengeName};
use crate::wildfire::cover::Canopy;
use crate::wildfire::land::{Plan, Terrain};
use crate::wildfire::real::{self, RealLand};
use crate::wildfire::weather::Weather;

/// The name of the real land that `land` is, if it is one.
pub fn real_name(values: &Values) -> Option<String> {
    let Value::Text(name) = values.value(LAND.name()) else { return None };
    Some(name.clone())
}

/// The same, if this program has not been given it.
pub fn lacking(values: &Values) -> Option<String> {
    real_name(values).filter(|name| real::find(name).is_none())
}

pub(super) fn real_land(values: &Values) -> Option<Arc<RealLand>> {
    real::find(&real_name(values)?)
}

pub(crate) fn fixed_by_land(values: &Values) -> String {
    let Some(land) = real_land(values) else { return String::new() };
    format!("width={}&height={}&cell={}", land.size.width, land.size.height, land.cell)
}

/// Whether it may show somewhere real, and so must say that it is no forecast.
pub fn is_a_place(values: &Values) -> bool {
    real_name(values).is_some() || !GROUND.read(values).is_empty()
}

/// Whether another land seed would give another land.
pub fn has_seeded_land(values: &Values) -> bool {
    let is_even = LAND.read(values) == Terrain::Plane
        && FUEL.read(values).0.is_some()
        && TOWNS.read(values) == 0;
    !is_even && real_name(values).is_none()
}

pub(super) fn cell_in(text: &str) -> Option<[usize; 2]> {
    let (column, row) = text.split_once(['x', 'X', '×'])?;
    Some([column.trim().parse().ok()?, row.trim().parse().ok()?])
}

pub fn fire_at(values: &Values) -> Option<[usize; 2]> {
    cell_in(&FIRE_AT.read(values))
}

pub(super) fn is_calm(values: &Values) -> bool {
    WIND_SPEED.read(values) == 0.0
}

/// Whether the fire on one land depends on the seed, by where it begins or by its embers.
pub fn has_luck(values: &Values) -> bool {
    let is_scattered = fire_at(values).is_none() && matches!(FIRES.read(values), Fires::Count(1..));
    is_scattered || SPOTTING.read(values) > 0.0 && !is_calm(values)
}

/// Whether another seed would give another fire. A lesson has a seed of its own.
pub fn depends_on_seed(values: &Values) -> bool {
    let makes_land = LAND_SEED.read(values).is_none() && has_seeded_land(values);
    CHALLENGE.read(values).lesson().is_none() && (makes_land || has_luck(values))
}

/// The settings with the weather that a challenge has changed before this minute, if it has.
pub fn shifted(values: &Values, minute: f32) -> Option<Values> {
    let (step, mut shifted) = (libm::roundf(minute * STEPS_A_MINUTE) as u64, None);
    for edit in challenge::script(values).into_iter().filter(|edit| edit.after < step) {
        if let Action::Set(name, value) = edit.action {
            shifted.get_or_insert_with(|| values.clone()).replace(name, value);
        }
    }
    shifted
}

impl WildfireSettings {
    pub fn is_challenge(&self) -> bool {
        self.get(CHALLENGE) != ChallengeName::None
    }

    pub fn weather(&self) -> Weather {
        Weather {
            moisture: self.get(MOISTURE),
            live_moisture: self.get(LIVE_MOISTURE),
            wind_speed: self.get(WIND_SPEED),
            wind_at: self.get(WIND_AT),
            wind_to: self.get(WIND_TO),
        }
    }

    pub fn canopy(&self) -> Canopy {
        let [cover, height, base, density] =
            [CANOPY_COVER, CANOPY_HEIGHT, CANOPY_BASE, CANOPY_DENSITY].map(|key| self.get(key));
        Canopy::new(cover, height, base, density)
    }

    /// The seed of the first fires and the embers.
    pub(in crate::wildfire) fn luck(&self) -> u32 {
        self.get(CHALLENGE).lesson().map_or(self.seed(), |lesson| lesson.seed)
    }

    pub fn plan(&self) -> Plan {
        let lesson = self.get(CHALLENGE).lesson();
        Plan {
            seed: self.get(LAND_SEED).unwrap_or(self.luck()),
            size: self.grid(),
            cell: self.get(CELL) as f32,
            terrain: self.get(LAND),
            slope: (self.get(SLOPE) / 100.0) as f32,
            fuel: self.get(FUEL).0,
            towns: self.get(TOWNS),
            hamlets: lesson.map_or(&[], |lesson| lesson.hamlets),
            has_road: self.get(CHALLENGE) != ChallengeName::Daily,
        }
    }
}
