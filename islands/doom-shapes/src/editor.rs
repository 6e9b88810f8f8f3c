//! Changing a form's `shape`.

use leptos::prelude::*;
use sim::doom::settings::{DoomScope, SHAPE};
use sim::doom::shape::{Packed, Shape};
use ui::form::Form;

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
