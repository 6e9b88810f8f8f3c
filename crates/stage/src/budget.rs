//! How long a frame may spend on steps, and how seldom it can look at the clock. Times are
//! milliseconds.

/// What steps and painting may take of a frame, leaving the rest for the browser and the controls.
const FRAME_SHARE: f64 = 10.0;
/// At `speed=max` they take most of three frames, so that pictures cost the run a third as much.
const FULL_SPEED_SHARE: f64 = 48.0;
/// However slow the painting, steps never keep the controls waiting longer than this.
const LONGEST: f64 = 50.0;
/// Batches stop growing at about this share of the budget, which is the most they overrun it by.
const LARGEST_BATCH: f64 = 1.0 / 32.0;

/// The time for a frame's steps, given how long the last picture took. A slow picture makes the
/// frame longer, so that it cannot starve them.
pub fn for_steps(paint_time: f64, is_full_speed: bool) -> f64 {
    let (share, times_paint) =
        if is_full_speed { (FULL_SPEED_SHARE, 6.0) } else { (FRAME_SHARE, 1.0) };
    (share - paint_time).max(times_paint * paint_time).min(LONGEST)
}

/// Takes up to `most` steps within `budget`, and says how many. `advance` takes a batch, and says
/// how many of it there were to take.
pub fn spend(
    budget: f64,
    most: u32,
    now: impl Fn() -> f64,
    mut advance: impl FnMut(u32) -> u32,
) -> u32 {
    let began = now();
    let (mut taken, mut batch) = (0, 1);
    while taken < most {
        let advanced = advance(batch.min(most - taken));
        taken += advanced;
        let spent = now() - began;
        if advanced < batch || spent >= budget {
            break;
        }
        if spent < budget * LARGEST_BATCH {
            batch = taken;
        }
    }
    taken
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// The steps taken in a budget of 32, and the readings of the clock.
    fn frame(step_time: f64, most: u32) -> (u32, u32) {
        let (time, readings) = (Cell::new(0.0), Cell::new(0));
        let now = || {
            readings.set(readings.get() + 1);
            time.get()
        };
        let advance = |steps| {
            time.set(time.get() + step_time * f64::from(steps));
            steps
        };
        (spend(32.0, most, now, advance), readings.get())
    }

    #[test]
    fn quick_steps_share_a_reading_of_the_clock() {
        let (steps, readings) = frame(0.01, u32::MAX);
        assert!((3200..3300).contains(&steps) && readings < 80, "{steps}, {readings}");
    }

    #[test]
    fn a_frame_takes_what_is_due_and_at_least_one_step() {
        assert_eq!([0, 1, 37].map(|due| frame(0.01, due).0), [0, 1, 37]);
        assert_eq!(frame(100.0, 5).0, 1);
    }

    #[test]
    fn a_run_that_has_ended_ends_the_frame() {
        assert_eq!(spend(32.0, u32::MAX, || 0.0, |_| 0), 0);
    }

    #[test]
    fn slow_painting_does_not_starve_steps() {
        assert_eq!([1.0, 12.0, 200.0].map(|paint| for_steps(paint, false)), [9.0, 12.0, 50.0]);
        assert_eq!([1.0, 8.0, 200.0].map(|paint| for_steps(paint, true)), [47.0, 48.0, 50.0]);
    }
}
