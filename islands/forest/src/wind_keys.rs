//! Arrow keys set the wind, and two held together give a diagonal.

use leptos::prelude::*;
use sim::forest::settings::{ForestScope, WIND};
use sim::forest::wind::Wind;
use web_sys::{Event, KeyboardEvent};

use ui::browser::{keys, listen};
use ui::form::Form;

/// Letting go changes nothing, so a diagonal survives the fingers leaving one after the other.
pub fn use_wind_keys(form: Form<ForestScope>) {
    let pressed = StoredValue::new(Vec::<(i8, i8)>::new());
    keys::on_key(move |key, is_repeat| {
        let Some(arrow) = keys::arrow(key) else { return false };
        if !is_repeat {
            let mut pressed = pressed.write_value();
            pressed.retain(|other| *other != arrow);
            pressed.push(arrow);
            let (across, down) =
                pressed.iter().fold((0, 0), |sum, arrow| (sum.0 + arrow.0, sum.1 + arrow.1));
            form.set(WIND, Wind::towards(across, down));
        }
        true
    });
    listen("keyup", move |event: &KeyboardEvent| {
        pressed.write_value().retain(|arrow| Some(*arrow) != keys::arrow(&event.key()));
    });
    // A key let go in another window never says so.
    listen("blur", move |_: &Event| pressed.write_value().clear());
}
