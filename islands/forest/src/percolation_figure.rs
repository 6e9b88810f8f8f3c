//! A forest lit along its left edge, which fire may or may not cross.

use leptos::prelude::*;
use sim::forest::FOREST;
use sim::forest::settings::{DENSITY, ForestScope};
use ui::controls::Controls;
use ui::form::Form;
use ui::player::{Figure, Player};

const QUERY: &str = "seed=3&width=128&height=72&neighbours=4&density=0.6&fires=left\
                     &growth=0&ignition=0&clouds=0&speed=30";

#[island]
pub fn PercolationFigure() -> impl IntoView {
    let form = Form::<ForestScope>::new(QUERY);
    view! { <Figure player=Player::new(&FOREST, form)><Controls form of=&[&DENSITY] /></Figure> }
}
