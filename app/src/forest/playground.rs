//! The island of `/forest`.

use leptos::prelude::*;
use sim::Brush;
use sim::forest::FOREST;
use sim::forest::settings::SCHEMA;
use stage::Options;

use super::census::Census;
use super::history_download::HistoryDownload;
use super::wind_keys::use_wind_keys;
use crate::browser::address;
use crate::controls::{Button, Controls, Fold, Form};
use crate::erase::Erase;
use crate::player::{BrushButton, CopyLink, Player, PlayerFrame, Screen, Transport, ZoomButtons};
use crate::share::{Embed, Export};

const HINT: &str = "Click to start a fire, scroll to zoom. Arrow keys set the wind, Space pauses.";
const LABEL: &str =
    "A forest seen from above, with fire spreading through it. The legend counts its cells.";

/// `children` are the presets.
#[island]
pub fn ForestPlayground(query: String, has_rooms: bool, children: Children) -> impl IntoView {
    let form = Form::provide(&SCHEMA, &query);
    let player = Player::default();
    address::follow(form.settings.into());
    use_wind_keys(form);
    let replant = move || form.settings.update(|settings| settings.set_seed(stage::fresh_seed()));
    let tools = view! {
        <Transport player settings=form.settings />
        <Button label="New forest" icon="dice" look="compact" press=replant />
        <div class="brushes" role="group" aria-label="Brushes">
            <BrushButton player brush=Brush::Ignite label="Ignite" icon="flame" />
            <BrushButton player brush=Brush::Plant label="Plant" icon="tree" />
            <BrushButton player brush=Brush::Firebreak label="Firebreak" icon="axe" />
        </div>
    };
    let options = Options { touchable: true, wheel_zooms: true, ..Options::default() };
    view! {
        <div class="playground forest">
            <div class="show">
                <PlayerFrame player hint=HINT tools pause=move || player.toggle_pause(form.settings)>
                    <Screen automaton=&FOREST settings=form.settings player options label=LABEL />
                    <ZoomButtons player />
                </PlayerFrame>
                <div class="below"><Census player /></div>
            </div>
            <div class="panel">
                <div class="fields">{children()} <Controls of="wind growth ignition speed" /></div>
                <div class="more">
                    <ForestFolds />
                    <Fold title="Share and export"><Embed /> <Export player /> <HistoryDownload player /></Fold>
                    <form method="post" hidden=!has_rooms action=move || format!("/room?{}", form.settings.read().to_query())>
                        <button class="button" data-icon="people">"Open a room"</button>
                    </form>
                    <CopyLink player />
                </div>
            </div>
        </div>
    }
}

/// The settings that are folded away, here and in a room.
#[component]
pub fn ForestFolds() -> impl IntoView {
    view! {
        <Fold title="How fire spreads"><Controls of="spread embers humidity neighbours wrap" /></Fold>
        <Fold title="The first forest"><Controls of="density fires width height seed start" /></Fold>
        <Fold title="Colours and sky"><Controls of="palette clouds lightning glow scale" /></Fold>
    }
    .erased_on_server()
}
