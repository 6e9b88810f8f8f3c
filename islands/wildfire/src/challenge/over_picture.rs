//! What a challenge puts on the picture: its supplies, and one message at a time.

use leptos::prelude::*;
use sim::wildfire::Wildfire;
use sim::wildfire::challenge::{self, Score};
use sim::wildfire::settings::{NAME, UNITS};
use sim::wildfire::units::LENGTH;
use ui::controls::Button;

use super::attempt::{Attempt, Whose};
use crate::watch::watch;

/// A message stays for this many of the fire's minutes, which are seconds at the usual speed.
const NEWS_MINUTES: f32 = 5.0;

/// It gives what is left, what there was, and the former in words.
type Reading = fn(Score, Attempt) -> (u32, u32, String);

#[component]
pub fn Gauges(attempt: Attempt) -> impl IntoView {
    let gauge = move |(name, icon, read): (&'static str, &'static str, Reading)| {
        let reading =
            move || attempt.standing.get().map(|it| read(it, attempt)).unwrap_or_default();
        let share =
            move || (100 * u64::from(reading().0)).div_ceil(reading().1.max(1).into()).to_string();
        view! {
            <p class="gauge" title=name data-icon=icon class:empty=move || reading().0 == 0>
                <span class="unseen">{name} " "</span>
                <b translate="no">{move || reading().2}</b>
                <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true"><rect height="1" width=share /></svg>
            </p>
        }
    };
    let line: Reading = |it, attempt| {
        let metres = LENGTH.spell(it.metres(it.left), attempt.form.get(UNITS));
        (it.left.line, it.left.line + it.used.line, metres)
    };
    let water: Reading =
        |it, _| (it.left.drops, it.left.drops + it.used.drops, it.left.drops.to_string());
    let houses: Reading = |it, _| (it.saved, it.houses, it.saved.to_string());
    let gauges = [
        ("Firebreak left", "axe", line),
        ("Water left", "drop", water),
        ("Houses standing", "house", houses),
    ];
    view! { <div class="supplies" hidden=move || attempt.standing.read().is_none()>{gauges.map(gauge)}</div> }
}

pub fn verdict(score: Score, whose: Whose) -> String {
    let who = match whose {
        Whose::Visitors => "You",
        Whose::Replay => "This replay",
        Whose::Solution => "This solution",
    };
    match score {
        Score { houses: 0, .. } => "The fire is out.".into(),
        _ if score.is_win() => format!("{who} saved every house."),
        Score { saved, houses, .. } => format!("{who} saved {saved} of {houses} houses."),
    }
}

/// The latest thing to go wrong, while it is news.
fn alarm(fire: &Wildfire) -> Option<String> {
    let is_news = |minute: f32| fire.minutes() < minute + NEWS_MINUTES;
    let refusal = fire.refusal().filter(|&(_, minute)| is_news(minute));
    match (refusal, fire.lost_houses().filter(|&(_, minute)| is_news(minute)).count()) {
        (Some((refusal, _)), _) => Some(refusal.to_string()),
        (_, 0) => None,
        (_, 1) => Some("A house has caught fire!".into()),
        (_, count) => Some(format!("{count} houses have caught fire!")),
    }
}

#[component]
pub fn Bulletin(attempt: Attempt) -> impl IntoView {
    let Attempt { player, form, score, whose, .. } = attempt;
    let alarm = watch(player, alarm);
    // The briefing makes way at the first stroke, or when it has had time to be read.
    let is_fresh = Memo::new(move |_| {
        let is_fresh =
            |run: &sim::Run| run.edits().is_empty() && run.time().step < run.time().first_step + 30;
        player.read_run(is_fresh) != Some(false)
    });
    let message = Memo::new(move |_| match (score.get(), alarm.get(), whose.get()) {
        _ if attempt.standing.read().is_none() => None,
        (Some(score), _, whose) => Some(("bulletin", verdict(score, whose))),
        (.., Whose::Solution) => {
            is_fresh.get().then(|| ("bulletin", "One way to save every house.".into()))
        }
        (_, Some(alarm), _) => Some(("bulletin alarm", alarm)),
        (.., Whose::Replay) if !form.get(NAME).is_empty() => {
            Some(("bulletin", format!("Replay of {}", form.get(NAME))))
        }
        (.., Whose::Replay) => Some(("bulletin", "Replay".into())),
        _ => is_fresh.get().then(|| ("bulletin briefing", challenge::briefing(&form.settings()))),
    });
    view! {
        <div role="status">
            <p dir="auto" class=move || message.get().unwrap_or_default().0 hidden=move || message.read().is_none()>
                {move || message.get().unwrap_or_default().1}
            </p>
        </div>
        // Full screen hides the card that has the rest.
        <div class="when-filled" hidden=move || score.read().is_none()>
            <Button label="See the result" icon="house" look="primary" press=ui::browser::full_screen::leave />
        </div>
    }
}
