//! Arrow keys set the wind, and two held together give a diagonal.

use leptos::prelude::*;
use sim::forest::settings::WIND;
use sim::forest::wind::Wind;
use web_sys::{Event, KeyboardEvent};

use crate::browser::{keys, listen};
use crate::controls::Form;

/// Letting go changes nothing, so a diagonal survives the fingers leaving one after the other.
pub fn use_wind_keys(form: Form) {
    let held = StoredValue::new(Vec::<(i8, i8)>::new());
    keys::on_key(move |key, is_repeat| {
        let Some(arrow) = keys::arrow(key) else { return false };
        if !is_repeat {
            let mut held = held.write_value();
            held.retain(|other| *other != arrow);
            held.push(arrow);
            let (across, down) =
                held.iter().fold((0, 0), |sum, arrow| (sum.0 + arrow.0, sum.1 + arrow.1));
            form.put(&WIND, Wind { across, down }.name());
        }
        true
    });
    listen("keyup", move |event: &KeyboardEvent| {
        held.write_value().retain(|arrow| Some(*arrow) != keys::arrow(&event.key()));
    });
    // A key let go in another window never says so.
    listen("blur", move |_: &Event| held.write_value().clear());
}
