//! Your own colour stops, beginning from whichever palette is chosen.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use sim::colour::Rgb;
use sim::settings::{SettingType, Value};

use super::button::Button;
use super::field::Field;
use super::fold::Fold;
use super::swatch::spread;

/// A longer named palette is thinned to this many stops, which is few enough to edit.
const STOPS_TO_EDIT: usize = 7;

pub(super) fn editor(field: Field, count: RangeInclusive<usize>) -> impl IntoView {
    let (fewest, most) = count.into_inner();
    let stops = Memo::new(move |_| {
        let value = field.value.read();
        let colours = &Vec::<Rgb>::from_value(&value, field.setting);
        let is_named = matches!(*value, Value::Word(_));
        spread(colours, if is_named { colours.len().min(STOPS_TO_EDIT) } else { colours.len() })
    });
    let change = move |change: fn(&mut Vec<Rgb>)| {
        move || {
            let mut colours = stops.get_untracked();
            change(&mut colours);
            field.set(&Value::Colours(colours).to_string());
        }
    };
    let has = move |count: usize| Signal::derive(move || stops.read().len() == count);
    let well = move |at: usize| {
        let colour =
            move || stops.read().get(at).map(|colour| format!("#{colour}")).unwrap_or_default();
        let recolour = move |event| {
            let mut colours = stops.get_untracked();
            if let Some((stop, colour)) =
                colours.get_mut(at).zip(Rgb::from_hex(&event_target_value(&event)))
            {
                *stop = colour;
                field.adjust(&Value::Colours(colours).to_string());
            }
        };
        let label = format!("Colour {}", at + 1);
        view! { <input type="color" aria-label=label value=untrack(colour) prop:value=colour on:input=recolour on:change=move |_| field.end_gesture() /> }
    };
    // Wells are rebuilt only when their number changes, or an open colour picker would close.
    let wells = Memo::new(move |_| stops.read().len());
    let hex = move || Value::Colours(stops.get()).to_string();
    view! {
        <Fold title="Your own colours">
            <div class="wells">
                // The buttons come first, so that a new well never moves them.
                {(fewest < most).then(|| view! {
                    <Button label="Fewer colours" icon="minus" look="bare" disabled=has(fewest) press=change(remove_stop) />
                    <Button label="More colours" icon="plus" look="bare" disabled=has(most) press=change(add_stop) />
                })}
                {move || (0..wells.get()).map(well).collect::<Vec<_>>()}
            </div>
            <input
                type="text"
                class="wide"
                aria-label="Colours in hex"
                autocomplete="off"
                spellcheck="false"
                value=untrack(hex)
                prop:value=hex
                on:change=move |event| field.set(&event_target_value(&event))
            />
        </Fold>
    }
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.opaque().into_iter().zip(other.opaque()).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// Puts a stop halfway across the widest gap. The others stay as they are.
fn add_stop(stops: &mut Vec<Rgb>) {
    if let Some(at) = (1..stops.len()).max_by_key(|&at| distance(stops[at - 1], stops[at])) {
        stops.insert(at, stops[at - 1].mix(stops[at], 1, 2));
    }
}

/// Takes out the stop that its neighbours stand in for best.
fn remove_stop(stops: &mut Vec<Rgb>) {
    let loss = |&at: &usize| distance(stops[at], stops[at - 1].mix(stops[at + 1], 1, 2));
    if let Some(at) = (1..stops.len() - 1).min_by_key(loss) {
        stops.remove(at);
    }
}
