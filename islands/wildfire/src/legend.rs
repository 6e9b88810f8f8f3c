//! What the colours of a map stand for.

use leptos::prelude::*;
use sim::wildfire::legend;
use sim::wildfire::settings::{UNITS, VIEW, WildfireScope};
use ui::controls::ColourKey;
use ui::form::Form;
use ui::player::Player;

use crate::watch::watch;

#[component]
pub fn MapLegend(player: Player, form: Form<WildfireScope>) -> impl IntoView {
    let entries =
        watch(player, move |fire| Some(legend::entries(form.get(VIEW), form.get(UNITS), fire)));
    view! { <ColourKey label="Legend" of=Memo::new(move |_| entries.get().unwrap_or_default()) /> }
}
