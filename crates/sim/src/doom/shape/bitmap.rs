//! A picture of one bit a dot.

use std::ops::Range;

use crate::geometry::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    pub size: Size,
    /// Row by row.
    pub dots: Vec<bool>,
}

impl Bitmap {
    /// The longest side that a link holds.
    pub const MAX_SIDE: usize = 480;

    pub fn from_fn(size: Size, is_set: impl Fn(usize, usize) -> bool) -> Self {
        Self {
            size,
            dots: (0..size.area()).map(|at| is_set(at % size.width, at / size.width)).collect(),
        }
    }

    /// The size of a bitmap that covers a grid.
    pub fn size_for(grid: Size) -> Size {
        let most = Size::new(grid.width.min(Self::MAX_SIDE), grid.height.min(Self::MAX_SIDE));
        grid.fitted_in(most)
    }

    /// Beyond the edges, nothing is set.
    pub fn get(&self, x: usize, y: usize) -> bool {
        x < self.size.width && y < self.size.height && self.dots[y * self.size.width + x]
    }

    pub fn is_blank(&self) -> bool {
        !self.dots.contains(&true)
    }

    /// The same picture in the middle of `frame`, as large as fits with its own proportions.
    pub fn fitted_in(&self, frame: Size) -> Self {
        if self.is_blank() {
            return Self { size: frame, dots: vec![false; frame.area()] };
        }
        let inner = self.size.fitted_in(frame);
        let (left, top) = ((frame.width - inner.width) / 2, (frame.height - inner.height) / 2);
        let mut dots = vec![false; frame.area()];
        for y in 0..inner.height {
            let rows = span(y, inner.height, self.size.height);
            for x in 0..inner.width {
                let columns = span(x, inner.width, self.size.width);
                let mut set = 0;
                for row in rows.clone() {
                    set += columns.clone().filter(|&column| self.get(column, row)).count();
                }
                // A quarter is enough, so that thin lines outlast shrinking.
                dots[(top + y) * frame.width + left + x] = 4 * set >= rows.len() * columns.len();
            }
        }
        Self { size: frame, dots }
    }

    /// The same picture at another size. Links hold logos that go through this, so it must never
    /// change. Each dot is judged against the emptiest and the fullest around it, so that thin
    /// lines and thin gaps both outlast shrinking.
    pub fn resized(&self, size: Size) -> Self {
        let cover = self.cover_at(size);
        let joined = with_lines_joined(size, &cover);
        Self::from_fn(size, |x, y| {
            let near = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
            let around =
                near(y, size.height).flat_map(|y| &cover[y * size.width..][near(x, size.width)]);
            let (least, most) =
                around.fold((255, 0), |(least, most), &it| (it.min(least), it.max(most)));
            joined[y * size.width + x] > threshold(least, most)
        })
    }

    /// How much of each dot of a picture of this size is covered, from 0 to 255.
    fn cover_at(&self, size: Size) -> Vec<u8> {
        let columns: Vec<_> =
            (0..size.width).map(|x| overlaps(x, size.width, self.size.width)).collect();
        let mut cover = Vec::with_capacity(size.area());
        for rows in (0..size.height).map(|y| overlaps(y, size.height, self.size.height)) {
            cover.extend(columns.iter().map(|columns| {
                let across =
                    |y| columns.iter().filter(move |(x, _)| self.get(*x, y)).map(|(_, wide)| wide);
                let area: usize =
                    rows.iter().map(|&(y, high)| high * across(y).sum::<usize>()).sum();
                (255 * area as u64 / self.size.area() as u64) as u8
            }));
        }
        cover
    }
}

/// The cover above which a dot is set, from the least and the most around it. This serves the thin
/// lines and gaps that [`with_lines_joined`] misses, since that needs a clear dot on each side.
fn threshold(least: u8, most: u8) -> u8 {
    const FAINTEST: u8 = 20;
    // A line may be split between two dots here, and lie wholly in one beside them.
    let third = (most - least) / 3;
    match (least, most) {
        _ if most - least < FAINTEST => 127,
        (0, ..240) => third,
        (16.., 255) => 255 - third,
        _ => least.midpoint(most),
    }
}

/// Where a hairline falls between two dots both are faint, so each with a third of it gets it all.
pub(super) fn with_lines_joined(size: Size, tones: &[u8]) -> Vec<u8> {
    let at = |x: usize, y: usize| {
        if x < size.width && y < size.height { tones[y * size.width + x] } else { 0 }
    };
    let joined = |nth: usize| {
        let (x, y, here) = (nth % size.width, nth / size.width, tones[nth]);
        let sums = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(|(right, down)| {
            let [before, other, after] = [-1, 1, 2].map(|steps: isize| {
                at(x.wrapping_add_signed(steps * right), y.wrapping_add_signed(steps * down))
            });
            (before == 0 && after == 0 && here > other / 2).then(|| here.saturating_add(other))
        });
        sums.fold(here, u8::max)
    };
    (0..tones.len()).map(joined).collect()
}

/// Along one side of a picture of `dots`, those under the `nth` of `places`, and by how much.
fn overlaps(nth: usize, places: usize, dots: usize) -> Vec<(usize, usize)> {
    let (from, to) = (nth * dots, (nth + 1) * dots);
    let overlap = |dot: usize| (dot, to.min((dot + 1) * places) - from.max(dot * places));
    (from / places..to.div_ceil(places)).map(overlap).collect()
}

/// Along one side of a picture of `dots`, those that the `nth` of `places` shows. It is never empty.
pub(super) fn span(nth: usize, places: usize, dots: usize) -> Range<usize> {
    let first = nth * dots / places;
    first..((nth + 1) * dots / places).max(first + 1)
}
