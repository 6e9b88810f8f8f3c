//! The palette picker.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use sim::colour::{NamedPalette, Rgb, along};

use super::{Field, choice, palette_editor};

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

pub(super) fn spread(stops: &[Rgb], count: usize) -> Vec<Rgb> {
    (0..count).map(|index| along(stops, index, count)).collect()
}

/// A strip of colours, as SVG: the site's security policy allows no style attributes.
pub fn swatch(colours: &[Rgb]) -> String {
    let mut svg = format!(
        r#"<svg viewBox="0 0 {} 1" preserveAspectRatio="none" aria-hidden="true">"#,
        colours.len()
    );
    for (at, colour) in colours.iter().enumerate() {
        svg += &format!(r##"<path d="M{at} 0h2v1h-2" fill="#{colour}"/>"##);
    }
    svg + "</svg>"
}
