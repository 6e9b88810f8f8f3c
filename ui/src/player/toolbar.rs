//! The buttons under a stage.

use leptos::prelude::*;
use sim::{Brush, Command};

use super::handle::Player;
use crate::controls::Button;

pub(super) const ZOOM_STEP: f64 = 2.0;

/// How far a pan button moves the view, as a share of it.
const PAN_STEP: f64 = 0.3;

#[component]
pub fn PauseButton(player: Player, look: &'static str) -> impl IntoView {
    let by_state = move |paused: &'static str, playing: &'static str| {
        Signal::derive(move || if player.is_paused() { paused } else { playing })
    };
    let toggle = move || player.toggle_pause();
    view! { <Button name="paused" label=by_state("Play", "Pause") icon=by_state("play", "pause") look press=toggle /> }
}

/// Pause, step and reset.
#[component]
pub fn Transport(player: Player) -> impl IntoView {
    view! {
        <PauseButton player look="primary steady" />
        <Button label="Step" icon="step" press=move || player.send(Command::Step) />
        <Button label="Reset" icon="reset" press=move || player.send(Command::Reset) />
    }
}

/// Pressed again, it puts the brush down.
#[component]
pub fn BrushButton(
    player: Player,
    brush: Brush,
    label: &'static str,
    icon: &'static str,
) -> impl IntoView {
    let pressed = Signal::derive(move || player.brush.get() == Some(brush));
    let toggle = move || player.brush.set((!pressed.get_untracked()).then_some(brush));
    view! { <Button label icon pressed press=toggle /> }
}

#[component]
pub(super) fn ZoomButtons(player: Player) -> impl IntoView {
    let cropped = Memo::new(move |_| player.status.read().cropped);
    let zoom = move |factor: f64| move || player.command(|stage| stage.zoom_by(factor));
    let pan = move |(label, icon, across, down): (&'static str, &'static str, f64, f64)| {
        let press =
            move || player.command(|stage| stage.pan_by(across * PAN_STEP, down * PAN_STEP));
        view! { <Button label icon look="bare" press /> }
    };
    let pans = [
        ("Look left", "left", -1.0, 0.0),
        ("Look up", "up", 0.0, -1.0),
        ("Look down", "down", 0.0, 1.0),
        ("Look right", "right", 1.0, 0.0),
    ];
    view! {
        <div class="zoom" role="group" aria-label="View">
            <div hidden=move || !cropped.get()>{pans.into_iter().map(pan).collect_view()}</div>
            <Button label="Zoom out" icon="minus" look="bare" press=zoom(1.0 / ZOOM_STEP) />
            <Button label="Zoom in" icon="plus" look="bare" press=zoom(ZOOM_STEP) />
        </div>
    }
}
