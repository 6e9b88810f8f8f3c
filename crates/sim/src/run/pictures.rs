//! A run's present step as pixels.

use super::Run;
use crate::colour::Pixel;
use crate::geometry::Window;
use crate::scenery::Scene;

impl Run {
    /// Fills `pixels`, row by row, with the cells in `window`.
    pub fn paint(&mut self, window: Window, pixels: &mut [Pixel]) {
        self.instance.paint(self.time, window, pixels);
    }

    /// The whole grid, in a new buffer.
    pub fn picture(&mut self) -> Vec<Pixel> {
        let mut pixels = vec![Pixel::default(); self.size.area()];
        self.paint(Window::whole(self.size), &mut pixels);
        pixels
    }

    /// Whether there is decoration to show above the cells.
    pub fn has_overlay(&self) -> bool {
        self.instance.has_overlay()
    }

    pub fn paint_overlay(&mut self, window: Window, pixels: &mut [Pixel]) {
        self.instance.paint_overlay(self.time, window, pixels);
    }

    /// Whether the run is to be shown as scenery, in place of its cells and their overlay.
    pub fn has_scenery(&self) -> bool {
        self.instance.has_scenery()
    }

    pub fn paint_scenery(&mut self, scene: Scene, pixels: &mut [Pixel]) {
        self.instance.paint_scenery(self.time, scene, pixels);
    }

    /// The scenery of `scene`, in a new buffer.
    pub fn scenery(&mut self, scene: Scene) -> Vec<Pixel> {
        let mut pixels = vec![Pixel::default(); scene.pixels().area()];
        self.paint_scenery(scene, &mut pixels);
        pixels
    }
}
