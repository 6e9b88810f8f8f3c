//! The layout of a model's own page, which is the same for every model.

use leptos::prelude::*;
use sim::settings::common::{HEIGHT, SEED, START, WIDTH};

use crate::controls::{Controls, Fold};
use crate::player::Player;
use crate::share::{ShareSheet, Sharing};

/// The picture with its tools, and beside or under it a panel of controls.
#[component]
pub fn Playground(
    sharing: Sharing,
    show: impl IntoView + 'static,
    /// The controls that are always in sight.
    controls: impl IntoView + 'static,
    /// The model's own folds.
    folds: impl IntoView + 'static,
    /// Whether the grid and the seed are not the visitor's to choose.
    #[prop(optional, into)]
    is_fixed: Signal<bool>,
    /// The controls that change how the picture looks, and never a cell.
    looks: impl IntoView + 'static,
    /// What Share offers to change, before its pictures and embeds.
    adjustments: impl IntoView + 'static,
    /// The model's own downloads, which Share offers after its pictures.
    exports: impl IntoView + 'static,
    /// What ends the panel.
    last: impl IntoView + 'static,
) -> impl IntoView {
    let player = sharing.player;
    let class = format!("playground {}", player.model.name());
    view! {
        <div class=class>
            <div class="show">{show}</div>
            <ShareSheet sharing adjustments exports />
            <div class="panel">
                <div class="fields">{controls}</div>
                <div class="more">
                    <div class="more" hidden=is_fixed>
                        {folds}
                        <GridFold player />
                    </div>
                    <Fold title="Look">{looks}</Fold>
                    {last}
                </div>
            </div>
        </div>
    }
}

#[component]
pub fn GridFold(player: Player) -> impl IntoView {
    view! { <Fold title="Grid and seed"><Controls form=player.form of=&[&WIDTH, &HEIGHT, &SEED, &START] /></Fold> }
}
