//! Where the grid sits in its element. Lengths are device pixels unless they are named as cells.

use sim::geometry::{Point, Size, Window};
use sim::scenery::Scene;

use crate::Options;

/// Up to this many cells, the canvas holds the whole grid. It never has more pixels.
const MAX_PIXELS: usize = 1920 * 1080;
/// Decoration is painted no finer than this many pixels along the view.
const OVERLAY_PIXELS: f64 = 320.0;
/// Scenery has at most this many pixels, which take under half a frame to paint, and is at most
/// this much finer than CSS pixels.
const MAX_SCENERY_PIXELS: usize = 720_000;
const SCENERY_RATIO: f64 = 1.6;
/// From afar each pixel is a cell to be looked at, which takes about twice as long.
const MAX_DISTANT_CELLS: usize = MAX_SCENERY_PIXELS / 2;
const SMOOTH_RATIO: f64 = 2.0;
/// Smaller cells need evening out, or some would look a device pixel wider than others…
const SMALL_CELL: f64 = 8.0;
/// …except on screens this dense, where the eye cannot tell.
const DENSE_SCREEN: f64 = 2.5;
/// A grid within this factor of its frame's shape loses a sliver, so as to leave no bar.
const NEAR_FIT: f64 = 1.02;
/// A covering picture is enlarged to whole pixels, if that is by no more than this factor.
const MOST_ROUNDING: f64 = 1.1;
/// Zooming stops at cells of this many CSS pixels.
const LARGEST_CELL: f64 = 48.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    grid: Size,
    /// The `scale` setting, or none to fit.
    scale: Option<f64>,
    cover: bool,
    /// Whether a stage that would be covered shows the whole grid after all.
    pub contains: bool,
    /// Whether the element is the whole screen, which a grid of any shape fills.
    full_screen: bool,
    grounded: bool,
    frame: Point,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    zoom: f64,
    /// The cell that the view is centred on, as far as the edges allow.
    centre: Point,
}

/// A rectangle in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    /// Whether the canvas's pixels should be blended, as they must be when smaller than the screen's.
    pub smooth: bool,
}

/// The cells in view, and the whole number of pixels that each is to be enlarged to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enlargement {
    pub cells: Window,
    pub times: usize,
}

impl Camera {
    pub fn new(options: Options) -> Self {
        let Options { cover, grounded, .. } = options;
        let (frame, centre) = (Point::new(1.0, 1.0), Point::default());
        Self {
            grid: Size::default(),
            scale: None,
            cover,
            contains: false,
            full_screen: false,
            grounded,
            frame,
            ratio: 1.0,
            zoom: 1.0,
            centre,
        }
    }

    /// Another grid or pixel size returns the view to where it began.
    pub fn look_at(&mut self, grid: Size, scale: Option<f64>) {
        if (grid, scale) != (self.grid, self.scale) {
            (self.grid, self.scale, self.zoom) = (grid, scale, 1.0);
            let height = grid.height as f64;
            self.centre = Point::new(
                grid.width as f64 / 2.0,
                if self.grounded { height } else { height / 2.0 },
            );
        }
    }

