//! What lies over the picture: the clock, the scale bar, a full screen's key, and the place pointed at.

use leptos::prelude::*;
use sim::wildfire::legend::caution;
use sim::wildfire::settings::{CELL, UNITS, Units, WildfireScope};
use sim::wildfire::units::{LENGTH, RATE, clock, scale_bar};
use sim::wildfire::{Plot, Spot};
use ui::form::Form;
use ui::player::Player;

use crate::challenge::{Attempt, Bulletin, Gauges};
use crate::legend::MapLegend;
use crate::watch::watch;

const LONGEST_BAR: f64 = 110.0;

/// `pointed` is a cell.
#[component]
pub fn Instruments(
    player: Player,
    form: Form<WildfireScope>,
    pointed: Signal<Option<(usize, usize)>>,
    attempt: Attempt,
) -> impl IntoView {
    let time = watch(player, move |fire| Some(clock(fire.summary().minutes)));
    let place = watch(player, move |fire| {
        let (x, y) = pointed.get()?;
        Some(describe(fire.spot(x, y)?, form.get(UNITS)))
    });
    let caution = watch(player, move |fire| caution(fire, &form.settings()));
    let bar = Memo::new(move |_| {
        let settings = form.settings();
        let metres = settings.grid().width as f64 * settings.get(CELL);
        scale_bar(player.status.read().grid.width / metres, LONGEST_BAR, settings.get(UNITS))
    });
    view! {
        <div class="instruments">
            <div class="readings">
                <p class="clock" translate="no" hidden=move || time.read().is_none()>{move || time.get().unwrap_or_default()}</p>
                <Gauges attempt />
            </div>
            <Bulletin attempt />
            <p class="place" role="status" translate="no" hidden=move || place.get().is_none()>{move || place.get().unwrap_or_default()}</p>
            <MapLegend player form />
            <p class="caution" hidden=move || caution.read().is_none()>{move || caution.get().unwrap_or_default()}</p>
            <p class="scale" translate="no" hidden=move || bar.get().is_none()>
                <svg aria-hidden="true" height="6" width=move || bar.get().unwrap_or_default().1.to_string()></svg>
                <span>{move || bar.get().unwrap_or_default().0}</span>
            </p>
        </div>
    }
}

fn describe(
    Spot { cover, canopy, plot, has_house, height, slope, fire }: Spot,
    units: Units,
) -> String {
    let house = if has_house { "A house. " } else { "" };
    let fate = match (plot, fire) {
        (Plot::Burned { at, has_crowned: true, .. }, _) => {
            format!("Burned in a crown fire at {}.", clock(at.into()))
        }
        (Plot::Burned { at, .. }, _) => format!("Burned at {}.", clock(at.into())),
        (Plot::Line, _) => "Cleared for a firebreak.".into(),
        (Plot::Wet { until }, _) => format!("Wet until {}.", clock(until.into())),
        (_, Some(fire)) if let Some(crown) = fire.crown => format!(
            "Flames of {} would start {} crown fire, which would run at {}.",
            LENGTH.spell(fire.flame, units),
            if crown.is_active { "an active" } else { "a passive" },
            RATE.spell(fire.head_rate(), units)
        ),
        (_, Some(fire)) => format!(
            "Fire would run at {}, with flames of {}.",
            RATE.spell(fire.rate, units),
            LENGTH.spell(fire.flame, units)
        ),
        _ => "It will not burn.".into(),
    };
    let trees = match canopy.cover().round() {
        0.0 => String::new(),
        cover => format!(" under {cover}% canopy"),
    };
    format!(
        "{house}{}{trees}, slope {}%, height {}. {fate}",
        cover.name(),
        (100.0 * slope).round(),
        LENGTH.spell(height.round(), units)
    )
}
