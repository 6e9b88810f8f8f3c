//! The island of `/doom`.

use leptos::prelude::*;
use sim::Brush;
use sim::doom::settings::{FLAME, LIT, SCHEMA, WIND};
use stage::Options;

use super::DoomFire;
use crate::browser::{address, keys};
use crate::controls::{Button, Controls, Fold, Form};
use crate::player::{BrushButton, CopyLink, Player, PlayerFrame, Transport};
use crate::share::{Embed, Export, PaletteImport};

const HINT: &str = "Drag to draw with fire. ← → wind, ↑ ↓ flame height, Space pauses.";

/// `children` are the presets.
#[island]
pub fn DoomPlayground(query: String, children: Children) -> impl IntoView {
    let form = Form::provide(&SCHEMA, &query);
    let player = Player::default();
    address::follow(form.settings.into());
    keys::on_key(move |key, _| {
        let Some((across, down)) = keys::arrow(key) else { return false };
        let (setting, by) = if across != 0 { (&WIND, across) } else { (&FLAME, -down) };
        form.settings.update(|settings| settings.nudge(setting, by.into()));
        true
    });
    let tools = view! {
        <Transport player settings=form.settings />
        <LightButton />
        <BrushButton player brush=Brush::Ignite label="Draw" icon="pencil" />
    };
    view! {
        <div class="playground doom">
            <div class="show">
                <PlayerFrame player hint=HINT tools pause=move || player.toggle_pause(form.settings)>
                    <DoomFire settings=form.settings player options=Options { touchable: true, ..Options::default() } />
                </PlayerFrame>
                <div class="below">{children()}</div>
            </div>
            <div class="panel">
                <div class="fields"><Controls of="wind flame speed palette" /></div>
                <div class="more">
                    <Fold title="Grid and pixels"><Controls of="width height scale transparent soft" /></Fold>
                    <Fold title="Seed and start"><Controls of="seed start" /></Fold>
                    <Fold title="Share and export">
                        <PaletteImport />
                        <Fold title="Words on fire"><Controls of="text text-mode" /></Fold>
                        <Embed has_element=true />
                        <Export player has_sheet=true />
                    </Fold>
                    <CopyLink player />
                </div>
            </div>
        </div>
    }
}

#[component]
fn LightButton() -> impl IntoView {
    let form = Form::current();
    let by_state = move |lit: &'static str, out: &'static str| {
        Signal::derive(move || if form.flag(&LIT) { lit } else { out })
    };
    let toggle = move || form.put(&LIT, if untrack(|| form.flag(&LIT)) { "0" } else { "1" });
    view! { <Button name="lit" label=by_state("Put out", "Light") icon=by_state("drop", "flame") look="compact steady" press=toggle /> }
}
