//! A room's page: the forest's own stage and controls, with the server in between.

use formats::room::{Command, Ending};
use leptos::prelude::*;
use sim::Brush;
use sim::forest::FOREST;
use stage::Options;

use super::connection::State;
use super::crew::{Helicopters, Roster, TOOLS};
use super::mirror::Mirror;
use crate::browser::keys;
use crate::controls::{Button, Complaint, Controls, CopyButton};
use crate::erase::Erase;
use crate::forest::{Census, ForestFolds, use_wind_keys};
use crate::player::{PauseButton, PlayerFrame, Screen, ZoomButtons};

const HINT: &str =
    "Click the map to fly there and use your tool. Or fly with W, A, S and D, and press E.";
const LABEL: &str = "The shared forest, seen from above. The legend counts its cells.";

/// How far a key flies, as a share of the map's width.
const HOP: f64 = 0.08;

/// `children` are the invitation.
#[island]
pub fn RoomPlayground(
    code: String,
    link: String,
    is_host: bool,
    opening: Option<String>,
    children: Children,
) -> impl IntoView {
    let mirror = Mirror::join(&code, is_host, opening);
    let Mirror { player, form, crew, shown, frozen, .. } = mirror;
    let tool = RwSignal::new(Brush::Water);
    use_flying(mirror, tool);
    if is_host {
        use_wind_keys(form);
    }
    let tool_button = move |(brush, label, icon)| {
        view! { <Button label icon pressed=Signal::derive(move || tool.get() == brush) press=move || tool.set(brush) /> }
    };
    let tools = view! {
        {is_host.then(|| view! { <HostButtons mirror /> })}
        <Button label="Freeze my view" icon="snow" look=if is_host { "bare" } else { "" } pressed=frozen press=move || mirror.toggle_freeze() />
        <div class="brushes" role="group" aria-label="Tools">{TOOLS.map(tool_button)}</div>
    };
    let pause =
        move || if is_host { player.toggle_pause(form.settings) } else { mirror.toggle_freeze() };
    let options =
        Options { touchable: true, wheel_zooms: true, remote: true, ..Options::default() };
    view! {
        <Trouble mirror />
        <div class="playground forest room">
            <div class="show">
                <PlayerFrame player hint=HINT tools pause>
                    <Screen automaton=&FOREST settings=shown player options label=LABEL />
                    <Helicopters crew player settings=shown />
                    <ZoomButtons player />
                    <Badge mirror />
                </PlayerFrame>
                <Complaint of=mirror.refusal />
                <div class="below"><Census player /></div>
            </div>
            <div class="panel">
                <div class="fields">
                    {children()}
                    <CopyButton label="Copy the room’s link" source=move || (link.clone(), "Anyone with it joins as a guest.") />
                    <Roster crew />
                </div>
                {is_host.then(|| view! { <HostControls mirror /> })}
            </div>
        </div>
    }
}

fn use_flying(mirror: Mirror, tool: RwSignal<Brush>) {
    let fly = move |x: f64, y: f64, uses_tool: bool| {
        let may_use = mirror.is_host || !mirror.locked.get_untracked();
        mirror.send(&Command::Fly {
            x: x as u16,
            y: y as u16,
            tool: (uses_tool && may_use).then(|| tool.get_untracked()),
        });
    };
    let tap = Memo::new(move |_| mirror.player.status.read().tap);
    Effect::watch(move || tap.get(), move |(_, cell), _, _| fly(cell.x, cell.y, true), false);
    keys::on_key(move |key, is_repeat| {
        let hop = keys::wasd(key).or(key.eq_ignore_ascii_case("e").then_some((0, 0)));
        if let Some(((across, down), (x, y))) =
            hop.zip(mirror.crew.own_cell()).filter(|_| !is_repeat)
        {
            let reach = HOP * mirror.shown.read_untracked().grid().width as f64;
            fly(
                x + reach * f64::from(across),
                y + reach * f64::from(down),
                (across, down) == (0, 0),
            );
        }
        hop.is_some()
    });
}

#[component]
fn HostButtons(mirror: Mirror) -> impl IntoView {
    let Mirror { player, form, .. } = mirror;
    let step = move || {
        player.set_paused(form.settings, true);
        mirror.send(&Command::Step);
    };
    view! {
        <PauseButton player settings=form.settings look="primary compact steady" />
        <Button label="Step" icon="step" look="bare" press=step />
        <Button label="Reset" icon="reset" look="compact" press=move || mirror.send(&Command::Reset) />
        <Button label="New forest" icon="dice" look="bare" press=move || form.settings.write().set_seed(stage::fresh_seed()) />
    }
    .erased_on_server()
}

#[component]
fn HostControls(mirror: Mirror) -> impl IntoView {
    let lock = move || mirror.send(&Command::Lock(!mirror.locked.get_untracked()));
    view! {
        <div class="fields">
            <Button label="Lock the guests’ tools" icon="people" pressed=mirror.locked press=lock />
            <Controls of="wind growth ignition speed" />
        </div>
        <div class="more"><ForestFolds /></div>
    }
    .erased_on_server()
}

#[component]
fn Badge(mirror: Mirror) -> impl IntoView {
    let text = move || match *mirror.connection.state.read() {
        State::Connecting => "Connecting…",
        State::Reconnecting => "Reconnecting…",
        State::Ended(..) => "Not connected",
        State::Live if mirror.frozen.get() => "Your view is frozen",
        State::Live if mirror.locked.get() => "Live, tools locked",
        State::Live => "Live",
    };
    view! { <p class="badge" role="status" class:live=move || *mirror.connection.state.read() == State::Live>{text}</p> }
}

/// Why the room cannot be reached, and what to do about it.
#[component]
fn Trouble(mirror: Mirror) -> impl IntoView {
    let state = Memo::new(move |_| mirror.connection.state.get());
    move || {
        let State::Ended(ending, reason) = state.get() else { return None };
        let back = || mirror.form.settings.read_untracked().to_link();
        let (advice, action) = match (ending, mirror.is_host) {
            (Ending::Outdated, _) => {
                ("", Some(("Reload", Callback::new(|()| _ = window().location().reload()))))
            }
            (Ending::Gone, true) => {
                ("", Some(("Reopen the room", Callback::new(move |()| mirror.reopen()))))
            }
            (Ending::Gone, false) => ("If the host opens it again, you will rejoin.", None),
            _ => ("This page will keep trying.", None),
        };
        Some(view! {
            <div class="notice actionable" role="alert" data-notice>
                <p>{format!("{reason} {advice}")}</p>
                {action.map(|(label, press)| view! { <Button label icon="reset" look="primary" press /> })}
                {mirror.is_host.then(|| view! { <a href=back()>"Back to the forest"</a> })}
            </div>
        })
    }
}
