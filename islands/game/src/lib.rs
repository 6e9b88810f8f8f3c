//! The island of `/flashlight`. It sees the game only through its views.

#![recursion_limit = "512"]

mod art;
mod controls;
mod dialogue;
mod scene;
mod session;
mod sprites;
mod story;

use leptos::prelude::*;

use game::GameScope;
use routes::Route;
use sim::settings::common::SEED;
use sim::settings::{Choice, Scope, Settings};

use controls::{Pad, use_keys};
use dialogue::{Dialogue, Finale};
use scene::Scene;
use session::Session;

use ui::browser::address;
use ui::controls::Button;
use ui::form::Form;

#[island]
pub fn Flashlight(query: String) -> impl IntoView {
    let (form, linked) = Form::<GameScope>::of_link(GameScope::SCHEMA, &query);
    address::follow(Route::Game, move || form.query());
    let session =
        Session::resume(form, Settings::<GameScope>::from_query(&linked).0.is_given(SEED.name()));
    use_keys(session);
    let is_raining = RwSignal::new(true);
    let has_ended = move || session.view.read().as_ref().is_some_and(|view| view.ending.is_some());
    view! {
        <div class="game">
            <div class="night" tabindex="-1" class:dry=move || !is_raining.get()>
                <Scene session />
                <Button label="Rain" icon="drop" look="bare" pressed=is_raining press=move || is_raining.update(|rain| *rain = !*rain) />
                <Dialogue session />
                <Finale session />
            </div>
            <p class="message" role="status">{move || session.message.get()}</p>
            <Gauges session />
            <Pad session />
            <div class="toolbar even again" class:ended=has_ended>
                <Button label="Try again" icon="reset" press=move || session.try_again() />
                <Button label="New forest" icon="dice" press=move || session.new_forest() />
            </div>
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
            <div><dt>"Wind to"</dt> <dd><b>{read(|view| view.wind.word().into())}</b></dd></div>
        </dl>
    }
}
