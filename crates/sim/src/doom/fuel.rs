//! A shape's drawing and logo, laid on a grid, where they keep burning.

use std::ops::Range;

use super::grid::{HEATS, HeatGrid, MAX_HEAT};
use super::shape::{Bitmap, Placing, Shape};
use crate::colour::Pixel;
use crate::geometry::{Point, Size, Stroke, Window};

/// The heat that a drawing shows once the fire is put out, and the most that its rim shows.
const EMBER_HEAT: u8 = 6;
const RIM_HEAT: u8 = 3;
/// A drawing is this much cooler at its foot than at its top.
const SHADING: usize = 5;

#[derive(Clone, Default)]
pub(super) struct Fuel {
    pub shape: Shape,
    placing: Placing,
    /// Whether a brush has changed the shape since it was read.
    pub is_drawn_on: bool,
    /// Whether the runs below are those of the shape.
    is_laid: bool,
    /// Each column's runs of cells, and the same for the cells beside and under them.
    runs: Vec<(usize, Range<usize>)>,
    rim: Vec<(usize, Range<usize>)>,
    rows: Range<usize>,
}

impl Fuel {
    pub fn new(setting: &str, placing: Placing, grid: Size) -> Self {
        let mut fuel = Self { shape: Shape::unpack(setting), placing, ..Self::default() };
        fuel.lay(grid);
        fuel
    }

    pub fn bytes(&self) -> usize {
        3 * Bitmap::MAX_SIDE.pow(2) * usize::from(self.shape != Shape::default())
            + size_of_val(&self.runs[..])
            + size_of_val(&self.rim[..])
    }

    /// Moves the logo. It burns there once it has been laid.
    pub fn place(&mut self, placing: Placing) {
        self.is_laid &= std::mem::replace(&mut self.placing, placing) == placing;
    }

    /// Adds a stroke to the drawing, or erases that and the logo under it. It burns once it has been laid.
    pub fn draw(&mut self, stroke: Stroke, is_set: bool, grid: Size) {
        let size = Bitmap::size_for(grid);
        let drawing = &mut self.shape.drawing;
        if drawing.size != size {
            *drawing = drawing.fitted_in(size);
        }
        let stroke = stroke.seen_from(Point::default(), size.width as f64 / grid.width as f64);
        stroke.for_each_cell(size, |x, y| drawing.dots[y * size.width + x] = is_set);
        let Bitmap { size: logo, dots } = &mut self.shape.logo;
        if !is_set && !dots.is_empty() {
            let ([left, top], frame) = self.placing.frame(*logo, size);
            let scale = logo.width as f64 / frame.width as f64;
            let stroke = stroke.seen_from(Point::new(left as f64, top as f64), scale);
            stroke.for_each_cell(*logo, |x, y| dots[y * logo.width + x] = false);
        }
        (self.is_drawn_on, self.is_laid) = (true, false);
    }

    pub fn lay(&mut self, grid: Size) {
        if std::mem::replace(&mut self.is_laid, true) {
            return;
        }
        let Shape { drawing, logo, .. } = &self.shape;
        if drawing.is_blank() && logo.is_blank() {
            return (self.runs, self.rim) = Default::default();
        }
        let mut cells = drawing.fitted_in(grid);
        if !logo.is_blank() {
            let logo = self.placing.place(logo, Bitmap::size_for(grid)).fitted_in(grid);
            cells.dots.iter_mut().zip(logo.dots).for_each(|(cell, dot)| *cell |= dot);
        }
        let reach = (grid.height / 200).max(1);
        let is_rim = |x: usize, y: usize| {
            !cells.get(x, y)
                && (cells.get(x, y.wrapping_sub(reach))
                    || cells.get(x.wrapping_sub(reach), y)
                    || cells.get(x + reach, y))
        };
        (self.runs, self.rim) = (runs(grid, &|x, y| cells.get(x, y)), runs(grid, &is_rim));
        let rows = self.runs.iter().map(|(_, rows)| rows.clone());
        self.rows = rows
            .reduce(|all, rows| all.start.min(rows.start)..all.end.max(rows.end))
            .unwrap_or_default();
    }

    /// Its flames reach `rise` rows up at once.
    pub fn burn(&self, grid: &mut HeatGrid, heat: u8, rise: usize) {
        self.runs
            .iter()
            .for_each(|(x, rows)| grid.warm(*x, rows.start.saturating_sub(rise)..rows.end, heat));
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        cells_of(&self.runs)
    }

    /// A dark rim keeps the drawing readable among flames, and over a pale page.
    pub fn paint(
        &self,
        is_lit: bool,
        grid: &HeatGrid,
        colours: &[Pixel; HEATS],
        window: Window,
        pixels: &mut [Pixel],
    ) {
        let mut fill = |runs: &[(usize, Range<usize>)], heat: &dyn Fn(usize, usize) -> u8| {
            for (x, y) in cells_of(runs) {
                if let Some(at) = window.pixel_of(x, y) {
                    pixels[at] = solid(colours, heat(x, y));
                }
            }
        };
        fill(&self.rim, &|x, y| grid.get(x, y).min(RIM_HEAT));
        fill(&self.runs, &|x, y| match is_lit {
            true => MAX_HEAT - (SHADING * (y - self.rows.start) / self.rows.len()) as u8,
            false => grid.get(x, y).max(EMBER_HEAT),
        });
    }
}

/// The colour of a heat, or the coldest one where that would be see-through.
pub(super) fn solid(colours: &[Pixel; HEATS], heat: u8) -> Pixel {
    let [red, green, blue, _] = colours[0];
    Some(colours[usize::from(heat)]).filter(|colour| colour[3] == u8::MAX).unwrap_or([
        red,
        green,
        blue,
        u8::MAX,
    ])
}

pub(super) fn runs(
    grid: Size,
    is_set: &dyn Fn(usize, usize) -> bool,
) -> Vec<(usize, Range<usize>)> {
    let mut runs: Vec<(usize, Range<usize>)> = Vec::new();
    for x in 0..grid.width {
        for y in (0..grid.height).filter(|&y| is_set(x, y)) {
            match runs.last_mut() {
                Some((column, rows)) if *column == x && rows.end == y => rows.end += 1,
                _ => runs.push((x, y..y + 1)),
            }
        }
    }
    runs
}

pub(super) fn cells_of(runs: &[(usize, Range<usize>)]) -> impl Iterator<Item = (usize, usize)> {
    runs.iter().flat_map(|(x, rows)| rows.clone().map(|y| (*x, y)))
}
