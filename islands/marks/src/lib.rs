//! The island of `/wildfire/marks`.

#![recursion_limit = "256"]

mod submissions;

use std::collections::{BTreeMap, BTreeSet};

use formats::table::Table;
use leptos::either::Either;
use leptos::html::Textarea;
use leptos::prelude::*;
use routes::Route;
use sim::wildfire::WILDFIRE;
use sim::wildfire::challenge::answers::{Answer, Flaw, Marking, names_and_twins, read_all};
use sim::wildfire::challenge::{self, Score};
use sim::wildfire::settings::{UNITS, Units};
use sim::wildfire::units::{AREA, LENGTH};
use ui::browser::slices::in_slices;
use ui::browser::{files, keys};
use ui::controls::{Button, Complaint, DialectSwitch};
use ui::site;
use wasm_bindgen_futures::spawn_local;

use submissions::Submissions;

/// Without it, Excel reads names in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each link's query, with what it holds.
type Rows = Memo<Vec<(String, Answer)>>;
type Scores = RwSignal<BTreeMap<String, Score>>;

fn link(query: &str) -> String {
    site::link(Route::Model(WILDFIRE.name()), query)
}

#[island]
pub fn Marks() -> impl IntoView {
    let submissions = Submissions::recall();
    let scores = Scores::default();
    let semicolons = RwSignal::new(false);
    let found_land = Trigger::new();
    let rows: Rows = Memo::new(move |_| {
        found_land.track();
        submissions.links.get().into_iter().zip(read_all(&submissions.links.read())).collect()
    });
    // Each land is looked for once, however many links name it.
    Effect::new(move |sought: Option<BTreeSet<String>>| {
        let mut sought = sought.unwrap_or_default();
        for (query, answer) in rows.get() {
            if let Some(Flaw::Lacking(name)) = answer.flaw
                && sought.insert(name)
            {
                spawn_local(async move {
                    _ = lands::provide(&query).await.map(|()| found_land.notify())
                });
            }
        }
        sought
    });
    let flawless = move || rows.read().iter().filter(|row| row.1.flaw.is_none()).count();
    let waiting = move || -> Vec<usize> {
        let (rows, scores) = (rows.read(), scores.read());
        (0..rows.len())
            .filter(|&nth| rows[nth].1.flaw.is_none() && !scores.contains_key(&rows[nth].0))
            .collect()
    };
    Effect::new(move || {
        if let Some(&nth) = waiting().first() {
            let (query, answer) = rows.read()[nth].clone();
            let mut marking = Marking::new(answer.settings);
            in_slices(move || {
                marking.advance().map(|score| scores.write().insert(query.clone(), score)).is_some()
            });
        }
    });
    let is_marking = Memo::new(move |_| !waiting().is_empty());
    let flawed = move || {
        rows.read().iter().filter(|row| !matches!(row.1.flaw, None | Some(Flaw::Question))).count()
    };
    let answers = move || rows.read().iter().map(|row| row.1.clone()).collect::<Vec<_>>();
    let progress = move || match (waiting().len(), flawless(), flawed()) {
        (1.., all, _) => format!("Marking: {} of {all}", all - waiting().len()),
        (_, all, 0) => format!("{all} marked."),
        (_, all, flawed) => format!("{all} marked, and {flawed} that cannot be."),
    };
    let question = move || {
        let rows = rows.read();
        let settings = &rows.iter().find(|row| row.1.flaw.is_none())?.1.settings;
        Some(format!("{}. {}", challenge::title(settings), challenge::briefing(settings)))
    };
    let download = move || {
        let (rows, scores, mut csv) = (rows.read(), scores.read(), Vec::from(BYTE_ORDER_MARK));
        let marks = rows.iter().map(|(query, answer)| {
            let score = scores.get(query).filter(|_| answer.flaw.is_none());
            (score.copied(), site::absolute(&link(query)))
        });
        if Table::new(&mut csv, semicolons.get().into()).marks(&answers(), marks).is_ok() {
            files::save("wildfire-marks.csv", &csv);
        }
    };
    let empty = move || {
        submissions.remove(|_| true);
        keys::pass_focus(".put-back button");
    };
    let put_back = move || {
        submissions.put_back();
        keys::pass_focus("#pasted");
    };
    // A column has one unit, which is that of the first link.
    let units = move || rows.read().first().map_or(Units::Metric, |row| row.1.settings.get(UNITS));
    let body = move || {
        let row = |((query, answer), (name, twin))| {
            view! { <Row name twin query answer submissions scores units=untrack(units) /> }
        };
        rows.get().into_iter().zip(names_and_twins(&answers())).map(row).collect_view()
    };
    view! {
        <div class="marks">
            <PasteBox submissions />
            <Complaint of=submissions.complaint />
            <section class="comparison" aria-label="Marks" hidden=move || rows.read().is_empty()>
                <div class="toolbar">
                    <Button label="Marks CSV" icon="save" disabled=is_marking press=move || untrack(download) />
                    <DialectSwitch semicolons />
                    <Button label="Empty the table" icon="bin" press=empty />
                </div>
                <p class="progress" role="status" aria-busy=move || is_marking.get().to_string()>{progress}</p>
                <div class="rows">
                    <table>
                        <caption dir="auto">{move || question().unwrap_or_default()}</caption>
                        <thead><tr>
                            {["Name", "Houses saved", "Line used", "Water used", "Burned"].map(|it| view! { <th scope="col">{it}</th> })}
                            <td></td>
                        </tr></thead>
                        <tbody>{body}</tbody>
                    </table>
                </div>
            </section>
            <div class="put-back" hidden=move || submissions.removed.read().is_empty()>
                <Button label="Put back removed links" icon="undo" press=put_back />
            </div>
        </div>
    }
}

