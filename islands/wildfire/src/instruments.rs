//! What lies over the picture: the clock, the scale bar, the place pointed at, and the verdict.

use leptos::prelude::*;
use sim::Run;
use sim::settings::common::EDITS;
use sim::wildfire::settings::{CELL, CHALLENGE, FIRES, Fires, UNITS, Units, WildfireScope};
use sim::wildfire::{Plot, Spot, Wildfire};
use ui::browser::keys;
use ui::controls::Button;
use ui::form::Form;
use ui::player::Player;

use crate::live::watch;
use crate::summary::figures;
use crate::units::{LENGTH, RATE, clock};

const LONGEST_BAR: f64 = 110.0;

/// `pointed` is a cell.
#[component]
pub fn Instruments(
    player: Player,
    form: Form<WildfireScope>,
    pointed: Signal<Option<(usize, usize)>>,
) -> impl IntoView {
    let time = watch(player, move |fire| {
        let time = clock(fire.summary().minutes);
        let Some(left) = fire.supplies() else { return time };
        let line = LENGTH.spell(left.line as f32 * fire.land().plan.cell, form.get(UNITS));
        format!("{time} · line {line} · drops {}", left.drops)
    });
    let place = watch(player, move |fire| {
        let (x, y) = pointed.get()?;
        Some(describe(fire.spot(x, y)?, form.get(UNITS)))
    });
    // The longest round length that fits, and its pixels.
    let bar = Memo::new(move |_| {
        let settings = form.settings();
        let across =
            LENGTH.convert(settings.grid().width as f64 * settings.get(CELL), settings.get(UNITS));
        let pixels = player.status.read().grid.width / across;
        let lengths = sim::round::numbers().rev();
        let mut bars = lengths.map(|length| (length, (f64::from(length) * pixels).round()));
        bars.find(|(_, bar)| (1.0..=LONGEST_BAR).contains(bar))
    });
    view! {
        <div class="instruments">
            <p class="clock" translate="no" hidden=move || time.read().is_none()>{move || time.get().unwrap_or_default()}</p>
            <p class="place" role="status" translate="no" hidden=move || place.get().flatten().is_none()>{move || place.get().flatten().unwrap_or_default()}</p>
            <p class="scale" translate="no" hidden=move || bar.get().is_none()>
                <svg aria-hidden="true" height="6" width=move || bar.get().unwrap_or_default().1.to_string()></svg>
                <span>{move || format!("{} {}", bar.get().unwrap_or_default().0, LENGTH.name(form.get(UNITS)))}</span>
            </p>
        </div>
    }
}

fn describe(
    Spot { cover, plot, has_house, height, slope, fire, .. }: Spot,
    units: Units,
) -> String {
    let house = if has_house { "A house. " } else { "" };
    let fate = match (plot, fire) {
        (Plot::Burned { at, .. }, _) => format!("Burned at {}.", clock(at.into())),
        (Plot::Line, _) => "Cleared for a firebreak.".into(),
        (_, Some(fire)) => format!(
            "Fire would run at {}, with flames of {}.",
            RATE.spell(fire.rate, units),
            LENGTH.spell(fire.flame, units)
        ),
        _ => "It will not burn.".into(),
    };
    format!(
        "{house}{}, slope {}%, height {}. {fate}",
        cover.name(),
        (100.0 * slope).round(),
        LENGTH.spell(height.round(), units)
    )
}

/// What a fire came to, once it is out.
#[component]
pub fn Verdict(player: Player, form: Form<WildfireScope>) -> impl IntoView {
    let text = watch(player, move |fire: &Wildfire| {
        let summary = fire.summary();
        let Some(challenge) = form.get(CHALLENGE).challenge() else {
            if fire.is_out() && summary.hectares == 0.0 && form.get(FIRES) != Fires::Count(0) {
                return Some(
                    "The fire did not catch, since its fuel is too damp or there is none.".into(),
                );
            }
            let [area, houses, time, flame] = figures(summary, form.get(UNITS));
            return (fire.is_out() && summary.hectares > 0.0).then(|| format!(
                "The fire is out after {time}. It burned {area} and {houses} houses, with flames of up to {flame}."
            ));
        };
        let verdict = match summary.houses_lost {
            0 => "You saved every house.".into(),
            lost => format!("You lost {lost} of {} houses.", summary.houses),
        };
        let is_rained_on = summary.minutes.ceil() >= challenge.rain.into();
        let end = if is_rained_on { "The rain has put the fire out." } else { "The fire is out." };
        fire.is_out().then(|| {
            format!("{verdict} {end} {} “Copy replay” shows what you did.", challenge.lesson)
        })
    });
    let text = Memo::new(move |_| text.get().flatten().unwrap_or_default());
    let has_ended_challenge = move || !text.read().is_empty() && form.settings().is_challenge();
    let try_again = move || {
        player.set_paused(true);
        player.act(Run::reset);
        // Reset keeps the set-up, which would have spent the supplies again.
        form.unset(EDITS);
        keys::pass_focus("button[name=paused]");
    };
    view! {
        <div class="aside" role="status">
            <p hidden=move || text.read().is_empty()>{text}</p>
            <div hidden=move || !has_ended_challenge()><Button label="Try again" icon="reset" look="primary" press=try_again /></div>
        </div>
    }
}
