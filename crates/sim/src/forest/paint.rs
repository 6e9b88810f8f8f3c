//! The forest's pictures: its cells, and the sky above them.

use super::cells::CellPainter;
use super::settings::{ForestSettings, GLOW, WIND};
use super::sky::Sky;
use super::state::Forest;
use crate::colour::Pixel;
use crate::geometry::Window;
use crate::{Painter, Time};

pub struct ForestPainter {
    cells: CellPainter,
    sky: Sky,
}

impl Painter<Forest> for ForestPainter {
    fn new(settings: &ForestSettings) -> Self {
        let sky = Sky::new(settings.seed(), settings.grid(), settings.get(WIND));
        let mut painter = Self { cells: CellPainter::new(), sky };
        painter.configure(settings);
        painter
    }

    fn configure(&mut self, settings: &ForestSettings) {
        self.cells.use_colours(settings.cell_colours(), settings.get(GLOW));
        self.sky.configure(settings);
    }

    fn paint(&mut self, forest: &Forest, _: Time, window: Window, pixels: &mut [Pixel]) {
        self.cells.paint(forest.planes(), window, pixels);
    }

    fn has_overlay(&self) -> bool {
        self.sky.is_cloudy()
    }

    fn paint_overlay(&mut self, time: Time, window: Window, pixels: &mut [Pixel]) {
        self.sky.follow(time.step);
        self.sky.paint(window, pixels);
    }
}
