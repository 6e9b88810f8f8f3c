//! What the page says when a fire that is no challenge is out, or has no land to burn.

use leptos::prelude::*;
use sim::wildfire::settings::{FIRES, Fires, UNITS, WildfireScope, fire_at, lacking};
use sim::wildfire::{Wildfire, real};
use ui::form::Form;
use ui::player::Player;

use crate::watch::watch;

#[component]
pub fn Verdict(player: Player, form: Form<WildfireScope>) -> impl IntoView {
    let text = watch(player, move |fire: &Wildfire| {
        let summary = fire.summary();
        if let Some(name) = lacking(&form.settings()) {
            return Some(format!("{} Drop it here, or press “Open a map”.", real::wanted(&name)));
        }
        if !fire.is_out() || fire.supplies().is_some() {
            return None;
        }
        Some(match (summary.hectares > 0.0, form.get(FIRES)) {
            (true, _) => {
                let [area, houses, time, flame] = summary.figures(form.get(UNITS));
                format!(
                    "The fire is out after {time}. It burned {area} and {houses} houses, with flames of up to {flame}."
                )
            }
            (false, Fires::Count(0)) if fire_at(&form.settings()).is_none() => String::new(),
            _ => "The fire did not catch, since its fuel is too damp or there is none.".into(),
        })
    });
    let is_lacking = move || text.read().is_some() && lacking(&form.settings()).is_some();
    let text = move || text.get().unwrap_or_default();
    view! { <div class="aside" class:lacking=is_lacking role="status"><p hidden=move || text().is_empty()>{text}</p></div> }
}
