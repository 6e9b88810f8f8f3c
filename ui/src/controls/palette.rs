//! The palette picker.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use sim::colour::NamedPalette;

use super::field::Field;
use super::swatch::{spread, swatch};
use super::{choice, palette_editor};

/// A swatch of a longer palette shows this many colours along it.
const SWATCH_COLOURS: usize = 8;

pub(super) fn picker(
    field: Field,
    named: &'static [NamedPalette],
    count: RangeInclusive<usize>,
) -> impl IntoView {
    let radio = |palette: &NamedPalette| {
        let shown = SWATCH_COLOURS.min(*count.end());
        choice::radio(field, palette.name, palette.label, swatch(&spread(palette.colours, shown)))
    };
    view! {
        {choice::group(field, named.iter().map(radio).collect())}
        {palette_editor::editor(field, count)}
    }
}
