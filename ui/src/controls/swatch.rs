//! Strips of colours, and keys that name them.

use leptos::prelude::*;
use sim::colour::{Rgb, along};

/// `count` colours spread evenly along `stops`.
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

/// What the colours of a map stand for.
#[component]
pub fn ColourKey(label: &'static str, of: Memo<Vec<(Rgb, String)>>) -> impl IntoView {
    let entry = |(colour, name): (Rgb, String)| view! { <li><i inner_html=swatch(&[colour])></i> {name}</li> };
    view! { <ul class="legend map" aria-label=label hidden=move || of.read().is_empty()>{move || of.get().into_iter().map(entry).collect_view()}</ul> }
}
