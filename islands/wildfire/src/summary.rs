//! The card that says what a fire has come to.

use leptos::prelude::*;
use sim::wildfire::settings::{UNITS, WildfireScope};
use sim::wildfire::units::AREA;
use sim::wildfire::{Summary, Wildfire};
use ui::controls::{Button, Complaint};
use ui::form::Form;
use ui::player::Player;

use crate::keeping::Keeping;
use crate::places::Places;
use crate::watch::watch;

#[component]
pub fn SummaryCard(
    player: Player,
    form: Form<WildfireScope>,
    kept: Keeping,
    places: Places,
) -> impl IntoView {
    let summary = watch(player, |fire: &Wildfire| Some(fire.summary()));
    let figures = Memo::new(move |_| summary.get().map(|summary| summary.figures(form.get(UNITS))));
    let entry = move |nth: usize| {
        let figure =
            move || figures.read().as_ref().map_or("–".into(), |figures| figures[nth].clone());
        view! { <div><dt>{Summary::HEADINGS[nth]}</dt> <dd translate="no">{figure}</dd></div> }
    };
    let is_unfinished = Memo::new(move |_| player.status.read().is_warming_up);
    let count = move || match kept.count.get() {
        1 => "See the kept run".into(),
        count => format!("Compare the {count} kept runs"),
    };
    let crowned = watch(player, move |fire| {
        let area =
            AREA.spell(Some(fire.crowned_hectares()).filter(|&it| it > 0.0)?, form.get(UNITS));
        Some(format!("{area} burned as crown fire. Only flames on the ground are measured."))
    });
    let sentences =
        move || places.sentences.get().unwrap_or_default() + &crowned.get().unwrap_or_default();
    view! {
        <section class="summary" aria-label="This fire">
            <dl>{[0, 1, 2, 3].map(entry)}</dl>
            <p class="places" translate="no" hidden=move || sentences().is_empty()>{sentences}</p>
            <Button label="Keep this run" icon="plus" disabled=is_unfinished press=move || kept.add() />
            <p class="help" role="status">
                <span hidden=move || kept.count.get() != 0>"Keep two runs to compare them."</span>
                <a href="#kept" hidden=move || kept.count.get() == 0>{count}</a>
            </p>
        </section>
        <Complaint of=kept.complaint />
    }
}
