//! A result on its way to a friend, or to a teacher.

use leptos::prelude::*;
use sim::settings::common::EDITS;
use sim::wildfire::challenge::{self, Score};
use sim::wildfire::settings::{NAME, RIVAL, SOLUTION, UNITS, WildfireSettings};
use sim::wildfire::units::LENGTH;
use ui::controls::{Controls, CopyButton};
use ui::player::fits_a_link;
use ui::site;

use super::attempt::Attempt;

const TOO_LONG: &str = "This attempt is more than a link can hold. Try again with fewer strokes.";

/// The challenge as a newcomer should find it.
pub fn fresh(attempt: Attempt) -> WildfireSettings {
    let mut settings = attempt.form.settings_untracked();
    for name in [EDITS.name(), RIVAL.name(), NAME.name(), SOLUTION.name()] {
        settings.reset(name);
    }
    settings.set_paused(true);
    settings
}

/// The address, with the attempt as the setting called `name`.
fn address(attempt: Attempt, mut settings: WildfireSettings, name: &str) -> Option<String> {
    settings.set_text(name, &untrack(|| attempt.edits())?).ok()?;
    fits_a_link(&settings.clone().widen()).then(|| site::address_of(&settings))
}

/// It says how well the sender did, and nothing of where.
fn result_text(score: Score, settings: &WildfireSettings) -> String {
    let line = LENGTH.spell(score.metres(score.left), settings.get(UNITS));
    let Score { saved, houses, left, .. } = score;
    let title = challenge::title(settings);
    format!(
        "Kindling · {title}\n🏠 {saved}/{houses} saved · 🪓 {line} left · 💧 {} left\nCan you beat it?",
        left.drops
    )
}

#[component]
pub fn ShareResult(attempt: Attempt) -> impl IntoView {
    let source = move || {
        let settings = fresh(attempt);
        let text = attempt.score.get_untracked().map(|score| result_text(score, &settings));
        match text.zip(address(attempt, settings, RIVAL.name())) {
            Some((text, link)) => {
                (format!("{text}\n{link}"), "Its link opens this puzzle, with your result to beat.")
            }
            None => (String::new(), TOO_LONG),
        }
    };
    view! { <CopyButton label="Share result" look="primary" shares=true source /> }
}

#[component]
pub fn HandIn(attempt: Attempt) -> impl IntoView {
    let source = move || {
        let mut settings = fresh(attempt);
        settings.copy(NAME.name(), &attempt.form.settings_untracked());
        settings.set_paused(false);
        if settings.get(NAME).is_empty() {
            return (String::new(), "Type your name first.");
        }
        let link = address(attempt, settings, EDITS.name());
        link.map_or((String::new(), TOO_LONG), |link| {
            (link, "Paste this link where your teacher asked for it.")
        })
    };
    view! {
        <Controls form=attempt.form of=&[&NAME] />
        <CopyButton label="Hand in" look="primary" source />
    }
}
