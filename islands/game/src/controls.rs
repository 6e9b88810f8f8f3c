//! Keys, the pad, and walking to a tap.

use std::time::Duration;

use game::paths::{moved, squared_distance};
use game::{Command, Place, View};
use leptos::prelude::*;
use ui::browser::keys;
use ui::controls::Button;

use crate::dialogue;
use crate::session::Session;

const STRIDE: Duration = Duration::from_millis(120);

fn command(session: Session, command: Command) {
    session.goal.set(None);
    session.play(command);
}

pub fn use_keys(session: Session) {
    keys::release_focus_after_pointer();
    keys::on_key(move |key, is_repeat| {
        let step = keys::arrow(key)
            .or(keys::wasd(key))
            .and_then(|(across, down)| Command::stepping((across.into(), down.into())));
        let is_talking = session.line.read_untracked().is_some();
        // A held key walks, but never fights or spends anything.
        let in_danger =
            session.view.read_untracked().as_ref().is_some_and(|view| view.monster.is_some());
        match (key, step) {
            (" " | "Enter", _) if is_talking => dialogue::advance(session),
            ("Escape", _) if is_talking => session.line.set(None),
            (_, Some(step)) if !(is_repeat && in_danger) => command(session, step),
            (" " | ".", _) if !(is_repeat && in_danger) => command(session, Command::Wait),
            ("f", _) if !is_repeat => command(session, Command::Torch),
            ("e", _) if !is_repeat => command(session, Command::Flare),
            _ => return step.is_some() || key == " ",
        }
        true
    });
    Effect::new(move || set_interval(move || walk(session), STRIDE));
}

/// A tap on the player passes the turn. Elsewhere it walks there, until something happens.
pub fn tap(session: Session, place: Place) {
    let Some(view) = session.view.get_untracked() else { return };
    if squared_distance(place, View::MIDDLE) <= 1 {
        return command(
            session,
            Command::stepping((place.0 - View::MIDDLE.0, place.1 - View::MIDDLE.1))
                .unwrap_or(Command::Wait),
        );
    }
    session.goal.set(Some(moved(view.corner, place)));
    walk(session);
}

fn walk(session: Session) {
    let Some((goal, view)) =
        session.goal.get_untracked().and_then(|goal| Some((goal, session.view.get_untracked()?)))
    else {
        return;
    };
    let next = view.command_towards(moved(goal, (-view.corner.0, -view.corner.1)));
    if next.is_none_or(|next| session.play(next)) || view.monster.is_some() {
        session.goal.set(None);
    }
}

#[component]
pub fn Pad(session: Session) -> impl IntoView {
    let button = move |(label, icon, look, pressed)| view! { <Button label icon look press=move || command(session, pressed) /> };
    let moves = [
        ("Up", "up", "bare", Command::Up),
        ("Left", "left", "bare", Command::Left),
        ("Wait", "calm", "bare", Command::Wait),
        ("Right", "right", "bare", Command::Right),
        ("Down", "down", "bare", Command::Down),
    ];
    let tools = [
        ("Flashlight", "torch", "", Command::Torch),
        ("Throw a flare", "flame", "", Command::Flare),
    ];
    let is_dark = move || !session.view.read().as_ref().is_some_and(|view| view.torch_is_lit);
    view! {
        <div class="hands" class:dark=is_dark>
            <div class="pad" role="group" aria-label="Move">{moves.map(button)}</div>
            <div class="gear">{tools.map(button)}</div>
        </div>
    }
}
