//! The place that is being read: under the mouse, or else at the crosshair.

use std::time::Duration;

use leptos::prelude::*;
use sim::Run;
use sim::geometry::Point;
use ui::browser::pointer_in;
use ui::player::Player;
use web_sys::{Element, PointerEvent};

/// On a phone the reading covers part of the picture.
const TAP_STAYS: Duration = Duration::from_secs(8);

#[derive(Clone, Copy)]
pub struct Pointing {
    player: Player,
    /// In CSS pixels from the stage's corner, as the crosshair is.
    mouse: RwSignal<Option<Point>>,
}

impl Pointing {
    pub fn new(player: Player) -> Self {
        Self { player, mouse: RwSignal::new(None) }
    }

    /// A finger is gone once it lifts, so it leaves the crosshair to mark its place.
    pub fn follow(self, event: &PointerEvent) {
        let Ok(Some(stage)) = event_target::<Element>(event).closest("[data-stage]") else {
            return;
        };
        let at = pointer_in(&stage.get_bounding_client_rect(), event);
        if event.pointer_type() == "mouse" {
            self.mouse.set(Some(at).filter(|_| event.type_() != "pointerleave"));
        } else if event.type_() == "pointerup" {
            let aim = self.player.aim;
            aim.set(Some(at).filter(|_| untrack(|| self.player.brush()).is_none()));
            set_timeout(move || aim.update(|aim| _ = aim.take_if(|aim| *aim == at)), TAP_STAYS);
        }
    }

    pub fn cell(self) -> Option<(usize, usize)> {
        let at = self.mouse.get().or(self.player.aim.get())?;
        let (grid, size) = (self.player.status.read().grid, self.player.inspect(Run::size)?);
        let (x, y) = ((at.x - grid.left) / grid.width, (at.y - grid.top) / grid.height);
        (x >= 0.0 && y >= 0.0)
            .then_some(((x * size.width as f64) as usize, (y * size.height as f64) as usize))
    }
}
