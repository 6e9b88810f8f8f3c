//! Where on the earth a grid lies. Packed lands hold it as it is, so it must never change.

use serde::{Deserialize, Serialize};
use sim::geometry::Size;

const EARTH_RADIUS: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 0.006_694_38;

/// That of a grid's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Metres,
    Feet,
    Degrees,
    /// The metres of web maps, which are true only at the equator.
    Mercator,
}

impl Unit {
    pub const ALL: [Self; 4] = [Self::Metres, Self::Feet, Self::Degrees, Self::Mercator];

    pub fn word(self) -> &'static str {
        ["metres", "feet", "degrees", "mercator"][self as usize]
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|unit| unit.word().eq_ignore_ascii_case(word))
    }
}

/// A coordinate system, as GeoTIFF's three tags have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct System {
    pub keys: Vec<u16>,
    pub numbers: Vec<f64>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub size: Size,
    /// The top left corner of the first cell, and a cell's width and height.
    pub corner: [f64; 2],
    pub step: [f64; 2],
    pub unit: Unit,
    pub system: System,
}

impl Frame {
    /// One in metres, with no known system.
    pub fn new(size: Size, corner: [f64; 2], step: [f64; 2]) -> Self {
        Self { size, corner, step, unit: Unit::Metres, system: System::default() }
    }

    pub fn bottom(&self) -> f64 {
        self.corner[1] - self.size.height as f64 * self.step[1]
    }

    fn edges(&self) -> [f64; 4] {
        let right = self.corner[0] + self.size.width as f64 * self.step[0];
        [self.corner[0], self.corner[1], right, self.bottom()]
    }

    /// Files round their corners differently, but not by a twentieth of a cell.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        let mut edges = self.edges().into_iter().zip(other.edges());
        self.size == other.size
            && edges.all(|(one, other)| (one - other).abs() < self.step[0] / 20.0)
    }

    pub fn describe(&self) -> String {
        let Self { size: Size { width, height }, corner, step, .. } = self;
        let [left, top, step] = [corner[0], corner[1], step[0]].map(|it| (it * 1e6).round() / 1e6);
        format!("{width} × {height} cells of {step} from {left}, {top}")
    }

    /// A cell's width and height on the ground, in the middle of the grid.
    pub fn cell_in_metres(&self) -> [f64; 2] {
        let middle = self.corner[1].midpoint(self.bottom());
        let scale = match self.unit {
            Unit::Metres => [1.0; 2],
            Unit::Feet => [0.3048; 2],
            Unit::Mercator => [1.0 / libm::cosh(middle / EARTH_RADIUS); 2],
            Unit::Degrees => {
                let (sine, cosine) = libm::sincos(middle.to_radians());
                let bulge = 1.0 - ECCENTRICITY_SQUARED * sine * sine;
                let degree = EARTH_RADIUS.to_radians() / bulge.sqrt();
                [degree * cosine, degree * (1.0 - ECCENTRICITY_SQUARED) / bulge]
            }
        };
        [0, 1].map(|axis| self.step[axis] * scale[axis])
    }

    /// Takes up what a `.prj` file says. GeoTIFF can hold its text as a citation.
    pub fn project(&mut self, text: &str) {
        let lower = text.to_ascii_lowercase();
        let last_unit = lower.rsplit_once("unit").map_or("", |(_, unit)| unit);
        self.unit = match () {
            _ if lower.starts_with("geog") || lower.contains(" geographic") => Unit::Degrees,
            _ if last_unit.contains("foot") || last_unit.contains("feet") => Unit::Feet,
            _ if lower.contains("auxiliary_sphere") || lower.contains("pseudo-mercator") => {
                Unit::Mercator
            }
            _ => Unit::Metres,
        };
        let text = format!("ESRI PE String = {text}|");
        if let Ok(length) = u16::try_from(text.len()) {
            let keys =
                [[1, 1, 0, 3], [1024, 0, 1, 32_767], [1025, 0, 1, 1], [3073, 34_737, length, 0]];
            self.system = System { keys: keys.concat(), numbers: Vec::new(), text };
        }
    }
}
