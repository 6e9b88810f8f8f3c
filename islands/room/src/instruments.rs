//! What a wildfire's room shows over its picture.

use formats::room::Phase;
use leptos::prelude::*;
use sim::wildfire::Wildfire;
use sim::wildfire::challenge::{self, Supplies};
use sim::wildfire::legend::caution;
use sim::wildfire::settings::{UNITS, WildfireScope};
use sim::wildfire::units::{LENGTH, WIND, clock};
use ui::form::Form;
use ui::player::Labels;

use crate::results::verdict;
use crate::session::Session;

pub fn read_fire<T>(session: Session, read: impl FnOnce(&Wildfire) -> Option<T>) -> Option<T> {
    session.player.read_run(|run| run.state().filter(|_| run.is_prepared()).and_then(read))?
}

/// What this viewer may still spend. Until a round has begun, that is all that the crew has.
pub fn own_supplies(session: Session) -> Option<Supplies> {
    let (left, share) = read_fire(session, |fire| fire.supplies().zip(fire.share()))?;
    let contribution =
        session.crew.own_pilot().and_then(|pilot| pilot.contribution).filter(|_| !session.is_host);
    Some(contribution.map_or(left, |contribution| Supplies {
        line: share.line.saturating_sub(contribution.used.line).min(left.line),
        drops: share.drops.saturating_sub(contribution.used.drops).min(left.drops),
    }))
}

#[derive(PartialEq)]
struct Readings {
    time: String,
    wind: String,
    /// The transform that turns the wind's arrow.
    rotation: String,
    line: String,
    water: String,
    houses: String,
}

type Reading = fn(&Readings) -> &String;

#[component]
pub fn Instruments(session: Session, form: Form<WildfireScope>) -> impl IntoView {
    let readings = Memo::new(move |_| {
        let (own, units) = (own_supplies(session)?, form.get(UNITS));
        read_fire(session, |fire| {
            let (standing, weather) = (fire.score_so_far()?, fire.weather());
            Some(Readings {
                time: clock(fire.summary().minutes),
                wind: WIND.spell(weather.wind_speed, units),
                rotation: format!("rotate({})", weather.wind_to),
                line: LENGTH.spell(standing.metres(own), units),
                water: own.drops.to_string(),
                houses: standing.saved.to_string(),
            })
        })
    });
    let reading = move |read: Reading| {
        move || readings.read().as_ref().map(read).cloned().unwrap_or_default()
    };
    let gauge = move |name: &'static str, icon: &'static str, is_share: bool, read: Reading| {
        // A guest has no share until the crew has been counted.
        let is_unknown =
            move || is_share && !session.is_host && session.phase.get() == Phase::Lobby;
        view! { <p class="gauge" hidden=is_unknown title=name data-icon=icon><span class="unseen">{name} " "</span> <b translate="no">{reading(read)}</b></p> }
    };
    let gauges = [
        gauge("Your firebreak left", "axe", true, |it| &it.line),
        gauge("Your water left", "drop", true, |it| &it.water),
        gauge("Houses standing", "house", false, |it| &it.houses),
    ];
    let rotation = move || readings.read().as_ref().map(|it| it.rotation.clone());
    let bulletin = Memo::new(move |_| match session.phase.get() {
        _ if readings.read().is_none() => None,
        Phase::Lobby => Some(challenge::briefing(&form.settings())),
        Phase::Playing => None,
        Phase::Over => session.rounds.read().last().map(verdict),
    });
    let labels = Memo::new(move |_| {
        read_fire(session, |fire| {
            Some(fire.land().places.iter().map(|it| (it.at, it.name.clone())).collect())
        })
    });
    let caution = Memo::new(move |_| read_fire(session, |fire| caution(fire, &form.settings())));
    view! {
        <Labels player=session.player of=labels />
        <p class="caution" hidden=move || caution.read().is_none()>{move || caution.get().unwrap_or_default()}</p>
        <div class="readings" hidden=move || readings.read().is_none()>
            <p class="clock" translate="no">{reading(|it| &it.time)}</p>
            {gauges}
        </div>
        <div role="status"><p class="bulletin briefing" dir="auto" hidden=move || bulletin.read().is_none()>{move || bulletin.get().unwrap_or_default()}</p></div>
        <div class="dial" hidden=move || readings.read().is_none()>
            <svg viewBox="-20 -20 40 40" aria-hidden="true"><path d="M0-15 9-3H3V14H-3V-3H-9Z" transform=rotation /></svg>
            <p translate="no">{reading(|it| &it.wind)}</p>
        </div>
    }
}
