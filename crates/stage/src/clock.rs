//! How many steps each animation frame owes, and how many really happen. Times are milliseconds.

/// A longer gap between frames was a stall, and is not made up for.
const LONGEST_GAP: f64 = 250.0;

/// Rates are averaged over this long.
const RATE_PERIOD: f64 = 1000.0;

#[derive(Debug, Default)]
pub struct Clock {
    last_frame: Option<f64>,
    /// The fraction of a step carried over from earlier frames.
    owed: f64,
    period: Period,
    pub steps_per_second: u32,
    pub frames_per_second: u32,
}

#[derive(Debug, Default)]
struct Period {
    elapsed: f64,
    steps: u32,
    frames: u32,
}

impl Clock {
    /// The steps due in a frame at `now`. Without a speed, there is no end to them.
    pub fn due(&mut self, now: f64, steps_per_second: Option<f64>) -> u32 {
        let gap = self.last_frame.replace(now).map_or(0.0, |last| (now - last).max(0.0));
        if self.period.elapsed >= RATE_PERIOD {
            let Period { elapsed, steps, frames } = std::mem::take(&mut self.period);
            let rate = |count: u32| (f64::from(count) * 1000.0 / elapsed + 0.5) as u32;
            (self.steps_per_second, self.frames_per_second) = (rate(steps), rate(frames));
        }
        self.period.elapsed += gap;
        self.period.frames += u32::from(gap > 0.0);
        let Some(speed) = steps_per_second else { return u32::MAX };
        self.owed += gap.min(LONGEST_GAP) * speed / 1000.0;
        let due = self.owed.trunc();
        self.owed -= due;
        due as u32
    }

    /// The share of the next step that has already gone by.
    pub fn phase(&self) -> f64 {
        self.owed
    }

    /// Notes how many of the due steps there was time for. The rest are forgotten.
    pub fn took(&mut self, steps: u32) {
        self.period.steps += steps;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speed_holds_at_any_refresh_rate() {
        for hertz in [24, 60, 120, 165] {
            let mut clock = Clock::default();
            let frames = (0..=10 * hertz).map(|frame| f64::from(frame) * 1000.0 / f64::from(hertz));
            let mut total = 0;
            for now in frames {
                let due = clock.due(now, Some(27.0));
                clock.took(due);
                total += due;
            }
            assert!((269..=270).contains(&total), "{total} steps at {hertz} Hz");
            assert_eq!(clock.frames_per_second, hertz);
            assert!((26..=28).contains(&clock.steps_per_second));
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        assert_eq!(clock.due(5_000.0, Some(20.0)), 0);
        assert_eq!(clock.due(65_000.0, Some(20.0)), 5);
    }
}
