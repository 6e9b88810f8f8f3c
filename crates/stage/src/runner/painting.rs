//! The run's picture on the stage's canvases.

use sim::geometry;
use sim::scenery::Scene;
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::Runner;
use crate::camera::Placement;
use crate::layer::{Depth, Layer};
use crate::sharpness::Sharpness;

impl Runner {
    pub(super) fn is_smooth(&self) -> bool {
        self.run().model().scenery.as_ref().is_some_and(|scenery| scenery.is_smooth)
    }

    /// A picture that stands still has all the time that it needs.
    pub(super) fn scene(&self) -> Option<Scene> {
        let sharpness =
            if self.driver.is_paused() { &Sharpness::default() } else { &self.sharpness };
        let scenery = self.run().model().scenery.as_ref().filter(|_| self.run().has_scenery())?;
        match scenery.is_smooth {
            true => Some(self.camera.smooth_scene(sharpness.most_pixels)),
            false => self.camera.scene(scenery.suits_distance, sharpness.most_pixels),
        }
    }

    pub fn copy_to(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let mut layers = self.enlarged.iter().chain([&self.cells]).chain(&self.overlay);
        layers.try_for_each(|layer| layer.copy_to(context))
    }

    pub(super) fn paint_cells(&mut self) -> Result<(), JsValue> {
        let window = self.camera.window();
        self.cells.draw(window.pixels, |pixels| self.driver.run().paint(window, pixels))?;
        self.paint_enlarged(window)?;
        let is_hidden = self.is_scenery || self.enlarged.is_some();
        let depth = if is_hidden { Depth::Unseen } else { Depth::InOrder };
        self.cells.place(self.camera.place_evenly(window), depth);
        self.element.toggle_attribute_with_force("data-cropped", self.camera.is_cropped())?;
        let run = self.driver.run();
        self.status.step = run.time().step;
        self.status.pictures = self.status.pictures.wrapping_add(1);
        let measures = run.model().columns().iter().copied().zip(run.measure());
        for (name, value) in [("step", self.status.step as f64)].into_iter().chain(measures) {
            self.element.set_attribute(&format!("data-{name}"), &value.to_string())?;
        }
        self.element.toggle_attribute_with_force("data-ready", true)?;
        Ok(())
    }

    fn paint_enlarged(&mut self, window: geometry::Window) -> Result<(), JsValue> {
        // A covering picture has whole pixels already.
        let enlargement =
            self.camera.enlargement().filter(|_| !self.is_scenery && !self.options.cover);
        if enlargement.is_some() != self.enlarged.is_some() {
            self.enlarged = enlargement.map(|_| Layer::new(&self.element)).transpose()?;
        }
        if let Some((layer, enlargement)) = self.enlarged.as_mut().zip(enlargement) {
            layer.enlarge(&self.cells, window, enlargement)?;
            layer.place(self.camera.place_evenly(enlargement.cells), Depth::Lowest);
        }
        Ok(())
    }

    pub(super) fn paint_overlay(&mut self, lag: f32) -> Result<(), JsValue> {
        let (scene, is_smooth) = (self.scene(), self.is_smooth());
        self.is_scenery = scene.is_some();
        let run = self.driver.run();
        let is_needed = scene.is_some() || run.has_overlay();
        if is_needed != self.overlay.is_some() {
            self.overlay =
                is_needed.then(|| Layer::new(&self.element)?.follow(&self.cells)).transpose()?;
        }
        self.element.toggle_attribute_with_force("data-scenery", scene.is_some())?;
        let Some(overlay) = &mut self.overlay else { return Ok(()) };
        if let Some(scene) = scene {
            overlay
                .draw(scene.pixels(), |pixels| run.paint_scenery(Scene { lag, ..scene }, pixels))?;
            let place = self.camera.place_scene(scene);
            overlay.place(Placement { smooth: place.smooth || is_smooth, ..place }, Depth::InOrder);
        } else {
            let window = self.camera.overlay_window();
            overlay.draw(window.pixels, |pixels| run.paint_overlay(window, pixels))?;
            overlay.place(self.camera.place(window), Depth::InOrder);
        }
        Ok(())
    }
}
