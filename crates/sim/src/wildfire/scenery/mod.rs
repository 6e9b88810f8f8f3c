//! The wildfire as a landscape, with the forest's trees, flames, light and smoke.

mod backdrop;
mod buildings;
mod ground;

use super::behaviour::Flames;
use super::front::Plot;
use super::land::Land;
use super::state::{STEPS_A_MINUTE, Wildfire};
use crate::colour::{Pixel, Rgb, rgb_list};
use crate::geometry::Point;
use crate::scenery::Scene;
use crate::scenery::air::{Air, Atmosphere};
use crate::scenery::canvas::Canvas;
use crate::scenery::flames::FlameSprites;
use crate::scenery::noise::{Hash, lerp, ramp, wave};
use crate::scenery::shade::{Colours, Shade};
use crate::scenery::trees::TreeSprites;
use backdrop::Backdrop;
use buildings::BuildingSprites;
use ground::{COLD, GREEN, HEATS, SCORCHED, SOAKED};

/// Minutes for which a cell flames after it has caught, and for which it glows and smokes.
const FLAME_MINUTES: f32 = 2.2;
const COAL_MINUTES: f32 = 9.0;
/// Minutes for which a house stands in its flames, and for which a ring spreads from it.
const HOUSE_MINUTES: f32 = 4.0;
const ALARM: Rgb = Rgb(0xff3b30);
/// Flames are drawn in proportion to their length up to this many metres, and far larger than life.
const TALLEST_FLAME: f32 = 5.0;
/// Cells that smoke travels for each km/h of wind, and the most that it does.
const PLUME: (f32, f32) = (2.2, 34.0);
const PUFFS: u32 = 4;

/// The air's motion, which follows the wind with a lag so that smoke turns smoothly.
#[derive(Clone, Copy)]
pub struct Breeze {
    /// In km/h, to the right and down.
    velocity: Point,
    /// In cells.
    drift: Point,
}

impl Breeze {
    /// Cells that the air is shown to move in a step, for each km/h.
    const PACE: f64 = 0.035;

    pub fn new(wildfire: &Wildfire) -> Self {
        let (weather, [x, y]) = (wildfire.weather(), wildfire.weather().downwind());
        let speed = weather.wind_near_ground();
        Self {
            velocity: Point::new(speed * f64::from(x), speed * f64::from(y)),
            drift: Point::default(),
        }
    }

    pub fn follow(&mut self, wildfire: &Wildfire) {
        self.velocity = self.velocity.towards(Self::new(wildfire).velocity, 0.2);
        self.drift = self.drift_at(1.0);
    }

    fn drift_at(&self, steps: f64) -> Point {
        let moved = Self::PACE * steps;
        Point::new(self.drift.x + moved * self.velocity.x, self.drift.y + moved * self.velocity.y)
    }
}

/// A cell that is burning or smouldering. Its flame is from 0 to 1, as is its smoke.
struct BurningCell {
    foot: (f32, f32),
    flame: f32,
    smoke: f32,
    is_in_crowns: bool,
    luck: Hash,
}

#[derive(Default)]
struct Sprites {
    trees: TreeSprites,
    flames: FlameSprites,
    buildings: BuildingSprites,
}

pub struct Scenery {
    colours: Colours,
    air: Air,
    backdrop: Option<Backdrop>,
    sprites: Sprites,
    looks: Vec<u8>,
    burning: Vec<BurningCell>,
    lines: Vec<(f32, f32)>,
}

impl Scenery {
    pub fn new(land: &Land) -> Self {
        let colours = Colours::new(rgb_list([0x13150e, 0x2a6a34, 0xff6f1e, 0x8a8079]));
        let (sprites, looks, burning, lines) = Default::default();
        Self {
            colours,
            air: Air::new(land.plan.seed),
            backdrop: None,
            sprites,
            looks,
            burning,
            lines,
        }
    }

