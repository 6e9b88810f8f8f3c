//! The wildfire's kept runs, side by side.
//!
//! The table is a program of its own, so that the page stays small. The page only packs a run for it.

#![recursion_limit = "256"]

mod comparison;
mod fairness;
mod run;
mod table;

use std::cell::Cell;

use formats::packed::unpack;
use js_sys::Function;
use leptos::prelude::*;
use sim::wildfire::settings::Units;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

pub use run::KeptRun;
pub use table::{is_any_stored, leave_waiting};

use comparison::Comparison;
use table::KeptRuns;

thread_local! {
    static MOUNTED: Cell<Option<(KeptRuns, RwSignal<Units>)>> = const { Cell::new(None) };
}

/// Shows the table, with a packed `run` added to it. `report` is told the number of runs, and any complaint.
pub fn open(parent: HtmlElement, report: Function, is_us: bool, run: Option<Vec<u8>>) {
    if MOUNTED.get().is_none() {
        let table = move || {
            let (kept, units) = (KeptRuns::recall(), RwSignal::new(Units::Metric));
            MOUNTED.set(Some((kept, units)));
            Effect::new(move || {
                _ = report.call2(&JsValue::NULL, &kept.count().into(), &kept.complaint.get().into())
            });
            view! { <Comparison kept units=Memo::new(move |_| units.get()) /> }
        };
        leptos::mount::mount_to(parent, table).forget();
    }
    let Some((kept, units)) = MOUNTED.get() else { return };
    units.set(if is_us { Units::Us } else { Units::Metric });
    kept.add_waiting();
    run.and_then(|run| unpack(&run)).into_iter().for_each(|run| kept.add(run));
}
