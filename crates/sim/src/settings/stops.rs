//! The round values at which a slider stops, and between which arrow keys move.

use super::{Kind, Problem, Range, Slider, Value, Values};

/// Ten roughly equal ratios, in tenths.
const DECADE: [f64; 10] = [10.0, 12.0, 15.0, 20.0, 25.0, 30.0, 40.0, 50.0, 60.0, 80.0];

impl Range {
    /// The stops from left to right. The range's words, such as `max`, come last.
    pub fn stops(&self) -> Vec<Value> {
        let between: Vec<f64> = match self.slider {
            Slider::None => return Vec::new(),
            Slider::Even(steps) => (1..steps)
                .map(|nth| self.min + (self.max - self.min) * f64::from(nth) / f64::from(steps))
                .map(|stop| (stop * 1e6).round() / 1e6)
                .collect(),
            // Dividing one whole number by another gives 0.0003, where multiplying might not.
            Slider::Logarithmic(lowest) => (0..15)
                .flat_map(|decade| DECADE.map(|tenths| tenths * 10_u64.pow(decade) as f64 / 1e9))
                .filter(|&stop| stop >= lowest && stop > self.min && stop < self.max)
                .filter(|&stop| !self.whole || stop.trunc() == stop)
                .collect(),
        };
        let numbers = [self.min].into_iter().chain(between).chain([self.max]).map(Value::Number);
        numbers.chain(self.words.iter().copied().map(Value::Word)).collect()
    }
}

impl Value {
    /// The position of the stop nearest to this value.
    pub fn nearest(&self, stops: &[Self]) -> usize {
        let distance = |stop: &Self| match (stop.number(), self.number()) {
            (Some(stop), Some(number)) => (stop - number).abs(),
            _ if stop == self => 0.0,
            _ => f64::INFINITY,
        };
        (0..stops.len())
            .min_by(|&a, &b| distance(&stops[a]).total_cmp(&distance(&stops[b])))
            .unwrap_or(0)
    }
}

impl Values {
    /// Moves a number along its slider by some stops. At the end of the slider it stays.
    pub fn nudge(&mut self, name: &str, by: isize) -> Result<(), Problem> {
        let Kind::Number(range) = &self.setting(name).kind else { return Ok(()) };
        let stops = range.stops();
        match stops.get(self.value(name).nearest(&stops).wrapping_add_signed(by)) {
            Some(stop) => self.set_text(name, &stop.to_string()),
            None => Ok(()),
        }
    }
}
