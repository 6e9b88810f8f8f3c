//! What never changes in a run: heights, what covers them, and where the houses are.

use std::sync::{Arc, Mutex, PoisonError};

use super::cover::{Canopy, Cover};
use super::ground::Place;
use super::landscape::Survey;
use super::real::RealLand;
use crate::capability::Raster;
use crate::geometry::Size;

/// About 30 ms in a browser. Each cell counts twice, so that a usual land takes one go.
const CELLS_AT_A_TIME: usize = 100_000;

crate::choice! {
    pub enum Terrain {
        Hills = ("hills", "Hills"),
        Valley = ("valley", "Valley"),
        Coast = ("coast", "Coast"),
        Plane = ("plane", "Plane"),
    }
}

/// All that a landscape is made from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub seed: u32,
    pub size: Size,
    /// Metres along a cell's side.
    pub cell: f32,
    pub terrain: Terrain,
    /// A plane's rise for each metre towards the top.
    pub slope: f32,
    /// The one fuel that grows everywhere, if there is one.
    pub fuel: Option<Cover>,
    pub towns: usize,
    /// Places for more towns, away from the road, as shares of the width and the height.
    pub hamlets: &'static [(f32, f32)],
    pub has_road: bool,
}

impl Plan {
    /// The cell at these shares of the width and the height.
    pub fn cell_at(&self, (x, y): (f32, f32)) -> usize {
        let Size { width, height } = self.size;
        (y * height as f32) as usize * width + (x * width as f32) as usize
    }
}

/// Cells are in reading order.
#[derive(Clone)]
pub struct Land {
    pub plan: Plan,
    /// In metres.
    pub heights: Vec<f32>,
    pub cover: Vec<Cover>,
    /// In order. A house burns with its cell.
    pub houses: Vec<u32>,
    /// There are none on land with no canopy anywhere.
    pub canopies: Vec<Canopy>,
    pub can_crown: bool,
    pub places: Vec<Place>,
    pub real: Option<Arc<RealLand>>,
}

/// Each stroke of paint, and each change of the canopy, asks for the same land again.
static LATEST: Mutex<Option<Arc<Land>>> = Mutex::new(None);

impl Land {
    /// The latest land if it is the same, and otherwise this one once enough calls have finished it.
    pub(super) fn surveyed(survey: &mut Survey) -> Option<Arc<Self>> {
        let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let known = latest().take().filter(|land| land.plan == survey.plan());
        let land = known.or_else(|| survey.advance(CELLS_AT_A_TIME).map(Arc::new))?;
        *latest() = Some(land.clone());
        Some(land)
    }

    pub(super) fn empty(plan: Plan) -> Self {
        let (heights, cover, houses, canopies, places) = Default::default();
        Self { plan, heights, cover, houses, canopies, can_crown: false, places, real: None }
    }

    /// Stands in for one that is not finished, or not to be had.
    pub(super) fn all(plan: Plan, cover: Cover) -> Self {
        let cells = plan.size.area();
        Self { heights: vec![0.0; cells], cover: vec![cover; cells], ..Self::empty(plan) }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.plan.size
    }

    /// The rise for each metre to the right, and down the map.
    #[inline]
    pub fn gradient(&self, x: usize, y: usize) -> [f32; 2] {
        let Plan { size: Size { width, height }, cell, terrain, slope, .. } = self.plan;
        // Differences of rounded heights would give a plane's fire a slight list.
        if terrain == Terrain::Plane {
            return [0.0, -slope];
        }
        let (left, right) = (x.saturating_sub(1), (x + 1).min(width - 1));
        let (above, below) = (y.saturating_sub(1), (y + 1).min(height - 1));
        let at = |x: usize, y: usize| self.heights[y * width + x];
        [
            (at(right, y) - at(left, y)) / ((right - left) as f32 * cell),
            (at(x, below) - at(x, above)) / ((below - above) as f32 * cell),
        ]
    }

    #[inline]
    pub fn canopy(&self, at: usize) -> Canopy {
        self.canopies.get(at).copied().unwrap_or_default()
    }

    pub(super) fn set_canopy(&mut self, at: usize, canopy: Canopy) {
        if canopy != self.canopy(at) {
            self.canopies.resize(self.size().area(), Canopy::default());
            self.canopies[at] = canopy;
        }
    }

    pub fn has_house(&self, at: usize) -> bool {
        self.houses.binary_search(&(at as u32)).is_ok()
    }

    /// A number for each cell, where this land lies.
    pub fn raster(&self, values: Vec<Option<f32>>, places: usize) -> Raster {
        let frame = self.real.as_ref().map(|real| real.frame.clone());
        Raster { size: self.size(), cell: self.plan.cell, frame, values, places }
    }

    pub fn hectares(&self, cells: u32) -> f64 {
        f64::from(cells) * f64::from(self.plan.cell).powi(2) / 10_000.0
    }
}
