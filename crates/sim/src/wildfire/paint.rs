//! The wildfire's pictures: a map, or its scenery.

use std::any::Any;

use super::maps::Map;
use super::scenery::{Breeze, Scenery};
use super::settings::{UNITS, Units, VIEW, View, WildfireSettings};
use super::state::Wildfire;
use crate::capability::{Event, SceneryPainter, own};
use crate::colour::Pixel;
use crate::geometry::Window;
use crate::scenery::Scene;
use crate::{Painter, Time};

pub struct WildfirePainter {
    view: View,
    units: Units,
    steps_a_second: f32,
    breeze: Breeze,
    /// These wait for the first picture, since many runs never paint one.
    map: Option<Map>,
    scenery: Option<Scenery>,
}

impl Painter<Wildfire> for WildfirePainter {
    fn new(_: &WildfireSettings, wildfire: &Wildfire) -> Self {
        let breeze = Breeze::new(wildfire);
        Self {
            view: View::Scenery,
            units: Units::Metric,
            steps_a_second: 1.0,
            breeze,
            map: None,
            scenery: None,
        }
    }

    fn configure(&mut self, settings: &WildfireSettings) {
        (self.view, self.units) = (settings.get(VIEW), settings.get(UNITS));
        self.steps_a_second = settings.steps_a_second() as f32;
    }

    fn paint(&mut self, wildfire: &Wildfire, _: Time, window: Window, pixels: &mut [Pixel]) {
        self.map.take_if(|map| (map.view, map.units) != (self.view, self.units));
        self.map
            .get_or_insert_with(|| Map::new(self.view, self.units, wildfire))
            .paint(wildfire, window, pixels);
    }
}

impl SceneryPainter for WildfirePainter {
    fn observe(&mut self, wildfire: &dyn Any, _: Time, event: Event) {
        if event == Event::Step {
            self.breeze.follow(own(wildfire));
        }
    }

    fn is_moving(&self, wildfire: &dyn Any, _: Time) -> bool {
        self.view == View::Scenery && Scenery::is_smouldering(own(wildfire))
    }

    fn paint_scenery(
        &mut self,
        wildfire: &dyn Any,
        time: Time,
        scene: Scene,
        pixels: &mut [Pixel],
    ) {
        let wildfire: &Wildfire = own(wildfire);
        let seconds = scene.seconds(time.step, self.steps_a_second);
        let scenery = self.scenery.get_or_insert_with(|| Scenery::new(wildfire.land()));
        scenery.paint(wildfire, &self.breeze, seconds, scene, pixels);
    }

    fn save(&self) -> Box<dyn Any + Send> {
        Box::new(self.breeze)
    }

    fn restore(&mut self, copy: &dyn Any) {
        self.breeze = *own(copy);
    }

    fn bytes(&self) -> usize {
        size_of::<Breeze>()
    }
}
