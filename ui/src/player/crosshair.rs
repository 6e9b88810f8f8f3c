//! Drawing without a pointer: a crosshair that keys move over the picture.

use leptos::prelude::*;
use sim::geometry::Point;
use sim::{Command, Gesture};
use stage::Stage;
use web_sys::{Element, Event, KeyboardEvent};

use super::handle::Player;
use crate::browser::{keys, listen};

pub(super) const HINT: &str =
    "W, A, S and D move the crosshair. E or Enter uses the tool: hold it to draw a line.";
/// The picture and the buttons under it.
const PLAYER: &str = ".player *";
/// How far a key moves it, in CSS pixels.
const HOP: f64 = 12.0;

/// It appears when Tab reaches the picture, or one of its keys is pressed there or on a tool.
#[component]
pub(super) fn Crosshair(player: Player) -> impl IntoView {
    let (aim, is_pressed) = (player.aim, StoredValue::new(false));
    let size = move || player.with(Stage::size).unwrap_or_default();
    let middle = move || Point::default().towards(size(), 0.5);
    let lift = move || {
        if std::mem::take(&mut *is_pressed.write_value()) {
            player.send(Command::End(Gesture::Stroke));
        }
    };
    listen("focusin", move |_: &Event| {
        if keys::is_focused("[data-stage]:focus-visible") {
            aim.set(Some(middle()));
        }
    });
    listen("focusout", move |event: &Event| {
        if event_target::<Element>(event).matches(PLAYER) == Ok(true) {
            lift();
            aim.set(None);
        }
    });
    listen("keyup", move |key: &KeyboardEvent| {
        if key.code() == "KeyE" || key.key() == "Enter" {
            lift();
        }
    });
    keys::on_key(move |key, _| {
        let is_press = matches!(key, "e" | "Enter");
        let way = keys::wasd(key).or(is_press.then_some((0, 0)));
        let Some((across, down)) = way.filter(|_| keys::is_focused(PLAYER)) else { return false };
        let (from, size) = (aim.get_untracked().unwrap_or_else(middle), size());
        let hop = |at: f64, way: i8, end: f64| (at + HOP * f64::from(way)).min(end - 1.0).max(0.0);
        let to = Point::new(hop(from.x, across, size.x), hop(from.y, down, size.y));
        aim.set(Some(to));
        if is_press || is_pressed.get_value() {
            is_pressed.set_value(true);
            player.command(|stage| stage.stroke(from, to));
        }
        true
    });
    let place = move || aim.get().map(|at| format!("translate({} {})", at.x as i32, at.y as i32));
    view! {
        <div class="crosshair" hidden=move || aim.read().is_none()>
            <svg aria-hidden="true"><path d="M-13 0h9m8 0h9M0-13v9m0 8v9" transform=place /></svg>
        </div>
    }
}
