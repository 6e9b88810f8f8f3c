//! What the fires add up to: for each landmark, for the whole land, and for the firebreak.

use leptos::prelude::*;
use sim::edits::{Action, Edits};
use sim::lab::chance::map::{length, per_cent};
use sim::lab::chance::settings::firebreak_in;
use sim::lab::chance::{Burns, Landmark, MAX_TOWNS, Study, is_placed};
use sim::lab::statistics::{Mean, chance_interval};
use sim::round;
use sim::settings::Values;
use sim::wildfire::legend::caution;
use sim::wildfire::settings::UNITS;
use sim::wildfire::units::{AREA, LENGTH};
use ui::chart::{Axis, Chart, Mark, Series, Style, colour, figure};

use super::Studied;
use crate::lab::Lab;

/// A cell that so few fires reached has an interval of about half its chance.
const FEW_FIRES: i32 = 15;

/// The mean has as many places as give its margin two digits.
fn spell(mean: Mean) -> String {
    let Some(margin) = mean.margin() else { return figure(round::significant(mean.value, 3)) };
    let places = (1.0 - margin.log10().floor()).max(0.0) as usize;
    format!("{:.places$} ± {margin:.places$}", mean.value)
}

/// The share of the burned area that the firebreak spares.
fn share_spared(Burns { fires, done, spared }: &Burns) -> String {
    let [done, spared] = [done, spared].map(|it| it.cells_burned.mean(*fires).value);
    per_cent(spared / (done + spared).max(1e-9))
}

/// Where a run's firebreak is and what it does, if it has one.
pub fn verdict(settings: &Values, burns: &Burns) -> Option<String> {
    let strokes = firebreak_in(&Edits::of(settings).list);
    let (Action::Stroke(first), Action::Stroke(last)) =
        (&strokes.first()?.action, &strokes.last()?.action)
    else {
        return None;
    };
    let [from, to] = [first.from, last.to].map(|[x, y]| format!("{x}x{y}"));
    let (area, houses) = (share_spared(burns), spell(burns.spared.houses_lost.mean(burns.fires)));
    Some(format!(
        "Its firebreak, from {from} to {to}, spares {area} of the area and {houses} houses a fire."
    ))
}

pub fn pooled(totals: &[(String, [f64; 3])]) -> (Chart, String) {
    let has_break = totals.iter().any(|(_, [_, reached, unbroken])| reached != unbroken);
    let dots = |(nth, (name, [fires, reached, unbroken])): (usize, &(String, [f64; 3]))| {
        let (place, fires) = (nth as f64 + 1.0, fires.max(1.0));
        let mark = |(aside, count): (f64, &f64)| {
            let (low, high) = chance_interval(*count, fires);
            Mark {
                x: place + aside,
                y: 100.0 * count / fires,
                interval: Some((100.0 * low, 100.0 * high)),
            }
        };
        let counts =
            if has_break { vec![(-0.2, unbroken), (0.2, reached)] } else { vec![(0.0, reached)] };
        let readings: Vec<String> =
            counts.iter().map(|(_, count)| per_cent(*count / fires)).collect();
        let label = format!("{place}. {name}: {}", readings.join(" → "));
        Series {
            label,
            colour: colour(nth),
            marks: counts.into_iter().map(mark).collect(),
            style: Style::JoinedDots,
        }
    };
    let series: Vec<Series> = totals.iter().enumerate().map(dots).collect();
    let tops = series.iter().flat_map(|it| &it.marks).filter_map(|it| Some(it.interval?.1));
    let y = Axis::over("Chance of burning, %", false, tops.chain([0.0]));
    let x = Axis {
        is_whole: true,
        ..Axis::over("Place", false, [0.5, totals.len() as f64 + 0.5].into_iter())
    };
    let fires = totals.first().map_or(0.0, |total| total.1[0]);
    let pairs =
        if has_break { " In each pair, the chance with no firebreak comes first." } else { "" };
    (
        Chart { x, y, series, band: None },
        format!("Each is of {fires} fires, with its 95% interval.{pairs}"),
    )
}

