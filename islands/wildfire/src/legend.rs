//! What the colours of a map stand for.

use leptos::prelude::*;
use sim::colour::Rgb;
use sim::wildfire::maps::{self, Legend};
use sim::wildfire::settings::{UNITS, VIEW, View, WildfireScope};
use ui::controls::swatch;
use ui::form::Form;
use ui::player::Player;

use crate::live::watch;
use crate::units::{LENGTH, clock};

#[component]
pub fn MapLegend(player: Player, form: Form<WildfireScope>) -> impl IntoView {
    let entries = watch(player, move |fire| -> Vec<(Rgb, String)> {
        let view = form.get(VIEW);
        let spell = |from: f32| match view {
            View::Height => LENGTH.spell(from, form.get(UNITS)),
            _ => clock(from.into()),
        };
        match maps::legend(view, fire) {
            Legend::None => Vec::new(),
            Legend::Names(names) => {
                names.into_iter().map(|(colour, name)| (colour, name.into())).collect()
            }
            Legend::Bands(band, colours) => {
                let label = |(nth, colour)| (colour, format!("from {}", spell(nth as f32 * band)));
                colours.into_iter().enumerate().map(label).collect()
            }
        }
    });
    let entry = |(colour, label): (Rgb, String)| view! { <li><i inner_html=swatch(&[colour])></i> {label}</li> };
    view! { <ul class="legend map" aria-label="Legend">{move || entries.get().into_iter().flatten().map(entry).collect_view()}</ul> }
}
