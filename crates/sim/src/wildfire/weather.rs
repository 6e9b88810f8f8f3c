//! The weather, and how much of a forecast's wind reaches the flames (Albini and Baughman 1979).

use super::cover::Canopy;

pub const METRES_A_FOOT: f64 = 0.3048;
pub const KMH_A_MPH: f64 = 1.609_344;
/// The wind at 10 m over that at 20 ft, which the equations take.
pub const TEN_METRES_TO_TWENTY_FEET: f64 = 1.15;
/// The share of a forecast's wind that reaches the flames of short grass.
const IN_THE_OPEN: f64 = 0.315;

crate::choice! {
    pub enum WindAt {
        Flames = ("flames", "At the flames"),
        TenMetres = ("10m", "Forecast, at 10 m"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weather {
    /// Of dead and of living fuel, in per cent of its dry weight.
    pub moisture: f64,
    pub live_moisture: f64,
    /// In km/h.
    pub wind_speed: f64,
    pub wind_at: WindAt,
    /// Degrees clockwise from north, which is up.
    pub wind_to: f64,
}

impl Weather {
    /// Where the wind blows to, as a unit vector to the right and down.
    pub fn downwind(&self) -> [f32; 2] {
        let (sine, cosine) = libm::sincos(self.wind_to.to_radians());
        [sine as f32, -cosine as f32]
    }

    /// At the flames of a fuel that is so many feet deep, with no trees over it.
    pub fn wind_over(&self, depth: f64) -> f64 {
        match self.wind_at {
            WindAt::Flames => self.wind_speed,
            WindAt::TenMetres => {
                self.wind_speed / TEN_METRES_TO_TWENTY_FEET * 1.83 / profile(depth)
            }
        }
    }

    /// The wind that carries smoke and embers.
    pub fn wind_near_ground(&self) -> f64 {
        self.wind_speed * if self.wind_at == WindAt::Flames { 1.0 } else { IN_THE_OPEN }
    }

    /// The wind that drives a crown fire.
    pub fn wind_at_ten_metres(&self) -> f64 {
        self.wind_speed / if self.wind_at == WindAt::Flames { IN_THE_OPEN } else { 1.0 }
    }

    /// At the flames under a canopy, if that is enough to shelter them.
    pub fn wind_under(&self, canopy: Canopy) -> Option<f64> {
        let (filled, feet) =
            (f64::from(canopy.cover()) / 300.0, f64::from(canopy.height()) / METRES_A_FOOT);
        (self.wind_at == WindAt::TenMetres && filled >= 0.05 && feet >= 6.0).then(|| {
            let share = 0.555 / ((filled * feet).sqrt() * profile(feet));
            self.wind_speed / TEN_METRES_TO_TWENTY_FEET * share
        })
    }
}

/// How the wind grows in the 20 ft above plants that are so many feet tall.
fn profile(feet: f64) -> f64 {
    libm::log((20.0 + 0.36 * feet) / (0.13 * feet))
}
