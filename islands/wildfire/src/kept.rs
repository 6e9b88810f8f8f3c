//! Fair tests: runs that were kept, side by side in a table and a chart.

use formats::table::Table;
use leptos::prelude::*;
use routes::Route;
use serde::{Deserialize, Serialize};
use sim::settings::common::{EDITS, PAUSED, START};
use sim::settings::{Role, Setting, Values};
use sim::wildfire::settings::{UNITS, Units, WildfireScope};
use sim::wildfire::{Summary, WILDFIRE, Wildfire};
use ui::browser::storage::Shelf;
use ui::browser::{files, listen};
use ui::chart::{Axis, COLOURS, Chart, Mark, Plot, Series, Style};
use ui::controls::{Button, DialectSwitch};
use ui::form::Form;
use ui::player::Player;
use ui::site;

use crate::summary::{HEADINGS, figures};
use crate::units::AREA;

const SHELF: Shelf = Shelf("kindling/wildfire/1");
const NAME: &str = "runs";
const MAX_RUNS: usize = 50;
const CURVE_POINTS: usize = 61;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Kept {
    /// The query that performs it again.
    replay: String,
    /// The query of the settings that were in force when it was kept.
    settings: String,
    is_edited: bool,
    is_out: bool,
    summary: Summary,
    /// Hectares, at even times up to the summary's.
    curve: Vec<f64>,
}

impl Kept {
    fn values(&self) -> Values {
        WILDFIRE.settings(&self.settings).0.into_values()
    }
}

#[derive(Clone, Copy)]
pub struct KeptRuns {
    runs: RwSignal<Vec<Kept>>,
    pub complaint: RwSignal<Option<String>>,
}

impl KeptRuns {
    /// It follows what other tabs keep, so that none writes over another's runs.
    pub fn recall() -> Self {
        let (runs, complaint) = Default::default();
        let kept = Self { runs, complaint };
        let recall = move || kept.runs.set(SHELF.recall(NAME).unwrap_or_default());
        Effect::new(recall);
        listen("storage", move |_: &web_sys::Event| recall());
        kept
    }

    pub fn add(self, player: Player) {
        let (mut replay, settings) = untrack(|| (player.fullest_link(), player.link().to_query()));
        let run = player.inspect(|run| {
            let fire: &Wildfire = run.state()?;
            let (is_edited, is_out) = (run.is_edited(), fire.is_out());
            // With nothing to perform, the link opens on the moment that was kept.
            if !is_edited
                && fire.supplies().is_none()
                && replay.try_set(START, Some(run.time().step)).is_ok()
            {
                replay.set(PAUSED, true);
            }
            let (summary, curve) = (fire.summary(), fire.burned_curve(CURVE_POINTS));
            Some(Kept { replay: replay.to_query(), settings, is_edited, is_out, summary, curve })
        });
        let Some(run) = run.flatten() else { return };
        player.set_paused(true);
        if self.runs.read_untracked().len() >= MAX_RUNS {
            let complaint = format!("The table holds {MAX_RUNS} runs. Remove one to keep another.");
            return self.complaint.set(Some(complaint));
        }
        // A second press finds the same fire standing still.
        let is_same = |other: &Kept| {
            (&other.summary, &other.curve) == (&run.summary, &run.curve)
                && differing(&[other.clone(), run.clone()]).is_empty()
        };
        if !self.runs.read_untracked().iter().any(is_same) {
            self.runs.write().push(run);
        }
        self.store();
    }

    pub fn count(self) -> usize {
        self.runs.read().len()
    }

    fn remove(self, nth: usize) {
        self.runs.write().remove(nth);
        self.store();
    }

    fn store(self) {
        let is_stored = SHELF.keep(NAME, &*self.runs.read_untracked());
        let complaint =
            "This browser would not store the table, so a reload will lose it. Download it first.";
        self.complaint.set((!is_stored).then(|| complaint.into()));
    }

    fn download(self, semicolons: bool) {
        let (mut csv, runs) = (Vec::new(), self.runs.get_untracked());
        let rows = runs.iter().map(|run| (run.values(), run.summary, run.is_edited));
        if Table::new(&mut csv, semicolons.into()).wildfires(rows).is_ok() {
            files::save("wildfire-runs.csv", &csv);
        }
    }
}

