//! Run and Stop, and how far a run has got.

use leptos::prelude::*;
use routes::Route;
use sim::lab::Readings;
use sim::lab::sweep::WILDFIRE_SWEEP;
use sim::wildfire::real;
use ui::controls::{Button, Complaint, FileButton, Progress};
use ui::site;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use crate::lab::Lab;

/// `measured` says how much has been, where "200 of 800 trials" would not do.
#[component]
pub fn RunBar(lab: Lab, #[prop(optional)] measured: Option<Signal<String>>) -> impl IntoView {
    let is_running = Memo::new(move |_| lab.workers.progress.read().is_some());
    let by_state =
        move |running, idle| Signal::derive(move || if is_running.get() { running } else { idle });
    let toggle = move || if is_running.get_untracked() { lab.workers.stop() } else { lab.run() };
    let reseed = move || {
        lab.form.reseed();
        lab.run();
    };
    let measured = move || {
        let (count, all) = (lab.readings.read().count(), lab.extent().recorded());
        measured.map_or(format!("{count} of {all} {}", lab.experiment.unit), |it| it.get())
    };
    let is_finished = Memo::new(move |_| lab.is_finished() && !is_running.get());
    let cannot_run = Signal::derive(move || is_finished.get() || lab.lacking.read().is_some());
    let state =
        move || match (is_running.get(), lab.is_outdated() && lab.is_open.get(), is_finished.get())
        {
            _ if lab.is_starting() => "Starting…".into(),
            (false, true, _) => "The settings have changed. Press Run.".into(),
            (false, _, false) if *lab.readings.read() != Readings::default() => {
                measured() + ". Run goes on from here."
            }
            _ => measured(),
        };
    // The second click of a double click on Stop would land on Run.
    view! {
        <div class="run-bar" data-once>
            <Button label=by_state("Stop", "Run") icon=by_state("stop", "play") look="primary steady" disabled=cannot_run press=toggle />
            <Button label="New seed" icon="dice" press=reseed />
            <div><p class="readout">{state}</p> <Progress of=lab.workers.progress /></div>
        </div>
        <Complaint of=lab.workers.failure />
        {move || lab.lacking.get().map(|name| ask_for_land(lab, &name))}
    }
}

/// Only the wildfire's page reads GIS files.
fn ask_for_land(lab: Lab, name: &str) -> impl IntoView + use<> {
    let href = site::link(Route::Model(WILDFIRE_SWEEP.name), &format!("land={name}"));
    let take = move |files: Vec<Blob>| spawn_local(lab.take_land(files[0].clone()));
    view! {
        <p class="notice" role="alert" data-notice>
            {real::wanted(name)} " That file may have been renamed. If you have only the others, " <a href=href target="_blank">"open them on the wildfire’s page"</a> ", and then come back to this tab."
        </p>
        <div><FileButton label="Open the .land file" on_files=take /></div>
    }
}
