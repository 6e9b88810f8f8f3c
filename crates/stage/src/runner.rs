//! The loop: steps when they are due, a picture when something changed, and no frames otherwise.

mod live;
mod painting;
mod strokes;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use sim::geometry;
use sim::live::Across;
use sim::settings::common::{FIT, Fit, SCALE, SPEED};
use sim::{Brush, Driver, Run};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Performance, Window};

use crate::camera::{Camera, Placement};
use crate::clock::Clock;
use crate::layer::{Depth, Layer};
use crate::pointers::Pointers;
use crate::sharpness::{self, Sharpness};
use crate::tween::Tween;
use crate::{Options, Status, budget};

/// A warm-up that has taken this many frames is long enough to show its progress.
const FRAMES_BEFORE_PROGRESS: u32 = 10;
/// A warm-up of no more cells × steps than this goes on off screen too. Whether a stage below the
/// fold has its first picture then depends on its link, and not on the speed of the machine.
const OFF_SCREEN_WARM_UP: u64 = 100_000_000;
/// The fastest that a remote run steps.
const REMOTE_SPEED: f64 = 20.0;

type Report = Box<dyn Fn(Status, &dyn Driver)>;

pub struct Runner {
    window: Window,
    performance: Performance,
    element: HtmlElement,
    driver: Box<dyn Driver>,
    cells: Layer,
    /// Scenery or other decoration, while the run has any.
    overlay: Option<Layer>,
    /// The cells again, shown in their place while they would look uneven. It is the last canvas.
    enlarged: Option<Layer>,
    options: Options,
    is_scenery: bool,
    camera: Camera,
    pointers: Pointers,
    /// None until a visitor chooses one.
    brush: Option<Brush>,
    /// When the pointer last drew by moving.
    drawn_at: f64,
    /// What is being heard, and when the run was last told.
    pub loudness: Option<Across>,
    heard_at: f64,
    clock: Clock,
    tween: Tween,
    sharpness: Sharpness,
    pub on_screen: bool,
    pub is_held: bool,
    pub least_speed: f64,
    needs_picture: bool,
    warm_up_frames: u32,
    warm_up_began: u64,
    paint_time: f64,
    status: Status,
    report: Report,
    on_frame: Closure<dyn Fn(f64)>,
    /// The one animation frame requested, cancelled on drop.
    pending_frame: Option<i32>,
}

/// Changes the runner, then asks for a frame or gives one up, as its new state needs.
///
/// A panic leaves the runner borrowed for good, so after one, nothing runs again.
pub fn command(runner: &RefCell<Runner>, act: impl FnOnce(&mut Runner)) {
    if let Ok(mut runner) = runner.try_borrow_mut() {
        act(&mut runner);
        runner.schedule_frame();
        runner.report_status();
    }
}

pub fn command_weak(runner: &Weak<RefCell<Runner>>, act: impl FnOnce(&mut Runner)) {
    if let Some(runner) = runner.upgrade() {
        command(&runner, act);
    }
}

impl Runner {
    pub fn new(
        element: HtmlElement,
        driver: Box<dyn Driver>,
        options: Options,
        report: Report,
    ) -> Result<Rc<RefCell<Self>>, JsValue> {
        let window =
            element.owner_document().and_then(|it| it.default_view()).ok_or("no window")?;
        let performance = window.performance().ok_or("no clock")?;
        let mut cells = Layer::new(&element)?;
        // No size until its first picture, so that it never moves in the page.
        cells.place(Placement::default(), Depth::InOrder);
        Ok(Rc::new_cyclic(|weak| {
            let weak = weak.clone();
            let mut runner = Self {
                window,
                performance,
                element,
                driver,
                cells,
                overlay: None,
                enlarged: None,
                options,
                is_scenery: false,
                camera: Camera::new(options),
                pointers: Pointers::default(),
                brush: None,
                drawn_at: 0.0,
                loudness: None,
                heard_at: 0.0,
                clock: Clock::default(),
                tween: Tween::default(),
                sharpness: Sharpness::default(),
                on_screen: true,
                is_held: false,
                least_speed: 0.0,
                needs_picture: true,
                warm_up_frames: 0,
                warm_up_began: 0,
                paint_time: 0.0,
                status: Status::default(),
                report,
                on_frame: Closure::new(move |now| command_weak(&weak, |runner| runner.frame(now))),
                pending_frame: None,
            };
            runner.follow_settings();
            runner.choose_brush(None);
            RefCell::new(runner)
        }))
    }

    pub fn driver(&self) -> &dyn Driver {
        &*self.driver
    }

    fn run(&self) -> &Run {
        self.driver.run()
    }

    pub fn element(&self) -> &HtmlElement {
        &self.element
    }

    pub fn act(&mut self, act: impl FnOnce(&mut dyn Driver)) {
        let step = self.run().time().step;
        act(&mut *self.driver);
        if self.run().time().step != step || self.is_warming_up() && self.warm_up_frames == 0 {
            self.warm_up_began = self.run().time().step;
            self.tween = Tween::default();
        }
        self.follow_settings();
        if self.driver.is_remote() && self.run().time().step == step + 1 {
            self.smooth_remote_step();
        }
    }

    fn follow_settings(&mut self) {
        let (settings, is_paused) = (self.driver.run().settings(), self.driver.is_paused());
        self.camera.look_at(self.driver.run().size(), settings.get(SCALE));
        self.camera.contains = self.options.cover && settings.get(FIT) == Fit::Contain;
        _ = self.element.toggle_attribute_with_force("data-paused", is_paused);
        if is_paused {
            self.tween = Tween::default();
        }
        self.needs_picture = true;
    }

