//! What surrounds the stage on a model's own page: toolbar, progress and keys.

use leptos::prelude::*;
use sim::{Command, Driver, Run};
use stage::Status;

use super::crosshair::{self, Crosshair};
use super::handle::Player;
use super::instruction::Instruction;
use super::shape::ShapedFrame;
use super::sound::SoundButton;
use super::timeline::{TimelineRow, UndoButton};
use super::toolbar::{ZOOM_STEP, ZoomButtons};
use crate::browser::full_screen::FullScreen;
use crate::browser::{idle, keys};
use crate::controls::Button;

const PAN_HINT: &str = "Drag to look around. Zoom out, or choose a tool, to draw.";
const TOOL_HINT: &str = "Click or drag to use the tool, or aim with W, A, S and D and press E.";
const SET_UP_HINT: &str =
    "Strokes made here, at the first picture, are the set-up: Reset and the link keep them.";

/// `children` is the screen; `tools` and `brushes` are the two groups of buttons under it.
#[component]
pub fn PlayerFrame<V: IntoView + 'static>(
    player: Player,
    /// What the pointer and the keys do while no tool is chosen.
    #[prop(into)]
    hint: Signal<&'static str>,
    /// What a first visitor is to try.
    #[prop(optional, into)]
    instruction: Option<Signal<&'static str>>,
    tools: impl IntoView + 'static,
    brushes: impl IntoView + 'static,
    /// Whether even the full screen must show the whole grid.
    #[prop(optional, into)]
    is_never_cropped: Signal<bool>,
    /// In a game, strokes at the first picture are moves, and no set-up.
    #[prop(optional, into)]
    is_game: Signal<bool>,
    /// A room's fire is not its viewers' to rewind or to draw in, and a class's worth of it is silent.
    #[prop(default = true)]
    has_timeline: bool,
    /// What Space does.
    #[prop(into)]
    pause: Callback<()>,
    children: TypedChildren<V>,
) -> impl IntoView {
    let full_screen = FullScreen::watch();
    use_keys(player, pause);
    // Tools that a player may need at any moment never hide.
    let hides = Signal::derive(move || has_timeline && !is_game.get());
    let is_playing = Signal::derive(move || !player.is_paused());
    idle::use_idle_mode(Signal::derive(move || full_screen.is_on()), is_playing, hides);
    // This is decided on the way in, so that the picture never jumps under a finger.
    let is_cropped = Memo::new(move |_| full_screen.is_on() && !is_never_cropped.get_untracked());
    Effect::new(move || player.command(|stage| stage.set_full_screen(is_cropped.get())));
    let status = player.calm_status();
    let drag_pans = Memo::new(move |_| player.status.read().drag_pans);
    let is_aiming = Memo::new(move |_| player.aim.read().is_some());
    let is_setting_up = Memo::new(move |_| {
        let step = player.status.read().position;
        player.read_controller(|it| it.is_paused() && it.run().time().first_step == step)
            == Some(true)
    });
    let hint = move || match (drag_pans.get(), is_setting_up.get()) {
        _ if is_aiming.get() => crosshair::HINT,
        (true, _) => PAN_HINT,
        (_, true) if !is_game.get() => SET_UP_HINT,
        _ if has_timeline && player.brush().is_some() => TOOL_HINT,
        _ => hint.get(),
    };
    let full_screen_label =
        Signal::derive(
            move || if full_screen.is_on() { "Leave full screen" } else { "Full screen" },
        );
    // On a small screen, the style sheet keeps only the tools, Pause, Undo and Share until More is pressed.
    let has_more = RwSignal::new(false);
    let more = move || has_more.update(|has_more| *has_more = !*has_more);
    view! {
        <div class="player" class:filled=move || full_screen.is_on() class:whole=move || !is_cropped.get() class:playing=is_game class:folding=has_timeline class:unfolded=has_more>
            <ShapedFrame player>
                {children.into_inner()()}
                {has_timeline.then(|| view! { <Crosshair player /> })}
                {instruction.map(|text| view! { <Instruction player text /> })}
                <div class="corner">
                    <ZoomButtons player />
                    {has_timeline.then(|| view! { <SoundButton player /> })}
                </div>
                <WarmUp player can_be_cut_short=has_timeline />
            </ShapedFrame>
            {has_timeline.then(|| view! { <TimelineRow player /> })}
            <div class="tools">
                <div class="actions">
                    {tools}
                    {has_timeline.then(|| view! { <UndoButton player look="when-small" /> })}
                    <Button label=full_screen_label icon="expand" press=move || full_screen.toggle() />
                </div>
                <div class="brushes" role="group" aria-label="Tools">{brushes}</div>
                {has_timeline.then(|| view! { <Button label="More" icon="plus" look="when-small more-tools" pressed=has_more press=more /> })}
            </div>
            <div class="caption">
                <p class="hint">{hint}</p>
                <p class="readout" class:ticking=move || status.read().frames_per_second != 0 translate="no"><span>{move || readout(player, status.get())}</span></p>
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
            "+" | "=" => player.command(|stage| stage.zoom_by(ZOOM_STEP)),
            "-" => player.command(|stage| stage.zoom_by(1.0 / ZOOM_STEP)),
            _ => return false,
        }
        true
    });
}

fn readout(player: Player, status: Status) -> String {
    let Status { step, steps_per_second, frames_per_second, .. } = status;
    match (player.is_paused(), player.inspect(Run::outcome).flatten()) {
        (true, _) => format!("step {step} · paused"),
        (_, Some(outcome)) => format!("step {step} · {outcome}"),
        _ if frames_per_second == 0 => format!("step {step}"),
        _ => format!("step {step} · {steps_per_second} steps/s · {frames_per_second} fps"),
    }
}

/// The progress of a long `start` or a long jump, which can be cut short.
#[component]
fn WarmUp(player: Player, can_be_cut_short: bool) -> impl IntoView {
    let percent = Memo::new(move |_| player.status.read().progress);
    let goal = Memo::new(move |_| percent.get().map_or(0, |_| player.status.read().position));
    view! {
        <div class="warm-up" hidden=move || percent.get().is_none()>
            <label>{move || format!("Running to step {}…", goal.get())} <progress max="100" value=move || percent.get().unwrap_or(0).to_string()></progress></label>
            <div hidden=!can_be_cut_short><Button label="Start here" icon="play" press=move || player.send(Command::EndWarmUp) /></div>
        </div>
    }
}
