//! A chart as SVG, complete in itself, so that what is downloaded is what was shown.

mod plot;

use std::fmt::Write;

pub use plot::Plot;

/// The site's accent, and then colours that stay apart for colour-blind readers.
pub const COLOURS: [&str; 6] = ["#ff8a2a", "#56b4e9", "#2fc79b", "#f0e442", "#dd8fbb", "#c9c2bb"];
pub const INK: &str = "#f5e9dc";
const FAINT: &str = "#b9a594";
const GRID: &str = "#3b2d26";
const PAPER: &str = "#1c1512";

const LEFT: f64 = 62.0;
const RIGHT: f64 = 18.0;
const BOTTOM: f64 = 46.0;
const LINE_HEIGHT: f64 = 17.0;

/// A mark, by its series and its place in that.
pub type Place = (usize, usize);

/// All its text is the site's own.
#[derive(Clone, Default, PartialEq)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    /// A shaded range of x.
    pub band: Option<(f64, f64)>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Axis {
    pub label: &'static str,
    pub from: f64,
    pub to: f64,
    pub logarithmic: bool,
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

impl Axis {
    /// An axis that spans `values`, and has some length even if they have none.
    pub fn over(label: &'static str, logarithmic: bool, values: impl Iterator<Item = f64>) -> Self {
        let span = values
            .map(|value| (value, value))
            .reduce(|(from, to), (value, _)| (from.min(value), to.max(value)));
        let (from, to) = match (span.unwrap_or((1.0, 1.0)), logarithmic) {
            ((from, to), true) => {
                (10_f64.powf(from.log10().floor()), 10_f64.powf(to.log10().ceil()))
            }
            (span, false) => span,
        };
        let to = if to > from {
            to
        } else if logarithmic {
            10.0 * from
        } else {
            from + 1.0
        };
        Self { label, from, to, logarithmic }
    }

    fn share(&self, value: f64) -> f64 {
        let scaled = |value: f64| if self.logarithmic { value.log10() } else { value };
        ((scaled(value) - scaled(self.from)) / (scaled(self.to) - scaled(self.from)))
            .clamp(0.0, 1.0)
    }

    /// Up to about `most` round values, with their labels.
    fn ticks(&self, most: f64) -> Vec<(f64, String)> {
        let most = most.max(1.0);
        if self.logarithmic {
            let (first, last) = (self.from.log10().round() as i32, self.to.log10().round() as i32);
            let label = |power: i32| {
                format!(r#"10<tspan dy="-5" font-size="10">{power}</tspan>"#).replace(">-", ">−")
            };
            let powers = (first..=last).step_by((f64::from(last - first) / most).ceil() as usize);
            return powers.map(|power| (10_f64.powi(power), label(power))).collect();
        }
        let least = (self.to - self.from) / most;
        let decade = 10_f64.powf(least.log10().floor());
        let gap = sim::round::up(0.999 * least / decade) * decade;
        let decimals = (-gap.log10() - 1e-9).ceil().max(0.0) as usize;
        let multiples =
            (self.from / gap - 1e-9).ceil() as i64..=(self.to / gap + 1e-9).floor() as i64;
        multiples
            .map(|nth| nth as f64 * gap)
            .map(|value| (value, format!("{value:.decimals$}")))
            .collect()
    }
}

impl Chart {
    /// The series whose values can be read off, which all but the dashed ones are. They come first.
    pub fn readable(&self) -> &[Series] {
        let count = self.series.iter().take_while(|series| series.style != Style::Dashes).count();
        &self.series[..count]
    }

    pub fn mark(&self, (series, nth): Place) -> Option<Mark> {
        self.readable().get(series)?.marks.get(nth).copied()
    }

    /// The mark of one series that is nearest, across, to a value.
    pub fn nearest_in(&self, series: usize, x: f64) -> Option<Place> {
        let marks = &self.readable().get(series)?.marks;
        let gap = |nth: &usize| (self.x.share(marks[*nth].x) - self.x.share(x)).abs();
        Some((series, (0..marks.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)))?))
    }

    /// Of each series' nearest mark across, the one that is nearest to a point of the picture.
    pub fn nearest(&self, (x, y): (f64, f64), size: (f64, f64)) -> Option<Place> {
        let top = self.legend(size.0).1;
        let gaps =
            |mark: &Mark| (self.across(mark.x, size.0) - x, self.down(mark.y, top, size.1) - y);
        let candidates =
            self.readable().iter().enumerate().filter_map(|(series, Series { marks, .. })| {
                let all = marks.iter().map(gaps).enumerate();
                let (nth, (across, down)) =
                    all.min_by(|a, b| a.1.0.abs().total_cmp(&b.1.0.abs()))?;
                Some(((series, nth), across.hypot(down)))
            });
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
    }

    fn down(&self, value: f64, top: f64, height: f64) -> f64 {
        let bottom = height - BOTTOM;
        (10.0 * (bottom - self.y.share(value) * (bottom - top))).round() / 10.0
    }

    fn across(&self, value: f64, width: f64) -> f64 {
        (10.0 * (LEFT + self.x.share(value) * (width - LEFT - RIGHT))).round() / 10.0
    }

    pub fn svg(&self, (width, height): (f64, f64), chosen: Option<Place>) -> String {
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
        if let Some(mark) = chosen.and_then(|place| self.mark(place)) {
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
    fn legend(&self, width: f64) -> (String, f64) {
        let (mut svg, mut x, mut y) = (String::new(), width, 0.0);
        for Series { label, colour, .. } in
            self.series.iter().filter(|series| !series.label.is_empty())
        {
            let length = 32.0 + 6.6 * label.chars().count() as f64;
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

/// Four significant digits at most, for reading.
pub fn figure(value: f64) -> String {
    let decimals = (3.0 - value.abs().log10().floor()).clamp(0.0, 14.0) as usize;
    let text = format!("{value:.decimals$}").replace('-', "−");
    if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chart_can_be_drawn_at_any_width() {
        for logarithmic in [false, true] {
            let axis = Axis::over("x", logarithmic, [1.0, 5000.0].into_iter());
            let chart = Chart { x: axis.clone(), y: axis, ..Chart::default() };
            (0..200).for_each(|width| assert!(chart.svg((width.into(), 240.0), None).len() < 4000));
        }
    }
}
