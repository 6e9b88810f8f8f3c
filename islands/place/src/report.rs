//! What was understood of the land files, for the person to correct.

use formats::land::{Choices, Crop, LayerReading, Meaning, Reading, Refusal, Unit};
use leptos::prelude::*;
use sim::geometry::Size;
use sim::wildfire::real;
use ui::controls::{Button, Complaint, Progress};

use crate::import::Import;

#[component]
pub fn Report(import: Import) -> impl IntoView {
    let Import { task, reading, complaint, made, .. } = import;
    let has_layers =
        Memo::new(move |_| reading.read().as_ref().is_some_and(|it| !it.layers.is_empty()));
    let layers =
        Memo::new(move |_| reading.read().as_ref().map(|it| it.layers.clone()).unwrap_or_default());
    let notes = move || reading.read().as_ref().map(|it| it.notes.join(" ")).unwrap_or_default();
    let land = move || {
        let land = real::find(&made.get()?)?;
        let (Size { width, height }, cell) = (land.size, land.cell);
        let [across, down] = [width, height].map(|cells| cells as f64 * cell / 1000.0);
        Some(format!(
            "{width} × {height} cells of {cell:.1} m, which is {across:.1} × {down:.1} km."
        ))
    };
    let row = move |nth: usize| view! { <LayerRow import nth layer=Memo::new(move |_| layers.read().get(nth).cloned()) /> };
    view! {
        <div class="task" hidden=move || task.progress.read().is_none()>
            <p class="help">"Reading the land"</p>
            <Progress of=task.progress />
            <Button label="Cancel" icon="stop" press=move || task.stop() />
        </div>
        <Complaint of=task.failure />
        <Complaint of=complaint />
        <Offers import />
        <details class="fold report" open hidden=move || !has_layers.get()>
            <summary>"What was understood"</summary>
            <div class="fields">
                <p class="help" role="status">{land} " " {notes}</p>
                <For each=move || 0..layers.read().len() key=|nth| *nth children=row />
                <Grid import />
            </div>
        </details>
    }
}

#[component]
fn LayerRow(import: Import, nth: usize, layer: Memo<Option<LayerReading>>) -> impl IntoView {
    let meaning = move || layer.get().and_then(|it| it.meaning);
    let choose = move |event| {
        let chosen = Meaning::named(&event_target_value(&event));
        import.correct(|choices| choices.meanings.extend(chosen.map(|it| (nth, it))));
    };
    let option = move |&it: &Meaning| {
        view! { <option value=it.word() prop:selected=move || meaning() == Some(it)>{it.label()}</option> }
    };
    view! {
        <label class="layer">
            <span><bdi>{move || layer.get().map(|it| it.name)}</bdi> " " <small>{move || layer.get().map(|it| it.range)}</small></span>
            <select class="wide" aria-invalid=move || meaning().is_none().then_some("true") on:change=choose>
                <option hidden prop:selected=move || meaning().is_none()>"Say what it is"</option>
                {Meaning::ALL.iter().map(option).collect_view()}
            </select>
        </label>
    }
}

/// The two ways to make a land that is too large or too fine fit.
#[component]
fn Offers(import: Import) -> impl IntoView {
    let offer = Memo::new(move |_| match *import.reading.read() {
        Some(Reading { outcome: Err(Refusal::TooFine { coarser, crop, .. }), .. }) => {
            Some((coarser, crop))
        }
        _ => None,
    });
    move || {
        let (coarser, crop) = offer.get()?;
        Some(view! {
            <div class="toolbar even">
                <Button label="Use coarser cells" icon="grid" press=move || import.correct(|it| it.coarser = Some(coarser)) />
                {crop.map(|crop| view! { <Button label="Crop to the middle" icon="expand" press=move || import.correct(|it| it.crop = Some(crop)) /> })}
            </div>
        })
    }
}

#[component]
fn Grid(import: Import) -> impl IntoView {
    const NUMBERS: [&str; 5] = ["First column", "First row", "Columns", "Rows", "Coarser by"];
    let grid = Memo::new(move |_| import.reading.read().as_ref().and_then(|it| it.grid));
    let numbers = move || {
        let Choices { crop, coarser, .. } = import.choices.get();
        let whole = Crop { corner: [0, 0], size: grid.get().map(|it| it.0).unwrap_or_default() };
        let Crop { corner: [left, top], size } = crop.unwrap_or(whole);
        [left, top, size.width, size.height, coarser.unwrap_or(1)]
    };
    let number = move |(nth, label): (usize, &'static str)| {
        let change = move |event| {
            let (mut numbers, whole) = (numbers(), grid.get().map(|it| it.0).unwrap_or_default());
            let Ok(typed) = event_target_value(&event).trim().parse() else {
                return import.complaint.set(Some(format!("{label} takes a whole number.")));
            };
            numbers[nth] = typed;
            // Moving a corner takes the same off the far side, rather than running over the edge.
            if nth < 2 {
                numbers[nth + 2] =
                    numbers[nth + 2].min([whole.width, whole.height][nth].saturating_sub(typed));
            }
            let [left, top, width, height, coarser] = numbers;
            let crop = Crop { corner: [left, top], size: Size::new(width, height) };
            import.correct(|it| (it.crop, it.coarser) = (Some(crop), Some(coarser.max(1))));
        };
        view! { <label>{label} <input type="text" inputmode="numeric" prop:value=move || numbers()[nth].to_string() on:change=change /></label> }
    };
    let option = move |unit: Unit| {
        view! { <option value=unit.word() prop:selected=move || grid.get().is_some_and(|it| it.1 == unit)>{unit.word()}</option> }
    };
    let choose =
        move |event| import.correct(|it| it.unit = Unit::named(&event_target_value(&event)));
    view! {
        <div class="crop">
            {NUMBERS.into_iter().enumerate().map(number).collect_view()}
            <label>"Coordinates in" <select on:change=choose>{Unit::ALL.map(option)}</select></label>
        </div>
    }
}
