//! The Doom fire as a component.

use leptos::prelude::*;
use sim::doom::DOOM;
use sim::doom::settings::{LIT, PALETTE, SCHEMA, TRANSPARENT};
use sim::settings::common::{HEIGHT, SPEED, WIDTH};
use sim::settings::{Decimal, Settings};
use stage::Options;

use crate::controls::Form;
use crate::player::{PauseButton, Player, Screen};

/// A Doom fire that fills its positioned parent. Every prop is optional and reactive, and a value
/// that the setting does not accept is ignored with a warning.
#[component]
pub fn DoomFire(
    #[prop(optional, into)] width: MaybeProp<u32>,
    #[prop(optional, into)] height: MaybeProp<u32>,
    /// Steps a second.
    #[prop(optional, into)]
    speed: MaybeProp<f64>,
    /// A name, or hex colours joined by `-`.
    #[prop(optional, into)]
    palette: MaybeProp<String>,
    #[prop(optional, into)] lit: MaybeProp<bool>,
    #[prop(optional, into)] transparent: MaybeProp<bool>,
    /// Whatever the props above leave unsaid.
    #[prop(optional, into)]
    settings: Option<Signal<Settings>>,
    #[prop(optional)] player: Player,
    #[prop(optional)] options: Options,
) -> impl IntoView {
    let settings = Signal::derive(move || {
        let mut settings =
            settings.map_or_else(|| Settings::new(&SCHEMA), |settings| settings.get());
        for (setting, text) in [
            (&WIDTH, width.get().map(|cells| cells.to_string())),
            (&HEIGHT, height.get().map(|cells| cells.to_string())),
            (&SPEED, speed.get().map(|speed| Decimal(speed).to_string())),
            (&PALETTE, palette.get()),
            (&LIT, lit.get().map(|lit| lit.to_string())),
            (&TRANSPARENT, transparent.get().map(|clear| clear.to_string())),
        ] {
            if let Some(Err(problem)) = text.map(|text| settings.set(setting, &text)) {
                leptos::logging::warn!("{problem}");
            }
        }
        settings
    });
    let options = Options { grounded: true, ..options };
    view! { <Screen automaton=&DOOM settings player options label="Pixel flames rising from the bottom edge" /> }
}

/// A fire to look at. One that is not `lit` dies down, and comes back to life under the pointer.
#[island]
pub fn DoomPreview(width: u32, height: u32, lit: bool) -> impl IntoView {
    let settings = Form::provide(&SCHEMA, "flame=0.9").settings;
    let (player, touched) = (Player::default(), RwSignal::new(false));
    let lit = Signal::derive(move || lit || touched.get());
    let options = Options { cover: true, ..Options::default() };
    view! {
        <div class="screen preview" on:pointerenter=move |_| touched.set(true) on:pointerleave=move |_| touched.set(false)>
            <DoomFire width height lit settings player options />
            <PauseButton player settings look="bare" />
        </div>
    }
}
