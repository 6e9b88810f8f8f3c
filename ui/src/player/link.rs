//! The buttons that hand a run's link to someone.

use leptos::prelude::*;
use routes::Route;
use sim::Brush;

use super::handle::Player;
use crate::browser;
use crate::controls::CopyButton;

/// The link, and what to say about it.
fn link(player: Player) -> (String, &'static str) {
    let keeps_drawing = player.model.brushes.contains(&Brush::Fuel);
    let remark = match player.status.read_untracked().edited {
        true if keeps_drawing => {
            "The link starts afresh, with the settings and the drawing as they are now."
        }
        true => "The link starts this run afresh, without your brush strokes and earlier settings.",
        false => "The link gives this same run, from the beginning.",
    };
    let query = untrack(|| player.form.query());
    (browser::absolute(&Route::Model(player.model.name()).link(&query)), remark)
}

#[component]
pub fn CopyLink(player: Player) -> impl IntoView {
    view! { <CopyButton label="Copy link" source=move || link(player) /> }
}

#[component]
pub fn ShareButton(
    player: Player,
    #[prop(optional, into)] fragment: Signal<Option<&'static str>>,
) -> impl IntoView {
    let source = move || match (link(player), fragment.get_untracked()) {
        ((link, remark), Some(fragment)) => (format!("{link}#{fragment}"), remark),
        (link, None) => link,
    };
    view! { <CopyButton label="Share" shares=true source /> }
}
