//! Strips of colours.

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
