//! Estimates, and their 95% intervals.

/// Standard errors in half of a 95% interval.
pub(super) const Z: f64 = 1.959_964;

/// A measured value, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub margin: f64,
}

/// Where an increasing function crosses zero, between `low` and `high`.
pub(super) fn root(mut low: f64, mut high: f64, function: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..40 {
        let middle = (low + high) / 2.0;
        (low, high) = if function(middle) < 0.0 { (middle, high) } else { (low, middle) };
    }
    (low + high) / 2.0
}

/// Wilson's interval for a chance, which stays sound at 0 and 1.
pub fn chance_interval(successes: f64, trials: f64) -> (f64, f64) {
    let middle = (successes + Z * Z / 2.0) / (trials + Z * Z);
    let margin =
        Z / (trials + Z * Z) * (successes * (trials - successes) / trials + Z * Z / 4.0).sqrt();
    ((middle - margin).max(0.0), (middle + margin).min(1.0))
}

/// The mean of some trials, by Welford's method, in which equal values give no spread at all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mean {
    pub count: f64,
    pub value: f64,
    /// The sum of the squared differences from the mean.
    squares: f64,
}

impl Mean {
    pub fn of_sums(count: f64, sum: f64, sum_of_squares: f64) -> Self {
        let value = sum / count.max(1.0);
        Self { count, value, squares: sum_of_squares - sum * value }
    }

    pub fn add(&mut self, value: f64) {
        let surprise = value - self.value;
        self.count += 1.0;
        self.value += surprise / self.count;
        self.squares += surprise * (value - self.value);
    }

    /// The same in another unit.
    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, squares: self.squares * factor * factor, ..self }
    }

    /// Half of Student's interval. Trials that all agree have none, since they say nothing of its width.
    pub fn margin(self) -> Option<f64> {
        let freedom = self.count - 1.0;
        (freedom > 0.0 && self.squares > 0.0)
            .then(|| student(freedom) * (self.squares / freedom / self.count).sqrt())
    }
}

/// What takes the place of [`Z`] with so many degrees of freedom: from a table, and then by Fisher's series.
fn student(freedom: f64) -> f64 {
    const FIRST: [f64; 5] = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];
    let series =
        || Z + (2.372_27 + (2.8225 + (2.5558 + 1.5895 / freedom) / freedom) / freedom) / freedom;
    FIRST.get(freedom as usize - 1).copied().unwrap_or_else(series)
}
