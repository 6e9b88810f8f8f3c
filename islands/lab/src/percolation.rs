//! The island of `/lab/percolation`.

use leptos::prelude::*;
use routes::Route;
use sim::lab::percolation::curve::{Tally, threshold};
use sim::lab::percolation::settings::{
    DENSITY, FROM, POINTS, PercolationScope, SPREAD, TO, TRIALS, VARY,
};
use sim::lab::percolation::{PERCOLATION, Percolation};
use sim::lab::statistics::{Estimate, chance_interval};
use sim::lab::sweep::FOREST_SWEEP;
use sim::lab::{NEIGHBOURS, SIZE};
use sim::settings::Values;
use sim::settings::common::SEED;
use ui::browser::listen;
use ui::chart::{Axis, COLOURS, Chart, INK, Mark, Plot, Series, Style};
use ui::controls::{Button, Controls, Fold};
use ui::site;

use crate::curves::{Curves, across};
use crate::lab::{Lab, News};
use crate::pooling::{PooledResults, Pooling};
use crate::run_bar::RunBar;
use crate::sharing::{CSV, ShareResults};
use crate::trial_picker::{PlaceSlider, TrialLink, TrialPicker, nearest};

const CROSSED: &str = "Share of forests crossed";

fn crossings(tally: &Tally) -> Mark {
    let interval = Some(chance_interval(tally.crossings, tally.trials));
    Mark { x: tally.value, y: tally.crossings / tally.trials, interval }
}

fn spell(threshold: Estimate) -> String {
    format!("{:.4} ± {:.4}", threshold.value, threshold.margin.max(0.0001))
}

pub fn pooled(settings: &Values, tallies: &[Tally]) -> (Chart, String) {
    let marks = tallies.iter().filter(|tally| tally.trials > 0.0).map(crossings).collect();
    let chart = Chart {
        x: across(Percolation::of(settings).varies_spread, tallies.iter().map(|tally| tally.value)),
        y: Axis::over(CROSSED, false, [0.0, 1.0].into_iter()),
        series: vec![Series {
            colour: COLOURS[0],
            marks,
            style: Style::JoinedDots,
            ..Series::default()
        }],
        band: None,
    };
    (
        chart,
        threshold(tallies)
            .map(|it| format!("The pooled threshold is {}.", spell(it)))
            .unwrap_or_default(),
    )
}

/// `children` are the presets.
#[island]
pub fn PercolationLab(query: String, children: Children) -> impl IntoView {
    let curves = Curves::default();
    let follow = move |news: News| match news {
        News::Begun(settings) => curves.begin(settings),
        News::Read(piece) => curves.add(&piece.outcomes),
    };
    let lab = Lab::open(&PERCOLATION, &query, Box::new(follow));
    let (form, pooling) = (lab.form.assume::<PercolationScope>(), Pooling::new(lab));
    let (sweep, asked) =
        (Memo::new(move |_| Percolation::of(&lab.ran.read())), RwSignal::new(None));
    let on_pick = move |(_, across): (usize, f64)| {
        asked.set(Some(nearest(&sweep.read_untracked().values, across)))
    };
    let crossing = Memo::new(move |_| {
        let mut chart = curves.chart(CROSSED, 1.0, crossings);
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
                <RunBar lab />
                <PooledResults pooling />
                <div class="headline">
                    <Plot title="Crossing rate" chart=crossing on_pick />
                    <Threshold curves sweep />
                </div>
                <p class="help" role="status" hidden=move || curves.remark().is_empty()>{move || curves.remark()}</p>
            </div>
            <div class="panel">
                <div class="fields">{children()} <Controls form of=&[&SIZE, &NEIGHBOURS, &VARY, &FROM, &TO, &TRIALS] /></div>
                <div class="more">
                    <Fold title="More settings">
                        <Controls form of=&[&POINTS, &DENSITY, &SPREAD, &SEED] />
                        <Button label="Clear earlier curves" icon="minus" press=move || curves.forget_earlier() />
                    </Fold>
                    <ShareResults lab pooling downloads=&[CSV] />
                </div>
            </div>
            <div class="results">
                <div class="pair">
                    <Plot title="Burned share" chart=burned on_pick />
                    <Plot title="Duration" chart=duration on_pick />
                </div>
                <Trials lab sweep asked />
            </div>
        </div>
    }
}

#[component]
fn Threshold(curves: Curves, sweep: Memo<Percolation>) -> impl IntoView {
    let estimate = Memo::new(move |_| threshold(&curves.present()));
    let value = move || estimate.get().map_or("–".into(), spell);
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

#[component]
fn Trials(lab: Lab, sweep: Memo<Percolation>, asked: RwSignal<Option<usize>>) -> impl IntoView {
    let points = Signal::derive(move || sweep.read().values.len());
    // At first, the point where the outcome is least sure.
    let place = Memo::new(move |_| {
        let sweep = sweep.read();
        let threshold = sweep.published_threshold().map(|(value, _)| value);
        let near = threshold
            .and_then(|threshold| sweep.values.iter().position(|&value| value >= threshold));
        asked.get().or(near).unwrap_or(points.get() / 2).min(points.get() - 1)
    });
    let link = move |turn: usize| {
        let nth = turn * points.get() + place.get();
        let outcome = lab.readings.read().outcomes.get(nth).copied().unwrap_or_default();
        let (verdict, icon) =
            if outcome.crossed { ("crossed", "flame") } else { ("stopped", "tree") };
        TrialLink {
            href: site::link(Route::Model(FOREST_SWEEP.name), &sweep.read().forest_query(nth)),
            label: format!(
                "Trial {}: {verdict}, {} trees burned in {} steps",
                nth + 1,
                outcome.burned,
                outcome.steps
            ),
            icon: Some(icon),
            figure: String::new(),
        }
    };
    let label = Signal::derive(move || {
        let sweep = sweep.read();
        format!(
            "{} {}",
            if sweep.varies_spread { "Spread" } else { "Density" },
            sweep.values[place.get()]
        )
    });
    let count = Signal::derive(move || lab.readings.read().count() / points.get());
    view! {
        <TrialPicker help="Each opens in a new tab as that very forest. A flame marks those that the fire crossed." count link>
            <PlaceSlider label count=points place asked />
        </TrialPicker>
    }
}
