//! The land that a link describes: made or real, under its canopy and its painting.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::cover::{Canopy, Cover};
use super::ground::Ground;
use super::land::{Land, Plan};
use super::landscape::Survey;
use super::real::{self, RealLand};
use super::settings::{CROWN, GROUND, WildfireSettings, real_name};

/// A land that is being made.
#[derive(Clone)]
pub struct Site {
    pub settings: WildfireSettings,
    survey: Survey,
}

/// All that a finished land depends on.
#[derive(PartialEq)]
struct Inputs {
    plan: Plan,
    /// The land that is kept with this holds its real land, so no other can have that address.
    real_address: Option<usize>,
    canopy: Canopy,
    ground: String,
    can_crown: bool,
}

/// An experiment burns the same land thousands of times.
fn latest() -> MutexGuard<'static, Option<(Inputs, Arc<Land>)>> {
    static LATEST: Mutex<Option<(Inputs, Arc<Land>)>> = Mutex::new(None);
    LATEST.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Site {
    pub fn new(settings: &WildfireSettings) -> Self {
        Self { settings: settings.clone(), survey: Survey::new(settings.plan()) }
    }

    /// Does a few milliseconds of the work, and gives the land once it is finished.
    pub fn advance(&mut self) -> Option<Arc<Land>> {
        let (settings, plan) = (&self.settings, self.survey.plan());
        let real = match real_name(settings).map(|name| real::find(&name)) {
            None => None,
            Some(Some(real)) if real.size == plan.size => Some(real),
            Some(_) => return Some(Land::all(plan, Cover::NO_DATA).into()),
        };
        let inputs = Inputs {
            plan,
            real_address: real.as_ref().map(|real| Arc::as_ptr(real).addr()),
            canopy: settings.canopy(),
            ground: settings.get(GROUND),
            can_crown: settings.get(CROWN),
        };
        if let Some((_, land)) = latest().as_ref().filter(|(known, _)| *known == inputs) {
            return Some(land.clone());
        }
        let land = self.make(&inputs, real)?;
        *latest() = Some((inputs, land.clone()));
        Some(land)
    }

    fn make(&mut self, inputs: &Inputs, real: Option<Arc<RealLand>>) -> Option<Arc<Land>> {
        let Inputs { plan, canopy, ref ground, can_crown, .. } = *inputs;
        let mut land = match real {
            None => Land::surveyed(&mut self.survey)?,
            Some(real) => real.land(plan, canopy).into(),
        };
        if canopy.cover() > 0.0 && land.canopies.is_empty() {
            let land = Arc::make_mut(&mut land);
            for at in 0..plan.size.area() {
                // Among mixed fuels, trees over the grass would be a surprise.
                if land.cover[at].is_woods() || Some(land.cover[at]) == plan.fuel {
                    land.set_canopy(at, canopy);
                }
            }
        }
        if !ground.is_empty() {
            Ground::unpack(ground, plan.size).lay_over(Arc::make_mut(&mut land));
        }
        if can_crown && !land.canopies.is_empty() {
            Arc::make_mut(&mut land).can_crown = true;
        }
        Some(land)
    }
}
