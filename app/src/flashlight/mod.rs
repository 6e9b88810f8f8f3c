//! The island of `/flashlight`. It sees the game only through its views.

mod art;
mod controls;
mod scene;
mod session;
mod sprites;
mod story;

use leptos::prelude::*;

use controls::{Pad, use_keys};
use scene::Scene;
use session::Session;
use story::{Dialogue, Finale};

use crate::browser::address;
use crate::controls::{Button, Form};
use crate::erase::Erase;

#[island]
pub fn Flashlight(query: String) -> impl IntoView {
    let settings = Form::provide(&game::SCHEMA, &query).settings;
    address::follow(settings.into());
    let session = Session::resume(settings);
    use_keys(session);
    let is_raining = RwSignal::new(true);
    view! {
        <div class="game">
            <div class="night" class:dry=move || !is_raining.get()>
                <Scene session />
                <Button label="Rain" icon="drop" look="bare" pressed=is_raining press=move || is_raining.update(|rain| *rain = !*rain) />
                <Dialogue session />
                <Finale session />
            </div>
            <p class="message" role="status">{move || session.message.get()}</p>
            <Gauges session />
            <Pad session />
        </div>
    }
}

#[component]
fn Gauges(session: Session) -> impl IntoView {
    let read = move |spell: fn(&game::View) -> String| {
        move || session.view.read().as_ref().map_or("–".into(), spell)
    };
    let health = move || {
        session.view.read().as_ref().map_or(game::PLAYER_HEALTH, |view| view.health).to_string()
    };
    view! {
        <dl class="gauges">
            <div class="health">
                <dt>"Health"</dt>
                <dd><b>{health}</b> <progress aria-hidden="true" max=game::PLAYER_HEALTH.to_string() value=health></progress></dd>
            </div>
            <div><dt>"Your blow"</dt> <dd><b>{read(|view| view.power.to_string())}</b></dd></div>
            <div><dt>"Flares"</dt> <dd><b>{read(|view| view.flares.to_string())}</b></dd></div>
            <div><dt>"Wind to"</dt> <dd><b>{read(|view| view.wind.name().into())}</b></dd></div>
        </dl>
    }
    .erased_on_server()
}
