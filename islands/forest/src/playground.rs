//! The island of `/forest`.

use formats::room::Capacity;
use leptos::prelude::*;
use sim::Brush;
use sim::forest::FOREST;
use sim::forest::settings::{
    CLOUDS, DENSITY, EMBERS, FIRES, ForestScope, GLOW, GOAL, GROWTH, HUMIDITY, IGNITION,
    LASTING_BREAKS, LIGHTNING, NEIGHBOURS, PALETTE, SPREAD, VIEW, View, WIND, WRAP,
};
use sim::settings::common::{SCALE, SPEED};
use stage::Options;
use ui::controls::{Button, Controls, Fold, PalettePicker};
use ui::form::Form;
use ui::player::{BrushButton, ExperimentLinks, Player, PlayerFrame, Screen, Transport};
use ui::playground::Playground;
use ui::share::{HistoryDownload, ShareButton, Sharing};

use crate::census::Census;
use crate::firebreak_note::FirebreakNote;
use crate::goal::Goal;
use crate::open_room::OpenRoom;
use crate::wind_keys::use_wind_keys;

const HINT: &str =
    "Click to start a fire, Ctrl and scroll to zoom. Arrows set the wind. Space pauses.";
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
    let sharing = Sharing::new(player);
    let tools = view! {
        <Transport player />
        <Button label="New forest" icon="dice" press=move || form.reseed() />
        <ViewButton form />
    };
    let brushes = view! {
        <BrushButton player brush=Brush::Ignite label="Ignite" icon="flame" />
        <BrushButton player brush=Brush::Plant label="Plant" icon="tree" />
        <BrushButton player brush=Brush::Firebreak label="Firebreak" icon="axe" />
        <BrushButton player brush=Brush::Water label="Water" icon="drop" />
        <ShareButton sharing />
    };
    let options = Options { touchable: true, ..Options::default() };
    let instruction = Signal::derive(move || match form.get(GOAL) {
        0 => "Touch a tree to light it",
        _ => "Choose Firebreak, and drag a line",
    });
    let show = view! {
        <PlayerFrame player hint=HINT instruction tools brushes pause=move || player.toggle_pause()>
            <Screen player options label=LABEL />
            <FirebreakNote form is_chosen=Signal::derive(move || player.brush() == Some(Brush::Firebreak)) />
            <Goal player form />
        </PlayerFrame>
        <div class="below"><Census player form /></div>
    };
    let controls = view! {
        <PalettePicker form of=&PALETTE />
        <Controls form of=&[&WIND] />
        {children()}
        <Controls form of=&[&GROWTH, &IGNITION, &HUMIDITY, &SPEED] />
        <ExperimentLinks player />
    };
    let (folds, looks) = (view! { <ForestFolds form /> }, view! { <ForestLooks form /> });
    let exports = view! { <HistoryDownload player label="Population CSV" more=() /> };
    let last = rooms.map(|capacity| view! { <OpenRoom player capacity /> });
    view! { <Playground sharing show controls folds looks adjustments=() exports last /> }
}

/// The rules that are folded away, here and in a room.
#[component]
pub fn ForestFolds(form: Form<ForestScope>) -> impl IntoView {
    view! {
        <Fold title="How fire spreads"><Controls form of=&[&SPREAD, &EMBERS, &NEIGHBOURS, &WRAP, &LASTING_BREAKS] /></Fold>
        <Fold title="The first forest"><Controls form of=&[&DENSITY, &FIRES] /></Fold>
    }
}

#[component]
pub fn ForestLooks(form: Form<ForestScope>) -> impl IntoView {
    view! { <Controls form of=&[&VIEW, &CLOUDS, &LIGHTNING, &GLOW, &SCALE] /> }
}

#[component]
fn ViewButton(form: Form<ForestScope>) -> impl IntoView {
    let pressed = Signal::derive(move || form.get(VIEW) == View::Cells);
    let toggle =
        move || form.set(VIEW, if pressed.get_untracked() { View::Scenery } else { View::Cells });
    view! { <Button label="Cells" icon="grid" pressed press=toggle /> }
}
