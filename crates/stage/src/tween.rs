//! How far scenery lags behind the latest step, so that it moves smoothly between steps.

/// Steps that come faster than this many milliseconds apart are smooth already.
const SHORTEST_STEP: f64 = 20.0;

/// The default has no lag. Times are milliseconds.
#[derive(Debug, Default)]
pub struct Tween {
    /// When the picture will have caught up, and how long a step lasts.
    catching_up: Option<(f64, f64)>,
}

impl Tween {
    /// A step has been taken, which was due `phase` of a step before `now`.
    pub fn begin(&mut self, now: f64, phase: f64, steps_a_second: Option<f64>) {
        let length =
            steps_a_second.map(|speed| 1000.0 / speed).filter(|&length| length >= SHORTEST_STEP);
        self.catching_up = length.map(|length| (now + (1.0 - phase) * length, length));
    }

    pub fn is_moving(&self) -> bool {
        self.catching_up.is_some()
    }

    /// The share of the latest step that is still to be shown at `now`.
    pub fn lag(&mut self, now: f64) -> f32 {
        self.catching_up.take_if(|(end, _)| now >= *end);
        self.catching_up.map_or(0.0, |(end, length)| ((end - now) / length).min(1.0) as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lag_runs_down_over_one_step_and_fast_steps_have_none() {
        let mut tween = Tween::default();
        tween.begin(1000.0, 0.25, Some(5.0));
        assert_eq!([1000.0, 1100.0, 1150.0].map(|now| tween.lag(now)), [0.75, 0.25, 0.0]);
        assert!(!tween.is_moving());
        for speed in [Some(60.0), None] {
            tween.begin(2000.0, 0.0, speed);
            assert_eq!(tween.lag(2000.0), 0.0);
        }
    }
}
