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
    let save = move |colours: Vec<Rgb>| field.set(&Value::Colours(colours).to_string());
    let resize = move |by: isize| {
        let stops = stops.get_untracked();
        save(spread(&stops, stops.len().saturating_add_signed(by).clamp(fewest, most)));
    };
    let well = move |at: usize| {
        let colour =
            move || stops.read().get(at).map(|colour| format!("#{colour}")).unwrap_or_default();
        let recolour = move |event| {
            let mut colours = stops.get_untracked();
            if let Some((stop, colour)) =
                colours.get_mut(at).zip(Rgb::from_hex(&event_target_value(&event)))
            {
                *stop = colour;
                save(colours);
            }
        };
        let label = format!("Colour {}", at + 1);
        view! { <input type="color" aria-label=label value=untrack(colour) prop:value=colour on:input=recolour /> }
    };
    // Wells are rebuilt only when their number changes, or an open colour picker would close.
    let wells = Memo::new(move |_| stops.read().len());
    let hex = move || Value::Colours(stops.get()).to_string();
    view! {
        <Fold title="Your own colours">
            <div class="wells">
                {move || (0..wells.get()).map(well).collect::<Vec<_>>()}
                {(fewest < most).then(|| view! {
                    <Button label="Fewer colours" icon="minus" look="bare" press=move || resize(-1) />
                    <Button label="More colours" icon="plus" look="bare" press=move || resize(1) />
                })}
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
