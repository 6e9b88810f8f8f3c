//! The forest as a landscape.

mod frame;
mod land;
mod memory;

use super::planes::{Cell, Planes};
use super::settings::{
    CLOUDS, ForestSettings, GLOW, GROWTH, IGNITION, LIGHTNING, MAX_SCENERY_CELLS, WIND,
};
use crate::capability::Event;
use crate::colour::Pixel;
use crate::geometry::{Point, Size};
use crate::scenery::Scene;
use crate::scenery::canvas::Canvas;
use crate::scenery::shade::Colours;
use crate::{Brush, Time};
use frame::{Frame, Kit, Look};
use land::Land;
pub use memory::Memory;
use memory::{Mark, Pace};

/// Cells that the wind carries smoke in a step.
const WIND_SPEED: f64 = 0.95;
const SECONDS_BETWEEN_BOLTS: f64 = 5.0;

pub struct Scenery {
    seed: u32,
    pub memory: Memory,
    pace: Pace,
    look: Look,
    /// These wait for the first picture, since many runs never paint one.
    land: Option<Land>,
    kit: Option<Kit>,
}

impl Scenery {
    pub fn suits(grid: Size) -> bool {
        grid.area() <= MAX_SCENERY_CELLS
    }

    pub fn new(settings: &ForestSettings, planes: &Planes) -> Self {
        let pace = pace(settings);
        let memory = Memory::new(planes, 0, pace.wind);
        Self { seed: settings.seed(), memory, pace, look: look(settings), land: None, kit: None }
    }

    pub fn configure(&mut self, settings: &ForestSettings) {
        self.pace = pace(settings);
        self.look = look(settings);
    }

    pub fn observe(&mut self, planes: &Planes, time: Time, event: Event) {
        match event {
            Event::Jump => self.memory = Memory::new(planes, time.step, self.pace.wind),
            _ => self.memory.follow(planes, time.step, self.pace),
        }
        // A tool also marks the ground on which it changes no cell.
        let Event::Stroke(brush @ (Brush::Firebreak | Brush::Water), stroke) = event else {
            return;
        };
        stroke.for_each_cell(planes.size(), |x, y| {
            let mark = self.memory.plots[y * planes.size().width + x].mark;
            match (brush, planes.get(x, y)) {
                (Brush::Firebreak, Cell::Empty | Cell::Ash) => {
                    _ = self.memory.mark(x, y, Mark::Cut)
                }
                (Brush::Water, _) if mark == Mark::None => _ = self.memory.mark(x, y, Mark::Wet),
                _ => {}
            }
        });
    }

    pub fn is_moving(&self, time: Time) -> bool {
        self.memory.changed_at.is_some_and(|step| time.step < step + frame::SETTLING_STEPS)
    }

    pub fn paint(&mut self, planes: &Planes, time: Time, scene: Scene, pixels: &mut [Pixel]) {
        let land = self.land.get_or_insert_with(|| Land::new(self.seed, planes.size()));
        self.kit.take_if(|kit| !kit.suits(scene.detail, &self.look.colours));
        let kit =
            self.kit.get_or_insert_with(|| Kit::new(self.seed, scene.detail, &self.look.colours));
        let frame =
            Frame { planes, memory: &self.memory, land, look: &self.look, step: time.step, scene };
        frame.paint(kit, &mut Canvas { size: scene.pixels(), pixels });
    }
}

fn pace(settings: &ForestSettings) -> Pace {
    let wind = settings.get(WIND);
    let (across, down) = (f64::from(wind.across), f64::from(wind.down));
    let speed = WIND_SPEED / (across * across + down * down).sqrt().max(1.0);
    let has_bolts = settings.get(LIGHTNING) && settings.get(IGNITION) > 0.0;
    Pace {
        growth: settings.get(GROWTH),
        wind: Point::new(across * speed, down * speed),
        steps_between_strikes: has_bolts
            .then(|| (SECONDS_BETWEEN_BOLTS * settings.steps_a_second()) as u64),
    }
}

fn look(settings: &ForestSettings) -> Look {
    Look {
        colours: Colours::new(settings.cell_colours()),
        steps_a_second: settings.steps_a_second() as f32,
        cloud_cover: settings.get(CLOUDS) as f32,
        has_coals: settings.get(GLOW),
        has_lightning: settings.get(LIGHTNING),
    }
}
