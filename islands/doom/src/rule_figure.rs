//! A Doom fire small enough to step through.

use leptos::prelude::*;
use sim::doom::DOOM;
use sim::doom::settings::{DoomScope, FLAME, WIND};
use ui::controls::Controls;
use ui::player::{Figure, Player};

#[island]
pub fn RuleFigure() -> impl IntoView {
    let (player, form) =
        Player::new::<DoomScope>(&DOOM, "seed=1&width=64&height=36&flame=0.25&speed=10");
    view! { <Figure player><Controls form of=&[&FLAME, &WIND] /></Figure> }
}