#[component]
pub fn Readings(lab: Lab, study: Studied) -> impl IntoView {
    let read = move |read: &dyn Fn(&Study, &Burns) -> String| {
        let (study, burns) = (study.get(), &lab.readings.read().burns);
        study.filter(|_| burns.fires > 0).map_or("–".into(), |study| read(&study, burns))
    };
    let units = Memo::new(move |_| UNITS.read(&lab.form.settings()));
    let has_break = Memo::new(move |_| study.get().is_some_and(|it| it.firebreak_length() > 0));
    // Of the firebreak where there is one, and otherwise of a fire.
    let totals = move |study: &Study, burns: &Burns| {
        let damage = if has_break.get() { &burns.spared } else { &burns.done };
        let cell = AREA.convert(study.unlit.land().hectares(1), units.get());
        let area = format!(
            "{} {}",
            spell(damage.cells_burned.mean(burns.fires).times(cell)),
            AREA.name(units.get())
        );
        let area = if has_break.get() {
            format!("{area}\n{} of its area", share_spared(burns))
        } else {
            area
        };
        match study.unlit.land().houses.is_empty() {
            true => area,
            false => format!("{area}\n{} houses", spell(damage.houses_lost.mean(burns.fires))),
        }
    };
    let heading = move || match study.get().filter(|_| has_break.get()) {
        None => "An average fire burns".into(),
        Some(study) => {
            let metres = study.firebreak_length() as f32 * study.unlit.land().plan.cell;
            format!("In an average fire, this {} break spares", LENGTH.spell(metres, units.get()))
        }
    };
    let row = move |(nth, Landmark { name, .. }): (usize, &Landmark)| {
        let chance = move |which: usize| {
            move || {
                read(&|_, burns| {
                    per_cent(f64::from(burns.reaching(nth)[which]) / f64::from(burns.fires))
                })
            }
        };
        let interval = move || {
            read(&|study, burns| {
                let (low, high) =
                    chance_interval(burns.reaching(nth)[0].into(), burns.fires.into());
                if study.can_differ() {
                    format!("{} to {}", per_cent(low).trim_end_matches('%'), per_cent(high))
                } else {
                    String::new()
                }
            })
        };
        view! {
            <tr>
                <th scope="row"><bdi>{name.clone()}</bdi></th>
                <td><b>{chance(0)}</b> " " <small>{interval}</small></td>
                <td hidden=move || !has_break.get()>{chance(1)}</td>
            </tr>
        }
    };
    let rows =
        move || study.get().map(|study| study.landmarks.iter().enumerate().map(row).collect_view());
    let remark = move || {
        let (study, ran) = (study.get()?, lab.ran.read());
        let mut remark = match (study.can_differ(), is_placed(&ran)) {
            (false, _) => "These fires cannot differ, since they begin in one place, in one wind, and throw no embers.".into(),
            (_, true) => format!("Each fire begins in the same place, and burns for {}. The intervals are of 95%.", length(&ran)),
            _ => format!("Each fire begins at a random place that can burn, and burns for {}. The intervals are of 95%.", length(&ran)),
        };
        if study.landmarks.len() - study.unlit.land().places.len() == MAX_TOWNS {
            remark += &format!(" Only the {MAX_TOWNS} largest towns are listed.");
        }
        Some(format!("{remark} {}", caution(&study.unlit, &ran).unwrap_or_default()))
    };
    let warning = move || {
        let most = lab.readings.read().burns.done.cells.iter().copied().max()?;
        (study.get()?.can_differ() && most < FEW_FIRES && lab.is_finished())
            .then(|| format!("The most fires to reach any cell is {most}, so this map is mostly luck. Raise Steps or Fires."))
    };
    view! {
        {move || warning().map(|text| view! { <p class="idle" role="status">{text}</p> })}
        <div class="findings">
            <dl><dt>{heading}</dt> <dd><b data-totals>{move || read(&totals)}</b></dd></dl>
        </div>
        <table class="landmarks">
            <thead><tr>
                <th scope="col">"Place"</th>
                <th scope="col">"Chance"</th>
                <th scope="col" hidden=move || !has_break.get()>"With no break"</th>
            </tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <p class="help">{move || remark().unwrap_or_default()}</p>
    }
}
