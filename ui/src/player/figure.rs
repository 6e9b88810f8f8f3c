//! A small live run, for an explanation.

use leptos::prelude::*;
use stage::Options;

use super::handle::Player;
use super::screen::Screen;
use super::shape::ShapedFrame;
use super::toolbar::Transport;

/// `children` are its controls.
#[component]
pub fn Figure<V: IntoView + 'static>(player: Player, children: TypedChildren<V>) -> impl IntoView {
    let options = Options { grounded: true, ..Options::default() };
    view! {
        <div class="figure">
            <ShapedFrame player><Screen player options label="A small live run of the fire" /></ShapedFrame>
            <div class="toolbar"><Transport player /></div>
            <div class="fields">{children.into_inner()()}</div>
        </div>
    }
}
