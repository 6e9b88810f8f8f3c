//! The island of `/forest`.

use formats::room::Capacity;
use leptos::prelude::*;
use sim::Brush;
use sim::forest::FOREST;
use sim::forest::settings::{
    CLOUDS, DENSITY, EMBERS, FIRES, ForestScope, GLOW, GROWTH, HUMIDITY, IGNITION, LIGHTNING,
    NEIGHBOURS, PALETTE, SPREAD, VIEW, View, WIND, WRAP,
};
use sim::settings::common::{HEIGHT, SCALE, SEED, SPEED, START, WIDTH};
use stage::Options;

use crate::census::Census;
use crate::firebreak_note::FirebreakNote;
use crate::open_room::OpenRoom;
use crate::wind_keys::use_wind_keys;
use ui::controls::{Button, Controls, Fold};
use ui::form::Form;
use ui::player::{
    BrushButton, CopyLinks, Player, PlayerFrame, ReplaySwitch, Screen, ShareButton, Transport,
};
use ui::share::{Embed, Export, HistoryDownload};

const HINT: &str =
    "Click to start a fire, Ctrl and scroll to zoom. Arrow keys set the wind, Space pauses.";
const LABEL: &str =
    "A forest seen from above, with fire spreading through it. The legend counts its cells.";

/// `children` are the presets.
#[island]
pub fn ForestPlayground(
    query: String,
    rooms: Option<Capacity>,
    children: Children,
) -> impl IntoView {
    let (player, form) = Player::for_page::<ForestScope>(&FOREST, &query);
    use_wind_keys(form);
    let tools = view! {
        <Transport player />
        <Button label="New forest" icon="dice" press=move || form.reseed() />
        <ViewButton form />
    };
    let brushes = view! {
        <div class="brushes" role="group" aria-label="Brushes and sharing">
            <BrushButton player brush=Brush::Ignite label="Ignite" icon="flame" />
            <BrushButton player brush=Brush::Plant label="Plant" icon="tree" />
            <BrushButton player brush=Brush::Firebreak label="Firebreak" icon="axe" />
            <BrushButton player brush=Brush::Water label="Water" icon="drop" />
            <ShareButton player />
        </div>
    };
    let options = Options { touchable: true, ..Options::default() };
    view! {
        <div class="playground forest">
            <div class="show">
                <PlayerFrame player hint=HINT tools brushes pause=move || player.toggle_pause()>
                    <Screen player options label=LABEL />
                    <FirebreakNote form is_chosen=Signal::derive(move || player.brush() == Some(Brush::Firebreak)) />
                </PlayerFrame>
                <div class="below"><Census player form /></div>
            </div>
            <div class="panel">
                <div class="fields"><Controls form of=&[&PALETTE] /> {children()} <Controls form of=&[&WIND, &GROWTH, &IGNITION, &HUMIDITY, &SPEED] /></div>
                <div class="more">
                    <ForestFolds form />
                    <Fold title="Share and export"><ReplaySwitch player /> <Embed player /> <Export player /> <HistoryDownload player label="Population CSV" /></Fold>
                    {rooms.map(|capacity| view! { <OpenRoom player capacity /> })}
                    <CopyLinks player />
                </div>
            </div>
        </div>
    }
}

/// The settings that are folded away, here and in a room.
#[component]
pub fn ForestFolds(form: Form<ForestScope>) -> impl IntoView {
    view! {
        <Fold title="How fire spreads"><Controls form of=&[&SPREAD, &EMBERS, &NEIGHBOURS, &WRAP] /></Fold>
        <Fold title="The first forest"><Controls form of=&[&DENSITY, &FIRES, &WIDTH, &HEIGHT, &SEED, &START] /></Fold>
        <Fold title="View and sky"><Controls form of=&[&VIEW, &CLOUDS, &LIGHTNING, &GLOW, &SCALE] /></Fold>
    }
}

#[component]
fn ViewButton(form: Form<ForestScope>) -> impl IntoView {
    let pressed = Signal::derive(move || form.get(VIEW) == View::Cells);
    let toggle =
        move || form.set(VIEW, if pressed.get_untracked() { View::Scenery } else { View::Cells });
    view! { <Button label="Cells" icon="grid" pressed press=toggle /> }
}
