//! A small live run, for the home page and the explanations.

use leptos::either::Either;
use leptos::prelude::*;
use sim::Automaton;
use sim::settings::split_link;
use stage::Options;

use super::{PauseButton, Player, Screen, Transport};
use crate::controls::{Controls, Form};

/// Shows the run of `link`, with the controls of the settings named in `controls`.
#[island]
pub fn Figure(link: String, #[prop(optional, into)] controls: Option<String>) -> impl IntoView {
    let (path, query) = split_link(&link);
    let automaton = Automaton::at(&path).expect("the link is to a simulation");
    let settings = Form::provide(automaton.schema, query).settings;
    let player = Player::default();
    let options = Options { cover: true, grounded: true, ..Options::default() };
    let screen =
        view! { <Screen automaton settings player options label="A small live run of the fire" /> };
    match controls {
        None => Either::Left(view! {
            <div class="screen preview">{screen} <PauseButton player settings look="bare" /></div>
        }),
        Some(of) => Either::Right(view! {
            <div class="figure">
                <div class="screen">{screen}</div>
                <div class="toolbar"><Transport player settings /></div>
                <div class="fields"><Controls of /></div>
            </div>
        }),
    }
}
