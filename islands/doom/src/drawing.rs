//! The brushes whose strokes become the link's `shape`.

use doom_shapes::ShapeEditor;
use leptos::prelude::*;
use sim::doom::Doom;
use sim::doom::settings::{SHAPE, TEXT};
use sim::{Brush, Run};
use ui::controls::Button;
use ui::player::{BrushButton, Player};

#[component]
pub fn DrawingTools(player: Player, editor: ShapeEditor) -> impl IntoView {
    Effect::new(move || {
        let shape = editor.form.get(SHAPE);
        let drawn = |run: &Run| run.state::<Doom>()?.is_simplified_in(&shape);
        player
            .inspect(drawn)
            .flatten()
            .inspect(|&is_simplified| editor.is_simplified.set(is_simplified));
    });
    let clear = move || {
        editor.form.edit(TEXT.name(), &|settings| {
            settings.reset(TEXT.name());
            editor.reshape(settings, &|shape| (shape.drawing, shape.logo) = Default::default())
        });
    };
    view! {
        <BrushButton player brush=Brush::Fuel label="Draw" icon="pencil" />
        <BrushButton player brush=Brush::Erase label="Erase" icon="eraser" />
        <Button label="Clear" icon="bin" press=clear />
    }
}
