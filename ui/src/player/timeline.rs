//! The row under the picture that goes to any step so far, and undoes.

use std::fmt::Write;

use leptos::html::Input;
use leptos::prelude::*;
use sim::edits::Action;
use sim::settings::common::EDITS;
use sim::{Command, Controller, Driver, Run};
use web_sys::KeyboardEvent;

use super::handle::Player;
use crate::browser::{keys, listen};
use crate::controls::Button;
use crate::form::Form;

/// Edits closer than this share of their whole span get one mark.
const FINEST_MARKS: u64 = 600;

#[derive(Clone, Copy, Default, PartialEq)]
struct Reach {
    first: u64,
    last: u64,
    position: u64,
    can_redo: bool,
}

impl Reach {
    fn of(controller: &Controller) -> Self {
        let timeline = controller.timeline();
        let (first, last) = timeline.steps_so_far().into_inner();
        Self { first, last, position: controller.run().position(), can_redo: timeline.can_redo() }
    }
}

#[component]
pub(super) fn TimelineRow(player: Player) -> impl IntoView {
    use_undo_keys(player);
    let status = player.calm_status();
    let reach = Memo::new(move |_| {
        // A memo that is only tracked is never computed.
        _ = status.get();
        player.read_controller(Reach::of).unwrap_or_default()
    });
    let unless = move |able: fn(Reach) -> bool| Signal::derive(move || !able(reach.get()));
    let seek = move |step: u64| player.send(Command::Seek(step));
    let back = move || seek(player.inspect(Run::position).unwrap_or(0).saturating_sub(1));
    let slider = NodeRef::<Input>::new();
    // A browser keeps a slider's value within its ends, so they must be set first.
    Effect::new(move |_| {
        let (Reach { first, last, position, .. }, slider) = (reach.get(), slider.get()?);
        slider.set_min(&first.to_string());
        slider.set_max(&last.to_string());
        slider.set_value(&position.to_string());
        Some(())
    });
    let marks =
        Memo::new(move |_| player.read_controller(|it| marks(it.run())).unwrap_or_default());
    let stop =
        Memo::new(move |_| player.read_controller(|it| it.timeline().senders_stop()).flatten());
    // A new box has the whole page laid out again, so it waits until there is a mark to place.
    let span = Memo::new(move |_| match marks.read().iter().all(String::is_empty) {
        true => 1,
        false => (reach.get().last - reach.get().first).max(1),
    });
    let view_box = move || format!("0 0 {} 1", span.get());
    view! {
        <div class="timeline" role="group" aria-label="Time">
            <Button label="Step back" icon="back" look="bare" disabled=unless(|reach| reach.position > reach.first) press=back />
            <div class="track">
                <svg viewBox=view_box preserveAspectRatio="none" aria-hidden="true">
                    <path class="strokes" d=move || marks.read()[0].clone()></path>
                    <path class="rules" d=move || marks.read()[1].clone()></path>
                </svg>
                <input
                    type="range"
                    name="timeline"
                    aria-label="Timeline"
                    autocomplete="off"
                    min="0"
                    max="0"
                    node_ref=slider
                    on:input=move |event| seek(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            <button type="button" class="button stop" title="Go to where the sender stopped" hidden=move || stop.get().is_none() on:click=move |_| seek(stop.get_untracked().unwrap_or(0))>
                {move || format!("Stopped at {}", stop.get().unwrap_or(0))}
            </button>
            <ClearSetUp form=player.form />
            <UndoButton player look="bare" />
            <Button label="Redo" icon="redo" look="bare" disabled=unless(|reach| reach.can_redo) press=move || player.send(Command::Redo) />
        </div>
    }
}

#[component]
pub(super) fn UndoButton(player: Player, look: &'static str) -> impl IntoView {
    let disabled =
        Memo::new(move |_| player.read_controller(|it| it.timeline().can_undo()) != Some(true));
    view! { <Button label="Undo" icon="undo" look disabled press=move || player.send(Command::Undo) /> }
}

/// A text box keeps these keys for its own undo.
fn use_undo_keys(player: Player) {
    listen("keydown", move |event: &KeyboardEvent| {
        let command = match keys::shortcut(event).filter(|_| !keys::is_typing()) {
            Some('z') if !event.shift_key() => Command::Undo,
            Some('z' | 'y') => Command::Redo,
            _ => return,
        };
        event.prevent_default();
        player.send(command);
    });
}

/// Shown while there are strokes that Reset keeps.
#[component]
pub fn ClearSetUp(form: Form) -> impl IntoView {
    let is_empty = Memo::new(move |_| form.get(EDITS).is_empty());
    view! {
        <div class="set-up" hidden=is_empty>
            <Button label="Clear set-up" icon="bin" press=move || form.unset(EDITS) />
        </div>
    }
}

/// The paths of the strokes' marks and of the rules', in steps from the first picture.
fn marks(run: &Run) -> [String; 2] {
    let gap = run.edits().last().map_or(0, |edit| edit.after) / FINEST_MARKS + 1;
    let (mut paths, mut free_from) = ([String::new(), String::new()], [0; 2]);
    for edit in run.edits() {
        let kind = usize::from(matches!(edit.action, Action::Set(..)));
        if edit.after >= free_from[kind] {
            _ = write!(paths[kind], "M{} 0v1", edit.after);
            free_from[kind] = edit.after + gap;
        }
    }
    paths
}
