//! Spotting: the embers that tall flames throw downwind, which start new fires beyond any line.

use super::behaviour::Flames;
use super::front::{Entry, Front};
use super::weather::Weather;
use crate::scenery::noise::{Hash, lerp};

/// Flames shorter than this many metres throw no embers.
const SPOTTING_FLAME: f32 = 1.0;
/// At `spotting=1`, the embers from a hectare for each metre of flame beyond that.
const EMBERS_A_HECTARE: f32 = 1.0;
/// Metres that an ember flies at most, for each km/h of wind and each root metre of flame.
const EMBER_RANGE: f32 = 14.0;
/// A crown fire throws embers as flames this many metres taller would.
const CROWN_FLAME: f32 = 4.0;
const EMBER_MINUTES: f32 = 1.0;

/// A cell's luck is its own, so that a line drawn in one place moves no ember in another.
#[inline]
pub fn throw(
    front: &mut Front,
    from: &Entry,
    flames: Flames,
    weather: &Weather,
    spotting: f32,
    seed: u32,
) {
    let flame = flames.metres + if flames.are_in_crowns { CROWN_FLAME } else { 0.0 };
    let chance =
        spotting * (flame - SPOTTING_FLAME) * EMBERS_A_HECTARE * front.land().hectares(1) as f32;
    let dice = Hash::of(from.at, !seed);
    if weather.wind_speed == 0.0 || dice.0 as f32 / u32::MAX as f32 >= chance.min(0.5) {
        return;
    }
    let luck = Hash::of(dice.0, 1);
    let wind = weather.wind_near_ground() as f32;
    let range = EMBER_RANGE * wind * flame.sqrt() / front.land().plan.cell;
    let (along, aside) = (range * lerp(0.3, 1.0, luck.share(0)), 0.15 * range * luck.signed(1));
    let [x, y] = weather.downwind();
    let flight =
        [along * x - aside * y, along * y + aside * x].map(|cells| libm::roundf(cells) as i32);
    if let Some(at) = front.beside(front.place(from.at as usize), flight) {
        front.light(at, front.now + EMBER_MINUTES, true);
    }
}
