//! Keeps the second half of a double click or tap from doing what nobody meant.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, Event, MouseEvent};

use super::listen_first;

/// The usual limit of a double click, in milliseconds.
const LONGEST_GAP: f64 = 500.0;

struct Press {
    button: Element,
    place: DomRect,
    time: f64,
}

impl Press {
    fn of(click: &Event) -> Option<Self> {
        let button = click.target()?.dyn_into::<Element>().ok()?.closest("button").ok()??;
        Some(Self { place: button.get_bounding_client_rect(), button, time: click.time_stamp() })
    }

    fn is_repeated_by(&self, event: &MouseEvent) -> bool {
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        // The browser counts clicks itself, but not the presses that begin them.
        (event.type_() != "click" || event.detail() > 1)
            && event.time_stamp() - self.time < LONGEST_GAP
            && (self.place.left()..self.place.right()).contains(&x)
            && (self.place.top()..self.place.bottom()).contains(&y)
    }
}

/// Keeps it off whatever a button has uncovered by vanishing.
pub fn guard() {
    let latest = StoredValue::new_local(None::<Press>);
    for name in ["pointerdown", "click"] {
        listen_first(name, move |event| {
            let is_stray = latest.read_value().as_ref().is_some_and(|press| {
                press.is_repeated_by(event.unchecked_ref()) && press.button.client_width() == 0
            });
            if is_stray {
                event.stop_immediate_propagation();
                event.prevent_default();
            } else if name == "click" {
                latest.set_value(Press::of(event));
            }
        });
    }
}

/// For `on:click:capture` around buttons that stay in place but then mean something else.
pub fn first_click_only(click: MouseEvent) {
    if click.detail() > 1 {
        click.stop_propagation();
    }
}
