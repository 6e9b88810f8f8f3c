//! The browser's events, passed on to the runner until this is dropped.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Array;
use sim::geometry::Point;
use wasm_bindgen::prelude::*;
use web_sys::{
    Event, EventTarget, HtmlElement, IntersectionObserver, IntersectionObserverEntry, MouseEvent,
    PointerEvent, ResizeObserver, TouchEvent, WheelEvent,
};

use crate::Options;
use crate::camera::Camera;
use crate::pointers::Pointer;
use crate::runner::{Runner, command_weak};

pub struct Listeners {
    _events: Vec<EventListener>,
    sizes: ResizeObserver,
    intersections: IntersectionObserver,
    _observer_callbacks: [Closure<dyn Fn(Array)>; 2],
}

type Handler = fn(&mut Runner, &HtmlElement, &Event);

impl Listeners {
    pub fn attach(
        element: &HtmlElement,
        runner: &Rc<RefCell<Runner>>,
        options: Options,
    ) -> Result<Self, JsValue> {
        let document = element.owner_document().ok_or("no document")?;
        let window = document.default_view().ok_or("no window")?;
        let mut events = vec![
            // Any command schedules or cancels a frame, which is all that hiding or showing the page needs.
            listen(runner, element, &document, "visibilitychange", |_, _, _| {}),
            // The pixel ratio can change while the element keeps its size.
            listen(runner, element, &window, "resize", |runner, _, _| runner.measure()),
        ];
        if options.touchable {
            let listen = |(name, handle)| listen(runner, element, element, name, handle);
            events.extend(POINTER_HANDLERS.map(listen));
        }

        let observe = |handle: fn(&mut Runner, Array)| {
            let runner = Rc::downgrade(runner);
            Closure::new(move |entries| command_weak(&runner, |runner| handle(runner, entries)))
        };
        let resized = observe(|runner, _| runner.measure());
        let intersected = observe(|runner, entries| {
            let latest: IntersectionObserverEntry = entries.pop().unchecked_into();
            runner.on_screen = latest.is_intersecting();
        });
        let sizes = ResizeObserver::new(resized.as_ref().unchecked_ref())?;
        let intersections = IntersectionObserver::new(intersected.as_ref().unchecked_ref())?;
        sizes.observe(element);
        intersections.observe(element);
        Ok(Self {
            _events: events,
            sizes,
            intersections,
            _observer_callbacks: [resized, intersected],
        })
    }
}

fn listen(
    runner: &Rc<RefCell<Runner>>,
    element: &HtmlElement,
    target: &EventTarget,
    name: &'static str,
    handle: Handler,
) -> EventListener {
    let (runner, element) = (Rc::downgrade(runner), element.clone());
    let cancellable = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, cancellable, move |event| {
        command_weak(&runner, |runner| handle(runner, &element, event));
    })
}

impl Drop for Listeners {
    fn drop(&mut self) {
        self.sizes.disconnect();
        self.intersections.disconnect();
    }
}

const POINTER_HANDLERS: [(&str, Handler); 8] = [
    ("pointerdown", |runner, element, event| {
        if event.unchecked_ref::<PointerEvent>().button() == 0 {
            _ = element.set_pointer_capture(pointer_id(event));
            runner
                .touch(|pointers, camera| pointers.press(pointer(element, event, camera), camera));
        }
    }),
    ("pointermove", |runner, element, event| {
        if !runner.has_just_drawn() {
            drag(runner, element, event);
        }
    }),
    ("pointerup", |runner, element, event| {
        drag(runner, element, event);
        runner.touch(|pointers, _| pointers.release(pointer_id(event)));
        runner.end_stroke();
    }),
    ("pointercancel", cancel),
    ("lostpointercapture", cancel),
    ("touchstart", keep_two_fingers),
    ("touchmove", keep_two_fingers),
    ("wheel", wheel),
];

fn drag(runner: &mut Runner, element: &HtmlElement, event: &Event) {
    runner.touch(|pointers, camera| pointers.drag(pointer(element, event, camera), camera));
}

fn cancel(runner: &mut Runner, _: &HtmlElement, event: &Event) {
    runner.touch(|pointers, _| pointers.cancel(pointer_id(event)).and(None));
    runner.end_stroke();
}

/// No `touch-action` lets one finger scroll the page but not two.
fn keep_two_fingers(_: &mut Runner, _: &HtmlElement, event: &Event) {
    if event.unchecked_ref::<TouchEvent>().target_touches().length() > 1 && event.cancelable() {
        event.prevent_default();
    }
}

fn wheel(runner: &mut Runner, element: &HtmlElement, event: &Event) {
    let wheel: &WheelEvent = event.unchecked_ref();
    let unit = if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    // A pinch on a trackpad arrives as small turns of the wheel, with Control held.
    let pixels = wheel.delta_y() * unit;
    let turn = pixels / if wheel.ctrl_key() && pixels.abs() < 50.0 { 80.0 } else { 300.0 };
    let factor = 1.0 + turn.abs().min(1.0);
    runner.move_camera(|camera| {
        // The wheel alone belongs to the page, while there is a page to scroll.
        if wheel.ctrl_key() || wheel.meta_key() || camera.is_full_screen() {
            event.prevent_default();
            camera.zoom_at(
                position(element, wheel, camera),
                if turn < 0.0 { factor } else { 1.0 / factor },
            );
        }
    });
}

fn pointer_id(event: &Event) -> i32 {
    event.unchecked_ref::<PointerEvent>().pointer_id()
}

fn pointer(element: &HtmlElement, event: &Event, camera: &Camera) -> Pointer {
    let event: &PointerEvent = event.unchecked_ref();
    let is_finger = event.pointer_type() == "touch";
    Pointer { id: event.pointer_id(), at: position(element, event, camera), is_finger }
}

fn position(element: &HtmlElement, event: &MouseEvent, camera: &Camera) -> Point {
    let corner = element.get_bounding_client_rect();
    let x = f64::from(event.client_x()) - corner.left();
    let y = f64::from(event.client_y()) - corner.top();
    Point::new(x * camera.ratio, y * camera.ratio)
}
