//! Which mark a pointer or an arrow key picks.

use sim::geometry::Point;

use super::{Chart, Mark, Series, Style};

/// A mark, by its series and its index in that.
pub type MarkIndex = (usize, usize);

impl Chart {
    /// The series whose values can be read off, which all but the dashed ones are. They come first.
    pub fn readable(&self) -> &[Series] {
        let count = self.series.iter().take_while(|series| series.style != Style::Dashes).count();
        &self.series[..count]
    }

    pub fn mark(&self, (series, nth): MarkIndex) -> Option<Mark> {
        self.readable().get(series)?.marks.get(nth).copied()
    }

    /// The mark of one series that is nearest, across, to a value.
    pub fn nearest_in(&self, series: usize, x: f64) -> Option<MarkIndex> {
        let marks = &self.readable().get(series)?.marks;
        let gap = |nth: &usize| (self.x.share(marks[*nth].x) - self.x.share(x)).abs();
        Some((series, (0..marks.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)))?))
    }

    /// Of each series' nearest mark across, the one that is nearest to a point of the picture.
    pub fn nearest(&self, Point { x, y }: Point, size: (f64, f64)) -> Option<MarkIndex> {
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
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}