    pub fn is_smouldering(wildfire: &Wildfire) -> bool {
        let summary = wildfire.summary();
        summary.hectares > 0.0 && wildfire.minutes() < summary.minutes as f32 + COAL_MINUTES
    }

    /// `seconds` is the run's time on the screen, by which flames flicker.
    pub fn paint(
        &mut self,
        wildfire: &Wildfire,
        breeze: &Breeze,
        seconds: f32,
        scene: Scene,
        pixels: &mut [Pixel],
    ) {
        let still = Scene { lag: 0.0, ..scene };
        if self
            .backdrop
            .take_if(|backdrop| backdrop.scene != still)
            .is_some_and(|old| old.scene.detail != scene.detail)
        {
            self.sprites = Default::default();
        }
        let canvas = &mut Canvas { size: scene.pixels(), pixels };
        self.read_cells(wildfire, scene);
        self.paint_ground(wildfire.land(), still, canvas);
        self.paint_lines(scene, canvas);
        self.paint_air(wildfire, breeze, seconds, scene, canvas);
        // The houses are what is at stake, so no smoke hides them.
        self.paint_houses(wildfire, scene, canvas);
        self.paint_flames(breeze, seconds, scene, canvas);
        paint_alarms(wildfire, scene, canvas);
        for (nth, place) in wildfire.land().places.iter().enumerate() {
            let foot = scene.to_pixels(place.at[0] as f32 + 0.5, place.at[1] as f32 + 1.0);
            canvas.stamp(self.sprites.buildings.place(nth, scene.detail), foot, 0.0, 1.0);
        }
    }

    /// Finds how each cell of the scene looks, and the fires in and around it.
    fn read_cells(&mut self, wildfire: &Wildfire, scene: Scene) {
        let (front, grid) = (&wildfire.front, wildfire.land().size());
        let now = wildfire.minutes() + (1.0 - scene.lag) / STEPS_A_MINUTE;
        let span = |first: usize, cells: usize, all: usize| {
            first.saturating_sub(PLUME.1 as usize)..(first + cells + PLUME.1 as usize).min(all)
        };
        self.looks.clear();
        self.burning.clear();
        self.lines.clear();
        for y in span(scene.top, scene.cells.height, grid.height) {
            for x in span(scene.left, scene.cells.width, grid.width) {
                let at = y * grid.width + x;
                let mut add_burning =
                    |offset: [f32; 2], flames: Flames, flaming: f32, smoking: f32| {
                        let metres =
                            if flames.are_in_crowns { TALLEST_FLAME } else { flames.metres };
                        let (luck, size) =
                            (Hash::of(at as u32, 9), (0.2 + 0.8 * metres / TALLEST_FLAME).min(1.0));
                        let foot = (
                            x as f32 + 0.5 + offset[0] + 0.3 * luck.signed(0),
                            y as f32 + 0.7 + offset[1] + 0.3 * luck.signed(1),
                        );
                        self.burning.push(BurningCell {
                            foot,
                            flame: size * flaming,
                            smoke: size * smoking,
                            is_in_crowns: flames.are_in_crowns,
                            luck,
                        });
                    };
                let look = match front.plots[at] {
                    Plot::Burned { at: caught, flame_in_tenths, has_crowned }
                        if now - caught < COAL_MINUTES =>
                    {
                        let (age, metres) = (now - caught, f32::from(flame_in_tenths) / 10.0);
                        if wildfire.land().has_house(at) {
                            let burning = ramp(COAL_MINUTES, HOUSE_MINUTES, age);
                            add_burning(
                                [0.0; 2],
                                Flames { metres: TALLEST_FLAME, are_in_crowns: false },
                                burning,
                                burning,
                            );
                        }
                        add_burning(
                            [0.0; 2],
                            Flames { metres, are_in_crowns: has_crowned },
                            ramp(FLAME_MINUTES, 0.3, age),
                            ramp(0.6 * COAL_MINUTES, 0.0, age),
                        );
                        COLD + ((HEATS - 1) as f32 * (1.0 - age / COAL_MINUTES)) as u8
                    }
                    Plot::Burned { has_crowned: false, .. }
                        if wildfire.land().canopy(at).cover() > 0.0 =>
                    {
                        SCORCHED
                    }
                    Plot::Burned { .. } => COLD,
                    Plot::Catching(nth) if !front.entries[nth as usize].is_ember => {
                        let entry = &front.entries[nth as usize];
                        // The flames stand on the side that they came from, and move in as the cell's time comes.
                        let way = entry.ray.cells.map(|along| along as f32);
                        let back = 0.8 * ramp(0.0, 1.0, entry.time - now)
                            / way[0].abs().max(way[1].abs()).max(1.0);
                        add_burning(way.map(|along| -along * back), front.flames(entry), 1.0, 0.7);
                        GREEN
                    }
                    Plot::Wet { until } if until > now => {
                        SOAKED + (15.0 * ramp(0.0, 12.0, until - now)) as u8
                    }
                    Plot::Line => {
                        self.lines.push(scene.to_pixels(x as f32 + 0.5, y as f32 + 1.0));
                        // A diagonal would otherwise be a string of beads.
                        for side in [-1, 1] {
                            if front
                                .beside([x, y], [side, 1])
                                .is_some_and(|at| front.plots[at] == Plot::Line)
                            {
                                let between = x as f32 + 0.5 + side as f32 / 2.0;
                                self.lines.push(scene.to_pixels(between, y as f32 + 1.5));
                            }
                        }
                        GREEN
                    }
                    _ => GREEN,
                };
                if x.wrapping_sub(scene.left) < scene.cells.width
                    && y.wrapping_sub(scene.top) < scene.cells.height
                {
                    self.looks.push(look);
                }
            }
        }
    }

