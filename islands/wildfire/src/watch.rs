//! Readings of the fire on the stage.

use leptos::prelude::*;
use sim::wildfire::Wildfire;
use ui::player::Player;

/// A reading that follows the picture. There is none until the stage is live, or while a land is being made.
pub fn watch<T: PartialEq + Send + Sync + 'static>(
    player: Player,
    read: impl Fn(&Wildfire) -> Option<T> + Send + Sync + 'static,
) -> Memo<Option<T>> {
    Memo::new(move |_| {
        player.read_run(|run| run.state().filter(|_| run.is_prepared()).and_then(&read))?
    })
}
