//! The loop: steps when they are due, a picture when something changed, and no frames otherwise.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use sim::geometry::{self, Stroke};
use sim::settings::common::{PAUSED, SCALE, SPEED, START};
use sim::settings::{Role, Settings};
use sim::{Automaton, Brush, Simulation};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Performance, Window};

use crate::camera::{Camera, Placement};
use crate::clock::Clock;
use crate::gesture::{Gesture, Segment};
use crate::layer::Layer;
use crate::{Options, Status};

/// Milliseconds of a frame that steps and painting may take, leaving the rest for the controls.
const FRAME_SHARE: f64 = 10.0;
/// A warm-up that has taken this many frames is long enough to show its progress.
const PATIENT_FRAMES: u32 = 10;
/// In CSS pixels, so that a brush feels the same at any zoom.
const BRUSH_RADIUS: f64 = 11.0;

pub struct Runner {
    window: Window,
    performance: Performance,
    element: HtmlElement,
    automaton: &'static Automaton,
    settings: Settings,
    simulation: Box<dyn Simulation>,
    cells: Layer,
    /// Exists only while the simulation has decoration.
    overlay: Option<Layer>,
    camera: Camera,
    gesture: Gesture,
    brush: Brush,
    remote: bool,
    /// A remote run has nothing to show until it is first amended.
    is_blank: bool,
    clock: Clock,
    on_screen: bool,
    needs_picture: bool,
    warm_up_frames: u32,
    paint_time: f64,
    status: Status,
    report: Box<dyn Fn(Status)>,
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
        runner.settle();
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
        automaton: &'static Automaton,
        settings: Settings,
        options: Options,
        report: Box<dyn Fn(Status)>,
    ) -> Result<Rc<RefCell<Self>>, JsValue> {
        let window = web_sys::window().ok_or("no window")?;
        let performance = window.performance().ok_or("no clock")?;
        let mut cells = Layer::new(&element)?;
        // No size until its first picture, so that it never moves in the page.
        cells.place(Placement::default());
        Ok(Rc::new_cyclic(|weak| {
            let weak = weak.clone();
            let mut runner = Self {
                window,
                performance,
                element,
                automaton,
                simulation: (automaton.begin)(&settings),
                settings,
                cells,
                overlay: None,
                camera: Camera::new(options),
                gesture: Gesture::new(options),
                remote: options.remote,
                is_blank: options.remote,
                brush: Brush::Ignite,
                clock: Clock::default(),
                on_screen: true,
                needs_picture: true,
                warm_up_frames: 0,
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

    pub fn simulation(&self) -> &dyn Simulation {
        &*self.simulation
    }

    pub fn amend(&mut self) -> &mut dyn Simulation {
        (self.needs_picture, self.is_blank) = (true, false);
        &mut *self.simulation
    }

    pub fn show(&mut self, settings: &Settings) {
        let before = std::mem::replace(&mut self.settings, settings.clone());
        if settings.differs_in(Role::Start, &before) {
            self.reset();
        } else {
            self.simulation.configure(settings);
            self.status.edited |= settings.differs_in(Role::Rule, &before);
        }
        self.follow_settings();
    }

    fn follow_settings(&mut self) {
        self.camera.look_at(self.simulation.size(), self.settings.value(&SCALE).number());
        _ = self.element.toggle_attribute_with_force("data-paused", self.settings.flag(&PAUSED));
        self.needs_picture = true;
    }

    pub fn reset(&mut self) {
        self.simulation = (self.automaton.begin)(&self.settings);
        (self.status.edited, self.warm_up_frames, self.needs_picture) = (false, 0, true);
    }

    pub fn step_once(&mut self) {
        self.simulation.step();
        self.needs_picture = true;
    }

    pub fn cut_warm_up(&mut self) -> u64 {
        if self.is_warming_up()
            && self.settings.set_number(&START, self.simulation.steps() as f64).is_ok()
        {
            self.simulation.configure(&self.settings);
            self.needs_picture = true;
        }
        self.simulation.warm_up_steps()
    }

    pub fn choose_brush(&mut self, brush: Option<Brush>) {
        self.brush = brush.unwrap_or(Brush::Ignite);
        self.gesture.brush_chosen = brush.is_some();
        _ = self.element.toggle_attribute_with_force("data-brush", brush.is_some());
    }

    pub fn dab_centre(&mut self) {
        self.touch(|_, camera| Some((camera.middle(), camera.middle())));
    }

    /// Passes a pointer event to the gesture, and draws whatever comes of it.
    pub fn touch(&mut self, event: impl FnOnce(&mut Gesture, &mut Camera) -> Option<Segment>) {
        let before = self.camera.clone();
        if let Some((from, to)) = event(&mut self.gesture, &mut self.camera) {
            let (from, to) = (self.camera.cell_at(from), self.camera.cell_at(to));
            if self.remote {
                self.status.tap = (self.status.tap.0 + 1, to);
            } else {
                let radius = BRUSH_RADIUS * self.camera.ratio / self.camera.cell();
                self.simulation.stroke(self.brush, Stroke { from, to, radius });
                (self.status.edited, self.needs_picture) = (true, true);
            }
        }
        self.needs_picture |= self.camera != before;
    }

    pub fn move_camera(&mut self, change: impl FnOnce(&mut Camera)) {
        self.touch(|_, camera| {
            change(camera);
            None
        });
    }

    pub fn measure(&mut self) {
        let (width, height) = (self.element.client_width(), self.element.client_height());
        let ratio = self.window.device_pixel_ratio();
        self.move_camera(|camera| camera.resize(width.into(), height.into(), ratio));
    }

    pub fn set_on_screen(&mut self, on_screen: bool) {
        self.on_screen = on_screen;
    }

    fn is_warming_up(&self) -> bool {
        !self.remote && self.simulation.steps() < self.simulation.warm_up_steps()
    }

    fn is_running(&self) -> bool {
        !self.remote
            && self.on_screen
            && !self.settings.flag(&PAUSED)
            && !self.simulation.is_still()
    }

    fn frame(&mut self, now: f64) {
        self.pending_frame = None;
        if self.is_warming_up() {
            let steps_left = self.simulation.warm_up_steps() - self.simulation.steps();
            self.take_steps(steps_left as u32, |_| false);
            self.warm_up_frames += 1;
            self.needs_picture = !self.is_warming_up();
        } else if self.is_running() {
            let due = self.clock.due(now, self.settings.value(&SPEED).number());
            let taken = self.take_steps(due, |simulation| simulation.is_still());
            self.clock.took(taken);
            if taken > 0 {
                self.touch(|gesture, _| gesture.held());
                self.needs_picture = true;
            }
        }
        if std::mem::take(&mut self.needs_picture) && !self.is_blank {
            let began = self.performance.now();
            self.paint().unwrap_throw();
            self.paint_time = self.performance.now() - began;
        }
    }

    /// Takes up to `most` steps, as the frame has time for, and says how many.
    fn take_steps(&mut self, most: u32, is_done: fn(&dyn Simulation) -> bool) -> u32 {
        let deadline = self.performance.now() + FRAME_SHARE - self.paint_time;
        for taken in 1..=most {
            self.simulation.step();
            if is_done(&*self.simulation) || self.performance.now() >= deadline {
                return taken;
            }
        }
        most
    }

    fn paint(&mut self) -> Result<(), JsValue> {
        let (simulation, window) = (&mut self.simulation, self.camera.window());
        self.cells.draw(window.pixels, |pixels| simulation.paint(window, pixels))?;
        self.cells.place(self.camera.place(window));

        if simulation.has_overlay() != self.overlay.is_some() {
            self.overlay =
                simulation.has_overlay().then(|| Layer::new(&self.element)).transpose()?;
        }
        if let Some(overlay) = &mut self.overlay {
            let window = self.camera.overlay_window();
            overlay.draw(window.pixels, |pixels| simulation.paint_overlay(window, pixels))?;
            overlay.place(self.camera.place(window));
        }

        let publish = |name: &str, count: u64| {
            _ = self.element.set_attribute(&format!("data-{name}"), &count.to_string());
        };
        publish("step", simulation.steps());
        simulation.tallies(&mut |name, count| publish(name, count.into()));
        self.element.toggle_attribute_with_force("data-ready", true)?;
        self.status.step = simulation.steps();
        self.status.pictures = self.status.pictures.wrapping_add(1);
        Ok(())
    }

    fn settle(&mut self) {
        let visible = self.window.document().is_some_and(|document| !document.hidden());
        let warming_up = self.is_warming_up();
        if !(visible && self.is_running()) || warming_up {
            // Whatever time passes until the run goes on is not owed.
            self.clock = Clock::default();
        }
        let has_work = self.needs_picture || self.is_running() || (warming_up && self.on_screen);
        if !(visible && has_work) {
            self.cancel_frame();
        } else if self.pending_frame.is_none() {
            let on_frame = self.on_frame.as_ref().unchecked_ref();
            self.pending_frame = self.window.request_animation_frame(on_frame).ok();
        }

        let percent = || (100 * self.simulation.steps() / self.simulation.warm_up_steps()) as u8;
        self.status = Status {
            warming_up: (warming_up && self.warm_up_frames >= PATIENT_FRAMES).then(percent),
            still: self.simulation.is_still(),
            zoomed: self.camera.is_zoomed(),
            grid: self.camera.place(geometry::Window::whole(self.simulation.size())),
            steps_per_second: self.clock.steps_per_second,
            frames_per_second: self.clock.frames_per_second,
            ..self.status
        };
        (self.report)(self.status);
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
