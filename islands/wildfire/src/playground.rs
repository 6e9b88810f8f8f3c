//! The island of `/wildfire`.

use leptos::prelude::*;
use sim::settings::common::{HEIGHT, SCALE, SEED, SPEED, START, WIDTH};
use sim::wildfire::WILDFIRE;
use sim::wildfire::settings::{
    CELL, CHALLENGE, FIRES, FUEL, LAND, LIVE_MOISTURE, MOISTURE, SLOPE, SPOTTING, TOWNS, UNITS,
    VIEW, WIND_SPEED, WIND_TO, WildfireScope,
};
use sim::{Brush, Run};
use stage::Options;
use ui::browser::files;
use ui::controls::{Button, Controls, Fold};
use ui::player::{
    BrushButton, CopyLinks, Player, PlayerFrame, ReplaySwitch, Screen, ShareButton, Transport,
};
use ui::share::{Embed, Export, HistoryDownload};
use web_sys::{Element, PointerEvent};

use crate::instruments::{Instruments, Verdict};
use crate::kept::{Comparison, KeptRuns};
use crate::legend::MapLegend;
use crate::summary::SummaryCard;
use crate::wind::WindDial;

const HINT: &str =
    "Point at a place to read it, or choose a tool. Arrow keys turn the wind, Space pauses.";
const LABEL: &str = "A landscape seen from above, with a wildfire crossing it. The figures beside it say what it has burned.";

/// `children` are the presets.
#[island]
pub fn WildfirePlayground(query: String, children: Children) -> impl IntoView {
    let (player, form) = Player::for_page::<WildfireScope>(&WILDFIRE, &query);
    let (kept, pointed) = (KeptRuns::recall(), RwSignal::new(None));
    let is_challenge = Memo::new(move |_| form.settings().is_challenge());
    let briefing = Memo::new(move |_| {
        let challenge = form.get(CHALLENGE).challenge();
        challenge.map_or_else(String::new, |it| {
            format!("Challenge: {}. {} Choose a tool, and press Play.", it.title, it.briefing)
        })
    });
    let point = move |event: PointerEvent| pointed.set(cell_under(&event, player));
    // A finger leaves as it lifts, and its reading should stay.
    let leave = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            pointed.set(None);
        }
    };
    let tools = view! {
        <Transport player />
        <Button label="New land" icon="dice" disabled=is_challenge press=move || form.reseed() />
    };
    let brushes = view! {
        <div class="brushes" role="group" aria-label="Tools and sharing">
            <BrushButton player brush=Brush::Ignite label="Spark" icon="flame" />
            <BrushButton player brush=Brush::Firebreak label="Fire line" icon="axe" />
            <BrushButton player brush=Brush::Water label="Water" icon="drop" />
            <ShareButton player />
        </div>
    };
    let options = Options { touchable: true, needs_brush: true, ..Options::default() };
    view! {
        <div class="playground wildfire">
            <div class="show">
                <PlayerFrame player hint=HINT tools brushes pause=move || player.toggle_pause()>
                    <Screen player options label=LABEL on:pointermove=point on:pointerdown=point on:pointerleave=leave />
                    <Instruments player form pointed />
                    <WindDial player form />
                    <Verdict player form />
                </PlayerFrame>
                <div class="below">
                    <Comparison form kept />
                    <p class="help">"A model of surface fire, for teaching. It leaves out crown fire and real weather, and is no forecast."</p>
                </div>
            </div>
            <div class="panel">
                <div class="fields">
                    <p class="briefing" role="status" hidden=move || !is_challenge.get()>{briefing}</p>
                    <SummaryCard player form kept />
                    <div><Controls form of=&[&VIEW] /> <MapLegend player form /></div>
                    {children()}
                    <div class="fields" hidden=is_challenge><Controls form of=&[&WIND_SPEED, &WIND_TO, &MOISTURE] /></div>
                    <Controls form of=&[&SPEED] />
                </div>
                <div class="more">
                    <div hidden=is_challenge>
                        <Fold title="Fuel and embers"><Controls form of=&[&FUEL, &LIVE_MOISTURE, &SPOTTING] /></Fold>
                        <Fold title="The land"><Controls form of=&[&LAND, &SLOPE, &TOWNS, &FIRES, &CELL, &WIDTH, &HEIGHT, &SEED, &START] /></Fold>
                    </div>
                    <Fold title="Units and size"><Controls form of=&[&UNITS, &SCALE] /></Fold>
                    <Fold title="Share and export">
                        <ReplaySwitch player /> <Embed player /> <Export player /> <HistoryDownload player label="Steps CSV" />
                        <Button label="Arrival times, for QGIS" icon="save" press=move || _ = player.inspect(download_arrivals) />
                    </Fold>
                    <CopyLinks player />
                </div>
            </div>
        </div>
    }
}

fn cell_under(event: &PointerEvent, player: Player) -> Option<(usize, usize)> {
    let stage =
        event_target::<Element>(event).closest("[data-stage]").ok()??.get_bounding_client_rect();
    let (grid, size) = (player.status.read_untracked().grid, player.inspect(Run::size)?);
    let x = (f64::from(event.client_x()) - stage.left() - grid.left) / grid.width;
    let y = (f64::from(event.client_y()) - stage.top() - grid.top) / grid.height;
    (x >= 0.0 && y >= 0.0)
        .then_some(((x * size.width as f64) as usize, (y * size.height as f64) as usize))
}

fn download_arrivals(run: &Run) {
    let mut grid = Vec::new();
    if run.state().is_some_and(|wildfire| formats::arrivals::write(wildfire, &mut grid).is_ok()) {
        files::save("wildfire.asc", &grid);
    }
}
