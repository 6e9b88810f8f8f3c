//! What the page says of its connection.

use formats::room::{CloseCode, Phase};
use leptos::prelude::*;
use routes::Route;
use ui::controls::Button;
use ui::site;

use crate::connection::State;
use crate::session::Session;

#[component]
pub fn Badge(session: Session) -> impl IntoView {
    let text = move || match *session.connection.state.read() {
        State::Connecting => "Connecting…",
        State::Reconnecting => "Reconnecting…",
        State::Ended(..) => "Not connected",
        State::Live if session.frozen.get() => {
            "Your view is frozen. Press “Freeze my view” to go on"
        }
        State::Live if session.phase.get() == Phase::Lobby => "Waiting to start",
        State::Live if session.phase.get() == Phase::Over => "Round over",
        State::Live if session.rules.read().locked => "Live, tools locked",
        State::Live => "Live",
    };
    view! { <p class="badge" role="status" class:live=move || *session.connection.state.read() == State::Live>{text}</p> }
}

/// Why the room cannot be reached, and what to do about it.
#[component]
pub fn ConnectionNotice(session: Session, is_unknown: Memo<bool>) -> impl IntoView {
    let state = Memo::new(move |_| session.connection.state.get());
    move || {
        let State::Ended(ending, reason) = state.get() else { return None };
        let back = || {
            site::link(
                Route::Model(session.player.model.name()),
                &untrack(|| session.player.form.query()),
            )
        };
        let (advice, action) = match (ending, session.is_host) {
            (CloseCode::Outdated, _) => {
                ("", Some(("Reload", Callback::new(|()| _ = window().location().reload()))))
            }
            (CloseCode::Removed, _) => ("", None),
            (CloseCode::Gone, true)
                if session.connection.is_opening.get()
                    && session.connection.is_unreachable.get() =>
            {
                (
                    "It cannot be reached yet. This page will reopen the room as soon as it can.",
                    None,
                )
            }
            (CloseCode::Gone, true) => {
                ("", Some(("Reopen the room", Callback::new(move |()| session.reopen()))))
            }
            (CloseCode::Gone, false) if is_unknown.get() => {
                ("Check the code, or wait here for the host.", None)
            }
            (CloseCode::Gone, false) => ("If the host opens it again, you will rejoin.", None),
            (_, true) if session.connection.is_opening.get() => {
                ("This page will keep trying, with any settings that you change.", None)
            }
            _ => ("This page will keep trying.", None),
        };
        Some(view! {
            <div class="notice actionable" role="alert" data-notice>
                <p>{format!("{reason} {advice}")}</p>
                {action.map(|(label, press)| view! { <Button label icon="reset" look="primary" press /> })}
                <form class="toolbar" action=site::path(Route::Lobby) hidden=move || !is_unknown.get()>
                    <input type="text" name="code" aria-label="The room’s code" required value=session.code() />
                    <button class="button primary" data-icon="right">"Join"</button>
                </form>
                {session.is_host.then(|| view! { <a href=back()>"Back to the fire"</a> })}
            </div>
        })
    }
}
