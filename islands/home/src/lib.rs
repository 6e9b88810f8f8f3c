//! The islands of the home page and of the 404 page.

mod redirect;
mod words;

use leptos::prelude::*;
use sim::doom::DOOM;
use sim::doom::settings::{DoomScope, LIT};
use sim::forest::FOREST;
use sim::forest::settings::ForestScope;
use sim::wildfire::WILDFIRE;
use sim::wildfire::settings::WildfireScope;
use stage::Options;
use ui::player::{PauseButton, Player, Screen};

pub use redirect::PageRedirect;
pub use words::{BurningWords, words_query};

pub const DYING_QUERY: &str = "width=200&height=120&flame=0.9&lit=0";

/// It dies down, and comes back to life under the pointer.
#[island]
pub fn DyingFire() -> impl IntoView {
    let (player, form) = Player::new::<DoomScope>(&DOOM, DYING_QUERY);
    view! {
        <Preview
            player
            label="Pixel flames rising from the bottom edge"
            on:pointerenter=move |_| form.set(LIT, true)
            on:pointerleave=move |_| form.set(LIT, false)
        />
    }
}

#[island]
pub fn ForestPreview() -> impl IntoView {
    let (player, _) = Player::new::<ForestScope>(&FOREST, "");
    view! { <Preview player label="A forest with fire spreading through it" /> }
}

#[island]
pub fn WildfirePreview() -> impl IntoView {
    let (player, _) = Player::new::<WildfireScope>(&WILDFIRE, "");
    view! { <Preview player label="A wildfire crossing hills" /> }
}

#[component]
fn Preview(
    player: Player,
    label: &'static str,
    /// Shows all of the grid, instead of cropping it to fill the frame.
    #[prop(optional)]
    is_whole: bool,
) -> impl IntoView {
    let options = Options { cover: !is_whole, grounded: true, ..Options::default() };
    view! {
        <div class="screen preview"><Screen player options label /> <PauseButton player look="bare" /></div>
    }
}