    fn smooth_remote_step(&mut self) {
        if self.on_screen && !self.driver.is_paused() {
            let speed = self.run().settings().get(SPEED).unwrap_or(REMOTE_SPEED).min(REMOTE_SPEED);
            self.begin_tween(self.performance.now(), 0.0, Some(speed));
        }
    }

    fn begin_tween(&mut self, now: f64, phase: f64, speed: Option<f64>) {
        if self.run().has_scenery() {
            self.tween.begin(now, phase, speed);
        }
    }

    pub fn move_camera(&mut self, change: impl FnOnce(&mut Camera)) {
        let before = self.camera.clone();
        change(&mut self.camera);
        self.needs_picture |= self.camera != before;
    }

    pub fn measure(&mut self) {
        let (width, height) = (self.element.client_width(), self.element.client_height());
        let ratio = self.window.device_pixel_ratio();
        self.move_camera(|camera| camera.resize(width.into(), height.into(), ratio));
    }

    fn is_warming_up(&self) -> bool {
        self.driver.is_catching_up()
    }

    fn is_running(&self) -> bool {
        !self.driver.is_remote()
            && self.on_screen
            && !self.is_held
            && !self.driver.is_paused()
            && !self.run().is_still()
    }

    fn frame(&mut self, now: f64) {
        self.pending_frame = None;
        if self.is_warming_up() {
            self.take_steps(u32::MAX, true);
            self.needs_picture = true;
        } else if self.is_running() {
            self.feed_loudness(now);
            let speed = self.run().settings().get(SPEED).map(|speed| speed.max(self.least_speed));
            let due = self.clock.due(now, speed);
            let taken = self.take_steps(due, speed.is_none());
            self.clock.took(taken);
            if taken > 0 {
                self.begin_tween(now, self.clock.phase(), speed);
                self.hold_brush();
            }
            self.needs_picture |= taken > 0;
        }
        if self.is_warming_up() {
            self.warm_up_frames += 1;
            (self.needs_picture, self.tween) = (false, Tween::default());
            return;
        }
        self.warm_up_frames = 0;
        let has_changed = std::mem::take(&mut self.needs_picture);
        if (has_changed || self.tween.is_moving()) && !self.run().is_warming_up() {
            let began = self.performance.now();
            let lag = self.tween.lag(now);
            self.paint_overlay(lag).unwrap_throw();
            if has_changed {
                self.paint_cells().unwrap_throw();
            }
            self.paint_time = self.performance.now() - began;
            if let Some(scene) = self.scene().filter(|_| self.is_running()) {
                let weight = if self.is_smooth() { 1.0 } else { sharpness::PIXEL_ART };
                self.sharpness.note(scene.cells.area(), scene.detail, weight * self.paint_time);
            }
        }
    }

    /// Takes up to `most` steps, as the frame has time for, and says how many.
    fn take_steps(&mut self, most: u32, is_full_speed: bool) -> u32 {
        let budget = budget::for_steps(self.paint_time, is_full_speed);
        // A batch can end exactly where a warm-up does, and the next must not run on from there.
        let is_warm_up = self.is_warming_up();
        let driver = &mut self.driver;
        let advance = |steps| {
            if driver.run().is_warming_up() == is_warm_up { driver.advance(steps) } else { 0 }
        };
        budget::spend(budget, most, || self.performance.now(), advance)
    }

    /// Asks for a frame if there is work for one, and otherwise gives it up.
    fn schedule_frame(&mut self) {
        let visible = self.window.document().is_some_and(|document| !document.hidden());
        if !(visible && self.is_running()) || self.is_warming_up() {
            // The run does not make up for the time that passes until it goes on.
            self.clock = Clock::default();
        }
        let is_short = self.warm_up_steps() * self.run().size().area() as u64 <= OFF_SCREEN_WARM_UP;
        let may_warm_up = self.is_warming_up() && (self.on_screen || is_short);
        if !(visible
            && (self.needs_picture || self.tween.is_moving() || self.is_running() || may_warm_up))
        {
            self.cancel_frame();
        } else if self.pending_frame.is_none() {
            let on_frame = self.on_frame.as_ref().unchecked_ref();
            self.pending_frame = self.window.request_animation_frame(on_frame).ok();
        }
    }

    fn warm_up_steps(&self) -> u64 {
        self.run().position().saturating_sub(self.warm_up_began).max(1)
    }

    fn report_status(&mut self) {
        let is_warming_up = self.is_warming_up();
        let shows_progress = is_warming_up && self.warm_up_frames >= FRAMES_BEFORE_PROGRESS;
        let done = self.run().time().step.saturating_sub(self.warm_up_began);
        self.status = Status {
            position: self.run().position(),
            is_warming_up,
            progress: shows_progress.then(|| (100 * done / self.warm_up_steps()) as u8),
            still: self.run().is_still(),
            cropped: self.camera.is_cropped(),
            drag_pans: self.pointers.drag_pans(&self.camera),
            grid: self.camera.place(geometry::Window::whole(self.run().size())),
            steps_per_second: self.clock.steps_per_second,
            frames_per_second: self.clock.frames_per_second,
            ..self.status
        };
        (self.report)(self.status, &*self.driver);
    }

    fn cancel_frame(&mut self) {
        if let Some(frame) = self.pending_frame.take() {
            _ = self.window.cancel_animation_frame(frame);
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.cancel_frame();
        _ = self.element.remove_attribute("data-ready");
    }
}
