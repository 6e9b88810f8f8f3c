//! The settings on which a new place opens.

use sim::Run;
use sim::geometry::{Point, Size};
use sim::settings::Values;
use sim::settings::common::{SOUND, SPEED, START};
use sim::wildfire::settings::{CELL, FIRE_AT, UNITS, WildfireSettings};
use sim::wildfire::{STEPS_A_MINUTE, WILDFIRE, Wildfire};

/// A street is then about a cell wide, and the place fits a room.
const FLAT_CELLS: f64 = 15_000.0;
const FLAT_METRES: f64 = 2000.0;
/// On real land, the head has run about this far by the first picture.
const LEAD_CELLS: f64 = 25.0;

/// The visitor's weather goes with them, as a forecast. A challenge's does not.
fn with_weather(query: &str, before: &WildfireSettings) -> WildfireSettings {
    let weather =
        if before.is_challenge() { WildfireSettings::default() } else { before.clone() }.weather();
    let query = format!(
        "{query}&seed={}&towns=0&wind-at=10m&wind-speed={}&wind-to={}&moisture={}&live-moisture={}",
        before.seed(),
        weather.wind_at_ten_metres().round().min(120.0),
        weather.wind_to,
        weather.moisture,
        weather.live_moisture
    );
    let mut settings = WildfireSettings::from_query(&query).0;
    (WILDFIRE.suit_page)(&mut settings);
    [UNITS.name(), SOUND.name()].into_iter().for_each(|name| settings.copy(name, before));
    settings
}

pub fn set_fire(values: &mut Values, [x, y]: [usize; 2]) {
    _ = FIRE_AT.try_write(values, &format!("{x}x{y}"));
}

/// Level grass in the shape of a picture, with its fire upwind. Without embers, any lane would stop that.
pub fn flat(shape: Point, before: &WildfireSettings) -> WildfireSettings {
    let Size { width, height } = Size::shaped_like(shape, FLAT_CELLS);
    let cell = (1e4 * FLAT_METRES / width as f64).round() / 1e4;
    let mut settings = with_weather(
        &format!("land=plane&fuel=1&width={width}&height={height}&cell={cell}&spotting=0.1"),
        before,
    );
    let [east, south] = settings.weather().downwind();
    let upwind = |cells: usize, along: f32| ((0.5 - 0.4 * along) * cells as f32) as usize;
    set_fire(&mut settings, [upwind(width, east), upwind(height, south)]);
    settings
}

/// The real land of this name, which this program has, with a fire well alight on it.
pub fn real(name: &str, before: &WildfireSettings) -> WildfireSettings {
    let mut settings = with_weather(&format!("land={name}"), before);
    let run = Run::new(&WILDFIRE, settings.clone().widen());
    if let Some((rate, cell)) = run.state().and_then(quickest_ground) {
        set_fire(&mut settings, cell);
        // A slow fire gets longer to grow, and a faster clock, or it could not be seen.
        let hours = (LEAD_CELLS * settings.get(CELL) / f64::from(rate) / 60.0).clamp(0.5, 12.0);
        let steps = 60.0 * (hours * f64::from(STEPS_A_MINUTE)).round();
        _ = settings
            .try_set(START, Some(steps as u64))
            .and(settings.try_set(SPEED, Some((steps / 12.0).min(120.0))));
    }
    settings
}

/// Of some cells, the one round which fire runs best, with its typical rate. The nearer the middle, the better.
fn quickest_ground(fire: &Wildfire) -> Option<(f32, [usize; 2])> {
    const TRIED: usize = 41;
    let Size { width, height } = fire.land().size();
    let rate = |x: usize, y: usize| Some(fire.spot(x, y)?.fire?.head_rate());
    let merit = |nth: usize| {
        let [across, down] = [nth % TRIED, nth / TRIED].map(|it| (it as f32 + 0.5) / TRIED as f32);
        let [x, y] = [(across * width as f32) as usize, (down * height as f32) as usize];
        rate(x, y)?;
        let around = (0..25).map(|it| {
            rate((x + 2 * (it % 5)).saturating_sub(4), (y + 2 * (it / 5)).saturating_sub(4))
        });
        let middleness = across * (1.0 - across) * down * (1.0 - down);
        let root = around.map(|it| it.unwrap_or(0.0).sqrt()).sum::<f32>() / 25.0;
        Some((middleness * root, (root * root, [x, y])))
    };
    (0..TRIED * TRIED)
        .filter_map(merit)
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|it| it.1)
}
