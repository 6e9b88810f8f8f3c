//! A chart in the page: fitted to its box, read by pointer or arrow keys, and downloadable.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use crate::chart::{Chart, Mark, figure};
use ui::browser::{files, keys, listen};
use ui::controls::Button;

/// The size at which a chart is downloaded, whatever the screen.
const SAVED_SIZE: (f64, f64) = (720.0, 440.0);

#[component]
pub fn Plot(
    title: &'static str,
    #[prop(into)] chart: Signal<Chart>,
    /// Told which mark was clicked or tapped.
    #[prop(optional)]
    picked: RwSignal<Option<usize>>,
) -> impl IntoView {
    let (element, size, chosen) =
        (NodeRef::<Div>::new(), RwSignal::new(None), RwSignal::new(None::<usize>));
    let measure = move || {
        size.set(
            element.get().map(|plot| (plot.client_width().into(), plot.client_height().into())),
        )
    };
    Effect::new(measure);
    listen("resize", move |_: &Event| untrack(measure));

    let point = move |event: PointerEvent| {
        let Some(bounds) = element.get_untracked().map(|plot| plot.get_bounding_client_rect())
        else {
            return;
        };
        chosen.set(
            chart
                .read_untracked()
                .nearest(f64::from(event.client_x()) - bounds.left(), bounds.width()),
        );
    };
    let step = move |event: KeyboardEvent| {
        let Some((across, 0)) = keys::arrow(&event.key()).filter(|_| !event.alt_key()) else {
            return;
        };
        event.prevent_default();
        let last = chart.read_untracked().marks().len().saturating_sub(1);
        chosen.update(|nth| {
            *nth = Some(nth.map_or(0, |nth| nth.saturating_add_signed(across.into()).min(last)))
        });
    };
    let reading = move || {
        let chart = chart.read();
        let Some(&Mark { x, y, interval }) = chosen.get().and_then(|nth| chart.marks().get(nth))
        else {
            return "Point at the plot to read it.".into();
        };
        let interval =
            interval.map(|(low, high)| format!(" (95%: {} to {})", figure(low), figure(high)));
        format!("At {}: {}{}", figure(x), figure(y), interval.unwrap_or_default())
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
                aria-label=format!("{title}. The left and right arrow keys read its values.")
                node_ref=element
                on:pointermove=point
                on:pointerdown=point
                on:click=move |_| picked.set(chosen.get_untracked())
                on:keydown=step
                inner_html=move || size.get().map(|size| chart.read().svg(size, chosen.get())).unwrap_or_default()
            ></div>
            <p class="help" role="status">{reading}</p>
        </figure>
    }
}