    /// Takes the element's size in CSS pixels.
    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) {
        self.frame =
            Point::new((width * ratio).round().max(1.0), (height * ratio).round().max(1.0));
        self.ratio = ratio;
    }

    pub fn set_full_screen(&mut self, full_screen: bool) {
        (self.full_screen, self.zoom) = (full_screen, 1.0);
    }

    pub fn is_full_screen(&self) -> bool {
        self.full_screen
    }

    pub fn middle(&self) -> Point {
        Point::default().towards(self.frame, 0.5)
    }

    /// The sides of a cell at which the whole grid is in view, and at which it fills the frame.
    fn fitting_cells(&self) -> (f64, f64) {
        let across = self.frame.x / self.grid.width as f64;
        let down = self.frame.y / self.grid.height as f64;
        let (whole, filling) = (across.min(down), across.max(down));
        (if filling < whole * NEAR_FIT && !self.contains { filling } else { whole }, filling)
    }

    fn unzoomed_cell(&self) -> f64 {
        let (whole, filling) = self.fitting_cells();
        match self.scale {
            Some(scale) if self.contains => (scale * self.ratio).round().max(1.0).min(whole),
            Some(scale) => (scale * self.ratio).round().max(1.0),
            None if self.contains => whole,
            None if self.cover || self.full_screen => filling,
            None => whole,
        }
    }

    /// Zooming out goes on until the whole grid is in view.
    fn least_zoom(&self) -> f64 {
        (self.fitting_cells().0 / self.unzoomed_cell()).min(1.0)
    }

    /// The side of a cell.
    pub fn cell(&self) -> f64 {
        let cell = self.unzoomed_cell() * self.zoom.max(self.least_zoom());
        // A picture that is cropped anyway can afford whole pixels.
        let is_near = cell.ceil() <= cell * MOST_ROUNDING && !self.contains;
        if self.cover && self.is_small(cell) && is_near { cell.ceil() } else { cell }
    }

    fn is_small(&self, cell: f64) -> bool {
        (1.0..SMALL_CELL).contains(&cell) && self.ratio < DENSE_SCREEN
    }

    /// Whether crisp cells would visibly differ in width.
    fn is_uneven(&self) -> bool {
        let cell = self.cell();
        self.is_small(cell) && (cell - cell.round()).abs() > 1e-6
    }

    fn picture(&self) -> Point {
        Point::new(self.grid.width as f64 * self.cell(), self.grid.height as f64 * self.cell())
    }

    /// Where the grid's top left corner is, before rounding.
    fn origin(&self) -> Point {
        let along = |frame: f64, picture: f64, centre: f64, share_of_slack: f64| {
            let slack = frame - picture;
            if slack >= 0.0 {
                slack * share_of_slack
            } else {
                (frame / 2.0 - centre * self.cell()).max(slack).min(0.0)
            }
        };
        let picture = self.picture();
        Point::new(
            along(self.frame.x, picture.x, self.centre.x, 0.5),
            along(self.frame.y, picture.y, self.centre.y, if self.grounded { 1.0 } else { 0.5 }),
        )
    }

    pub fn cell_at(&self, point: Point) -> Point {
        let origin = self.origin();
        Point::new((point.x - origin.x) / self.cell(), (point.y - origin.y) / self.cell())
    }

    /// The cells at the element's top left and bottom right.
    fn corners(&self) -> (Point, Point) {
        (self.cell_at(Point::default()), self.cell_at(self.frame))
    }

    /// Converts a point in CSS pixels.
    pub fn to_device(&self, point: Point) -> Point {
        Point::default().towards(point, self.ratio)
    }

    /// Whether part of the grid is out of view.
    pub fn is_cropped(&self) -> bool {
        self.cell() > self.fitting_cells().0 * 1.001
    }

    /// Whether a drag pans until a brush is chosen. Merely filling the screen leaves it drawing.
    pub fn drag_pans(&self) -> bool {
        self.is_cropped() && (self.scale.is_some() || self.zoom > 1.0)
    }

    /// Slides the picture so that what was at `from` is at `to`.
    pub fn pan(&mut self, from: Point, to: Point) {
        self.hold(self.cell_at(from), to);
    }

    pub fn pan_by_views(&mut self, across: f64, down: f64) {
        self.pan(Point::new(across * self.frame.x, down * self.frame.y), Point::default());
    }

    /// Zooms, keeping the cell at `point` where it is.
    pub fn zoom_at(&mut self, point: Point, factor: f64) {
        let cell = self.cell_at(point);
        let (least, most) = (self.least_zoom(), LARGEST_CELL * self.ratio / self.unzoomed_cell());
        self.zoom = (self.zoom.max(least) * factor).min(most.max(1.0)).max(least);
        self.hold(cell, point);
    }

    fn hold(&mut self, cell: Point, at: Point) {
        let (middle, side) = (self.middle(), self.cell());
        self.centre =
            Point::new(cell.x + (middle.x - at.x) / side, cell.y + (middle.y - at.y) / side);
    }

    /// The cells to paint: all of them, or only those in view once there are too many.
    pub fn window(&self) -> Window {
        if self.grid.area() <= MAX_PIXELS {
            return Window::whole(self.grid);
        }
        // A canvas pixel at least as large as a device pixel cannot be lost in scaling.
        self.view((1.0 / self.cell()).ceil())
    }

    /// Cells that are no whole number of pixels look even, and nearly crisp, if they are enlarged
    /// to the nearest whole number and blended only the rest of the way.
    pub fn enlargement(&self) -> Option<Enlargement> {
        let times = self.cell().round() as usize;
        if times < 2 || !self.is_uneven() {
            return None;
        }
        let (from, to) = self.corners();
        let Scene { left, top, cells, .. } = Scene::covering(self.grid, from, to, 1.0, 0);
        Some(Enlargement { cells: Window { left, top, pixels: cells, shrink: 1 }, times })
    }

    /// As [`Self::place`], but blended where cells would otherwise be uneven, and can be enlarged.
    pub fn place_evenly(&self, window: Window) -> Placement {
        let placement = self.place(window);
        Placement { smooth: placement.smooth || self.is_uneven() && !self.cover, ..placement }
    }

    pub fn overlay_window(&self) -> Window {
        let picture = self.picture();
        let longer_side = picture.x.min(self.frame.x).max(picture.y.min(self.frame.y));
        self.view((longer_side / self.cell() / OVERLAY_PIXELS).ceil())
    }

    /// The scenery in view. At one pixel a cell, there is some only if it `suits_distance`.
    /// `max_pixels` can make it coarser, but never takes it away.
    pub fn scene(&self, suits_distance: bool, max_pixels: usize) -> Option<Scene> {
        let (from, to) = self.corners();
        let detail = self.cell() * (SCENERY_RATIO / self.ratio).min(1.0);
        let within = |pixels: usize| {
            Scene::covering(self.grid, from, to, detail, pixels.min(MAX_SCENERY_PIXELS))
        };
        // With fewer than three pixels a cell, there would be no trees.
        let coarsest = 9 * within(0).cells.area();
        Some(within(max_pixels.max(coarsest))).filter(|scene| {
            scene.detail > 1 || suits_distance && scene.cells.area() <= MAX_DISTANT_CELLS
        })
    }

    /// The same for scenery that is blended, which can be as sharp as the screen or as coarse as a cell.
    pub fn smooth_scene(&self, max_pixels: usize) -> Scene {
        let (from, to) = self.corners();
        Scene::covering(
            self.grid,
            from,
            to,
            self.cell() * (SMOOTH_RATIO / self.ratio).min(1.0),
            max_pixels,
        )
    }

    pub fn place_scene(&self, scene: Scene) -> Placement {
        let cells = Window { left: scene.left, top: scene.top, pixels: scene.cells, shrink: 1 };
        // Crisp pixels would be uneven until each is about two of the screen's.
        Placement { smooth: self.cell() < 1.75 * scene.detail as f64, ..self.place(cells) }
    }

    fn view(&self, shrink: f64) -> Window {
        let (from, to) = self.corners();
        Window::covering(self.grid, from, to, shrink as usize, MAX_PIXELS)
    }

    pub fn place(&self, window: Window) -> Placement {
        let (origin, cell) = (self.origin(), self.cell());
        let pixel = cell * window.shrink as f64;
        // A centred picture often lies on a half pixel, where an error in the last digit would move it.
        // A contained one must not be pushed over the far edge.
        let bias = if self.contains { -0.49 } else { 0.0 };
        let snap = |pixels: f64| (pixels * (1.0 + 1e-12) + bias).round() / self.ratio;
        Placement {
            left: snap(origin.x + window.left as f64 * cell),
            top: snap(origin.y + window.top as f64 * cell),
            width: window.pixels.width as f64 * pixel / self.ratio,
            height: window.pixels.height as f64 * pixel / self.ratio,
            smooth: pixel < 1.0,
        }
    }
}

#[cfg(test)]
mod tests;
