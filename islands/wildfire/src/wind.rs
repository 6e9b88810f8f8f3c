//! The wind's dial and its arrow keys.

use leptos::html::Div;
use leptos::prelude::*;
use sim::wildfire::Wildfire;
use sim::wildfire::settings::{UNITS, WIND_SPEED, WIND_TO, WildfireScope};
use sim::wildfire::units::WIND;
use ui::browser::{keys, pointer_in};
use ui::form::Form;
use ui::player::Player;
use web_sys::PointerEvent;

use crate::watch::watch;

/// The km/h that pointing the wind gives a calm.
const BREEZE: f64 = 5.0;
const DEGREES_A_NOTCH: f64 = 5.0;

fn blow_towards(form: Form<WildfireScope>, across: f64, down: f64) {
    if form.settings_untracked().is_challenge() || (across, down) == (0.0, 0.0) {
        return;
    }
    let notches = (across.atan2(-down).to_degrees() / DEGREES_A_NOTCH).round();
    form.edit(WIND_TO.name(), &|values| {
        if WIND_SPEED.read(values) == 0.0 {
            WIND_SPEED.try_write(values, &BREEZE)?;
        }
        WIND_TO.try_write(values, &((notches * DEGREES_A_NOTCH + 360.0) % 360.0))
    });
}

/// It shows the run's own wind, which a challenge may have turned. The sliders say the same in words.
#[component]
pub fn WindDial(player: Player, form: Form<WildfireScope>) -> impl IntoView {
    keys::on_arrows(move |across, down| blow_towards(form, across.into(), down.into()));
    let element = NodeRef::<Div>::new();
    let live = watch(player, |fire: &Wildfire| Some(fire.weather()));
    let weather = Memo::new(move |_| live.get().unwrap_or_else(|| form.settings().weather()));
    let turn = move |event: PointerEvent| {
        if let Some(dial) = element.get_untracked().filter(|_| event.buttons() == 1) {
            _ = dial.set_pointer_capture(event.pointer_id());
            let face = dial.get_bounding_client_rect();
            let radius = face.width() / 2.0;
            let at = pointer_in(&face, &event);
            blow_towards(form.adjusting(), at.x - radius, at.y - radius);
        }
    };
    let arrow = move || {
        if weather.get().wind_speed > 0.0 { "M0-15 9-3H3V14H-3V-3H-9Z" } else { "M-3-3H3V3H-3Z" }
    };
    view! {
        <div class="dial" aria-hidden="true" title="Drag to turn the wind" node_ref=element on:pointerdown=turn on:pointermove=turn on:lostpointercapture=move |_| form.end_gesture(WIND_TO.name())>
            <svg viewBox="-20 -20 40 40"><path d=arrow transform=move || format!("rotate({})", weather.get().wind_to) /></svg>
            <p translate="no">{move || WIND.spell(weather.get().wind_speed, form.get(UNITS))}</p>
        </div>
    }
}
