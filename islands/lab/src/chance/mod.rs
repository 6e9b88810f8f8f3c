//! The island of `/lab/burn-chance`.

mod firebreak;
mod map;
mod readings;

use std::sync::Arc;

use formats::lab::Product;
use formats::land::MapFormat;
use leptos::prelude::*;
use routes::Route;
use sim::lab::chance::settings::{ChanceScope, STEPS, TRIALS, WIND_SPREAD};
use sim::lab::chance::{BURN_CHANCE, Study, is_placed};
use sim::lab::sweep::WILDFIRE_SWEEP;
use sim::settings::common::SEED;
use sim::wildfire::settings::{FIRE_AT, FIRES, MOISTURE, WIND_SPEED, WIND_TO};
use ui::controls::{Button, Controls, Fold};
use ui::site;

pub use readings::{pooled, verdict};

use crate::lab::Lab;
use crate::model_settings::ModelSettings;
use crate::pooling::{PooledResults, Pooling};
use crate::run_bar::RunBar;
use crate::sharing::{Download, ShareResults};
use crate::trial_picker::{TrialLink, TrialPicker};
use firebreak::{Firebreak, FirebreakTools};
use map::ChanceMap;
use readings::Readings;

const DOWNLOADS: &[Download] = &[
    ("Picture", |_| Product::Picture),
    (".asc", |_| Product::Map(MapFormat::Asc)),
    ("GeoTIFF", |_| Product::Map(MapFormat::GeoTiff)),
    ("Download CSV", Product::Csv),
];

/// The land of the results on show, once it is known.
type Studied = Memo<Option<Arc<Study>>>;

/// `children` are the presets.
#[island]
pub fn ChanceLab(query: String, children: Children) -> impl IntoView {
    let lab = Lab::open(&BURN_CHANCE, &query, Box::new(|_| {}));
    let (form, pooling) = (lab.form.assume::<ChanceScope>(), Pooling::new(lab));
    let study: Studied = Memo::new_with_compare(
        move |_| lab.is_open.get().then(|| Arc::new(Study::of(&lab.ran.read()))),
        |_, _| true,
    );
    let firebreak = Firebreak::new(lab);
    let begin_anywhere = move || {
        form.unset(FIRE_AT);
        form.unset(FIRES);
        lab.run();
    };
    let link = move |nth: usize| {
        let fire = study.get().map(|study| study.fire(nth).to_query()).unwrap_or_default();
        let href = site::link(Route::Model(WILDFIRE_SWEEP.name), &fire);
        TrialLink {
            href,
            label: format!("Fire {}", nth + 1),
            icon: None,
            figure: (nth + 1).to_string(),
        }
    };
    let count = Signal::derive(move || lab.readings.read().count());
    const IN_SIGHT: &[&str] = &[WIND_SPEED.name(), WIND_TO.name(), MOISTURE.name(), FIRES.name()];
    view! {
        <div class="lab">
            <div class="results">
                <RunBar lab />
                <PooledResults pooling />
                <div class="chance">
                    <ChanceMap lab study firebreak />
                    <div class="fields">
                        <FirebreakTools firebreak study />
                        <Readings lab study />
                    </div>
                </div>
            </div>
            <div class="panel">
                <div class="fields">
                    {children()}
                    <div class="copy" hidden=move || !is_placed(&form.settings())>
                        <Button label="Begin fires anywhere" icon="dice" press=begin_anywhere />
                    </div>
                    <Controls form of=&[&WIND_SPEED, &WIND_TO, &WIND_SPREAD, &MOISTURE, &TRIALS, &STEPS] />
                </div>
                <div class="more">
                    <Fold title="The fire and its land">
                        <ModelSettings lab sweep=&WILDFIRE_SWEEP elsewhere=IN_SIGHT />
                        <Controls form of=&[&SEED] />
                    </Fold>
                    <ShareResults lab pooling downloads=DOWNLOADS />
                </div>
            </div>
            <div class="results">
                <TrialPicker help="Each fire opens in a new tab at its last step. Rewind it there to watch." count link />
            </div>
        </div>
    }
}
