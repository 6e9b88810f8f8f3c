//! The names of those who are here, and the means to change them.

use formats::room::{Command, HOST, MAX_NAME_CHARACTERS, colour};
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use ui::browser::keys;
use ui::controls::Button;

use crate::session::Session;

#[component]
pub fn Roster(session: Session) -> impl IntoView {
    let (crew, chosen) = (session.crew, RwSignal::new(None::<u32>));
    let entry = move |id: u32| {
        let text = move || {
            let (role, own) = (if id == HOST { ", host" } else { "" }, crew.own.get() == id);
            format!("{role}{}", if own { " (you)" } else { "" })
        };
        let choose =
            move |_| chosen.update(|chosen| *chosen = Some(id).filter(|_| *chosen != Some(id)));
        view! {
            <li class:own=move || crew.own.get() == id data-colour=colour(id)>
                <button type="button" disabled=!session.is_host || id == HOST aria-expanded=move || (chosen.get() == Some(id)).to_string() on:click=choose>
                    <bdi>{move || crew.name(id)}</bdi> {text}
                </button>
            </li>
        }
    };
    let editor = move |id: u32| {
        request_animation_frame(|| _ = keys::focus("#rename"));
        let remove = move || {
            session.send(Command::Remove(id));
            chosen.set(None);
        };
        view! {
            <NameBox session id=Signal::stored(id) name="rename" label="Rename this guest" />
            <Button label="Remove from the room" icon="bin" press=remove />
        }
    };
    view! {
        <section class="roster">
            <h2>{move || format!("{} here", crew.here().len())}</h2>
            <ul tabindex="0" aria-label="Who is here"><For each=move || crew.here() key=|&id| id children=entry /></ul>
            <p class="help" hidden=move || !session.is_host || (crew.here().len() < 2) || chosen.get().is_some()>"Press a name to rename or remove that guest."</p>
            {move || chosen.get().map(editor)}
        </section>
    }
}

/// It sends the name when the box is left, or on Enter.
#[component]
pub fn NameBox(
    session: Session,
    id: Signal<u32>,
    name: &'static str,
    label: &'static str,
) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let in_force = Memo::new(move |_| session.crew.name(id.get()));
    let is_usual = move || in_force.get() == format!("{} {}", colour(id.get()), id.get());
    let shown = move || if is_usual() { String::new() } else { in_force.get() };
    // A name that is refused leaves the box, but nothing takes what is still being typed.
    Effect::new(move || {
        let (field, shown) = (field.get(), shown());
        session.refusal.track();
        field
            .filter(|it| document().active_element().as_ref() != Some(it))
            .inspect(|it| it.set_value(&shown));
    });
    let send = move |event| {
        _ = session.send(Command::Name { id: id.get_untracked(), name: event_target_value(&event) })
    };
    let select = move |_| _ = field.get_untracked().inspect(|field| field.select());
    let finish = move |event: SubmitEvent| {
        event.prevent_default();
        field.get_untracked().inspect(|field| _ = field.blur());
    };
    view! {
        <form class="field nickname" on:submit=finish>
            <label for=name>{label}</label>
            <div class="toolbar">
                <input type="text" id=name name=name dir="auto" autocomplete="off" maxlength=MAX_NAME_CHARACTERS placeholder=move || in_force.get() node_ref=field on:focus=select on:change=send />
                <button class="button" data-icon="right">"Save"</button>
            </div>
        </form>
    }
}
