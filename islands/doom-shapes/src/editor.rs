//! Changing a form's `shape`.

use leptos::prelude::*;
use sim::doom::settings::{DoomScope, SHAPE};
use sim::doom::shape::{Packed, Shape};
use sim::settings::{Problem, Values};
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
        self.form.edit(SHAPE.name(), &|settings| self.reshape(settings, change));
    }

    /// The same, in settings that are yet to be sent.
    pub fn reshape(self, values: &mut Values, change: &dyn Fn(&mut Shape)) -> Result<(), Problem> {
        let before = SHAPE.read(values);
        let mut shape = Shape::unpack(&before);
        change(&mut shape);
        let Packed { text, is_simplified } = shape.pack();
        if text == before {
            return Ok(());
        }
        self.is_simplified.set(is_simplified);
        SHAPE.try_write(values, &text)
    }
}
