//! Sizes, windows and brush strokes, all measured in cells.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The grid of square cells, about `cells` of them, that has the shape of `frame`.
    pub fn shaped_like(frame: Point, cells: f64) -> Self {
        let shape = (frame.x.max(1.0) / frame.y.max(1.0)).clamp(0.25, 4.0);
        let height = ((cells / shape).sqrt() + 0.5) as usize;
        Self::new((height as f64 * shape + 0.5) as usize, height)
    }

    /// The largest size with these proportions that fits in `frame`.
    pub fn fitted_in(self, frame: Self) -> Self {
        let scaled = |side: usize, to: usize, from: usize| ((side * to + from / 2) / from).max(1);
        if self.width * frame.height > self.height * frame.width {
            Self::new(frame.width, scaled(self.height, frame.width, self.width))
        } else {
            Self::new(scaled(self.width, frame.height, self.height), frame.height)
        }
    }

    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// The cells that share a side with one. Each is its place in reading order.
    #[inline]
    pub(crate) fn sides(self, at: usize) -> impl Iterator<Item = usize> {
        let (x, y) = (at % self.width, at / self.width);
        let steps = [(x > 0, -1), (x + 1 < self.width, 1)];
        let rows = [(y > 0, -(self.width as isize)), (y + 1 < self.height, self.width as isize)];
        steps
            .into_iter()
            .chain(rows)
            .filter(|step| step.0)
            .map(move |step| at.wrapping_add_signed(step.1))
    }
}

/// The part of a grid to paint. Each pixel stands for a square of `shrink` × `shrink` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub left: usize,
    pub top: usize,
    pub pixels: Size,
    pub shrink: usize,
}

impl Window {
    /// Windows begin on multiples of this, which is where the words of a bit plane begin.
    const ALIGN: usize = 64;

    pub const fn whole(grid: Size) -> Self {
        Self { left: 0, top: 0, pixels: grid, shrink: 1 }
    }

    /// The index of the pixel that shows a cell, if one does.
    pub fn pixel_of(self, x: usize, y: usize) -> Option<usize> {
        let (x, y) =
            (x.checked_sub(self.left)? / self.shrink, y.checked_sub(self.top)? / self.shrink);
        (x < self.pixels.width && y < self.pixels.height).then(|| y * self.pixels.width + x)
    }

    /// A window over the cells between two corners, with `shrink` raised to a power of two, and
    /// raised further until the window has at most `max_pixels`.
    pub fn covering(grid: Size, from: Point, to: Point, shrink: usize, max_pixels: usize) -> Self {
        let span = |from: f64, to: f64, cells: usize, align: usize| {
            let first = (from as usize).min(cells - 1) / align * align;
            let end = (to.ceil() as usize).clamp(first + 1, cells);
            // Rounded outwards, so that a pan seldom resizes the canvas.
            (first, end.next_multiple_of(align).min(cells) - first)
        };
        let (left, columns) = span(from.x, to.x, grid.width, Self::ALIGN);
        let (top, rows) = span(from.y, to.y, grid.height, Self::ALIGN);
        let mut shrink = shrink.clamp(1, Self::ALIGN / 2).next_power_of_two();
        loop {
            let pixels = Size::new(columns.div_ceil(shrink), rows.div_ceil(shrink));
            if pixels.area() <= max_pixels || shrink == Self::ALIGN / 2 {
                return Self { left, top, pixels, shrink };
            }
            shrink *= 2;
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f64 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        (across * across + down * down).sqrt()
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }
}

/// A straight drag of a round brush. Cell (0, 0) spans the points from (0, 0) to (1, 1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub radius: f64,
}

impl Stroke {
    /// Any thinner, and fire could slip between the corners of a diagonal firebreak.
    const MIN_RADIUS: f64 = 1.0;

    /// The same stroke on another grid, which begins at `corner` and is `scale` times as fine.
    pub fn seen_from(self, corner: Point, scale: f64) -> Self {
        let seen =
            |point: Point| Point::new((point.x - corner.x) * scale, (point.y - corner.y) * scale);
        Self { from: seen(self.from), to: seen(self.to), radius: self.radius * scale }
    }

    /// At most about how many cells [`Self::for_each_cell`] looks at.
    pub fn work(self, grid: Size) -> u64 {
        let (radius, dabs) = self.dabs();
        let span = |cells: usize| (2.0 * radius + 1.0).min(cells as f64);
        ((dabs + 1.0) * span(grid.width) * span(grid.height)) as u64
    }

    /// The radius of its dabs, and how many follow the first.
    fn dabs(self) -> (f64, f64) {
        let radius = self.radius.max(Self::MIN_RADIUS);
        (radius, (2.0 * self.from.distance(self.to) / radius).ceil().max(1.0))
    }

    /// The ends of its equal `parts`, without most of those that are further than `margin` from the grid.
    pub fn points_near(self, grid: Size, margin: f64, parts: f64) -> impl Iterator<Item = Point> {
        let (mut first, mut last) = (0.0_f64, parts);
        let Self { from, to, .. } = self;
        for (from, to, side) in [(from.x, to.x, grid.width), (from.y, to.y, grid.height)] {
            // Along an axis on which it does not move, these are infinite.
            let [one, other] = [-margin - 1.0, side as f64 + margin + 1.0]
                .map(|edge| parts * (edge - from) / (to - from));
            (first, last) = (first.max(one.min(other)), last.min(one.max(other)));
        }
        let near = first as usize..(last + 1.0) as usize;
        near.map(move |nth| from.towards(to, nth as f64 / parts))
    }

    /// Visits every cell of the grid under the stroke, some of them more than once.
    pub fn for_each_cell(self, grid: Size, mut visit: impl FnMut(usize, usize)) {
        let (radius, dabs) = self.dabs();
        let span = |centre: f64, cells: usize| {
            (centre - radius) as usize..((centre + radius + 1.0) as usize).min(cells)
        };
        for centre in self.points_near(grid, radius, dabs) {
            for y in span(centre.y, grid.height) {
                for x in span(centre.x, grid.width) {
                    if centre.distance(Point::new(x as f64 + 0.5, y as f64 + 0.5)) <= radius {
                        visit(x, y);
                    }
                }
            }
        }
    }
}
