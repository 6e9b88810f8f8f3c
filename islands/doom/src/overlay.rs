//! What Share offers for a fire that is to lie over a stream, a video or a game.

use leptos::prelude::*;
use sim::doom::settings::{DoomScope, FILL, FLAME, TRANSPARENT, suit_stream};
use sim::geometry::Size;
use sim::settings::common::{HEIGHT, SCALE, WIDTH};
use sim::settings::{Problem, Values};
use ui::controls::Button;
use ui::form::Form;

/// A cell is five pixels of a full HD stream.
const STREAM: Size = Size::new(384, 216);
/// Flames of this height leave most of a stream in sight.
const LOW_FLAME: f64 = 0.5;

fn fit_stream(values: &mut Values) -> Result<(), Problem> {
    [FILL.name(), SCALE.name()].into_iter().for_each(|name| values.reset(name));
    WIDTH.try_write(values, &STREAM.width)?;
    HEIGHT.try_write(values, &STREAM.height)?;
    FLAME.try_write(values, &FLAME.read(values).min(LOW_FLAME))
}

#[component]
pub fn OverlayButtons(form: Form<DoomScope>) -> impl IntoView {
    let is_clear = Signal::derive(move || form.get(TRANSPARENT));
    let toggle = move || match is_clear.get_untracked() {
        true => form.set(TRANSPARENT, false),
        false => form.edit(TRANSPARENT.name(), &|values| {
            suit_stream(values);
            Ok(())
        }),
    };
    let fits =
        Signal::derive(move || form.settings().grid() == STREAM && form.get(FLAME) <= LOW_FLAME);
    view! {
        <div class="toolbar even">
            <Button label="No background" icon="eraser" pressed=is_clear press=toggle />
            <Button label="Fit a stream" icon="expand" disabled=fits press=move || form.edit(WIDTH.name(), &fit_stream) />
        </div>
    }
}
