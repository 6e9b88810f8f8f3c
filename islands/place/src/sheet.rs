//! The picture that is painted on: a map or the land, under the paint, the names and the fire.

use leptos::html::Canvas;
use leptos::prelude::*;
use sim::Run;
use sim::colour::Pixel;
use sim::scenery::Scene;
use sim::settings::common::{EDITS, PAUSED, START};
use sim::wildfire::ground::Paint;
use sim::wildfire::settings::{FIRE_AT, FIRES, Fires, GROUND, VIEW, WildfireSettings, fire_at};
use sim::wildfire::{WILDFIRE, Wildfire};
use ui::controls::{CellSheet, draw_on};

use crate::painting::Painting;
use crate::tools::PAINTS;

/// The land is pictured about this many pixels along its longer side.
const LAND_SIDE: usize = 1100;
const LABEL: &str = "The place. Arrow keys move the crosshair, by one cell with Shift. Enter uses the tool: hold it to draw a line.";

/// The query of the land alone, with no painting and no fire.
fn bare(settings: &WildfireSettings) -> String {
    let mut bare = settings.clone();
    [GROUND.name(), FIRE_AT.name(), EDITS.name(), START.name(), VIEW.name(), PAUSED.name()]
        .into_iter()
        .for_each(|it| bare.reset(it));
    _ = bare.try_set(FIRES, Fires::Count(0));
    bare.to_query()
}

/// `map` is the address of the backdrop.
#[component]
pub fn Sheet(painting: Painting, map: ReadSignal<Option<String>>) -> impl IntoView {
    let Painting { settings, ground, is_open, .. } = painting;
    let (land, paint) = (NodeRef::<Canvas>::new(), NodeRef::<Canvas>::new());
    let size = Memo::new(move |_| ground.read().size);
    let land_query = Memo::new(move |_| is_open.get().then(|| bare(&settings.read())));
    Effect::new(move |_| {
        let run = Run::new(&WILDFIRE, WILDFIRE.settings(&land_query.get()?).0);
        painting.under.set(run.state::<Wildfire>()?.land().cover.clone());
        let detail = (LAND_SIDE / run.size().width.max(run.size().height)).clamp(1, 12);
        let scene = Scene::whole(run.size(), detail);
        draw_on(&land.get()?, scene.pixels(), &run.scenery(scene))
    });
    Effect::new(move |_| {
        let mut colours = [Pixel::default(); Paint::ALL.len()];
        PAINTS.iter().for_each(|(paint, _, colour)| colours[*paint as usize] = colour.opaque());
        colours[Paint::Unpainted as usize] = Pixel::default();
        let ground = ground.read();
        draw_on(
            &paint.get()?,
            ground.size,
            &Vec::from_iter(ground.cells.iter().map(|&it| colours[it as usize])),
        )
    });
    let marks = Memo::new(move |_| {
        let names =
            ground.read().places.clone().into_iter().map(|place| ("", place.at, place.name));
        names.chain(fire_at(&settings.read()).map(|at| ("fire", at, "Fire".into()))).collect()
    });
    view! {
        <div class="easel" tabindex="-1" style=("--zoom", move || painting.zoom.get().to_string())>
            <CellSheet pen=painting size label=LABEL marks>
                <canvas node_ref=land></canvas>
                {move || map.get().map(|address| view! { <img src=address alt="" /> })}
                <canvas class="paint" node_ref=paint></canvas>
            </CellSheet>
        </div>
    }
}
