//! An axis: its range, and its ticks.

#[derive(Clone, Default, PartialEq)]
pub struct Axis {
    pub label: &'static str,
    pub from: f64,
    pub to: f64,
    pub logarithmic: bool,
    /// Whether its ticks must be whole numbers.
    pub is_whole: bool,
}

impl Axis {
    /// An axis that spans `values`, and has some length even if they have none.
    pub fn over(label: &'static str, logarithmic: bool, values: impl Iterator<Item = f64>) -> Self {
        let span = values
            .map(|value| (value, value))
            .reduce(|(from, to), (value, _)| (from.min(value), to.max(value)));
        let (from, to) = match (span.unwrap_or((1.0, 1.0)), logarithmic) {
            ((from, to), true) => {
                (10_f64.powf(from.log10().floor()), 10_f64.powf(to.log10().ceil()))
            }
            (span, false) => span,
        };
        let to = if to > from {
            to
        } else if logarithmic {
            10.0 * from
        } else {
            from + 1.0
        };
        Self { label, from, to, logarithmic, is_whole: false }
    }

    /// How far along the axis a value is, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        let scaled = |value: f64| if self.logarithmic { value.log10() } else { value };
        ((scaled(value) - scaled(self.from)) / (scaled(self.to) - scaled(self.from)))
            .clamp(0.0, 1.0)
    }

    /// Up to about `most` round values, with their labels.
    pub(super) fn ticks(&self, most: f64) -> Vec<(f64, String)> {
        let most = most.max(1.0);
        if self.logarithmic {
            let (first, last) = (self.from.log10().round() as i32, self.to.log10().round() as i32);
            let label = |power: i32| {
                format!(r#"10<tspan dy="-5" font-size="10">{power}</tspan>"#).replace(">-", ">−")
            };
            let powers = (first..=last).step_by((f64::from(last - first) / most).ceil() as usize);
            return powers.map(|power| (10_f64.powi(power), label(power))).collect();
        }
        let least = ((self.to - self.from) / most).max(self.is_whole.into());
        let decade = 10_f64.powf(least.log10().floor());
        let gap = sim::round::up(0.999 * least / decade) * decade;
        let decimals = (-gap.log10() - 1e-9).ceil().max(0.0) as usize;
        let multiples =
            (self.from / gap - 1e-9).ceil() as i64..=(self.to / gap + 1e-9).floor() as i64;
        multiples
            .map(|nth| nth as f64 * gap)
            .map(|value| (value, format!("{value:.decimals$}")))
            .collect()
    }
}
