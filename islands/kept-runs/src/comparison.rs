//! The kept runs side by side, in a table and a chart.

use std::ops::Range;

use leptos::prelude::*;
use routes::Route;
use sim::settings::{Setting, Values};
use sim::wildfire::Summary;
use sim::wildfire::settings::{
    SCHEMA, UNITS, Units, WIND_SPEED, WIND_SPEED_IN_MPH, WildfireSettings,
};
use sim::wildfire::units::{AREA, WIND};
use ui::browser::keys;
use ui::chart::{Axis, Chart, Mark, Plot, Series, Style, colour};
use ui::controls::{Button, DialectSwitch, Task, TaskStatus};
use ui::site;

use crate::fairness;
use crate::run::{CURVE_POINTS, KeptRun, differing};
use crate::table::KeptRuns;

fn heading(setting: &'static Setting, units: Units) -> &'static str {
    let is_mph = setting.name == WIND_SPEED.name() && units == Units::Us;
    if is_mph { WIND_SPEED_IN_MPH.setting.label } else { setting.label }
}

fn spell(setting: &Setting, values: &Values, units: Units) -> String {
    if setting.name == WIND_SPEED.name() && units == Units::Us {
        return ((10.0 * WIND.convert(WIND_SPEED.read(values), units)).round() / 10.0).to_string();
    }
    setting.label_of(values.value(setting.name))
}

fn chart(kept: KeptRuns, units: Units) -> Chart {
    let runs = kept.all();
    let series = |(nth, run): (usize, &KeptRun)| {
        let mark = |(point, &hectares): (usize, &f64)| {
            let minutes = run.summary.minutes * point as f64 / (CURVE_POINTS - 1) as f64;
            Mark::at(minutes, AREA.convert(hectares, units))
        };
        Series {
            label: format!("Run {}", nth + 1),
            colour: colour(nth),
            marks: run.curve.iter().enumerate().map(mark).collect(),
            style: Style::Line,
        }
    };
    let series: Vec<Series> =
        runs.iter().enumerate().filter(|(_, run)| kept.is_charted(run)).map(series).collect();
    let marks = || series.iter().flat_map(|series| &series.marks);
    let area = if units == Units::Us { "Burned, acres" } else { "Burned, hectares" };
    let x = Axis::over("Minutes", false, marks().map(|mark| mark.x));
    let y = Axis::over(area, false, marks().map(|mark| mark.y).chain([0.0]));
    Chart { x, y, series, band: None }
}

#[component]
pub fn Comparison(kept: KeptRuns, units: Memo<Units>) -> impl IntoView {
    let semicolons = RwSignal::new(false);
    let task = Task::default();
    let remove = move |runs: Range<usize>| {
        if runs.end == untrack(|| kept.count()) {
            keys::pass_focus(".put-back button");
        }
        kept.remove(runs);
    };
    let put_back = move || {
        kept.put_back();
        keys::pass_focus("#kept a");
    };
    let table = move || {
        let runs = kept.all();
        // What is being tested now comes first, so that a phone shows it without scrolling.
        let latest = differing(&runs[runs.len().saturating_sub(2)..]);
        let (mut differing, others): (Vec<&Setting>, Vec<&Setting>) = differing(&runs)
            .into_iter()
            .partition(|it| latest.iter().any(|other| other.name == it.name));
        differing.extend(others);
        let row = |(nth, run): (usize, &KeptRun)| {
            let values = run.values();
            // The area comes first, so that a phone shows it without scrolling.
            let [area, others @ ..] = run.summary.figures(units.get());
            let mut replay = WildfireSettings::from_query(&run.replay).0;
            replay.set(UNITS, units.get());
            let name = format!("Run {}{}", nth + 1, if run.is_edited { ", edited" } else { "" });
            let run = StoredValue::new(run.clone());
            let is_shown = move || kept.is_charted(&run.read_value());
            let show =
                move |event| kept.set_charted(&run.read_value(), event_target_checked(&event));
            view! {
                <tr>
                    <th scope="row">
                        <input type="checkbox" aria-label=format!("Chart run {}", nth + 1) prop:checked=is_shown on:change=show />
                        <a href=site::link(Route::Model(SCHEMA.name), &replay.to_query())>{name}</a>
                    </th>
                    <td>{area}</td>
                    {differing.iter().map(|setting| view! { <td class="differs">{spell(setting, &values, units.get())}</td> }).collect_view()}
                    {others.map(|figure| view! { <td>{figure}</td> })}
                    <td data-once><Button label="Remove" icon="bin" look="bare" press=move || remove(nth..nth + 1) /></td>
                </tr>
            }
        };
        view! {
            <table>
                <caption>{fairness::judge(&runs)}</caption>
                <thead><tr>
                    <th scope="col">"Run"</th>
                    <th scope="col">{Summary::HEADINGS[0]}</th>
                    {differing.iter().map(|setting| view! { <th scope="col" class="differs">{heading(setting, units.get())}</th> }).collect_view()}
                    {Summary::HEADINGS[1..].iter().map(|&heading| view! { <th scope="col">{heading}</th> }).collect_view()}
                    <td></td>
                </tr></thead>
                <tbody>{runs.iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let has_runs = Memo::new(move |_| kept.count() > 0);
    let section = move || {
        has_runs.get().then(|| view! {
            <section class="comparison" id="kept" aria-label="Kept runs">
                <div class="rows">{table}</div>
                <Plot title="Burned area" chart=Signal::derive(move || chart(kept, units.get())) />
                <div class="toolbar">
                    <Button label="Runs CSV" icon="save" press=move || kept.download(task, semicolons.get_untracked()) />
                    <DialectSwitch semicolons />
                    <Button label="Empty the table" icon="bin" press=move || remove(0..untrack(|| kept.count())) />
                </div>
            </section>
        })
    };
    view! {
        {section}
        <TaskStatus task />
        <div class="put-back" hidden=move || !kept.can_put_back()>
            <Button label="Put back removed runs" icon="undo" press=put_back />
        </div>
    }
}
