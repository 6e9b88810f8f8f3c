//! The Doom fire as a component.

use leptos::prelude::*;
use sim::doom::DOOM;
use sim::doom::settings::{DoomScope, DoomSettings, LIT, PALETTE, TRANSPARENT};
use sim::settings::common::{HEIGHT, SPEED, WIDTH};
use stage::Options;
use ui::player::{Player, Screen};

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
    /// Whatever the props above leave unsaid. Without it, that is as the player opened.
    #[prop(optional, into)]
    settings: Option<Signal<DoomSettings>>,
    #[prop(optional)] player: Option<Player>,
    #[prop(optional)] options: Options,
) -> impl IntoView {
    let classic =
        || Player::new::<DoomScope>(&DOOM, &DoomSettings::default().to_seedless_query()).0;
    let player = player.unwrap_or_else(classic);
    Effect::new(move |opened: Option<DoomSettings>| {
        let opened = opened.unwrap_or_else(|| {
            DoomSettings::assume(player.form.settings_untracked().into_values())
        });
        let mut settings = settings.map_or_else(|| opened.clone(), |settings| settings.get());
        let outcomes = [
            width.get().map(|cells| settings.try_set(WIDTH, cells as usize)),
            height.get().map(|cells| settings.try_set(HEIGHT, cells as usize)),
            speed.get().map(|speed| settings.try_set(SPEED, Some(speed))),
            palette.get().map(|text| settings.set_text(PALETTE.name(), &text)),
            lit.get().map(|lit| settings.try_set(LIT, lit)),
            transparent.get().map(|clear| settings.try_set(TRANSPARENT, clear)),
        ];
        for problem in outcomes.into_iter().filter_map(|outcome| outcome?.err()) {
            leptos::logging::warn!("{problem}");
        }
        player.form.replace(settings.widen());
        opened
    });
    let options = Options { grounded: true, ..options };
    view! { <Screen player options label="Pixel flames rising from the bottom edge" /> }
}
