//! Charts: series of marks between two axes.

mod axis;
mod picking;
mod plot;
mod svg;

pub use axis::Axis;
pub use plot::Plot;

/// The site's accent, and then colours that stay apart for colour-blind readers.
pub const COLOURS: [&str; 6] = ["#ff8a2a", "#56b4e9", "#2fc79b", "#f0e442", "#dd8fbb", "#c9c2bb"];
pub const INK: &str = "#f5e9dc";

/// The `nth` of those, and then of enough more for a lesson's runs.
pub fn colour(nth: usize) -> &'static str {
    const MORE: [&str; 8] =
        ["#ff4d5e", "#7d7dff", "#a5e65a", "#b0703c", "#e64de6", "#9ff0f0", "#2a8c7a", "#ffd0a0"];
    COLOURS.iter().chain(&MORE).cycle().nth(nth).unwrap_or(&INK)
}

#[derive(Clone, Default, PartialEq)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    /// A shaded range of x.
    pub band: Option<(f64, f64)>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Series {
    /// Left out of the legend if empty.
    pub label: String,
    pub colour: &'static str,
    pub marks: Vec<Mark>,
    pub style: Style,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    #[default]
    Line,
    Dashes,
    Dots,
    JoinedDots,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mark {
    pub x: f64,
    pub y: f64,
    pub interval: Option<(f64, f64)>,
}

impl Mark {
    pub fn at(x: f64, y: f64) -> Self {
        Self { x, y, interval: None }
    }
}

/// Four significant digits at most, for reading.
pub fn figure(value: f64) -> String {
    let decimals = (3.0 - value.abs().log10().floor()).clamp(0.0, 14.0) as usize;
    let text = format!("{value:.decimals$}").replace('-', "−");
    if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}
