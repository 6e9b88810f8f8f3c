//! A forest's room.

use forest_islands::{Census, FirebreakNote, ForestFolds, ForestLooks, RoomGoal, use_wind_keys};
use formats::room::Command;
use leptos::prelude::*;
use sim::Brush;
use sim::forest::FOREST;
use sim::forest::settings::{ForestScope, GOAL, GROWTH, HUMIDITY, IGNITION, PALETTE, WIND};
use ui::controls::{Button, Controls, Fold, PalettePicker};
use ui::player::ClearSetUp;
use ui::playground::GridFold;

use crate::layout::Layout;
use crate::session::{Session, Ticket};
use crate::stored::recall_seat;

const LABEL: &str = "The shared forest, seen from above. The legend counts its cells.";

/// `children` are the invitation.
#[island]
pub fn ForestRoom(ticket: Ticket, children: Children) -> impl IntoView {
    let (session, form) = Session::join::<ForestScope>(&FOREST, ticket);
    let Session { player, is_host, phase, .. } = session;
    if is_host {
        use_wind_keys(form);
    }
    // A goal calls for the firebreak, but somebody who comes back keeps the tool that they had.
    let has_goal = Memo::new(move |_| form.get(GOAL) > 0);
    Effect::new(move |is_new: Option<bool>| {
        let is_new = is_new.unwrap_or_else(|| recall_seat(&session.code()).tool.is_none());
        if has_goal.get() && is_new {
            player.choose_brush(Some(Brush::Firebreak));
        }
        is_new
    });
    let step = move || {
        player.set_paused(true);
        // After the form's own change, which is sent by an effect.
        request_animation_frame(move || _ = session.send(Command::Step));
    };
    let is_waiting = Signal::derive(move || phase.get() == formats::room::Phase::Lobby);
    let buttons = view! {
        <Button label="Step" icon="step" disabled=is_waiting press=step />
        <Button label="Reset" icon="reset" press=move || _ = session.send(Command::Reset) />
        <Button label="New forest" icon="dice" press=move || form.reseed() />
    };
    let controls = view! {
        <div class="fields">
            <ClearSetUp form=player.form />
            <Controls form of=&[&WIND, &GROWTH, &IGNITION, &HUMIDITY] />
            <PalettePicker form of=&PALETTE />
        </div>
        <div class="more">
            <ForestFolds form />
            <GridFold player />
            <Fold title="Look"><ForestLooks form /></Fold>
        </div>
    };
    // It names a setting that only the host has.
    let is_chosen = Signal::derive(move || is_host && player.brush() == Some(Brush::Firebreak));
    let over = view! { <FirebreakNote form is_chosen /> };
    let results = view! { <RoomGoal player form /> };
    let below = view! { <Census player form /> };
    view! { <Layout session label=LABEL invitation=children over below results buttons controls /> }
}
