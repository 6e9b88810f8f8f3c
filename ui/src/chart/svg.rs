//! A chart as SVG, complete in itself, so that what is downloaded is what was shown.

use std::fmt::Write;

use super::picking::MarkIndex;
use super::{Chart, INK, Series, Style};

const FAINT: &str = "#b9a594";
const GRID: &str = "#3b2d26";
const PAPER: &str = "#1c1512";

const LEFT: f64 = 62.0;
const RIGHT: f64 = 18.0;
const BOTTOM: f64 = 46.0;
const LINE_HEIGHT: f64 = 17.0;
/// The room for one character of the legend, and for an entry's colour and margins.
const LETTER: f64 = 6.6;
const KEY: f64 = 32.0;

impl Chart {
    pub(super) fn down(&self, value: f64, top: f64, height: f64) -> f64 {
        let bottom = height - BOTTOM;
        (10.0 * (bottom - self.y.share(value) * (bottom - top))).round() / 10.0
    }

    pub(super) fn across(&self, value: f64, width: f64) -> f64 {
        (10.0 * (LEFT + self.x.share(value) * (width - LEFT - RIGHT))).round() / 10.0
    }

    pub fn svg(&self, (width, height): (f64, f64), chosen: Option<MarkIndex>) -> String {
        let (legend, top) = self.legend(width);
        let (right, bottom) = (width - RIGHT, height - BOTTOM);
        let x = |value: f64| self.across(value, width);
        let y = |value: f64| self.down(value, top, height);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="system-ui, sans-serif" font-size="12" fill="{FAINT}" text-anchor="middle"><path d="M0 0H{width}V{height}H0" fill="{PAPER}"/>{legend}"#
        );
        if let Some((from, to)) = self.band {
            _ = write!(
                svg,
                r#"<path d="M{} {top}H{}V{bottom}H{0}" fill="{INK}" opacity="0.07"/>"#,
                x(from),
                x(to)
            );
        }
        for (value, label) in self.x.ticks((right - LEFT) / 58.0) {
            _ = write!(
                svg,
                r#"<path d="M{} {top}V{bottom}" stroke="{GRID}"/><text x="{0}" y="{}">{label}</text>"#,
                x(value),
                bottom + 19.0
            );
        }
        for (value, label) in self.y.ticks(((bottom - top) / 30.0).max(2.0)) {
            _ = write!(
                svg,
                r#"<path d="M{LEFT} {}H{right}" stroke="{GRID}"/><text x="{}" y="{}" text-anchor="end">{label}</text>"#,
                y(value),
                LEFT - 6.0,
                y(value) + 4.0
            );
        }
        _ = write!(
            svg,
            r#"<text x="{}" y="{}" fill="{INK}">{}</text>"#,
            (LEFT + right) / 2.0,
            height - 8.0,
            self.x.label
        );
        _ = write!(
            svg,
            r#"<text transform="translate(16 {}) rotate(-90)" fill="{INK}">{}</text>"#,
            (top + bottom) / 2.0,
            self.y.label
        );
        for Series { colour, marks, style, .. } in self.series.iter().rev() {
            let (mut line, mut dots, mut bars) = (String::new(), String::new(), String::new());
            for mark in marks {
                _ = write!(line, " {} {}", x(mark.x), y(mark.y));
                _ = write!(dots, "M{} {}h0", x(mark.x), y(mark.y));
                _ = mark
                    .interval
                    .map(|(low, high)| write!(bars, "M{} {}V{}", x(mark.x), y(low), y(high)));
            }
            _ = write!(
                svg,
                r#"<g fill="none" stroke="{colour}" stroke-width="1.5"><path d="{bars}" opacity="0.7"/>"#
            );
            if *style != Style::Dots {
                let dashes = if *style == Style::Dashes { "5 4" } else { "none" };
                _ = write!(svg, r#"<polyline points="{line}" stroke-dasharray="{dashes}"/>"#);
            }
            if matches!(style, Style::Dots | Style::JoinedDots) {
                _ = write!(svg, r#"<path d="{dots}" stroke-width="5" stroke-linecap="square"/>"#);
            }
            svg += "</g>";
        }
        if let Some(mark) = chosen.and_then(|index| self.mark(index)) {
            _ = write!(
                svg,
                r#"<circle cx="{}" cy="{}" r="7" fill="none" stroke="{INK}" stroke-width="2"/>"#,
                x(mark.x),
                y(mark.y)
            );
        }
        svg + "</svg>"
    }

    /// The legend, flowing along the top, and where the plot may begin under it.
    pub(super) fn legend(&self, width: f64) -> (String, f64) {
        let (mut svg, mut x, mut y) = (String::new(), width, 0.0);
        for Series { label, colour, .. } in
            self.series.iter().filter(|series| !series.label.is_empty())
        {
            let label = shortened(label, ((width - KEY - 12.0) / LETTER) as usize);
            let length = KEY + LETTER * label.chars().count() as f64;
            // A label can come from somebody's file.
            let label = label.replace('&', "&amp;").replace('<', "&lt;");
            if x + length > width {
                (x, y) = (12.0, y + LINE_HEIGHT);
            }
            _ = write!(
                svg,
                r#"<path d="M{x} {}h14" stroke="{colour}" stroke-width="4"/><text x="{}" y="{y}" text-anchor="start">{label}</text>"#,
                y - 4.0,
                x + 19.0
            );
            x += length.round();
        }
        (svg, y + 14.0)
    }
}

fn shortened(text: &str, most: usize) -> String {
    match text.chars().count() > most {
        true => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        false => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::Axis;

    #[test]
    fn a_legend_stays_text_and_within_its_plot() {
        let series = vec![Series { label: "<b>&".repeat(30), ..Series::default() }];
        let (legend, _) = Chart { series, ..Chart::default() }.legend(300.0);
        assert!(legend.ends_with(&format!(">{}&lt;…</text>", "&lt;b>&amp;".repeat(9))), "{legend}");
    }

    #[test]
    fn a_chart_can_be_drawn_at_any_width() {
        for logarithmic in [false, true] {
            let axis = Axis::over("x", logarithmic, [1.0, 5000.0].into_iter());
            let chart = Chart { x: axis.clone(), y: axis, ..Chart::default() };
            (0..200).for_each(|width| assert!(chart.svg((width.into(), 240.0), None).len() < 4000));
        }
    }
}
