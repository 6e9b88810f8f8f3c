//! Shows any [`sim::Run`] inside a browser element.
//!
//! A [`Stage`] owns the canvases, the one pending animation frame and every listener, and dropping
//! it releases them all. It knows nothing of Leptos.

mod budget;
mod camera;
mod clock;
pub mod layer;
mod listeners;
mod live;
mod pointers;
mod runner;
mod sharpness;
mod tween;

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use sim::geometry::Point;
use sim::{Brush, Driver, Visitor};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlElement};

pub use camera::Placement;
use listeners::Listeners;
pub use live::LiveFire;
use runner::Runner;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Crops the grid to fill the element, instead of showing all of it.
    pub cover: bool,
    /// Keeps the grid's bottom edge on the element's, as flames need.
    pub grounded: bool,
    /// Lets a pointer draw, pan and zoom.
    pub touchable: bool,
    /// A pointer draws only once a brush is chosen, instead of with the model's first.
    pub needs_brush: bool,
}

/// What a page may want to show about its stage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    /// Changes whenever the picture does, other than between two steps.
    pub pictures: u32,
    pub step: u64,
    /// The step that the run is at or is heading for.
    pub position: u64,
    pub is_warming_up: bool,
    /// How far along a warm-up is, in percent, once it has run long enough to mention.
    pub progress: Option<u8>,
    /// Whether the run has nothing left to do.
    pub still: bool,
    /// Whether part of the grid is out of view.
    pub cropped: bool,
    /// Whether a drag moves the view where it would usually draw.
    pub drag_pans: bool,
    pub steps_per_second: u32,
    pub frames_per_second: u32,
    /// Where the whole grid lies in the element.
    pub grid: Placement,
}

pub struct Stage {
    /// Listeners and the frame callback hold this weakly.
    runner: Rc<RefCell<Runner>>,
    _listeners: Listeners,
}

impl Stage {
    /// Shows a run in `element`, which must be positioned, and unless it is to be covered, have a
    /// stacking context of its own. `report` must not call the stage.
    pub fn mount(
        element: HtmlElement,
        driver: impl Driver,
        options: Options,
        report: impl Fn(Status, &dyn Driver) + 'static,
    ) -> Result<Self, JsValue> {
        let runner = Runner::new(element.clone(), Box::new(driver), options, Box::new(report))?;
        let stage = Self { _listeners: Listeners::attach(&element, &runner, options)?, runner };
        stage.command(Runner::measure);
        Ok(stage)
    }

    fn command(&self, act: impl FnOnce(&mut Runner)) {
        runner::command(&self.runner, act);
    }

    /// Does anything to the driver, if it is a `D`, and then shows what has become of its run.
    pub fn act<D: Driver>(&self, act: impl FnOnce(&mut D)) {
        self.command(|runner| {
            runner.act(|driver| _ = (driver as &mut dyn Any).downcast_mut().map(act))
        });
    }

    /// With no brush chosen, one finger scrolls the page and a drag pans a zoomed picture.
    pub fn choose_brush(&self, brush: Option<Brush>) {
        self.command(|runner| runner.choose_brush(brush));
    }

    /// Uses the brush without a pointer, between two points in CSS pixels from the element's corner.
    pub fn stroke(&self, from: Point, to: Point) {
        self.command(|runner| runner.stroke(from, to));
    }

    /// Keeps the run where it is, without pausing it.
    pub fn hold(&self, is_held: bool) {
        self.command(|runner| runner.is_held = is_held);
    }

    /// Takes at least so many steps a second, whatever the run's own speed.
    pub fn hurry(&self, least_speed: f64) {
        self.command(|runner| runner.least_speed = least_speed);
    }

    pub fn zoom_by(&self, factor: f64) {
        self.command(|runner| runner.move_camera(|camera| camera.zoom_at(camera.middle(), factor)));
    }

    /// On the full screen, a grid of any shape is cropped to fill it, and the wheel alone zooms.
    pub fn set_full_screen(&self, is_on: bool) {
        self.command(|runner| runner.move_camera(|camera| camera.set_full_screen(is_on)));
    }

    /// Moves the view by shares of its width and height.
    pub fn pan_by(&self, across: f64, down: f64) {
        self.command(|runner| runner.move_camera(|camera| camera.pan_by_views(across, down)));
    }

    /// The element's size in CSS pixels.
    pub fn size(&self) -> Point {
        self.runner.try_borrow().map(|runner| size_of(runner.element())).unwrap_or_default()
    }

    /// Draws what the stage shows on another canvas, in CSS pixels.
    pub fn copy_to(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        self.runner.try_borrow().map_or(Ok(()), |runner| runner.copy_to(context))
    }

    pub fn live(&self) -> LiveFire {
        LiveFire(Rc::downgrade(&self.runner))
    }

    pub fn inspect<T>(&self, look: impl FnOnce(&dyn Driver) -> T) -> Option<T> {
        Some(look(self.runner.try_borrow().ok()?.driver()))
    }
}

pub fn fresh_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// The visitor's own date, such as 20261227.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    10_000 * now.get_full_year() + 100 * (now.get_month() + 1) + now.get_date()
}

pub fn prefers_reduced_motion() -> bool {
    let query =
        web_sys::window().map(|window| window.match_media("(prefers-reduced-motion: reduce)"));
    matches!(query, Some(Ok(Some(list))) if list.matches())
}

/// Whoever is looking at a stage in `element`.
pub fn visitor(element: &HtmlElement) -> Visitor {
    let reduces_motion = prefers_reduced_motion();
    Visitor {
        stage: size_of(element),
        seed: Some(fresh_seed()),
        date: Some(today()),
        reduces_motion,
    }
}

/// In CSS pixels.
fn size_of(element: &HtmlElement) -> Point {
    Point::new(element.client_width().into(), element.client_height().into())
}