/// The settings that bear on a fire, and are not the same in all the runs.
fn differing(runs: &[Kept]) -> Vec<&'static Setting> {
    let all: Vec<Values> = runs.iter().map(Kept::values).collect();
    let differs = |setting: &&Setting| {
        matches!(setting.role, Role::Start | Role::Rule)
            && ![EDITS.name(), START.name()].contains(&setting.name)
            && all.iter().any(|values| values.value(setting.name) != all[0].value(setting.name))
    };
    all.iter().take(1).flat_map(Values::iter).map(|(setting, _)| setting).filter(differs).collect()
}

fn spell(setting: &Setting, values: &Values) -> String {
    let word = values.value(setting.name).to_string();
    let sim::settings::Kind::Choice(options) = &setting.kind else { return word };
    options.iter().find(|option| option.0 == word).map_or(word, |option| option.1.into())
}

fn chart(runs: &[Kept], units: Units) -> Chart {
    let series = |(nth, run): (usize, &Kept)| {
        let mark = |(point, &hectares): (usize, &f64)| {
            let minutes = run.summary.minutes * point as f64 / (CURVE_POINTS - 1) as f64;
            Mark::at(minutes, AREA.convert(hectares, units))
        };
        Series {
            label: format!("Run {}", nth + 1),
            colour: COLOURS[nth % COLOURS.len()],
            marks: run.curve.iter().enumerate().map(mark).collect(),
            style: Style::Line,
        }
    };
    let series: Vec<Series> = runs.iter().enumerate().map(series).collect();
    let marks = || series.iter().flat_map(|series| &series.marks);
    let area = if units == Units::Us { "Burned, acres" } else { "Burned, hectares" };
    let x = Axis::over("Minutes", false, marks().map(|mark| mark.x));
    let y = Axis::over(area, false, marks().map(|mark| mark.y).chain([0.0]));
    Chart { x, y, series, band: None }
}

#[component]
pub fn Comparison(form: Form<WildfireScope>, kept: KeptRuns) -> impl IntoView {
    let (units, semicolons) = (Memo::new(move |_| form.get(UNITS)), RwSignal::new(false));
    let table = move || {
        let runs = kept.runs.get();
        let differing = differing(&runs);
        let row = |(nth, run): (usize, &Kept)| {
            let values = run.values();
            let name = format!("Run {}{}", nth + 1, if run.is_edited { ", edited" } else { "" });
            view! {
                <tr>
                    <th scope="row"><a href=site::link(Route::Model(WILDFIRE.name()), &run.replay)>{name}</a></th>
                    {differing.iter().map(|setting| view! { <td class="differs">{spell(setting, &values)}</td> }).collect_view()}
                    {figures(run.summary, units.get()).map(|figure| view! { <td>{figure}</td> })}
                    <td><Button label="Remove" icon="bin" look="bare" press=move || kept.remove(nth) /></td>
                </tr>
            }
        };
        let longest = runs.iter().map(|run| run.summary.minutes).fold(0.0, f64::max);
        let is_cut_short = |run: &Kept| !run.is_out && run.summary.minutes < longest;
        let verdict = match (runs.len(), differing.len()) {
            (1, _) => "Change one setting, press Reset and Play, and keep that run too.".into(),
            (_, 0) => "These runs have the same settings.".into(),
            (_, 1) if runs.iter().any(is_cut_short) => {
                "One setting differs, but so does the time. Compare the curves at the same minute."
                    .into()
            }
            (_, 1) => "One setting differs: a fair test.".into(),
            (_, count) => format!("{count} settings differ. A fair test changes only one."),
        };
        view! {
            <table>
                <caption>{verdict}</caption>
                <thead><tr>
                    <th scope="col">"Run"</th>
                    {differing.iter().map(|setting| view! { <th scope="col" class="differs">{setting.label}</th> }).collect_view()}
                    {HEADINGS.map(|heading| view! { <th scope="col">{heading}</th> })}
                    <td></td>
                </tr></thead>
                <tbody>{runs.iter().enumerate().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let has_runs = Memo::new(move |_| !kept.runs.read().is_empty());
    move || {
        has_runs.get().then(|| view! {
            <section class="comparison" aria-label="Kept runs">
                <div class="rows">{table}</div>
                <Plot title="Burned area" chart=Signal::derive(move || chart(&kept.runs.read(), units.get())) />
                <div class="toolbar">
                    <Button label="Runs CSV" icon="save" press=move || kept.download(semicolons.get_untracked()) />
                    <DialectSwitch semicolons />
                </div>
            </section>
        })
    }
}
