//! One forest: its cells, its rule and its dice.

use super::changes::Change;
use super::kernel::Kernel;
use super::planes::{Cell, Counts, GLOW_STEPS, Planes};
use super::planting;
use super::settings::{DENSITY, FIRES, ForestScope, ForestSettings, LASTING_BREAKS};
use crate::geometry::{Size, Stroke};
use crate::live::{Across, across};
use crate::random::{Random, Stream};
use crate::{Brush, Measures, Simulation, Time};

#[derive(Clone)]
pub struct Forest {
    planes: Planes,
    kernel: Kernel,
    random: Random,
    counts: Counts,
    /// Steps until the last fire has left no ash and no afterglow.
    steps_to_fade: usize,
    /// Trees burned so far. A forest that follows another from part of the way does not know.
    burned: Option<u64>,
    /// The trees at step 0, burning or not.
    planted: u32,
    /// A plane of the cells that are kept bare, or nothing while firebreaks do not last.
    breaks: Vec<u64>,
}

/// A forest at one step, from which another can go on exactly as it would.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PackedForest {
    /// Four to a byte, in reading order from the low bits, each its place in [`Cell::ALL`].
    cells: Vec<u8>,
    random: Random,
}

impl Forest {
    pub fn pack(&self) -> PackedForest {
        let Size { width, height } = self.planes.size();
        let mut cells = vec![0; (width * height).div_ceil(4)];
        for at in 0..width * height {
            cells[at / 4] |= (self.planes.get(at % width, at / width) as u8) << (at % 4 * 2);
        }
        PackedForest { cells, random: self.random.clone() }
    }

    /// Goes on from a forest of the same size. Cells that it lacks are empty.
    pub fn take_over(&mut self, PackedForest { cells, random }: PackedForest, breaks: &[u64]) {
        let cell = |at: usize| Cell::ALL[usize::from(cells[at / 4] >> (at % 4 * 2) & 3)];
        let changes: Vec<Change> = (0..4 * cells.len()).map(|at| (at as u32, cell(at))).collect();
        self.planes.clear();
        self.planes.apply(&changes);
        (self.counts, self.burned) = (self.planes.count(), None);
        // A firebreak can only be on bare ground, which also keeps it inside the grid.
        for ((own, given), empty) in self.breaks.iter_mut().zip(breaks).zip(&self.planes.empty) {
            *own = given & empty;
        }
        (self.random, self.steps_to_fade) = (random, 1 + GLOW_STEPS);
    }

    pub(crate) fn breaks(&self) -> &[u64] {
        &self.breaks
    }

    pub fn planes(&self) -> &Planes {
        &self.planes
    }

    /// Whether the last fire has left ash or an afterglow.
    pub(super) fn is_fading(&self) -> bool {
        self.steps_to_fade > 0
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The per cent of its first trees that stand, rounded down, once nothing is burning.
    pub fn percent_saved(&self) -> Option<u32> {
        let percent = 100 * u64::from(self.counts.trees) / u64::from(self.planted.max(1));
        (self.counts.burning == 0).then_some(percent.min(100) as u32)
    }

    pub(super) fn lasting_breaks(&self) -> impl Iterator<Item = (usize, usize)> {
        self.breaks.iter().enumerate().flat_map(|(word, &bits)| self.planes.cells_in(word, bits))
    }

    /// In the order of [`Cell::ALL`].
    pub(super) fn measure(&self) -> Measures {
        let [empty, trees, burning, ash] = Cell::ALL.map(|cell| self.counts.of(cell).into());
        [empty, trees, burning, ash, 0.0]
    }

    /// A blaze is a front twice round the forest. On a large grid, some rows stand for them all.
    pub(super) fn burning(&self) -> Across {
        let (planes, size) = (&self.planes, self.planes.size());
        let gap = size.height.div_ceil(256);
        let rows = (0..size.height).step_by(gap).map(|y| planes.row_start(y));
        let words = rows.flat_map(|start| start..start + planes.stride);
        let cells = words.flat_map(|word| planes.cells_in(word, planes.plane(Cell::Burning)[word]));
        across(size, 4.0 * (size.width + size.height) as f32, cells.map(|(x, _)| (x, gap as f32)))
    }
}

impl Simulation for Forest {
    type Scope = ForestScope;

    fn new(settings: &ForestSettings, time: Time) -> Self {
        let mut planes = Planes::new(settings.grid());
        planting::plant(&mut planes, settings.seed(), settings.get(DENSITY), settings.get(FIRES));
        let counts = planes.count();
        let mut forest = Self {
            counts,
            planes,
            kernel: Kernel::new(settings.rule()),
            random: Random::new(settings.seed(), Stream::Steps),
            steps_to_fade: 0,
            burned: Some(0),
            planted: counts.trees + counts.burning,
            breaks: Vec::new(),
        };
        forest.configure(settings, LASTING_BREAKS.name(), time);
        forest
    }

    fn configure(&mut self, settings: &ForestSettings, _: &str, _: Time) {
        self.kernel = Kernel::new(settings.rule());
        self.breaks
            .resize(if settings.get(LASTING_BREAKS) { self.planes.trees.len() } else { 0 }, 0);
    }

    fn step(&mut self, _: Time) {
        self.steps_to_fade = match self.counts.burning {
            0 => self.steps_to_fade.saturating_sub(1),
            _ => 1 + GLOW_STEPS,
        };
        self.burned = self.burned.map(|trees| trees + u64::from(self.counts.burning));
        self.kernel.step(&mut self.planes, &mut self.random);
        self.planes.fell(&self.breaks);
        self.counts = self.planes.count_after(self.counts);
    }

    fn is_still(&self, _: Time) -> bool {
        let (rule, counts) = (self.kernel.rule(), self.counts);
        let kept_bare = || self.breaks.iter().map(|word| word.count_ones()).sum::<u32>();
        counts.burning == 0
            && (rule.growth == 0.0 || counts.empty + counts.ash == kept_bare())
            && (rule.spark() == 0.0 || counts.trees == 0)
    }

    fn outcome(&self) -> String {
        let Some(burned) = self.burned.filter(|&trees| trees > 0) else {
            return "nothing is burning".into();
        };
        let stood = burned + u64::from(self.counts.trees);
        // Rounding must not make a few trees none, or nearly all of them all.
        match (200 * burned / stood).div_ceil(2) {
            0 => "under 1% of the trees burned".into(),
            100 if burned < stood => "over 99% of the trees burned".into(),
            percent => format!("{percent}% of the trees burned"),
        }
    }

    fn stroke(&mut self, brush: Brush, stroke: Stroke) {
        stroke.for_each_cell(self.planes.size(), |x, y| {
            self.planes.brush(brush, x, y);
            let (word, bit) = self.planes.locate(x, y);
            match (self.breaks.get_mut(word), brush) {
                (Some(breaks), Brush::Firebreak) => *breaks |= bit,
                (Some(breaks), Brush::Plant) => *breaks &= !bit,
                _ => {}
            }
        });
    }

    fn settle(&mut self) {
        self.counts = self.planes.count();
    }

    fn each_word(&self, take: &mut dyn FnMut(u64)) {
        for cell in [Cell::Tree, Cell::Burning, Cell::Ash] {
            self.planes.plane(cell)[self.planes.words()].iter().for_each(|&word| take(word));
        }
    }

    fn bytes(&self) -> usize {
        self.planes.bytes() + size_of_val(&self.breaks[..])
    }
}
