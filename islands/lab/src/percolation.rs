//! The island of `/lab/percolation`.

use formats::job::{Job, LabTable};
use leptos::prelude::*;
use routes::Route;
use sim::lab::percolation::Sweep;
use sim::lab::percolation::curve::{Tally, threshold};
use sim::lab::percolation::settings::{
    DENSITY, FROM, POINTS, PercolationScope, SPREAD, TO, TRIALS, VARY,
};
use sim::lab::{NEIGHBOURS, SIZE};
use sim::settings::common::SEED;

use crate::curves::Curves;
use crate::experiment::{Experiment, Protocol, RunBar, ShareResults};
use crate::trial_picker::TrialPicker;
use ui::browser::listen;
use ui::chart::Plot;
use ui::chart::{INK, Mark, Series, Style};
use ui::controls::{Button, Controls, Fold};

/// `children` are the presets.
#[island]
pub fn PercolationLab(query: String, children: Children) -> impl IntoView {
    let curves = Curves::default();
    let protocol = Protocol {
        route: Route::Percolation,
        tab_key_1: "kindling/lab/percolation/1",
        job: |query, had| Job::Sweep { query, had },
        length: |settings, kept| (TRIALS.name(), kept.outcomes.len() / settings.get(POINTS)),
        on_begin: Box::new(move |settings| curves.begin(settings)),
        on_batch: Box::new(move |batch| curves.add(&batch.outcomes)),
    };
    let lab = Experiment::<PercolationScope>::open(&query, protocol);
    let (sweep, point) = (Memo::new(move |_| Sweep::from(&*lab.ran.read())), RwSignal::new(None));
    let measured = Signal::derive(move || {
        format!("{} of {} trials", lab.readings.read().outcomes.len(), sweep.read().trial_count())
    });
    let crossing = Memo::new(move |_| {
        let mark = |tally: &Tally| Mark {
            x: tally.value,
            y: tally.crossings / tally.trials,
            interval: Some(tally.interval()),
        };
        let mut chart = curves.chart("Share of forests crossed", 1.0, mark);
        let published = sweep
            .read()
            .published_threshold()
            .filter(|(value, _)| (chart.x.from..chart.x.to).contains(value));
        chart.series.extend(published.map(|(value, _)| {
            let marks = vec![Mark::at(value, 0.0), Mark::at(value, 1.0)];
            Series { label: "Published".into(), colour: INK, marks, style: Style::Dashes }
        }));
        chart
    });
    let burned = Memo::new(move |_| {
        curves.chart("Mean share of trees", 1.0, |tally| {
            Mark::at(tally.value, tally.burned_shares / tally.trials)
        })
    });
    let duration = Memo::new(move |_| {
        curves.chart("Mean steps", 1.0, |tally| Mark::at(tally.value, tally.steps / tally.trials))
    });
    listen("pagehide", move |_: &web_sys::Event| curves.keep());
    view! {
        <div class="lab">
            <div class="results">
                <RunBar lab measured />
                <div class="headline">
                    <Plot title="Crossing rate" chart=crossing picked=point />
                    <Threshold curves sweep />
                </div>
                <p class="help" role="status" hidden=move || curves.remark().is_empty()>{move || curves.remark()}</p>
            </div>
            <div class="panel">
                <div class="fields">{children()} <Controls form=lab.form of=&[&SIZE, &NEIGHBOURS, &VARY, &FROM, &TO, &TRIALS] /></div>
                <div class="more">
                    <Fold title="More settings">
                        <Controls form=lab.form of=&[&POINTS, &DENSITY, &SPREAD, &SEED] />
                        <Button label="Clear earlier curves" icon="minus" press=move || curves.forget_earlier() />
                    </Fold>
                    <ShareResults lab tables=&[("Download CSV", LabTable::Trials, "percolation")] />
                </div>
            </div>
            <div class="results">
                <div class="pair">
                    <Plot title="Burned share" chart=burned picked=point />
                    <Plot title="Duration" chart=duration picked=point />
                </div>
                <TrialPicker lab sweep point />
            </div>
        </div>
    }
}

#[component]
fn Threshold(curves: Curves, sweep: Memo<Sweep>) -> impl IntoView {
    let estimate = Memo::new(move |_| threshold(&curves.present()));
    let value = move || {
        estimate.get().map_or("–".into(), |found| {
            format!("{:.4} ± {:.4}", found.value, found.margin.max(0.0001))
        })
    };
    let meaning = move || match estimate.get() {
        Some(_) => {
            "Where half of these forests are crossed, with its 95% interval. A small forest’s can differ from an infinite one’s."
        }
        None => {
            "There is no estimate until the curve passes one half. If it never does, widen the sweep."
        }
    };
    let published = move || sweep.read().published_threshold();
    view! {
        <div class="findings">
            <dl><dt>"Your threshold"</dt> <dd><b data-threshold>{value}</b> <p class="help">{meaning}</p></dd></dl>
            <dl>
                <dt>"Published"</dt>
                <dd>
                    <b>{move || published().map_or("–".into(), |(value, _)| value.to_string())}</b>
                    <p class="help">{move || published().map_or("We have no figure for these settings.", |(_, source)| source)}</p>
                </dd>
            </dl>
        </div>
    }
}
