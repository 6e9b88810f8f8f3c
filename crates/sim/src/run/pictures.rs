//! A run's present step as pixels.

use super::Run;
use crate::capability::{Event, SceneryPainter, Strip};
use crate::colour::Pixel;
use crate::geometry::{Size, Window};
use crate::scenery::Scene;

/// In pixels. Any narrower, and its lines would not fit.
const NARROWEST_LEGEND: usize = 200;

impl Run {
    /// Fills `pixels`, row by row, with the cells in `window`.
    pub fn paint(&self, window: Window, pixels: &mut [Pixel]) {
        let painter = &mut **self.painter.borrow_mut();
        (self.model.erased.paint)(painter, &*self.state, self.time, window, pixels);
    }

    /// The whole grid, in a new buffer.
    pub fn picture(&self) -> Vec<Pixel> {
        let mut pixels = vec![Pixel::default(); self.size.area()];
        self.paint(Window::whole(self.size), &mut pixels);
        pixels
    }

    /// Whether there is decoration to show above the cells.
    pub fn has_overlay(&self) -> bool {
        self.model.overlay.as_ref().is_some_and(|overlay| (overlay.is_shown)(&self.settings))
    }

    pub fn paint_overlay(&self, window: Window, pixels: &mut [Pixel]) {
        if let Some(overlay) = &self.model.overlay {
            (overlay.paint)(&mut **self.painter.borrow_mut(), window, pixels);
        }
    }

    /// Whether the run is to be shown as scenery, in place of its cells and their overlay.
    pub fn has_scenery(&self) -> bool {
        self.model.shows_scenery(&self.settings)
    }

    pub fn paint_scenery(&self, scene: Scene, pixels: &mut [Pixel]) {
        self.with_scenery(|painter| painter.paint_scenery(&*self.state, self.time, scene, pixels));
    }

    /// The scenery of `scene`, in a new buffer.
    pub fn scenery(&self, scene: Scene) -> Vec<Pixel> {
        let mut pixels = vec![Pixel::default(); scene.pixels().area()];
        self.paint_scenery(scene, &mut pixels);
        pixels
    }

    /// The size of the legend under a map so many pixels wide, if it has one.
    pub fn legend_size(&self, width: usize) -> Option<Size> {
        let legend = self.model.legend_of(&self.settings).filter(|_| width >= NARROWEST_LEGEND)?;
        Some(Size::new(width, (legend.height)(&*self.state, &self.settings, width)))
    }

    pub fn paint_legend(&self, strip: Strip, pixels: &mut [Pixel]) {
        if let Some(legend) = &self.model.legend {
            (legend.paint)(&*self.state, &self.settings, strip, pixels);
        }
    }

    pub(super) fn observe(&self, event: Event) {
        self.with_scenery(|painter| painter.observe(&*self.state, self.time, event));
    }

    pub(super) fn with_scenery<T>(
        &self,
        act: impl FnOnce(&mut dyn SceneryPainter) -> T,
    ) -> Option<T> {
        let scenery = self.model.scenery.as_ref()?;
        Some(act((scenery.painter)(&mut **self.painter.borrow_mut())))
    }
}
