//! The element that a stage draws in.

use leptos::prelude::*;
use stage::Options;

use super::handle::Player;

/// The HTML that a screen holds until its first picture. A page provides it as context, on the
/// server alone, and hydration leaves it as it is.
#[derive(Clone)]
pub struct Poster(pub String);

/// Shows the player's run, until the component is removed.
#[component]
pub fn Screen(
    player: Player,
    options: Options,
    /// What the picture shows, for those who cannot see it.
    label: &'static str,
) -> impl IntoView {
    player.options.set_value(options);
    Effect::new(move || {
        let brush = player.brush.get();
        player.command(|stage| stage.choose_brush(brush));
    });
    on_cleanup(move || _ = player.stage.try_set_value(None));
    let poster = use_context().map(|Poster(html)| html).unwrap_or_default();
    view! {
        <div class="stage" data-stage role="img" aria-label=label tabindex=options.touchable.then_some("0") inner_html=poster node_ref=player.element></div>
    }
}