    fn paint_ground(&mut self, land: &Land, scene: Scene, canvas: &mut Canvas) {
        let backdrop = self.backdrop.get_or_insert_with(|| {
            Backdrop::new(land, scene, self.air.texture(), &mut self.sprites.trees, &self.colours)
        });
        ground::paint(backdrop, &self.looks, &self.colours, canvas);
    }

    fn paint_lines(&mut self, scene: Scene, canvas: &mut Canvas) {
        for is_rim in [true, false] {
            let earth = self.sprites.buildings.earth(is_rim, scene.detail);
            self.lines.iter().for_each(|&foot| canvas.stamp(earth, foot, 0.0, 1.0));
        }
    }

    fn paint_houses(&mut self, wildfire: &Wildfire, scene: Scene, canvas: &mut Canvas) {
        for &at in &wildfire.land().houses {
            let ([x, y], plot) = (wildfire.front.place(at as usize), wildfire.plots()[at as usize]);
            let house = self.sprites.buildings.house(
                Hash::of(at, 3).0,
                matches!(plot, Plot::Burned { at, .. } if wildfire.minutes() > at + HOUSE_MINUTES),
                scene.detail,
            );
            canvas.stamp(house, scene.to_pixels(x as f32 + 0.5, y as f32 + 1.0), 0.0, 1.0);
        }
    }

