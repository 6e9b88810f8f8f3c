//! The island of `/doom`.

use leptos::prelude::*;
use routes::Route;
use sim::Brush;
use sim::doom::DOOM;
use sim::doom::settings::{
    DoomScope, FLAME, LIT, PALETTE, SOFT, TEXT, TEXT_MODE, TRANSPARENT, WIND,
};
use sim::settings::Settings;
use sim::settings::common::{HEIGHT, SCALE, SEED, SPEED, START, WIDTH};
use stage::Options;

use crate::fire::DoomFire;
use crate::palette_import::PaletteImport;
use ui::browser::{address, keys};
use ui::controls::{Button, Controls, Fold};
use ui::form::Form;
use ui::player::{BrushButton, CopyLink, Player, PlayerFrame, Transport};
use ui::share::{Embed, Export};

const HINT: &str = "Drag to draw with fire. ← → wind, ↑ ↓ flame height, Space pauses.";

/// `is_opening` says that `query` is the model's opening for a usual stage. `children` are the presets.
#[island]
pub fn DoomPlayground(query: String, is_opening: bool, children: Children) -> impl IntoView {
    let form = Form::<DoomScope>::new(&query);
    let player = Player::new(&DOOM, form).opening_if(is_opening);
    address::follow(Route::Model(DOOM.name()), move || form.query());
    keys::on_key(move |key, _| {
        let Some((across, down)) = keys::arrow(key) else { return false };
        if across != 0 {
            form.nudge(WIND, across.into())
        } else {
            form.nudge(FLAME, (-down).into())
        }
        true
    });
    let tools = view! {
        <Transport player />
        <LightButton form />
        <BrushButton player brush=Brush::Ignite label="Draw" icon="pencil" />
    };
    view! {
        <div class="playground doom">
            <div class="show">
                <PlayerFrame player hint=HINT tools brushes=() pause=move || player.toggle_pause()>
                    <DoomFire settings=Signal::derive(move || form.settings()) player options=Options { touchable: true, ..Options::default() } />
                </PlayerFrame>
            </div>
            <div class="panel">
                <div class="fields">
                    <Controls form of=&[&PALETTE] />
                    {children()}
                    <Controls form of=&[&WIND, &FLAME, &SPEED] />
                </div>
                <div class="more">
                    <Fold title="Grid and pixels"><Controls form of=&[&WIDTH, &HEIGHT, &SCALE, &TRANSPARENT, &SOFT] /></Fold>
                    <Fold title="Seed and start"><Controls form of=&[&SEED, &START] /></Fold>
                    <Fold title="Share and export">
                        <PaletteImport form />
                        <Fold title="Words on fire"><Controls form of=&[&TEXT, &TEXT_MODE] /></Fold>
                        <Embed player as_overlay has_element=true />
                        <Export player has_sheet=true />
                    </Fold>
                    <CopyLink player />
                </div>
            </div>
        </div>
    }
}

#[component]
fn LightButton(form: Form<DoomScope>) -> impl IntoView {
    let by_state = move |lit: &'static str, out: &'static str| {
        Signal::derive(move || if form.get(LIT) { lit } else { out })
    };
    let toggle = move || form.set(LIT, !untrack(|| form.get(LIT)));
    view! { <Button name="lit" label=by_state("Put out", "Light") icon=by_state("rain", "flame") look="steady" press=toggle /> }
}

/// A fire over a stream is transparent and soft, unless somebody chose otherwise.
fn as_overlay(settings: Settings) -> Settings {
    let Some(mut fire) = Settings::<DoomScope>::of(&settings) else { return settings };
    for key in [TRANSPARENT, SOFT] {
        if !fire.is_given(key) {
            fire.set(key, true);
        }
    }
    fire.widen()
}
