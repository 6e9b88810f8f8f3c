//! What a class's rounds came to, and what each pilot did in the latest.

use formats::room::{Contribution, Phase, Round, colour};
use leptos::prelude::*;
use routes::Route;
use sim::wildfire::WILDFIRE;
use sim::wildfire::settings::{UNITS, WildfireScope};
use sim::wildfire::units::LENGTH;
use ui::form::Form;
use ui::site;

use crate::session::Session;

pub fn verdict(round: &Round) -> String {
    let (saved, houses) = (round.score.saved, round.score.houses);
    let lost = houses.saturating_sub(round.saved_by_nobody);
    let own = houses.saturating_sub(saved);
    if own == lost {
        return format!(
            "The class saved {saved} of {houses} houses. Doing nothing would have saved as many."
        );
    }
    format!(
        "The class saved {saved} of {houses} houses, and lost {own}. Doing nothing would have lost {lost}."
    )
}

#[component]
pub fn Results(session: Session, form: Form<WildfireScope>) -> impl IntoView {
    let Session { rounds, crew, phase, .. } = session;
    let heads = |names: &[&'static str]| {
        names.iter().map(|&it| view! { <th scope="col">{it}</th> }).collect_view()
    };
    let cells = |texts: Vec<String>| {
        texts.into_iter().map(|it| view! { <td translate="no">{it}</td> }).collect_view()
    };
    let line = move |round: &Round, used| LENGTH.spell(round.score.metres(used), form.get(UNITS));
    let round = move |round: Round| {
        let Round { number, score, saved_by_nobody, .. } = round;
        let of_all = |saved: u32| format!("{saved} of {}", score.houses);
        let figures = vec![
            of_all(score.saved),
            of_all(saved_by_nobody),
            line(&round, score.used),
            score.used.drops.to_string(),
        ];
        let title = if round.replay.is_some() {
            "Open the replay"
        } else {
            "This round is too long for a replay’s link"
        };
        let href = round.replay.map(|query| site::link(Route::Model(WILDFIRE.name()), &query));
        view! { <tr><th scope="row"><a href=href target="_blank" title=title>{format!("Round {number}")}</a></th> {cells(figures)}</tr> }
    };
    let deeds = move || {
        let last = rounds.read().last()?.clone();
        let row = |&(id, Contribution { used, fires_lit }): &(u32, Contribution)| {
            let figures = vec![line(&last, used), used.drops.to_string(), fires_lit.to_string()];
            view! { <tr data-colour=colour(id)><th scope="row"><bdi>{crew.name(id)}</bdi></th> {cells(figures)}</tr> }
        };
        Some(last.contributions.iter().map(row).collect_view())
    };
    let is_over = move || phase.get() == Phase::Over;
    view! {
        <section class="challenge results" aria-label="Results" hidden=move || rounds.read().is_empty()>
            <h2 hidden=move || !is_over()>{move || rounds.read().last().map(verdict).unwrap_or_default()}</h2>
            <table class="rounds">
                <thead><tr><td></td> {heads(&["Saved", "By doing nothing", "Line", "Water"])}</tr></thead>
                <tbody>{move || rounds.get().into_iter().rev().map(round).collect_view()}</tbody>
            </table>
            <p class="help">"A round’s name opens its replay, to rewind and discuss."</p>
            <table class="deeds" hidden=move || !is_over()>
                <thead><tr>{heads(&["Pilot", "Line", "Water", "Fires lit"])}</tr></thead>
                <tbody>{move || deeds().into_iter().flatten().collect_view()}</tbody>
            </table>
        </section>
    }
}
