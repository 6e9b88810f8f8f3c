//! Controls, each drawn from its setting's declaration and bound to the island's [`Form`].

mod button;
mod cells;
mod choice;
mod copy;
mod field;
mod files;
mod fold;
mod number;
mod palette;
mod palette_editor;
mod select;
mod swatch;
mod task;
mod text;

use leptos::either::EitherOf4;
use leptos::prelude::*;
use sim::settings::{KeyOf, Kind, Setting};

pub use button::Button;
pub use cells::{CellMark, CellSheet, Pen, draw_on};
pub use choice::DialectSwitch;
pub use copy::CopyButton;
pub use field::Complaint;
use field::Field;
pub use files::{FileButton, file_of, on_drop_or_paste};
pub use fold::{Fold, reveal};
pub use select::{CodedOptions, Select};
pub use swatch::{ColourKey, swatch};
pub use task::{Progress, Task, TaskStatus};

use crate::form::Form;

/// The controls of these settings, in this order.
#[component]
pub fn Controls<S: 'static>(form: Form<S>, of: &'static [&'static dyn KeyOf<S>]) -> impl IntoView {
    controls(form.assume(), of.iter().map(|key| key.name()).collect())
}

/// This is apart from [`Controls`], so that a page with no palette downloads no editor.
#[component]
pub fn PalettePicker<S: 'static>(form: Form<S>, of: &'static dyn KeyOf<S>) -> impl IntoView {
    let field = Field::new(form.assume(), of.name());
    let Kind::Palette { named, fewest, most } = &field.setting.kind else { return None };
    Some(palette::picker(field, named, *fewest..=*most))
}

/// The control of a number, in the unit of its `twin`, of which `conversion` make one of the link's.
/// With no `conversion`, the twin is the setting itself.
#[component]
pub fn ConvertedNumber<S: 'static>(
    form: Form<S>,
    twin: &'static Setting,
    conversion: Option<f64>,
) -> impl IntoView {
    let Kind::Number(range) = &twin.kind else { return None };
    let field = match conversion {
        Some(conversion) => Field::converted(form.assume(), twin, conversion),
        None => Field::new(form.assume(), twin.name),
    };
    Some(number::number(field, range))
}

/// Without the scope, this is compiled once.
pub fn controls(form: Form<()>, names: Vec<&'static str>) -> impl IntoView {
    let control = |name| {
        let field = Field::new(form, name);
        match &field.setting.kind {
            Kind::Number(range) => EitherOf4::A(number::number(field, range)),
            Kind::Flag => EitherOf4::B(choice::switch(field)),
            Kind::Choice(options) => EitherOf4::C(choice::choice(field, options)),
            Kind::Text { .. } | Kind::Packed { .. } | Kind::Palette { .. } => {
                EitherOf4::D(text::line(field))
            }
        }
    };
    names.into_iter().map(control).collect_view()
}
