//! A number: a box to type it in, and a slider.

use leptos::either::Either;
use leptos::prelude::*;
use sim::settings::{Range, Slider};

use super::field::Field;

/// A slider with no more stops than this can reach every value, so it needs no box.
const FEW_STOPS: u32 = 10;

pub(super) fn number(field: Field, range: &'static Range) -> impl IntoView {
    let slider_alone =
        matches!(range.slider, Slider::Even(steps) if range.whole && steps <= FEW_STOPS);
    let value = match slider_alone {
        true => Either::Left(view! { <span class="value">{move || field.text()}</span> }),
        false => Either::Right(text_box(field, range.words.is_empty())),
    };
    view! {
        <div class="field number">
            <label for=field.setting.name>{field.setting.label}</label>
            {value}
            {(range.slider != Slider::None).then(|| slider(field, range, slider_alone))}
            {field.footnotes()}
        </div>
    }
}

/// Acts on Enter or on leaving the box: half of `1e-5` is 1, which would burn a whole forest.
fn text_box(field: Field, digits_only: bool) -> impl IntoView {
    view! {
        <input
            type="text"
            node_ref=field.typed_in()
            id=field.setting.name
            name=field.setting.name
            inputmode=if digits_only { "decimal" } else { "text" }
            autocomplete="off"
            spellcheck="false"
            aria-describedby=field.help_id()
            aria-invalid=move || field.complaint.read().is_some().then_some("true")
            value=untrack(|| field.text())
            prop:value=move || field.text()
            on:change=move |event| field.set(&event_target_value(&event))
        />
    }
}

fn slider(field: Field, range: &'static Range, alone: bool) -> impl IntoView {
    let stops = range.stops();
    // On its own, the slider is the setting's form element, so its positions are the values.
    let first = if alone { range.min as isize } else { 0 };
    let last = first + stops.len() as isize - 1;
    let stops = StoredValue::new(stops);
    let position =
        move || (first + field.value.read().nearest(&stops.read_value()) as isize).to_string();
    let slide = move |event| {
        let position: isize = event_target_value(&event).parse().unwrap_or(first);
        if let Some(stop) = stops.read_value().get(position.abs_diff(first)) {
            field.adjust(&stop.to_string());
        }
    };
    let name = alone.then_some(field.setting.name);
    view! {
        <input
            type="range"
            autocomplete="off"
            id=name
            name=name
            min=first.to_string()
            max=last.to_string()
            aria-label=field.setting.label
            aria-valuetext=move || field.text()
            value=untrack(position)
            prop:value=position
            on:input=slide
            // A held key gives a `change` at each repeat, so it is the next press that ends a gesture.
            on:pointerdown=move |_| field.end_gesture()
            on:keydown=move |key| if !key.repeat() { field.end_gesture() }
        />
    }
}
