//! Fire in a canopy: when it climbs there (Van Wagner 1977), and how fast it then runs (Cruz,
//! Alexander and Wakimoto 2005).

use libm::{expf, powf};

use super::behaviour::{Behaviour, length};
use super::cover::Canopy;
use super::ellipse::{Slowness, laid_flat};
use super::weather::{KMH_A_MPH, TEN_METRES_TO_TWENTY_FEET, Weather};

/// In per cent. Fire crowns only where more is covered.
const LEAST_COVER: f32 = 40.0;

/// A fire whose head has climbed into the trees.
#[derive(Clone, Copy, Debug)]
pub struct Crown {
    /// In metres a minute.
    pub rate: f32,
    /// Whether it runs from tree to tree, or only torches them one by one.
    pub is_active: bool,
    /// The share of the head's intensity that it takes to climb.
    pub least_share: f32,
}

/// What one weather does to any canopy.
#[derive(Clone, Copy, Default)]
pub struct Treetops {
    /// The active rate at a density of 1 kg/m³.
    rate: f32,
    heading: [f32; 2],
    length_to_width: f32,
}

impl Treetops {
    pub fn new(weather: &Weather) -> Self {
        let wind = weather.wind_at_ten_metres();
        Self {
            rate: (11.02 * libm::pow(wind, 0.9) * libm::exp(-0.17 * weather.moisture)) as f32,
            heading: weather.downwind(),
            length_to_width: (1.0 + 0.125 * wind / TEN_METRES_TO_TWENTY_FEET / KMH_A_MPH) as f32,
        }
    }

    /// `intensity` is that of the surface fire's head, in kW/m.
    pub fn over(&self, canopy: Canopy, intensity: f32) -> Option<Crown> {
        if canopy.cover() <= LEAST_COVER || canopy.density() == 0.0 {
            return None;
        }
        let least_share = powf(30.6 * canopy.base(), 1.5) / intensity;
        (least_share <= 1.0).then(|| {
            let active = self.rate * powf(canopy.density(), 0.19);
            let feeding = active * canopy.density() / 3.0;
            let is_active = feeding > 1.0;
            let rate = if is_active { active } else { active * expf(-feeding) };
            Crown { rate, is_active, least_share }
        })
    }

    /// There is none if the fire is never faster for the canopy.
    pub fn crowning(&self, fire: &Behaviour, gradient: [f32; 2]) -> Option<Crowning> {
        let Crown { rate, least_share, .. } = fire.crown.filter(|crown| crown.rate > 0.0)?;
        let along_ground = laid_flat(self.heading, gradient);
        let heading = along_ground.map(|along| along / length(along_ground));
        let aloft = Behaviour { rate, heading, length_to_width: self.length_to_width, ..*fire };
        let eccentricity = fire.eccentricity();
        Some(Crowning {
            slowness: Slowness::new(&aloft, gradient),
            drift: fire.heading.map(|along| eccentricity * along),
            widest: (1.0 - eccentricity) / least_share,
        })
    }
}

/// The second ellipse of a cell whose fire can crown, which holds only in some directions.
#[derive(Clone, Copy)]
pub struct Crowning {
    slowness: Slowness,
    /// The surface fire is fierce enough where its unit way is within `widest` of `drift`. This is
    /// [`Behaviour::share_towards`], turned round.
    drift: [f32; 2],
    widest: f32,
}

impl Crowning {
    /// The faster of the two fires along a `way` on the map.
    #[inline]
    pub fn or(&self, surface: Slowness, way: [f32; 2]) -> Slowness {
        let along_ground = surface.stretched(way);
        let apart = [0, 1].map(|axis| along_ground[axis] / length(along_ground) - self.drift[axis]);
        let holds =
            length(apart) <= self.widest && self.slowness.minutes(way) < surface.minutes(way);
        if holds { self.slowness } else { surface }
    }
}
