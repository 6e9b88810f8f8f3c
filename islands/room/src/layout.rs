//! The layout of a room's page, which is the same for every model.

use formats::room::{CloseCode, Command, Phase, UPDATES_A_SECOND, tools_of};
use leptos::prelude::*;
use sim::Brush;
use sim::settings::common::SPEED;
use stage::Options;
use ui::controls::{Button, Complaint, Controls, CopyButton};
use ui::player::{PauseButton, PlayerFrame, Screen};

use crate::connection::State;
use crate::connection_status::{Badge, ConnectionNotice};
use crate::crew::{Helicopters, tool_names};
use crate::roster::{NameBox, Roster};
use crate::session::Session;

const HINT: &str = "Tap to fly there and use your tool, or drag to use it along a line. With a keyboard, fly with W, A, S and D, and press E.";

#[component]
pub fn Layout(
    session: Session,
    /// What the picture shows, for those who cannot see it.
    label: &'static str,
    invitation: Children,
    /// What lies over the picture, and under it.
    over: impl IntoView + 'static,
    below: impl IntoView + 'static,
    /// What leads the panel.
    results: impl IntoView + 'static,
    /// These two are only for the host.
    buttons: impl IntoView + 'static,
    controls: impl IntoView + 'static,
) -> impl IntoView {
    let Session { player, crew, frozen, is_host, phase, .. } = session;
    // Without a picture, a guest cannot tell a room that has closed from a code that is wrong.
    let is_unknown = Memo::new(move |_| {
        let is_gone = matches!(*session.connection.state.read(), State::Ended(CloseCode::Gone, _));
        is_gone && !is_host && !session.has_picture.get()
    });
    let is_removed =
        move || matches!(*session.connection.state.read(), State::Ended(CloseCode::Removed, _));
    let tool_button = move |&tool: &Brush| {
        let (label, icon) = tool_names(tool);
        let disabled = Signal::derive(move || {
            !is_host
                && (session.rules.read().locked || session.rules.read().forbidden.contains(&tool))
        });
        let pressed = Signal::derive(move || player.brush() == Some(tool));
        view! { <Button label icon pressed disabled press=move || player.choose_brush(Some(tool)) /> }
    };
    let is_waiting = Memo::new(move |_| phase.get() == Phase::Lobby);
    let start = move || {
        session.send(Command::Start);
        ui::browser::keys::pass_focus("button[name=paused]");
    };
    let host_buttons = view! {
        <div class="either" hidden=move || !is_waiting.get()><Button label="Start" icon="play" look="primary steady" press=start /></div>
        <div class="either" hidden=is_waiting data-once><PauseButton player look="primary steady" /></div>
        {buttons}
    };
    let tools = view! {
        {is_host.then_some(host_buttons)}
        <Button label="Freeze my view" icon="snow" pressed=frozen press=move || session.toggle_freeze() />
    };
    let brushes = tools_of(player.model).iter().map(tool_button).collect_view();
    let pause = move || match is_host {
        true if is_waiting.get_untracked() => start(),
        true => player.toggle_pause(),
        false => session.toggle_freeze(),
    };
    let options = Options { touchable: true, ..Options::default() };
    // The frame takes its shape on joining, so what it would push about is not shown until then.
    let knows_grid = session.ticket.read_value().opening.is_some();
    let is_joining = move || {
        !knows_grid
            && !session.has_picture.get()
            && *session.connection.state.read() == State::Connecting
    };
    let guest_notice = move || match phase.get() {
        _ if is_host || !session.has_picture.get() => "",
        Phase::Lobby => "The host will start soon. Tap to fly.",
        Phase::Playing if player.is_paused() => "The host has paused the fire.",
        _ => "",
    };
    let link =
        move || (session.ticket.read_value().link.clone(), "Anyone with it joins as a guest.");
    let class =
        format!("playground room {}{}", player.model.name(), if is_host { "" } else { " guest" });
    view! {
        <ConnectionNotice session is_unknown />
        <div class=class class:joining=is_joining class:wide=move || is_host && phase.get() != Phase::Playing class:waiting=is_waiting hidden=move || is_unknown.get() || is_removed()>
            <div class="show">
                <PlayerFrame player hint=HINT tools brushes pause has_timeline=false is_never_cropped=true>
                    <Screen player options label />
                    <Helicopters crew player />
                    <div class="instruments"><div class="readings"><Badge session /></div> {over}</div>
                    <div class="aside" role="status"><p hidden=move || guest_notice().is_empty()>{guest_notice}</p></div>
                </PlayerFrame>
                <Complaint of=session.refusal never_scrolls=true />
                <div class="below">{below}</div>
            </div>
            <div class="panel">
                {results}
                <div class="fields">
                    {(!is_host).then(|| view! { <NameBox session id=crew.own.into() name="name" label="Your nickname" /> })}
                    {invitation()}
                    <CopyButton label="Copy the room’s link" source=link />
                    <Roster session />
                </div>
                {is_host.then(|| view! { <HostControls session /> {controls} })}
            </div>
        </div>
    }
}

#[component]
fn HostControls(session: Session) -> impl IntoView {
    let (form, locked) = (session.player.form, Memo::new(move |_| session.rules.read().locked));
    let is_too_fast = move || form.get(SPEED).is_none_or(|speed| speed > UPDATES_A_SECOND.into());
    let switch = move |&tool: &Brush| {
        let (label, _) = tool_names(tool);
        let is_allowed = Memo::new(move |_| !session.rules.read().forbidden.contains(&tool));
        // The box is ticked only once the server says so.
        let toggle = move |event: leptos::ev::MouseEvent| {
            event.prevent_default();
            session.send(Command::Allow(tool, !is_allowed.get_untracked()));
        };
        view! {
            <label class="switch">
                <span>{format!("Guests may use {label}")}</span>
                <input type="checkbox" autocomplete="off" prop:checked=is_allowed on:click=toggle />
            </label>
        }
    };
    view! {
        <div class="fields">
            <div class="permits">{tools_of(session.player.model).iter().map(switch).collect_view()}</div>
            <Button label="Lock the guests’ tools" icon="people" pressed=locked press=move || _ = session.send(Command::Lock(!locked.get_untracked())) />
            <Controls form of=&[&SPEED] />
            <p class="help idle" hidden=move || !is_too_fast()>{format!("A room runs at {UPDATES_A_SECOND}, which is its most.")}</p>
        </div>
    }
}
