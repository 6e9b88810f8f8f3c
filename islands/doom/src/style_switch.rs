//! The one switch between the three ways that the fire can look.

use leptos::prelude::*;
use sim::doom::settings::{DoomScope, PALETTE, SWIRL, VIEW};
use sim::forest::settings::View;
use sim::settings::{Problem, Value, Values};
use ui::controls::Button;
use ui::form::Form;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    PlayStation,
    Pixels,
    Scenery,
}

impl Style {
    fn of(values: &Values) -> Self {
        match (VIEW.read(values), SWIRL.read(values) > 0.0) {
            (View::Scenery, _) => Self::Scenery,
            (_, true) => Self::Pixels,
            (_, false) => Self::PlayStation,
        }
    }

    /// Each has a usual palette. One that the visitor chose stays, and so does their amount of swirl.
    fn apply(self, values: &mut Values) -> Result<(), Problem> {
        let palette = |style| if style == Self::PlayStation { "classic" } else { "ember" };
        if *values.value(PALETTE.name()) == Value::Word(palette(Self::of(values))) {
            values.set_text(PALETTE.name(), palette(self))?;
        }
        VIEW.write(values, &if self == Self::Scenery { View::Scenery } else { View::Cells });
        match (self, SWIRL.read(values) > 0.0) {
            (Self::PlayStation, _) => SWIRL.try_write(values, &0.0),
            (_, false) => SWIRL.try_write(values, &1.0),
            (_, true) => Ok(()),
        }
    }
}

#[component]
pub fn StyleSwitch(form: Form<DoomScope>) -> impl IntoView {
    let present = Memo::new(move |_| Style::of(&form.settings()));
    let button = move |(style, label, icon): (Style, &'static str, &'static str)| {
        let press = move || form.edit(SWIRL.name(), &|values| style.apply(values));
        view! { <Button label icon pressed=Signal::derive(move || present.get() == style) press /> }
    };
    let styles = [
        (Style::PlayStation, "PlayStation", "play"),
        (Style::Pixels, "Pixels", "grid"),
        (Style::Scenery, "Scenery", "flame"),
    ];
    view! { <div class="styles" role="group" aria-label="Style">{styles.map(button)}</div> }
}
