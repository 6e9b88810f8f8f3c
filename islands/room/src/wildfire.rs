//! A wildfire's room, where a class plays rounds of one challenge.

use formats::room::{Command, Phase};
use leptos::prelude::*;
use sim::wildfire::WILDFIRE;
use sim::wildfire::challenge::{self, ChallengeName};
use sim::wildfire::settings::{BRIEF, CHALLENGE, DROPS, LINE, RAIN, UNITS, VIEW, WildfireScope};
use sim::wildfire::units::clock;
use ui::controls::{Button, Controls};

use crate::instruments::Instruments;
use crate::layout::Layout;
use crate::results::Results;
use crate::session::{Session, Ticket};

const LABEL: &str =
    "A landscape seen from above, with the wildfire that everyone here is fighting.";
const SHARING: &str = "The crew shares the firebreak and the water equally.";

/// `children` are the invitation.
#[island]
pub fn WildfireRoom(ticket: Ticket, children: Children) -> impl IntoView {
    let (session, form) = Session::join::<WildfireScope>(&WILDFIRE, ticket);
    let name = Memo::new(move |_| form.get(CHALLENGE));
    let is_playing = move || session.phase.get() == Phase::Playing;
    let another = move || {
        form.edit(CHALLENGE.name(), &|values| {
            CHALLENGE.try_write(values, &ChallengeName::Daily)?;
            values.set_seed(stage::fresh_seed() % challenge::PUZZLES);
            Ok(())
        });
    };
    let buttons = view! {
        <Button label="Same fire again" icon="reset" disabled=Signal::derive(move || session.phase.get() == Phase::Lobby) press=move || _ = session.send(Command::Reset) />
        <div class="either" data-once hidden=move || name.get() == ChallengeName::Own>
            <Button label="Another puzzle" icon="dice" disabled=Signal::derive(is_playing) press=another />
        </div>
    };
    // A change to these would begin the fire again, so they wait until the round is over.
    let controls = view! {
        <div class="fields" hidden=move || name.get() != ChallengeName::Own || is_playing()>
            <Controls form of=&[&BRIEF, &LINE, &DROPS, &RAIN] />
        </div>
        <div class="fields"><Controls form of=&[&VIEW, &UNITS] /></div>
    };
    let over = view! { <Instruments session form /> };
    let goal = Memo::new(move |_| {
        let is_known = session.has_picture.get() || session.ticket.read_value().opening.is_some();
        let settings = (is_known && session.phase.get() != Phase::Over).then(|| form.settings())?;
        let (briefing, rain) = (challenge::briefing(&settings), clock(challenge::rain(&settings)));
        Some(format!("{briefing} Rain comes at {rain}. {SHARING}"))
    });
    let results = view! {
        <p class="goal" dir="auto" hidden=move || goal.read().is_none()>{move || goal.get().unwrap_or_default()}</p>
        <Results session form />
    };
    view! { <Layout session label=LABEL invitation=children over below=() results buttons controls /> }
}
