//! A chart in the page: fitted to its box, read by pointer or arrow keys, and downloadable.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::picking::MarkIndex;
use super::{Chart, Mark, figure};
use crate::browser::{files, keys, listen, pointer_in};
use crate::controls::Button;

/// The size at which a chart is downloaded, whatever the screen.
const SAVED_SIZE: (f64, f64) = (720.0, 440.0);

#[component]
pub fn Plot(
    title: &'static str,
    #[prop(into)] chart: Signal<Chart>,
    /// Told the series of the mark that is chosen by a press or by Enter, and how far across it is.
    #[prop(optional, into)]
    on_pick: Option<Callback<(usize, f64)>>,
) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    let size = RwSignal::new(None);
    let chosen = RwSignal::new(None::<MarkIndex>);
    let measure = move || {
        size.set(
            element.get().map(|plot| (plot.client_width().into(), plot.client_height().into())),
        )
    };
    Effect::new(measure);
    listen("resize", move |_: &Event| untrack(measure));

    let point = move |event: PointerEvent| {
        let Some(plot) = element.get_untracked() else { return };
        let bounds = plot.get_bounding_client_rect();
        let at = pointer_in(&bounds, &event);
        chosen.set(chart.read_untracked().nearest(at, (bounds.width(), bounds.height())));
    };
    // The chosen mark's nearest in another series.
    let in_series = move |series: usize| {
        let chart = chart.read_untracked();
        chart.nearest_in(series, chart.mark(chosen.get_untracked()?)?.x)
    };
    let pick = move || {
        let index = chosen.get_untracked()?;
        let across = chart.read_untracked().mark(index)?.x;
        on_pick.map(|it| it.run((index.0, across)))
    };
    let step = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            pick();
        }
        let Some((across, down)) = keys::arrow(&event.key()).filter(|_| !event.alt_key()) else {
            return;
        };
        event.prevent_default();
        let next = match chosen.get_untracked() {
            None => Some((0, 0)),
            Some((series, _)) if down != 0 => in_series(series.wrapping_add_signed(down.into())),
            Some((series, nth)) => Some((series, nth.wrapping_add_signed(across.into()))),
        };
        if next.and_then(|index| chart.read_untracked().mark(index)).is_some() {
            chosen.set(next);
        }
    };
    let reading = move || {
        let chart = chart.read();
        let Some((index, Mark { x, y, interval })) =
            chosen.get().and_then(|index| Some((index, chart.mark(index)?)))
        else {
            return "Point at the plot to read it.".into();
        };
        let interval =
            interval.map(|(low, high)| format!(" (95%: {} to {})", figure(low), figure(high)));
        let name =
            (chart.readable().len() > 1).then(|| format!("{}. ", chart.series[index.0].label));
        format!(
            "{}At {}: {}{}",
            name.unwrap_or_default(),
            figure(x),
            figure(y),
            interval.unwrap_or_default()
        )
    };
    let save = move || {
        let name = format!("{}.svg", title.to_ascii_lowercase().replace(' ', "-"));
        files::save(&name, chart.read_untracked().svg(SAVED_SIZE, None).as_bytes());
    };
    view! {
        <figure class="plot">
            <figcaption><h2>{title}</h2> <Button label="SVG" icon="save" press=save /></figcaption>
            <div
                role="img"
                tabindex="0"
                aria-label=format!("{title}. The arrow keys read its values.")
                node_ref=element
                on:pointermove=point
                on:pointerdown=point
                on:click=move |_| _ = pick()
                on:keydown=step
                inner_html=move || size.get().map(|size| chart.read().svg(size, chosen.get())).unwrap_or_default()
            ></div>
            <p class="help" role="status">{reading}</p>
        </figure>
    }
}