/// Text that is refused stays in the box.
#[component]
fn PasteBox(submissions: Submissions) -> impl IntoView {
    let (field, outcome) = (NodeRef::<Textarea>::new(), RwSignal::new(Ok(String::new())));
    let add = move || {
        let Some(field) = field.get_untracked() else { return };
        // The second half of a double press finds the box empty, and leaves what the first said.
        if field.value().is_empty()
            && outcome.read_untracked().as_ref().is_ok_and(|it| !it.is_empty())
        {
            return;
        }
        outcome.set(submissions.add(&field.value()).inspect(|_| field.set_value("")));
    };
    view! {
        <div class="field">
            <label for="pasted">"Links that were handed in"</label>
            <textarea id="pasted" name="links" class="wide" rows="5" spellcheck="false" node_ref=field placeholder="Paste a spreadsheet’s column, a chat or a pile of e-mails."></textarea>
        </div>
        <div class="toolbar">
            <Button label="Mark" icon="play" look="primary" press=add />
            <p class="help" role="status">{move || outcome.get().unwrap_or_default()}</p>
        </div>
        <Complaint of=Signal::derive(move || outcome.get().err()) />
    }
}

#[component]
fn Row(
    name: String,
    /// Who else handed in the very same strokes, if anybody did.
    twin: Option<String>,
    query: String,
    answer: Answer,
    submissions: Submissions,
    scores: Scores,
    units: Units,
) -> impl IntoView {
    let twin = twin.map(|it| view! { <small>"Same strokes as " <bdi>{it}</bdi></small> });
    let (href, query) = (link(&query), StoredValue::new(query));
    let figures = Memo::new(move |_| {
        let it = *scores.read().get(&*query.read_value())?;
        let line = LENGTH.spell(it.metres(it.used), units);
        Some([
            format!("{} of {}", it.saved, it.houses),
            line,
            it.used.drops.to_string(),
            AREA.spell(it.hectares, units),
        ])
    });
    let figure = move |nth: usize| view! { <td translate="no">{move || figures.get().map_or("…".into(), |it| it[nth].clone())}</td> };
    let cells = match answer.flaw {
        None => Either::Left([0, 1, 2, 3].map(figure)),
        Some(flaw) => Either::Right(
            view! { <td class="flaw" class:expected=flaw == Flaw::Question colspan="4">{flaw.to_string()}</td> },
        ),
    };
    let remove = move || {
        let query = query.get_value();
        submissions.remove(|other| *other == query);
        keys::pass_focus(".put-back button");
    };
    view! {
        <tr>
            <th scope="row"><a href=href title="Watch the replay"><bdi>{name}</bdi></a> {twin}</th>
            {cells}
            <td data-once><Button label="Remove" icon="bin" look="bare" press=remove /></td>
        </tr>
    }
}
