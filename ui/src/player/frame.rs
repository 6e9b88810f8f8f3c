//! What surrounds the stage on a model's own page: toolbar, progress and keys.

use leptos::prelude::*;
use sim::Run;
use sim::settings::common::START;
use stage::{Stage, Status};

use super::handle::Player;
use super::shape::ShapedFrame;
use super::toolbar::{ZOOM_STEP, ZoomButtons};
use crate::browser::full_screen::FullScreen;
use crate::browser::keys;
use crate::controls::Button;

const PAN_HINT: &str = "Drag to look around. Zoom out, or press a brush’s button, to draw.";

/// `children` is the screen; `tools` and `brushes` are the two groups of buttons under it.
#[component]
pub fn PlayerFrame<V: IntoView + 'static>(
    player: Player,
    hint: &'static str,
    tools: impl IntoView + 'static,
    brushes: impl IntoView + 'static,
    /// Whether even the full screen must show the whole grid.
    #[prop(optional, into)]
    is_never_cropped: Signal<bool>,
    /// What Space does.
    #[prop(into)]
    pause: Callback<()>,
    children: TypedChildren<V>,
) -> impl IntoView {
    let full_screen = FullScreen::watch();
    use_keys(player, pause);
    Effect::new(move || {
        let is_on = full_screen.is_on() && !is_never_cropped.get();
        player.command(|stage| stage.set_full_screen(is_on));
    });
    let drag_pans = Memo::new(move |_| player.status.read().drag_pans);
    let full_screen_label =
        Signal::derive(
            move || if full_screen.is_on() { "Leave full screen" } else { "Full screen" },
        );
    view! {
        <div class=move || if full_screen.is_on() { "player filled" } else { "player" }>
            <ShapedFrame player>{children.into_inner()()} <ZoomButtons player /> <WarmUp player /></ShapedFrame>
            <div class="tools">
                <div class="actions">
                    {tools}
                    <Button label=full_screen_label icon="expand" press=move || full_screen.toggle() />
                </div>
                {brushes}
            </div>
            <div class="caption">
                <p class="hint">{move || if drag_pans.get() { PAN_HINT } else { hint }}</p>
                <p class="readout">{move || readout(player)}</p>
            </div>
        </div>
    }
}

fn use_keys(player: Player, pause: Callback<()>) {
    keys::release_focus_after_pointer();
    keys::on_key(move |key, is_repeat| {
        match key {
            " " if is_repeat => {}
            " " => pause.run(()),
            "Enter" if keys::is_focused("[data-stage]") => player.command(Stage::dab_centre),
            "+" | "=" => player.command(|stage| stage.zoom_by(ZOOM_STEP)),
            "-" => player.command(|stage| stage.zoom_by(1.0 / ZOOM_STEP)),
            _ => return false,
        }
        true
    });
}

fn readout(player: Player) -> String {
    let Status { step, steps_per_second, frames_per_second, .. } = player.status.get();
    match (player.is_paused(), player.with(|stage| stage.inspect(Run::outcome)).flatten().flatten())
    {
        (true, _) => format!("step {step} · paused"),
        (_, Some(outcome)) => format!("step {step} · {outcome}"),
        _ if frames_per_second == 0 => format!("step {step}"),
        _ => format!("step {step} · {steps_per_second} steps/s · {frames_per_second} fps"),
    }
}

/// The progress of a long `start`, which can be cut short.
#[component]
fn WarmUp(player: Player) -> impl IntoView {
    let percent = Memo::new(move |_| player.status.read().warming_up);
    let cut = move || {
        if let Some(step) = player.with(Stage::end_warm_up).flatten() {
            player.form.propose(START, Some(step));
        }
    };
    view! {
        <div class="warm-up" hidden=move || percent.get().is_none()>
            <label>"Running to the first step…" <progress max="100" value=move || percent.get().unwrap_or(0).to_string()></progress></label>
            <Button label="Start here" icon="play" press=cut />
        </div>
    }
}
