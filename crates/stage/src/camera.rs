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
/// Smaller cells are a whole number of device pixels, or some would look wider than others…
const SMALL_CELL: f64 = 8.0;
/// …except on screens this dense, where the eye cannot tell and room is scarce.
const DENSE_SCREEN: f64 = 2.5;
/// Zooming stops at cells of this many CSS pixels.
const LARGEST_CELL: f64 = 48.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    grid: Size,
    /// The `scale` setting, or none to fit.
    scale: Option<f64>,
    cover: bool,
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

impl Camera {
    pub fn new(options: Options) -> Self {
        let Options { cover, grounded, .. } = options;
        let (frame, centre) = (Point::new(1.0, 1.0), Point::default());
        Self {
            grid: Size::default(),
            scale: None,
            cover,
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

    pub fn middle(&self) -> Point {
        Point::default().towards(self.frame, 0.5)
    }

    fn unzoomed_cell(&self) -> f64 {
        let (across, down) =
            (self.frame.x / self.grid.width as f64, self.frame.y / self.grid.height as f64);
        match self.scale {
            Some(scale) => (scale * self.ratio).round().max(1.0),
            None if self.cover => across.max(down),
            None => across.min(down),
        }
    }

    /// The side of a cell.
    pub fn cell(&self) -> f64 {
        let cell = self.unzoomed_cell() * self.zoom;
        match (1.0..SMALL_CELL).contains(&cell) && self.ratio < DENSE_SCREEN {
            true if self.cover => cell.ceil(),
            // The allowance forgives a frame that rounding has left a pixel short.
            true => (cell + 0.01).floor(),
            false => cell,
        }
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

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn can_pan(&self) -> bool {
        let picture = self.picture();
        picture.x > self.frame.x + 2.0 || picture.y > self.frame.y + 2.0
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
        self.zoom =
            (self.zoom * factor).min(LARGEST_CELL * self.ratio / self.unzoomed_cell()).max(1.0);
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

    pub fn overlay_window(&self) -> Window {
        let picture = self.picture();
        let longer_side = picture.x.min(self.frame.x).max(picture.y.min(self.frame.y));
        self.view((longer_side / self.cell() / OVERLAY_PIXELS).ceil())
    }

    /// The scenery in view. There is none while a cell would be only one of its pixels.
    pub fn scene(&self) -> Option<Scene> {
        let (from, to) = (self.cell_at(Point::default()), self.cell_at(self.frame));
        let detail = self.cell() * (SCENERY_RATIO / self.ratio).min(1.0);
        Some(Scene::covering(self.grid, from, to, detail, MAX_SCENERY_PIXELS))
            .filter(|scene| scene.detail > 1)
    }

    pub fn place_scene(&self, scene: Scene) -> Placement {
        let cells = Window { left: scene.left, top: scene.top, pixels: scene.cells, shrink: 1 };
        // Crisp pixels would be uneven until each is a few of the screen's.
        Placement { smooth: self.cell() < 3.0 * scene.detail as f64, ..self.place(cells) }
    }

    fn view(&self, shrink: f64) -> Window {
        let (from, to) = (self.cell_at(Point::default()), self.cell_at(self.frame));
        Window::covering(self.grid, from, to, shrink as usize, MAX_PIXELS)
    }

    pub fn place(&self, window: Window) -> Placement {
        let (origin, cell) = (self.origin(), self.cell());
        let pixel = cell * window.shrink as f64;
        Placement {
            left: (origin.x + window.left as f64 * cell).round() / self.ratio,
            top: (origin.y + window.top as f64 * cell).round() / self.ratio,
            width: window.pixels.width as f64 * pixel / self.ratio,
            height: window.pixels.height as f64 * pixel / self.ratio,
            smooth: pixel < 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(grid: Size, ratio: f64) -> Camera {
        let mut camera = Camera::new(Options::default());
        camera.resize(960.0, 576.0, ratio);
        camera.look_at(grid, None);
        camera
    }

    #[test]
    fn small_cells_are_whole_device_pixels() {
        // 1200 device pixels across would give 3.75 a cell.
        let camera = camera(Size::new(320, 168), 1.25);
        let Placement { left, width, .. } = camera.place(camera.window());
        assert_eq!((left, width), (96.0, 768.0));
    }

    #[test]
    fn zooming_holds_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
        let mut camera = camera(Size::new(240, 144), 1.0);
        let pointer = Point::new(200.0, 400.0);
        camera.zoom_at(pointer, 3.0);
        assert!(camera.cell_at(pointer).distance(Point::new(50.0, 100.0)) < 1e-9);
        camera.pan(Point::default(), Point::new(9999.0, 9999.0));
        assert_eq!(camera.cell_at(Point::default()), Point::default());
    }

    #[test]
    fn a_huge_grid_paints_only_what_is_in_view() {
        for ratio in [1.0, 3.0, 8.0] {
            let mut camera = camera(Size::new(4096, 4096), ratio);
            for _ in 0..12 {
                let (window, frame) = (camera.window(), camera.frame);
                let place = camera.place(window);
                assert!(window.pixels.area() <= MAX_PIXELS && !place.smooth);
                assert!(place.top <= 0.0 && (place.top + place.height) * ratio >= frame.y - 1.0);
                camera.zoom_at(camera.middle(), 1.5);
            }
        }
    }
}
