//! Quantities in words, metric or US.

use super::Summary;
use super::settings::Units;
use super::weather::{KMH_A_MPH, METRES_A_FOOT};

/// A metric unit and its US twin, and how many of the twin make one.
#[derive(Clone, Copy)]
pub struct Unit([&'static str; 2], f64);

const FEET: f64 = 1.0 / METRES_A_FOOT;
pub const AREA: Unit = Unit(["ha", "acres"], 1.0 / 0.404_685_642_24);
pub const LENGTH: Unit = Unit(["m", "ft"], FEET);
pub const RATE: Unit = Unit(["m/min", "ft/min"], FEET);
pub const WIND: Unit = Unit(["km/h", "mph"], 1.0 / KMH_A_MPH);

impl Unit {
    pub fn convert(self, metric: f64, units: Units) -> f64 {
        if units == Units::Us { metric * self.1 } else { metric }
    }

    pub fn name(self, units: Units) -> &'static str {
        self.0[usize::from(units == Units::Us)]
    }

    pub fn spell(self, metric: impl Into<f64>, units: Units) -> String {
        let value = self.convert(metric.into(), units);
        let scale = match value {
            ..1.0 => 100.0,
            ..100.0 => 10.0,
            _ => 1.0,
        };
        format!("{} {}", (value * scale).round() / scale, self.name(units))
    }
}

pub fn clock(minutes: f64) -> String {
    match minutes.round() as u64 {
        whole @ ..60 => format!("{whole} min"),
        whole => format!("{} h {:02} min", whole / 60, whole % 60),
    }
}

/// The longest round length that a bar of at most `longest` pixels shows, and that bar's pixels.
pub fn scale_bar(pixels_a_metre: f64, longest: f64, units: Units) -> Option<(String, f64)> {
    let pixels = pixels_a_metre / LENGTH.convert(1.0, units);
    let mut bars = crate::round::numbers().map(|it| (it, (f64::from(it) * pixels).round()));
    let (length, bar) = bars.rfind(|(_, bar)| (1.0..=longest).contains(bar))?;
    Some((format!("{length} {}", LENGTH.name(units)), bar))
}

impl Summary {
    pub const HEADINGS: [&str; 4] = ["Burned", "Houses lost", "Time", "Tallest flame"];

    /// In the order of the headings.
    pub fn figures(self, units: Units) -> [String; 4] {
        [
            AREA.spell(self.hectares, units),
            format!("{} of {}", self.houses_lost, self.houses),
            clock(self.minutes),
            LENGTH.spell(self.tallest_flame, units),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn us_units_are_the_published_ones() {
        assert_eq!(AREA.spell(100.0, Units::Us), "247 acres");
        assert_eq!(LENGTH.spell(1609.344, Units::Us), "5280 ft");
        assert_eq!(WIND.spell(16.0, Units::Us), "9.9 mph");
        assert_eq!(clock(124.9), "2 h 05 min");
    }
}
