//! The boxes that open and close a game.

use leptos::html::Div;
use leptos::prelude::*;
use ui::browser::keys;
use ui::controls::Button;
use wasm_bindgen::JsCast;

use crate::session::Session;
use crate::story::{INTRO, finale};

pub fn advance(session: Session) {
    if session.line.get_untracked() == Some(INTRO.len() - 1) {
        keys::pass_focus(".night");
    }
    session
        .line
        .update(|line| *line = line.map(|line| line + 1).filter(|&line| line < INTRO.len()));
}

#[component]
pub fn Dialogue(session: Session) -> impl IntoView {
    let skip = move || {
        keys::pass_focus(".night");
        session.line.set(None);
    };
    view! {
        <div class="dialogue" hidden=move || session.line.read().is_none()>
            <p role="status">{move || INTRO[session.line.get().unwrap_or(0)]}</p>
            <div class="toolbar">
                <Button label="Next" icon="right" look="primary" press=move || advance(session) />
                <Button label="Skip" icon="step" press=skip />
            </div>
        </div>
    }
}

#[component]
pub fn Finale(session: Session) -> impl IntoView {
    let ending = Memo::new(move |_| session.view.read().as_ref()?.ending);
    let element = NodeRef::<Div>::new();
    // The box takes the focus, so that it is read out. It has no button for one tap too many to press.
    Effect::new(move || {
        if ending.get().is_some() {
            request_animation_frame(move || {
                _ = element
                    .get_untracked()
                    .map(|finale| finale.unchecked_into::<web_sys::HtmlElement>().focus())
            });
        }
    });
    let words = move || ending.get().map_or(("", ""), finale);
    view! {
        <div class="finale" tabindex="-1" node_ref=element hidden=move || ending.read().is_none()>
            <h2>{move || words().0}</h2>
            <p>{move || words().1}</p>
        </div>
    }
}
