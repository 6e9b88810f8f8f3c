//! The frame around a stage, which takes the shape of its grid.

use leptos::prelude::*;
use sim::geometry::Size;

use super::handle::Player;
use crate::browser::keys;

/// A frame is at most this many times as long as it is broad, to leave room for its buttons.
const LONGEST: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum FrameShape {
    /// The largest box of the grid's shape that the style sheet has room for.
    #[default]
    OfGrid,
    /// A showpiece is the other way round: the box takes all the room, and a grid is made to suit it.
    Free,
    /// That grid, and the box, which keeps its shape until the grid is changed.
    Fitted { grid: Size, frame: Size },
}

#[component]
pub(super) fn ShapedFrame<V: IntoView + 'static>(
    player: Player,
    children: TypedChildren<V>,
) -> impl IntoView {
    let size = Memo::new(move |_| match (player.shape.get(), player.form.settings().grid()) {
        (FrameShape::Fitted { grid, frame }, present) if grid == present => frame,
        (_, grid) => grid,
    });
    let view_box = move || {
        let Size { width, height } = size.get();
        format!("0 0 {} {}", width.min(LONGEST * height), height.min(LONGEST * width))
    };
    let class = move || match player.shape.get() {
        FrameShape::Free => "screen shaped free",
        _ => "screen shaped",
    };
    // The policy forbids a style attribute, so two empty pictures give the width and the height.
    view! {
        // A number that was typed must come before the stroke, and a browser leaves its box later or never.
        <div class=class on:pointerdown:capture=|_| keys::finish_typing()>
            <svg class="across" viewBox=view_box aria-hidden="true"></svg>
            <svg class="down" viewBox=view_box aria-hidden="true"></svg>
            {children.into_inner()()}
        </div>
    }
}
