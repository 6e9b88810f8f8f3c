//! The shaded land, with its names, its key and the reading under the pointer.

use leptos::html::Canvas;
use leptos::prelude::*;
use sim::edits::Segment;
use sim::lab::chance::map::{Map, per_cent};
use sim::lab::chance::{Burns, Landmark, Study};
use ui::controls::{CellMark, CellSheet, ColourKey, draw_on};

use super::Studied;
use super::firebreak::Firebreak;
use crate::lab::Lab;

const LABEL: &str = "The land, shaded by its chance of burning. Arrow keys move the crosshair, by one cell with Shift. \
                     With “Draw a firebreak” on, hold Enter to draw.";

/// About the size of a label's letter, its padding, and the widest that the map is, in CSS pixels.
const LETTER: [f64; 2] = [8.0, 24.0];
const PADDING: f64 = 16.0;
const WIDEST_MAP: f64 = 670.0;
const PHONE: f64 = 512.0;

/// Reads the map that is on show, and subscribes to it.
fn read<T>(lab: Lab, study: Studied, read: impl FnOnce(&Study, &Burns, Map) -> T) -> Option<T> {
    let (study, readings) = (study.get()?, lab.readings.read());
    Some(read(&study, &readings.burns, Map::new(&study, &readings.burns, &lab.form.settings())))
}

#[component]
pub fn ChanceMap(lab: Lab, study: Studied, firebreak: Firebreak) -> impl IntoView {
    let bands = Memo::new(move |_| read(lab, study, |_, _, map| map.bands()).unwrap_or_default());
    let others =
        Memo::new(move |_| read(lab, study, |_, _, map| map.other_colours()).unwrap_or_default());
    let reading = move || {
        let (study, [x, y]) = (study.get()?, firebreak.pointed.get()?);
        let (burns, at) = (&lab.readings.read().burns, y * study.unlit.land().size().width + x);
        let share = |count: i32| per_cent(f64::from(count) / f64::from(burns.fires));
        let done = *burns.done.cells.get(at)?;
        let unbroken = burns
            .spared
            .cells
            .get(at)
            .map(|spared| format!(", and {} without the break", share(done + spared)));
        Some(format!("At {x}x{y}: {} of the fires{}.", share(done), unbroken.unwrap_or_default()))
    };
    let title = Memo::new(move |_| {
        read(lab, study, |_, _, map| map.title()).unwrap_or(lab.experiment.title)
    });
    let frame = move || {
        let grid = sim::settings::common::grid(&lab.form.settings());
        format!("0 0 {} {}", grid.width, grid.height)
    };
    view! {
        <figure class="plot chance-map" class:drawing=firebreak.is_drawing>
            <figcaption><h2>{title}</h2></figcaption>
            <div class="land">
                <div hidden=lab.is_open><svg class="room-for-map" viewBox=frame aria-hidden="true"></svg></div>
                {move || lab.is_open.get().then(|| view! { <Sheet lab study firebreak /> })}
            </div>
            <div class="key">
                <div class="bands"><ColourKey label="Key" of=bands /></div>
                <ColourKey label="Other colours" of=others />
            </div>
            <p class="help" role="status">{move || reading().unwrap_or("Point at the map, or tap it, to read it.".into())}</p>
        </figure>
    }
}

/// Each label goes over, under or beside its place, or is left to the table if all three are taken.
fn marks(study: &Study, burns: &Burns, map: Map) -> Vec<CellMark> {
    let size = study.unlit.land().size();
    let screen = window().inner_width().ok().and_then(|it| it.as_f64()).unwrap_or(WIDEST_MAP);
    let cell = (0.9 * screen).min(WIDEST_MAP) / size.width as f64;
    // The middle and the width of each label so far.
    let (mut marks, mut taken) = (Vec::new(), Vec::<[f64; 3]>::new());
    for (nth, Landmark { name, at, .. }) in study.landmarks.iter().enumerate() {
        // On a phone, more than a name or a town's number would hide the land. The table has the rest.
        let reading =
            (burns.fires > 0 && screen > PHONE).then(|| format!(" · {}", map.reading(nth)));
        let name = name.strip_prefix("Town ").filter(|_| screen <= PHONE).unwrap_or(name);
        let text = format!("{name}{}", reading.unwrap_or_default());
        let (width, across) =
            (LETTER[0] * text.chars().count() as f64 + PADDING, at[0] as f64 / size.width as f64);
        // The style sheet slides a label along its pin as it nears an edge.
        let (x, y) = (cell * at[0] as f64 + (0.5 - across) * width, cell * at[1] as f64);
        let is_free = |&(_, x, y): &(&str, f64, f64)| {
            let overlaps = |it: &[f64; 3]| {
                2.0 * (it[0] - x).abs() < it[2] + width && (it[1] - y).abs() < LETTER[1]
            };
            (LETTER[1] / 3.0..cell * size.height as f64 - LETTER[1] / 3.0).contains(&y)
                && x + width / 2.0 <= cell * size.width as f64
                && !taken.iter().any(overlaps)
        };
        let beside = ("beside", cell * at[0] as f64 + (LETTER[1] + width) / 2.0, y);
        let mut places = [("", x, y - LETTER[1]), ("under", x, y + LETTER[1]), beside];
        // Made towns lie in a column, and on a phone a number between two could be either's.
        if screen <= PHONE {
            places.rotate_right(1);
        }
        if let Some((class, x, y)) = places.into_iter().find(is_free) {
            marks.push((class, *at, text));
            taken.push([x, y, width]);
        }
    }
    marks
}

#[component]
fn Sheet(lab: Lab, study: Studied, firebreak: Firebreak) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let size = Memo::new(move |_| study.get().map(|it| it.unlit.land().size()).unwrap_or_default());
    Effect::new(move |_| {
        let canvas = canvas.get()?;
        draw_on(&canvas, size.get(), &read(lab, study, |_, _, map| map.picture())?)
    });
    let marks = Memo::new(move |_| read(lab, study, marks).unwrap_or_default());
    let frame = move || format!("-0.5 -0.5 {} {}", size.get().width, size.get().height);
    let points =
        move || firebreak.path.read().iter().map(|[x, y]| format!("{x},{y} ")).collect::<String>();
    let piece = |Segment { from: [x0, y0], to: [x1, y1], .. }| format!("M{x0} {y0}L{x1} {y1}");
    let awaited = move || firebreak.awaited.get().into_iter().map(piece).collect::<String>();
    view! {
        <CellSheet pen=firebreak size label=LABEL marks>
            <div role="img" aria-label="The shaded land. The table has its readings."><canvas node_ref=canvas></canvas></div>
            <svg viewBox=frame aria-hidden="true"><path d=awaited /><polyline points=points /></svg>
        </CellSheet>
    }
}
