//! Keys that work the page, without taking any from a control that needs them.

use std::cell::Cell;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::listen;

/// Controls that use every key, those that use the arrows, and those that use Space and Enter.
const TYPED_IN: &str = "input[type=text], textarea, select";
const ARROWED: &str = "input[type=range], input[type=radio]";
const PRESSED: &str = "button, summary, input:not([type=range])";

thread_local! {
    /// Whether a pointer has used a control that has yet to give up the focus.
    static IS_RELEASE_DUE: Cell<bool> = const { Cell::new(false) };
}

/// The step that an arrow key points along.
pub fn arrow(key: &str) -> Option<(i8, i8)> {
    step(key, ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"])
}

/// The same for W, A, S and D.
pub fn wasd(key: &str) -> Option<(i8, i8)> {
    step(key, ["w", "a", "s", "d"])
}

fn step(key: &str, keys: [&str; 4]) -> Option<(i8, i8)> {
    Some([(0, -1), (-1, 0), (0, 1), (1, 0)][keys.iter().position(|&other| other == key)?])
}

/// Offers `handle` each unmodified key that the focused control has no use for, and whether it is
/// a repeat. A key that it takes does nothing else, such as scrolling. A letter is named by its
/// place on an American keyboard, so that W, A, S and D lie together on any other.
pub fn on_key(handle: impl Fn(&str, bool) -> bool + 'static) {
    listen("keydown", move |event: &KeyboardEvent| {
        // On a busy page, a key can come before the timer that would have done this.
        release_if_due();
        let place = event.code().strip_prefix("Key").map(str::to_ascii_lowercase);
        let key = place.unwrap_or_else(|| event.key());
        // Shift is part of typing a character such as +.
        let shifted = event.shift_key() && (key.len() > 1 || key == " ");
        let modified = event.alt_key() || event.ctrl_key() || event.meta_key() || shifted;
        if !modified && !focused_control_uses(&key) && handle(&key, event.repeat()) {
            event.prevent_default();
        }
    });
}

/// The letter that is pressed with Ctrl or ⌘. In another alphabet, it is that of the key's place.
pub fn shortcut(event: &KeyboardEvent) -> Option<char> {
    let (key, code) = (event.key(), event.code());
    let letter = if key.is_ascii() { key.as_bytes() } else { code.strip_prefix("Key")?.as_bytes() };
    let is_shortcut = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    let &[letter] = letter else { return None };
    is_shortcut.then_some(letter.to_ascii_lowercase().into())
}

pub fn is_typing() -> bool {
    is_focused(TYPED_IN)
}

/// Leaves any text box, which then acts on what was typed in it.
pub fn finish_typing() {
    blur_if(is_typing());
}

fn blur_if(is_wanted: bool) {
    let focused = document().active_element().filter(|_| is_wanted);
    _ = focused.map(|element| element.unchecked_into::<HtmlElement>().blur());
}

fn focused_control_uses(key: &str) -> bool {
    is_focused(TYPED_IN)
        || (arrow(key).is_some() && is_focused(ARROWED))
        || (matches!(key, " " | "Enter") && is_focused(PRESSED))
        || (key == "Enter" && is_focused("a"))
}

pub fn is_focused(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|element: Element| element.matches(selector) == Ok(true))
}

/// Gives the focus to the first element that matches, if there is one.
pub fn focus(selector: &str) -> Option<()> {
    document().query_selector(selector).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

/// For a button that is about to vanish: someone using the keyboard goes on from `selector`.
pub fn pass_focus(selector: &'static str) {
    if is_focused(":focus-visible") {
        request_animation_frame(move || _ = focus(selector));
    }
}

/// A control used with a pointer gives up the focus afterwards, and with it the keys. Tab still
/// goes on from that control.
pub fn release_focus_after_pointer() {
    // Waits, because a label or a tap moves the focus after its event.
    let release = || {
        IS_RELEASE_DUE.set(true);
        set_timeout(release_if_due, Duration::ZERO);
    };
    listen("pointerup", move |_: &Event| release());
    // A click made by a key has no count.
    listen("click", move |click: &MouseEvent| {
        if click.detail() > 0 {
            release();
        }
    });
}

fn release_if_due() {
    const KEEPS_FOCUS: &str = "[data-stage], input[type=color]";
    blur_if(IS_RELEASE_DUE.take() && !is_typing() && !is_focused(KEEPS_FOCUS));
}

/// Readies the text box with this id for typing over.
pub fn select_text(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        let input: web_sys::HtmlInputElement = wasm_bindgen::JsCast::unchecked_into(element);
        _ = input.focus();
        input.select();
    }
}

/// Tells where the arrows that are held point together, as steps across and down. Letting go tells
/// nothing, so a diagonal survives the fingers leaving one after the other.
pub fn on_arrows(point: impl Fn(i8, i8) + 'static) {
    let pressed = StoredValue::new(Vec::<(i8, i8)>::new());
    on_key(move |key, is_repeat| {
        let Some(arrow) = arrow(key) else { return false };
        if !is_repeat {
            let mut pressed = pressed.write_value();
            pressed.retain(|other| *other != arrow);
            pressed.push(arrow);
            let (across, down) =
                pressed.iter().fold((0, 0), |sum, arrow| (sum.0 + arrow.0, sum.1 + arrow.1));
            point(across, down);
        }
        true
    });
    listen("keyup", move |event: &KeyboardEvent| {
        pressed.write_value().retain(|held| Some(*held) != arrow(&event.key()));
    });
    // A key let go in another window never says so.
    listen("blur", move |_: &Event| pressed.write_value().clear());
}
