//! What a person can undo: where one change ends and the next begins, the keys, and presets.

use sim::Run;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::handle::Player;
use crate::browser::{keys, listen, listen_first};

/// A drag, a held key and a run of typing have none of these in their middle, so each is one change.
const BOUNDARIES: [&str; 5] = ["pointerdown", "click", "change", "drop", "paste"];

pub(super) fn use_undo(player: Player) {
    for name in BOUNDARIES {
        listen_first(name, move |_| player.act(Run::begin_change));
    }
    listen_first("focusin", move |_| {
        if keys::is_typing() {
            player.act(Run::begin_change);
        }
    });
    listen_first("keydown", move |event: &Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if keys::is_typing() {
            return;
        }
        if !event.repeat() {
            player.act(Run::begin_change);
        }
        let act = match keys::shortcut(event) {
            Some('z') if !event.shift_key() => Run::undo,
            Some('z' | 'y') => Run::redo,
            _ => return,
        };
        event.prevent_default();
        player.act(act);
    });
}

/// A preset is a link, but following it would leave nothing to undo.
pub(super) fn use_presets(player: Player, lasting: Vec<&'static str>) {
    listen("click", move |click: &MouseEvent| {
        let link = || {
            let preset =
                click.target()?.dyn_into::<Element>().ok()?.closest(".presets a").ok()??;
            preset.get_attribute("href")
        };
        let opens_elsewhere =
            click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
        if let Some((_, query)) = link().as_ref().and_then(|link| link.split_once(['?']))
            && !opens_elsewhere
        {
            click.prevent_default();
            player.open(query, &lasting);
        }
    });
}