    fn paint_air(
        &mut self,
        wildfire: &Wildfire,
        breeze: &Breeze,
        seconds: f32,
        scene: Scene,
        canvas: &mut Canvas,
    ) {
        let speed = breeze.velocity.distance(Point::default()) as f32;
        // From afar, a plume of so few cells would hide behind its own flames.
        let stretch = if scene.detail == 1 { 4.0 } else { 1.0 };
        let reach = stretch * (PLUME.0 * speed).min(PLUME.1) / speed.max(0.01);
        let plume = (breeze.velocity.x as f32 * reach, breeze.velocity.y as f32 * reach - 7.0);
        self.air.clear(scene);
        for BurningCell { foot: (x, y), flame, smoke, luck, .. } in &self.burning {
            let flicker = 0.8 + 0.4 * wave(1.3 * seconds + luck.share(2));
            self.air.add_light(scene.to_pixels(*x, y - 0.7), 0.55 * flame * flicker + 0.05 * smoke);
            for puff in (0..PUFFS).filter(|_| *smoke > 0.0) {
                let luck = Hash::of(luck.0, puff);
                let age = (0.22 * seconds + luck.share(0)).fract();
                let stray = 4.5 * age * stretch;
                let at = (
                    x + age * plume.0 + stray * luck.signed(1),
                    y - 1.0 + age * plume.1 + stray * luck.signed(2),
                );
                self.air.add_smoke(
                    scene.to_pixels(at.0, at.1),
                    0.62 * stretch * smoke * ramp(0.0, 0.15, age) * (1.0 - age),
                );
            }
        }
        let atmosphere = Atmosphere {
            drift: breeze.drift_at((-scene.lag).into()),
            rise: 0.16 * f64::from(wildfire.minutes() * STEPS_A_MINUTE - scene.lag),
            cover: 0.12,
            cloud_size: (wildfire.land().size().area() as f32).sqrt().max(40.0) / 2.2,
        };
        self.air.paint(canvas, scene, &atmosphere, &self.colours);
    }

    fn paint_flames(&mut self, breeze: &Breeze, seconds: f32, scene: Scene, canvas: &mut Canvas) {
        // Small cells get flames of a larger scale, which would otherwise be lost among the pixels.
        let detail = scene.detail + scene.detail.min(3);
        let (wind, glow) =
            ((breeze.velocity.x as f32 / 16.0).clamp(-1.0, 1.0), self.colours.glow(0.62));
        for BurningCell { foot: (x, y), flame, luck, is_in_crowns, .. } in
            self.burning.iter().filter(|cell| cell.flame > 0.03)
        {
            let strength = flame * lerp(0.7, 1.0, luck.share(3));
            let sprite = self.sprites.flames.get(
                strength,
                seconds * 1.25 + luck.share(1),
                detail,
                &self.colours,
            );
            let lean = 0.75 * wind + 0.12 * (wave(0.7 * seconds + luck.share(0)) - 0.5);
            let foot = scene.to_pixels(*x, *y);
            // A crown fire has a second storey of flames.
            if *is_in_crowns {
                let rise = 1.5 * strength * detail as f32;
                canvas.stamp(sprite, (foot.0 + lean * rise, foot.1 - rise), lean, 7.0 * strength);
            }
            canvas.stamp(sprite, foot, lean, 7.0 * strength);
            if luck.share(2) < 0.5 * flame {
                let flown = (0.8 * seconds + luck.share(0)).fract();
                let at = (
                    x + flown * 0.7 * breeze.velocity.x as f32 + flown * luck.signed(1),
                    y + flown * (0.7 * breeze.velocity.y as f32 - 3.5) - 1.5,
                );
                canvas.spark(scene.to_pixels(at.0, at.1), glow * (1.8 * (1.0 - flown)));
            }
        }
    }
}

/// A red ring spreads from each house that has just caught.
fn paint_alarms(wildfire: &Wildfire, scene: Scene, canvas: &mut Canvas) {
    let now = wildfire.minutes() + (1.0 - scene.lag) / STEPS_A_MINUTE;
    for (at, caught) in wildfire.lost_houses() {
        let ([x, y], age) = (wildfire.front.place(at), (now - caught) / (HOUSE_MINUTES / 2.0));
        let radius = 1.5 + 4.5 * age;
        let points = if age < 1.0 { (7.0 * radius * scene.detail as f32) as u32 } else { 0 };
        for nth in 0..points {
            let (down, across) = libm::sincosf(std::f32::consts::TAU * nth as f32 / points as f32);
            let at =
                scene.to_pixels(x as f32 + 0.5 + radius * across, y as f32 + 0.5 + radius * down);
            canvas.spark(at, Shade::from(ALARM) * (1.0 - age));
        }
    }
}
