//! The island of `/wildfire`.

use leptos::either::Either;
use leptos::prelude::*;
use sim::Brush;
use sim::lab::chance::settings as chance;
use sim::settings::Setting;
use sim::settings::common::{SCALE, SEED, SPEED};
use sim::wildfire::WILDFIRE;
use sim::wildfire::challenge::ChallengeName;
use sim::wildfire::settings::{
    CANOPY_BASE, CANOPY_COVER, CANOPY_DENSITY, CANOPY_HEIGHT, CELL, CROWN, FIRE_AT, FIRES, FUEL,
    LAND, LAND_SEED, LEGEND, LIVE_MOISTURE, MOISTURE, SLOPE, SPOTTING, TOWNS, UNITS, Units, VIEW,
    WIND_AT, WIND_SPEED, WIND_SPEED_IN_MPH, WIND_TO, WildfireScope, is_a_place,
};
use sim::wildfire::units::WIND;
use stage::Options;
use ui::controls::{Button, CodedOptions, Controls, ConvertedNumber, Fold};
use ui::player::{BrushButton, ExperimentLinks, Labels, Player, PlayerFrame, Screen, Transport};
use ui::playground::Playground;
use ui::share::{HistoryDownload, ShareButton, Sharing};

use crate::arrivals::ArrivalDownloads;
use crate::challenge::{Attempt, ChallengeCard, ChallengeMaker, ChallengeTools};
use crate::instruments::Instruments;
use crate::keeping::Keeping;
use crate::legend::MapLegend;
use crate::own_place::{OwnPlace, add_linked_land};
use crate::places::Places;
use crate::pointing::Pointing;
use crate::summary::SummaryCard;
use crate::verdict::Verdict;
use crate::wind::WindDial;

const HINT: &str =
    "Point at a place to read it, or choose a tool. Arrows set the wind. Space pauses.";
const CHALLENGE_HINT: &str = "Point at a place to read it, or choose a tool. Space pauses.";
const LABEL: &str = "A landscape seen from above, with a wildfire crossing it. The figures beside it say what it has burned.";

/// `children` are the presets and the site’s real lands.
#[island]
pub fn WildfirePlayground(query: String, has_rooms: bool, children: Children) -> impl IntoView {
    add_linked_land();
    let (player, form) = Player::for_page::<WildfireScope>(&WILDFIRE, &query);
    let (kept, pointing) = (Keeping::follow(player), Pointing::new(player));
    let attempt = Attempt::follow(player, form);
    let (is_challenge, places) = (attempt.is_challenge, Places::follow(player));
    let hint = Signal::derive(move || if is_challenge.get() { CHALLENGE_HINT } else { HINT });
    let instruction = Signal::derive(move || match is_challenge.get() {
        true => "",
        false => "Drag the arrow to turn the wind",
    });
    let is_us = Memo::new(move |_| form.get(UNITS) == Units::Us);
    let wind_speed = move || {
        static IN_KMH: Setting = WIND_SPEED.setting;
        let conversion = is_us.get().then(|| WIND.convert(1.0, Units::Us));
        let twin = if conversion.is_some() { &WIND_SPEED_IN_MPH.setting } else { &IN_KMH };
        view! { <ConvertedNumber form twin conversion /> }
    };
    let is_land_fixed = Memo::new(move |_| is_challenge.get() || is_a_place(&form.settings()));
    let sharing = Sharing::new(player);
    let new_land = move || {
        form.edit(SEED.name(), &|values| {
            values.reset(LAND_SEED.name());
            SEED.try_write(values, &stage::fresh_seed())
        })
    };
    let tools = view! {
        <Transport player />
        <Button label="New land" icon="dice" disabled=is_land_fixed press=new_land />
    };
    let brushes = move || match is_challenge.get() {
        true => Either::Left(view! { <ChallengeTools attempt /> }),
        false => Either::Right(view! {
            <BrushButton player brush=Brush::Ignite label="Ignite" icon="flame" />
            <BrushButton player brush=Brush::Firebreak label="Firebreak" icon="axe" />
            <BrushButton player brush=Brush::Water label="Water" icon="drop" />
        }),
    };
    let brushes = view! { {brushes} <ShareButton sharing /> };
    let options = Options { touchable: true, needs_brush: true, ..Options::default() };
    let point = move |event| pointing.follow(&event);
    let show = view! {
        <PlayerFrame player hint instruction tools brushes is_never_cropped=is_challenge is_game=is_challenge pause=move || player.toggle_pause()>
            <Screen player options label=LABEL on:pointermove=point on:pointerup=point on:pointerleave=point />
            <Labels player of=places.labels />
            <Instruments player form attempt pointed=Signal::derive(move || pointing.cell()) />
            <WindDial player form />
            <Verdict player form />
        </PlayerFrame>
        <div class="below">
            <div class="kept" node_ref=kept.element></div>
            <p class="help">"A model for teaching. It leaves out real weather and firefighters, and is no forecast."</p>
        </div>
    };
    let controls = view! {
        <ChallengeCard attempt />
        <SummaryCard player form kept places />
        <div><Controls form of=&[&VIEW] /> <MapLegend player form /></div>
        <div class="fields" hidden=is_challenge>
            {wind_speed}
            <Controls form of=&[&WIND_TO, &MOISTURE] />
        </div>
        // A pupil has no use for another fire while they answer a teacher's.
        <div class="fields" hidden=move || attempt.name() == ChallengeName::Own>{children()}</div>
        <OwnPlace player form sharing />
        <Controls form of=&[&SPEED] />
        <div hidden=is_challenge><ExperimentLinks player other=("Map the chance of burning", chance::NAME, chance::query_for) /></div>
    };
    let folds = view! {
        <Fold title="How fire spreads">
            <div><Controls form of=&[&FUEL] /> <CodedOptions form of=&FUEL label="Scott and Burgan’s 40 fuels" /></div>
            <Controls form of=&[&LIVE_MOISTURE, &WIND_AT, &SPOTTING] />
        </Fold>
        <Fold title="Trees and crown fire">
            <Controls form of=&[&CANOPY_COVER, &CANOPY_BASE, &CANOPY_HEIGHT, &CANOPY_DENSITY, &CROWN] />
        </Fold>
        <Fold title="The land"><Controls form of=&[&LAND, &LAND_SEED, &SLOPE, &TOWNS, &FIRES, &FIRE_AT, &CELL] /></Fold>
    };
    let looks = view! { <Controls form of=&[&UNITS, &LEGEND, &SCALE] /> };
    let more = view! { <ArrivalDownloads player /> };
    let last = view! { <ChallengeMaker attempt has_rooms /> };
    let exports = view! { <HistoryDownload player label="Steps CSV" more /> };
    view! { <Playground sharing show controls folds is_fixed=is_challenge looks adjustments=() exports last /> }
}
