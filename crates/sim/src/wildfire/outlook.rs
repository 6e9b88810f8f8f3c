//! When fire reaches each named place, if nobody does anything more.

use super::state::{STEPS_A_MINUTE, Wildfire};

/// It looks this far ahead.
pub const HOURS: f32 = 24.0;
/// A place that cannot burn is reached with the nearest ground that can, within so many cells.
const FURTHEST: i32 = 12;

/// The cells whose burning is fire at each of a land's places.
pub(crate) fn doorsteps(fire: &Wildfire) -> Vec<Vec<usize>> {
    let doorstep = |at: [usize; 2]| {
        let within = |reach: i32| -> Vec<usize> {
            let square = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| [x, y]));
            let cells = square.filter_map(|step| fire.front.beside(at, step));
            cells.filter(|&at| fire.land().cover[at].fuel().is_some()).collect()
        };
        (0..=FURTHEST).map(within).find(|cells| !cells.is_empty()).unwrap_or_default()
    };
    fire.land().places.iter().map(|place| doorstep(place.at)).collect()
}

fn arrival(fire: &Wildfire, doorstep: &[usize]) -> Option<f32> {
    doorstep.iter().filter_map(|&at| fire.plots()[at].burned_at()).reduce(f32::min)
}

/// The minute at which each place was reached, if it has been.
pub fn reached(fire: &Wildfire) -> Vec<Option<f32>> {
    doorsteps(fire).iter().map(|doorstep| arrival(fire, doorstep)).collect()
}

/// A copy of a fire, which runs ahead of it.
pub struct Outlook {
    fire: Wildfire,
    end: f32,
}

impl Outlook {
    pub fn new(fire: &Wildfire) -> Self {
        Self { fire: fire.clone(), end: fire.minutes() + 60.0 * HOURS }
    }

    /// Goes on for a minute. Once there is no more to learn, it gives what [`reached`] then does.
    pub fn advance(&mut self) -> Option<Vec<Option<f32>>> {
        let arrivals = reached(&self.fire);
        if self.fire.is_out() || self.fire.minutes() >= self.end || !arrivals.contains(&None) {
            return Some(arrivals);
        }
        let step = (self.fire.minutes() * STEPS_A_MINUTE).round() as u64;
        self.fire.run_on(step..step + STEPS_A_MINUTE as u64);
        None
    }
}
