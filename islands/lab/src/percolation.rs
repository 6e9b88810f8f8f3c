//! The island of `/lab/percolation`.

use formats::job::{Job, LabTable};
use leptos::prelude::*;
use routes::Route;
use serde::{Deserialize, Serialize};
use sim::lab::percolation::Sweep;
use sim::lab::percolation::curve::{Tally, threshold};
use sim::lab::percolation::settings::{
    DENSITY, FROM, POINTS, PercolationScope, PercolationSettings, SPREAD, TO, TRIALS, VARY,
};
use sim::lab::{NEIGHBOURS, SIZE};
use sim::settings::common::SEED;

use crate::chart::{Axis, COLOURS, Chart, INK, Mark, Series, Style};
use crate::experiment::{Experiment, Protocol, RunBar, ShareResults};
use crate::plot::Plot;
use crate::trial_picker::TrialPicker;
use ui::browser::storage;
use ui::controls::{Button, Controls, Fold};

const EARLIER_KEY: &str = "kindling/lab/percolation/earlier/1";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Curve {
    query: String,
    label: String,
    varies_spread: bool,
    tallies: Vec<Tally>,
}

impl Curve {
    fn new(settings: &PercolationSettings) -> Self {
        let Sweep { size, diagonals, varies_spread, fixed, values, .. } = Sweep::from(settings);
        let mut label = format!("L = {size}");
        label += if diagonals { ", 8 neighbours" } else { "" };
        if fixed != 1.0 {
            label += &format!(", {} {fixed}", if varies_spread { "density" } else { "spread" });
        }
        let tallies = values.into_iter().map(|value| Tally { value, ..Tally::default() }).collect();
        Self { query: settings.to_query(), label, varies_spread, tallies }
    }

    fn measured(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.iter().filter(|tally| tally.trials > 0.0)
    }
}

/// The present curve, and then the earlier ones, latest first.
#[derive(Clone, Copy, Default)]
struct Curves(RwSignal<Vec<Curve>>);

impl Curves {
    fn begin(self, settings: &PercolationSettings) {
        let (mut curves, present) = (self.0.get_untracked(), Curve::new(settings));
        if curves.is_empty() {
            curves = storage::recall(EARLIER_KEY).unwrap_or_default();
        }
        curves.retain(|curve| curve.measured().next().is_some() && curve.query != present.query);
        curves.insert(0, present);
        curves.truncate(COLOURS.len());
        self.set(curves);
    }

    fn set(self, curves: Vec<Curve>) {
        storage::keep(EARLIER_KEY, &&curves[1..]);
        self.0.set(curves);
    }

    fn chart(self, label: &'static str, most: f64, mark: fn(&Tally) -> Mark) -> Chart {
        let curves = self.0.read();
        let varies_spread = curves.first().is_some_and(|curve| curve.varies_spread);
        let comparable = || curves.iter().filter(|curve| curve.varies_spread == varies_spread);
        let line = |(curve, colour): (&Curve, &'static str)| Series {
            label: curve.label.clone(),
            colour,
            marks: curve.measured().map(mark).collect(),
            style: Style::JoinedDots,
        };
        let series: Vec<Series> = comparable().zip(COLOURS).map(line).collect();
        let values = comparable().flat_map(|curve| &curve.tallies).map(|tally| tally.value);
        let heights = series.iter().flat_map(|series| &series.marks).map(|mark| mark.y);
        let x = Axis::over(
            if varies_spread { "Spread probability" } else { "Tree density" },
            false,
            values,
        );
        Chart { x, y: Axis::over(label, false, heights.chain([0.0, most])), series, band: None }
    }
}

/// `children` are the presets.
#[island]
pub fn PercolationLab(query: String, children: Children) -> impl IntoView {
    let curves = Curves::default();
    let protocol = Protocol {
        route: Route::Percolation,
        storage_key: "kindling/lab/percolation/1",
        job: |query| Job::Sweep { query },
        length: |settings, kept| (TRIALS.name(), kept.outcomes.len() / settings.get(POINTS)),
        on_begin: Box::new(move |settings| curves.begin(settings)),
        on_batch: Box::new(move |batch| {
            let tallies = &mut curves.0.write()[0].tallies;
            for round in batch.outcomes.chunks(tallies.len()) {
                tallies.iter_mut().zip(round).for_each(|(tally, outcome)| tally.add(*outcome));
            }
        }),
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
    let forget = move || curves.set(curves.0.get_untracked().into_iter().take(1).collect());
    view! {
        <div class="lab">
            <div class="results">
                <RunBar lab measured />
                <div class="headline">
                    <Plot title="Crossing rate" chart=crossing picked=point />
                    <Threshold curves sweep />
                </div>
            </div>
            <div class="panel">
                <div class="fields">{children()} <Controls form=lab.form of=&[&SIZE, &NEIGHBOURS, &VARY, &FROM, &TO, &TRIALS] /></div>
                <div class="more">
                    <Fold title="More settings">
                        <Controls form=lab.form of=&[&POINTS, &DENSITY, &SPREAD, &SEED] />
                        <Button label="Clear earlier curves" icon="minus" press=forget />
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
    let estimate = Memo::new(move |_| threshold(&curves.0.read().first()?.tallies));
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
