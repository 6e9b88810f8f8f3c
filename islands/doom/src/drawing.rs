//! The brushes whose strokes become the link's `shape`.

use leptos::prelude::*;
use sim::doom::Doom;
use sim::doom::settings::{DoomScope, SHAPE};
use sim::doom::shape::{Bitmap, Packed, Shape};
use sim::{Brush, Run};
use ui::controls::Button;
use ui::form::Form;
use ui::player::{BrushButton, Player};

/// The form's `shape`, for the parts of the page that change it.
#[derive(Clone, Copy)]
pub struct ShapeEditor {
    pub form: Form<DoomScope>,
    pub is_simplified: RwSignal<bool>,
}

impl ShapeEditor {
    pub fn new(form: Form<DoomScope>) -> Self {
        Self { form, is_simplified: RwSignal::new(false) }
    }

    pub fn packed(self) -> String {
        untrack(|| self.form.get(SHAPE))
    }

    pub fn edit(self, change: &dyn Fn(&mut Shape)) {
        let mut shape = Shape::unpack(&self.packed());
        change(&mut shape);
        let packed = shape.pack();
        if packed.text != self.packed() {
            self.store(packed);
        }
    }

    fn store(self, Packed { text, is_simplified }: Packed) {
        self.is_simplified.set(is_simplified);
        self.form.propose(SHAPE, text);
    }
}

#[component]
pub fn DrawingTools(
    player: Player,
    editor: ShapeEditor,
    #[prop(into)] on_clear: Callback<()>,
) -> impl IntoView {
    Effect::new(move || {
        let shape = editor.form.get(SHAPE);
        let drawn = |run: &Run| run.state::<Doom>()?.is_simplified_in(&shape);
        player
            .inspect(drawn)
            .flatten()
            .inspect(|&is_simplified| editor.is_simplified.set(is_simplified));
    });
    let clear = move || {
        on_clear.run(());
        editor.edit(&|shape| shape.drawing = Bitmap::default());
    };
    view! {
        <BrushButton player brush=Brush::Fuel label="Draw" icon="pencil" />
        <BrushButton player brush=Brush::Erase label="Erase" icon="eraser" />
        <Button label="Clear" icon="bin" press=clear />
    }
}
