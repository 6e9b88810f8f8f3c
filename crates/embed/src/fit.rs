//! A grid that follows its frame.

use sim::Model;
use sim::geometry::Point;
use sim::settings::common::{EDITS, HEIGHT, MAX_WARM_UP_WORK, SCALE, START, WIDTH};
use sim::settings::{Problem, Settings};

const FEWEST_CELLS: usize = 8;
const MAX_CELLS: usize = 4096;
/// A frame that changes by less than this share, as a phone's address bar makes it, keeps its grid.
const SMALL_CHANGE: f64 = 0.2;

pub fn is_near(frame: Point, fitted: Point) -> bool {
    (frame.x - fitted.x).abs() < SMALL_CHANGE * fitted.x
        && (frame.y - fitted.y).abs() < SMALL_CHANGE * fitted.y
}

/// Gives each side that nobody chose enough square cells to fill a frame of so many CSS pixels.
pub fn to_frame(
    model: &Model,
    mut settings: Settings,
    frame: Point,
    pixel_ratio: f64,
) -> Result<Settings, Problem> {
    let cell = cell_side(&settings, frame, pixel_ratio);
    // Edits are made on one grid's cells.
    let is_edited = !settings.get(EDITS).is_empty();
    let free = [WIDTH, HEIGHT].map(|side| !settings.is_given(side.name()) && !is_edited);
    let mut cells = [settings.get(WIDTH), settings.get(HEIGHT)];
    for (nth, length) in [frame.x, frame.y].into_iter().enumerate().filter(|(nth, _)| free[*nth]) {
        cells[nth] = ((length / cell - 1e-6).ceil() as usize).clamp(FEWEST_CELLS, MAX_CELLS);
    }

    // A long warm-up allows only so many cells, and the free sides then give way together.
    let work = settings.get(START).unwrap_or_default() as f64 * (cells[0] * cells[1]) as f64;
    let allowed = (MAX_WARM_UP_WORK / work).min(1.0);
    let shrink = if free == [true, true] { allowed.sqrt() } else { allowed };

    // The height goes first to its least, so that no pair of sides on the way is over that limit.
    if free[1] {
        settings.try_set(HEIGHT, FEWEST_CELLS)?;
    }
    for (nth, side) in [WIDTH, HEIGHT].into_iter().enumerate().filter(|(nth, _)| free[*nth]) {
        settings.try_set(side, ((cells[nth] as f64 * shrink) as usize).max(FEWEST_CELLS))?;
    }
    if free[1] {
        (model.suit_height)(&mut settings)?;
    }
    Ok(settings)
}

/// In CSS pixels.
fn cell_side(settings: &Settings, frame: Point, pixel_ratio: f64) -> f64 {
    let in_whole_pixels = |cell: f64| (cell * pixel_ratio).round().max(1.0) / pixel_ratio;
    let by_height = frame.y / settings.get(HEIGHT) as f64;
    match settings.get(SCALE) {
        Some(scale) => in_whole_pixels(scale),
        None if settings.is_given(WIDTH.name()) => frame.x / settings.get(WIDTH) as f64,
        None if settings.is_given(HEIGHT.name()) => by_height,
        // About the usual number of rows, in cells that still look like pixels.
        None => in_whole_pixels(by_height.max(2.0)),
    }
}

#[cfg(test)]
mod tests {
    use sim::doom::DOOM;

    use super::*;

    fn fitted(query: &str, width: f64, height: f64) -> String {
        let settings = DOOM.settings(query).0;
        to_frame(&DOOM, settings, Point::new(width, height), 1.0).unwrap().to_given_query()
    }

    #[test]
    fn free_sides_follow_the_frame_and_a_low_one_lowers_the_flames() {
        assert_eq!(fitted("", 1920.0, 1080.0), "width=320&height=180&flame=1");
        assert_eq!(fitted("width=100", 1000.0, 420.0), "width=100&height=42&flame=0.3");
        assert_eq!(fitted("height=50", 1000.0, 500.0), "width=100&height=50");
    }

    #[test]
    fn a_long_warm_up_gets_the_largest_grid_of_the_frames_shape_that_it_may() {
        // The frame holds 1600 × 250 cells, which is four times the limit.
        assert_eq!(
            fitted("scale=1&start=1000000&flame=1", 1600.0, 250.0),
            "width=800&height=125&start=1000000&flame=1&scale=1"
        );
        assert!(fitted("scale=1&start=1000000&height=200", 900.0, 200.0).starts_with("width=500&"));
    }
}
