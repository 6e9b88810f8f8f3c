//! What the page says before a challenge, and when a fire is out.

use leptos::prelude::*;
use sim::Command;
use sim::settings::common::EDITS;
use sim::wildfire::Wildfire;
use sim::wildfire::settings::{CHALLENGE, FIRES, Fires, UNITS, WildfireScope};
use ui::browser::keys;
use ui::controls::Button;
use ui::form::Form;
use ui::player::Player;

use crate::live::watch;
use crate::summary::figures;

/// A challenge's task, and afterwards its lesson, which over the picture would hide what it explains.
#[component]
pub fn Briefing(player: Player, form: Form<WildfireScope>) -> impl IntoView {
    let name = Memo::new(move |_| form.get(CHALLENGE));
    let challenge = move || name.get().challenge();
    let is_out = watch(player, Wildfire::is_out);
    let text = move || match challenge() {
        None => String::new(),
        Some(it) if is_out.get() == Some(true) => {
            format!("{} “Copy replay” shows what you did.", it.lesson)
        }
        Some(it) => format!("{} Choose a tool, and press Play.", it.briefing),
    };
    // The presets are below the briefing and the tools, which a challenge begins with.
    Effect::watch(
        challenge,
        |challenge, _, _| challenge.map(|_| window().scroll_to_with_x_and_y(0.0, 0.0)),
        false,
    );
    view! {
        <p class="briefing" role="status" hidden=move || challenge().is_none()>
            <b>{move || challenge().map_or("Challenge", |it| it.title)}</b> " " {text}
        </p>
    }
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
        fire.is_out().then(|| format!("{verdict} {end}"))
    });
    let text = Memo::new(move |_| text.get().flatten().unwrap_or_default());
    let has_ended_challenge = move || !text.read().is_empty() && form.settings().is_challenge();
    let try_again = move || {
        player.set_paused(true);
        // Reset would keep the set-up, and so spend the supplies again.
        form.unset(EDITS);
        player.send(Command::Reset);
        keys::pass_focus("button[name=paused]");
    };
    view! {
        <div class="aside" role="status">
            <p hidden=move || text.read().is_empty()>{text}</p>
            <div hidden=move || !has_ended_challenge()><Button label="Try again" icon="reset" look="primary" press=try_again /></div>
        </div>
    }
}
