//! The frame around a stage, which takes the shape of its grid.

use leptos::html::Div;
use leptos::prelude::*;
use sim::geometry::Size;

use super::handle::Player;

/// A frame is at most this many times as long as it is broad, to leave room for its buttons.
const LONGEST: usize = 4;

/// The largest box of the grid's shape that the style sheet has room for. An opening is the other
/// way round: the box takes all the room, and the grid is made to suit it.
#[component]
pub(super) fn ShapedFrame<V: IntoView + 'static>(
    player: Player,
    children: TypedChildren<V>,
) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    let grid = Memo::new(move |_| player.form.settings().grid());
    // The opening's grid, and the box that it was made for.
    let opened = RwSignal::new(None);
    Effect::new(move || {
        let is_opening = player.awaits_opening.get() && opened.get_untracked().is_none();
        if is_opening
            && player.status.read().grid.width > 0.0
            && let Some(frame) = element.get()
        {
            let size = Size::new(frame.client_width() as usize, frame.client_height() as usize);
            opened.set(Some((grid.get_untracked(), size)));
        }
    });
    let view_box = move || {
        let grid = grid.get();
        let Size { width, height } =
            opened.get().filter(|(made, _)| *made == grid).map_or(grid, |(_, size)| size);
        format!("0 0 {} {}", width.min(LONGEST * height), height.min(LONGEST * width))
    };
    let class = move || match player.awaits_opening.get() && opened.get().is_none() {
        true => "screen shaped opening",
        false => "screen shaped",
    };
    // The policy forbids a style attribute, so two empty pictures give the width and the height.
    view! {
        <div class=class node_ref=element>
            <svg class="across" viewBox=view_box aria-hidden="true"></svg>
            <svg class="down" viewBox=view_box aria-hidden="true"></svg>
            {children.into_inner()()}
        </div>
    }
}
