//! One picture of a run, as it is exported.

use sim::Run;
use sim::capability::Strip;
use sim::colour::Pixel;
use sim::geometry::Size;
use sim::scenery::Scene;
use sim::settings::common::ENLARGE;

use super::error::{Error, LONGEST_SIDE, MAX_PIXELS, MAX_SCENERY_PIXELS};

/// With `enlarge=auto`, scenery or a map with a legend is about this many pixels along its longer side.
const AUTO_SIDE: usize = 960;

pub struct Shot {
    pub size: Size,
    pub pixels: Vec<Pixel>,
    /// Each pixel is exported as a square of this side.
    pub enlarge: usize,
    /// Scenery has too many colours to index.
    pub is_scenery: bool,
}

impl Shot {
    /// `lag` is that of a [`Scene`].
    pub fn of(run: &Run, lag: f32) -> Result<Self, Error> {
        checked_size(run)?;
        let (size, enlarge) = (run.size(), enlargement(run));
        let shot = if run.has_scenery() {
            let scene = Scene { lag, ..Scene::whole(size, enlarge) };
            Self { size: scene.pixels(), pixels: run.scenery(scene), enlarge: 1, is_scenery: true }
        } else {
            Self { size, pixels: run.picture(), enlarge, is_scenery: false }
        };
        Ok(shot.with_legend(run))
    }

    fn with_legend(self, run: &Run) -> Self {
        let map = self.enlarged_size();
        let Some(size) = legend_size(run, map.width) else { return self };
        let mut pixels = self.enlarged();
        pixels.resize(map.area() + size.area(), Pixel::default());
        run.paint_legend(Strip { size, cell: enlargement(run) as f64 }, &mut pixels[map.area()..]);
        Self { size: Size::new(map.width, map.height + size.height), pixels, enlarge: 1, ..self }
    }

    pub(crate) fn enlarged_size(&self) -> Size {
        Size::new(self.size.width * self.enlarge, self.size.height * self.enlarge)
    }

    pub(crate) fn enlarged(&self) -> Vec<Pixel> {
        let mut pixels = Vec::with_capacity(self.enlarged_size().area());
        for row in self.pixels.chunks_exact(self.size.width) {
            let start = pixels.len();
            pixels.extend(row.iter().flat_map(|&pixel| std::iter::repeat_n(pixel, self.enlarge)));
            let line = start..pixels.len();
            (1..self.enlarge).for_each(|_| pixels.extend_from_within(line.clone()));
        }
        pixels
    }
}

/// Only a link that asks for a legend gets one, so that any other keeps the size of its picture.
pub(super) fn has_legend(run: &Run) -> bool {
    run.model().legend_of(run.settings()).is_some_and(|it| run.settings().is_given(it.setting))
}

fn legend_size(run: &Run, width: usize) -> Option<Size> {
    run.legend_size(width).filter(|_| has_legend(run))
}

/// Pixels along the side of a cell.
pub(super) fn enlargement(run: &Run) -> usize {
    let fitting = AUTO_SIDE / run.size().width.max(run.size().height);
    let auto = match (run.has_scenery(), has_legend(run)) {
        (true, _) => fitting.clamp(2, 16),
        (_, true) => fitting.clamp(1, 16),
        _ => 1,
    };
    run.settings().get(ENLARGE).unwrap_or(auto)
}

/// The size of a run's picture in pixels, if it is within the limits.
pub fn checked_size(run: &Run) -> Result<Size, Error> {
    checked_sheet_size(run, Size::new(1, 1), 0)
}

/// The same for so many `frames` across and down, with `gutter` pixels between them.
pub(super) fn checked_sheet_size(run: &Run, frames: Size, gutter: usize) -> Result<Size, Error> {
    let [width, height] = [run.size().width, run.size().height].map(|it| it * enlargement(run));
    let height = height + legend_size(run, width).map_or(0, |legend| legend.height);
    let [width, height] = [(width, frames.width), (height, frames.height)]
        .map(|(side, count)| (side + gutter) as u64 * count as u64 - gutter as u64);
    let most = if run.has_scenery() { MAX_SCENERY_PIXELS } else { MAX_PIXELS };
    if width.max(height) > LONGEST_SIDE || width * height > most {
        return Err(Error::TooLarge { width, height, most });
    }
    Ok(Size::new(width as usize, height as usize))
}
