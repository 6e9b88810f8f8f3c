//! Doom fires small enough to step through.

use leptos::prelude::*;
use sim::doom::DOOM;
use sim::doom::settings::{DoomScope, FLAME, SWIRL, WIND};
use ui::controls::Controls;
use ui::player::{Figure, Player};

#[island]
pub fn RuleFigure() -> impl IntoView {
    let (player, form) =
        Player::new::<DoomScope>(&DOOM, "seed=1&width=64&height=36&flame=0.25&speed=10");
    view! { <Figure player><Controls form of=&[&FLAME, &WIND] /></Figure> }
}

#[island]
pub fn SwirlFigure() -> impl IntoView {
    let query = "seed=1&width=128&height=64&flame=0.5&wind=0&swirl=1&speed=15&palette=ember";
    let (player, form) = Player::new::<DoomScope>(&DOOM, query);
    view! { <Figure player><Controls form of=&[&SWIRL] /></Figure> }
}
